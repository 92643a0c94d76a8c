#include "editor/ui/pictures.h"

#include "core/analysis/survey.h"
#include "core/compile/compile.h"
#include "core/model/timing.h"
#include "core/transform/nearest_plain.h"
#include "editor/ui/scene_drawing.h"
#include "editor/ui/theme.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr int kStepsAThumbnailFrame = 2;
constexpr int kNewThumbnailsAFrame = 2;
constexpr std::size_t kThumbnailsToKeep = 160;
constexpr int kMostParticlesInALayerPicture = 5000;

PixelSize itemPixels() {
    const ImVec2 size = ImGui::GetItemRectSize() * ImGui::GetIO().DisplayFramebufferScale;
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

// The corners of a picture of that shape, in the middle of the last item.
std::pair<ImVec2, ImVec2> fittedInItem(PixelSize shape) {
    const ImVec2 box = ImGui::GetItemRectSize() - ImVec2(px(6), px(6));
    const ImVec2 size = toImVec2(toVec2(shape));
    const ImVec2 half = size * std::min(box.x / size.x, box.y / size.y) / 2;
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    return {middle - half, middle + half};
}

void show(const Framebuffer& picture, float rounding) {
    ImGui::GetWindowDrawList()->AddImageRounded(ImTextureID{picture.texture()}, ImGui::GetItemRectMin(),
                                                ImGui::GetItemRectMax(), {0, 1}, {1, 0}, IM_COL32_WHITE, rounding);
}

}  // namespace

Pictures::Thumbnail::Thumbnail(const Effect& shown, const Survey& seen)
    : effect(shown), player(compile(thinned(shown)), {.gpu = true}) {
    // A burst is framed at its height, and may fly out of the picture; an emitter on a path must stay in it.
    bounds = seen.closeUp.value_or(isEndless(shown) ? seen.bounds : seen.bestBounds);
    bestFrame = static_cast<int>(std::lround(seen.bestTime / player.stepLength()));
    player.seek(bestFrame);
}

void Pictures::beginFrame(float seconds) {
    seconds_ = std::min(seconds, 0.1f);
    newThumbnails_ = 0;
    animating_ = false;
    if (thumbnails_.size() > kThumbnailsToKeep)
        std::erase_if(thumbnails_, [](const auto& entry) { return !entry.second.shown; });
    for (auto& [key, thumbnail] : thumbnails_) thumbnail.shown = false;
    renderer_.dropUnused();
}

void Pictures::stage(Tab& tab, int side) {
    Camera camera = tab.view.camera();
    camera.zoom *= ImGui::GetIO().DisplayFramebufferScale.x;
    const Effect& effect = tab.document.effect();
    Framebuffer& picture = stages_.at(static_cast<std::size_t>(side));
    if (tab.showsOverdraw) {
        picture.begin(itemPixels(), {});
    } else {
        picture.begin(itemPixels(), effect.scene.checker ? kCheckerDark : effect.background);
        fillSceneSprites(effect.scene, tab.view, sceneSprites_);
        renderer_.draw(sceneSprites_, camera, picture);
    }
    for (const Playback::RunningInstance& running : tab.playback.draw()) {
        if (running.side == side)
            renderer_.draw(running.list.batches, camera, picture, tab.showsOverdraw ? Paint::Overdraw : Paint::Colors);
    }
    show(picture, 0);
}

void Pictures::layer(Tab& tab, const Layer& layer) {
    const std::vector<Batch>& batches = tab.playback.draw()[0].list.batches;
    const auto batch = std::ranges::find(batches, layer.id, &Batch::layerId);
    const bool empty = batch == batches.end() || (batch->count == 0 && batch->kind != Batch::Kind::Stateless);
    if (empty || layer.particles.maxParticles > kMostParticlesInALayerPicture) {
        image(layer.texture.imageOrStandIn());
        return;
    }
    Camera camera = Camera::fitting(tab.bounds(), itemPixels());
    camera = {camera.center + tab.playback.drag(), camera.zoom * 1.3f};
    Framebuffer& picture = layers_[layer.id];
    picture.begin(itemPixels(), tab.document.effect().background);
    renderer_.draw({&*batch, 1}, camera, picture);
    show(picture, px(4));
}

void Pictures::advance(Thumbnail& thumbnail, bool animate) const {
    EffectPlayer& player = thumbnail.player;
    if (!animate) {
        player.seek(thumbnail.bestFrame);
        return;
    }
    const float stride = player.stepLength() * kStepsAThumbnailFrame;
    thumbnail.due.add(seconds_);
    while (thumbnail.due.take(stride)) {
        player.seek((player.isSpent() ? 0 : player.frame()) + kStepsAThumbnailFrame);
    }
}

