#include "editor/ui/pictures.h"

#include "editor/ui/imgui_versions.h"
#include "editor/ui/item_picture.h"
#include "editor/ui/theme.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr std::size_t kMostParticlesInALayerPicture = 5000;
constexpr double kStageSeconds = 0.03;  // a key or a click takes up to three frames to answer

// What is added to the window while this lives is smooth when it is shown small.
class Mipmapped {
public:
    Mipmapped() {
        ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) { useTexturesOwnFilters(); },
                                                nullptr);
    }
    Mipmapped(const Mipmapped&) = delete;
    Mipmapped& operator=(const Mipmapped&) = delete;
    ~Mipmapped() { restoreSampler(*ImGui::GetWindowDrawList()); }
};

// The corners of a picture of that shape, in the middle of the last item.
std::pair<ImVec2, ImVec2> fittedInItem(PixelSize shape) {
    const ImVec2 box = ImGui::GetItemRectSize() - ImVec2(px(6), px(6));
    const ImVec2 size = toImVec2(toVec2(shape));
    const ImVec2 half = size * std::min(box.x / size.x, box.y / size.y) / 2;
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    return {middle - half, middle + half};
}

Vec2 middleOf(const Batch& batch) {
    Vec2 sum;
    for (std::size_t i = 0; i < batch.count; ++i) sum = sum + batch.quad(i).center;
    return sum * (1 / static_cast<float>(batch.count));
}

}  // namespace

void Pictures::beginFrame(float seconds) {
    thumbnails_.beginFrame(seconds);
    renderer_.dropUnused();
    isUploading_ = false;
}

std::size_t Pictures::stage(Tab& tab, int side) {
    Camera camera = tab.view.camera();
    camera.zoom *= ImGui::GetIO().DisplayFramebufferScale.x;
    const Effect& effect = tab.document.effect();
    Framebuffer& picture = stages_.at(static_cast<std::size_t>(side));
    if (tab.preview.showsOverdraw) {
        picture.begin(itemPixels(), {});
    } else {
        picture.begin(itemPixels(), effect.scene.checker ? kCheckerDark : effect.background);
        fillSceneSprites(effect.scene, tab.view, sceneSprites_);
        std::vector<Vec2> places;
        for (const auto& [name, place] : tab.shownVariants()) places.push_back(place);
        if (places.size() > 1) {
            const Vec2 half = tab.bounds().size() * 0.53f;  // a gap stays between them
            variantBackdrops_.fill(sceneSprites_.batches.back(), effect.scene.backdrop,
                                   {tab.bounds().center() - half, tab.bounds().center() + half}, places);
        }
        renderer_.draw(sceneSprites_, camera, picture);
    }
    std::vector<std::span<const Batch>> lists;
    double work = 0;
    for (const Playback::Picture& shown : tab.playback.draw()) {
        if (shown.side != side) continue;
        lists.push_back(renderer_.uploadSome(shown.list.batches));
        isUploading_ = isUploading_ || lists.back().size() < shown.list.batches.size();
        work += drawingWorkOf(lists.back(), camera, picture.size());
    }
    const Paint paint = tab.preview.showsOverdraw ? Paint::Overdraw : Paint::Colors;
    const std::size_t stride =
        pace_.drawWithin(kStageSeconds / (tab.preview.isSplit() ? 2 : 1), work, [&](std::size_t each) {
            for (const std::span<const Batch> batches : lists) renderer_.draw(batches, camera, picture, paint, each);
        });
    showInItem(picture, 0);
    return stride;
}

void Pictures::layer(Tab& tab, const Layer& layer) {
    const std::span<const Playback::Picture> shown = tab.playback.draw();
    const std::span<const Batch> batches = shown.empty() ? std::span<const Batch>() : shown[0].list.batches;
    const auto batch = std::ranges::find(batches, layer.id, &Batch::layerId);
    const bool empty = batch == batches.end() || (batch->count == 0 && batch->kind != Batch::Kind::Stateless);
    if (empty || std::max<std::size_t>(batch->count, static_cast<std::size_t>(layer.particles.maxParticles)) >
                     kMostParticlesInALayerPicture) {
        image(layer.texture.imageOrStandIn());
        return;
    }
    Camera camera = Camera::fitting(tab.bounds(), itemPixels());
    camera = {batch->kind == Batch::Kind::Stateless ? camera.center + tab.playback.drag() : middleOf(*batch),
              camera.zoom * 1.3f};
    Framebuffer& picture = layers_[layer.id];
    picture.begin(itemPixels(), tab.document.effect().background);
    renderer_.draw({&*batch, 1}, camera, picture);
    showInItem(picture, px(4));
}

void Pictures::flipbook(const Flipbook& baked, int frame, const Scene& scene, const Color& background) {
    const BakePlan& plan = baked.plan;
    const Vec2 half = toVec2(baked.frameSize()) * (0.5f / plan.camera.zoom);
    const Rect edge{plan.camera.center - half, plan.camera.center + half};
    View view;
    view.fit(edge);
    view.resize(itemPixels(), ImGui::GetStyle().FontScaleDpi);
    flipbook_.begin(itemPixels(), scene.checker ? kCheckerDark : background);
    fillSceneSprites(scene, view, sceneSprites_);
    renderer_.draw(sceneSprites_, view.camera(), flipbook_);
    baked.draw(frame, baked_);
    renderer_.draw(baked_, view.camera(), flipbook_);
    showInItem(flipbook_, px(5));

    const auto onScreen = [&](Vec2 world) {
        return ImGui::GetItemRectMin() + toImVec2(view.toPixel(world)) / ImGui::GetIO().DisplayFramebufferScale;
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 color = baked.clipped ? theme::kWarning : theme::withAlpha(theme::kDim, 0.6f);
    canvas.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    canvas.AddRect(onScreen({edge.min.x, edge.max.y}), onScreen({edge.max.x, edge.min.y}), color);
    if (!plan.settings.isAnimation()) canvas.AddCircle(onScreen(anchorOf(plan.effect)), px(3), theme::kDim);
    canvas.PopClipRect();
}

void Pictures::image(const Shared<Image>& image) {
    const Mipmapped smooth;
    const auto [min, max] = fittedInItem(image->size);
    ImGui::GetWindowDrawList()->AddImage(ImTextureID{renderer_.textureOf(image, TextureUse::Interface)}, min, max);
}

void Pictures::frame(const SpriteSheet& sheet, const SpriteSheet::Frame& frame) {
    const Mipmapped smooth;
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