bool Pictures::isReadyFor(const std::string& key) {
    if (thumbnails_.contains(key)) return true;
    animating_ = true;
    return newThumbnails_ < kNewThumbnailsAFrame;
}

void Pictures::thumbnail(const std::string& key, const Effect& effect, bool animate, const Survey* seen) {
    animating_ = animating_ || animate;
    if (!isReadyFor(key)) return;
    auto found = thumbnails_.find(key);
    if (found == thumbnails_.end() || found->second.effect != effect) {
        ++newThumbnails_;
        found = thumbnails_.insert_or_assign(key, Thumbnail(effect, seen ? *seen : survey(effect))).first;
    }
    Thumbnail& thumbnail = found->second;
    thumbnail.shown = true;
    advance(thumbnail, animate);
    draw(thumbnail, thumbnail.bounds);
}

void Pictures::comparison(int side, const Effect& effect) {
    auto& [full, plain] = compared_;
    if (!full || !plain || full->effect != effect) {
        const Survey seen = survey(effect);
        full.emplace(effect, seen);
        plain.emplace(nearestPlain(effect), seen);
    }
    animating_ = true;
    if (side == 0) {
        advance(*full, true);
    } else {
        plain->player.seek(full->player.frame());
    }
    draw(side == 0 ? *full : *plain, full->bounds);
}

void Pictures::draw(Thumbnail& thumbnail, const Rect& bounds) {
    const PixelSize size = itemPixels();
    if (std::exchange(thumbnail.drawnFrame, thumbnail.player.frame()) != thumbnail.player.frame() ||
        thumbnail.picture.size() != size) {
        thumbnail.player.draw(scratch_);
        thumbnail.picture.begin(size, thumbnail.effect.background);
        renderer_.draw(scratch_, Camera::fitting(bounds, size), thumbnail.picture);
    }
    show(thumbnail.picture, px(5));
}

void Pictures::flipbook(const Flipbook& baked, int frame, const Scene& scene, const Color& background) {
    const BakePlan& plan = baked.plan;
    const Vec2 half = toVec2(plan.settings.frameSize) * (0.5f / plan.camera.zoom);
    const Rect edge{plan.camera.center - half, plan.camera.center + half};
    View view;
    view.fit(edge);
    view.resize(itemPixels(), ImGui::GetStyle().FontScaleDpi);
    flipbook_.begin(itemPixels(), scene.checker ? kCheckerDark : background);
    fillSceneSprites(scene, view, sceneSprites_);
    renderer_.draw(sceneSprites_, view.camera(), flipbook_);
    baked.draw(frame, baked_);
    renderer_.draw(baked_, view.camera(), flipbook_);
    show(flipbook_, px(5));

    const auto onScreen = [&](Vec2 world) {
        return ImGui::GetItemRectMin() + toImVec2(view.toPixel(world)) / ImGui::GetIO().DisplayFramebufferScale;
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 color = baked.clipped ? theme::kWarning : theme::withAlpha(theme::kDim, 0.6f);
    canvas.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    canvas.AddRect(onScreen({edge.min.x, edge.max.y}), onScreen({edge.max.x, edge.min.y}), color);
    canvas.AddCircle(onScreen(anchorOf(plan.effect)), px(3), theme::kDim);
    canvas.PopClipRect();
}

void Pictures::image(const Shared<Image>& image) {
    const auto [min, max] = fittedInItem(image->size);
    ImGui::GetWindowDrawList()->AddImage(ImTextureID{renderer_.textureOf(image, TextureUse::Interface)}, min, max);
}

void Pictures::frame(const SpriteSheet& sheet, const SpriteSheet::Frame& frame) {
    const auto [min, max] = fittedInItem(frame.size);
    const auto uv = [&](int across, int down) {
        const int x = frame.rotated ? (1 - down) * frame.size.height : across * frame.size.width;
        const int y = frame.rotated ? across * frame.size.width : down * frame.size.height;
        return toImVec2(toVec2(PixelSize{frame.left + x, frame.top + y})) / toImVec2(toVec2(sheet.image()->size));
    };
    ImGui::GetWindowDrawList()->AddImageQuad(ImTextureID{renderer_.textureOf(sheet.image(), TextureUse::Interface)},
                                             min, {max.x, min.y}, max, {min.x, max.y}, uv(0, 0), uv(1, 0), uv(1, 1),
                                             uv(0, 1));
}

}  // namespace mote
