#include "editor/ui/pictures.h"

#include "core/model/nearest_plain.h"
#include "core/sim/survey.h"
#include "editor/ui/theme.h"

namespace mote {
namespace {

constexpr int kStepsAThumbnailFrame = 2;

PixelSize itemPixels() {
    const ImVec2 size = ImGui::GetItemRectSize() * ImGui::GetIO().DisplayFramebufferScale;
    return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

void show(const Framebuffer& picture, float rounding) {
    ImGui::GetWindowDrawList()->AddImageRounded(ImTextureID{picture.texture()}, ImGui::GetItemRectMin(),
                                                ImGui::GetItemRectMax(), {0, 1}, {1, 0}, IM_COL32_WHITE, rounding);
}

}  // namespace

Pictures::Thumbnail::Thumbnail(const Effect& shown) : effect(shown), player(thinned(shown), {.gpu = true}) {
    const Survey seen = survey(shown);
    // A burst is framed at its height, and may fly out of the picture; an emitter on a path must stay in it.
    bounds = isEndless(shown) ? seen.bounds : seen.bestBounds;
    bestFrame = static_cast<int>(std::lround(seen.bestTime / player.stepLength()));
    player.seek(bestFrame);
}

void Pictures::beginFrame(float seconds) {
    seconds_ = std::min(seconds, 0.1f);
    newThumbnails_ = 0;
    animating_ = false;
    renderer_.dropUnused();
}

void Pictures::stage(const DrawList& list, Camera camera, const Color& background) {
    camera.zoom *= ImGui::GetIO().DisplayFramebufferScale.x;
    stage_.begin(itemPixels(), background);
    renderer_.draw(list, camera, stage_);
    show(stage_, 0);
}

void Pictures::advance(Thumbnail& thumbnail, bool animate) const {
    EffectPlayer& player = thumbnail.player;
    if (!animate) {
        player.seek(thumbnail.bestFrame);
        return;
    }
    const float stride = player.stepLength() * kStepsAThumbnailFrame;
    for (thumbnail.due += seconds_; thumbnail.due >= stride; thumbnail.due -= stride) {
        player.seek((player.isSpent() ? 0 : player.frame()) + kStepsAThumbnailFrame);
    }
}

void Pictures::thumbnail(const Preset& preset, bool animate) {
    auto found = thumbnails_.find(preset.id);
    animating_ = animating_ || animate;
    if (found == thumbnails_.end() || found->second.effect != preset.effect()) {
        animating_ = true;
        if (++newThumbnails_ > kNewThumbnailsAFrame) return;
        found = thumbnails_.insert_or_assign(preset.id, Thumbnail(preset.effect())).first;
    }
    Thumbnail& thumbnail = found->second;
    advance(thumbnail, animate);
    draw(thumbnail, thumbnail.bounds);
}

void Pictures::comparison(int side, const Effect& effect) {
    auto& [full, plain] = compared_;
    if (!full || !plain || full->effect != effect) {
        full.emplace(effect);
        plain.emplace(nearestPlain(effect));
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

void Pictures::image(const Shared<Image>& image) {
    const ImVec2 box = ImGui::GetItemRectSize() - ImVec2(px(6), px(6));
    const ImVec2 size(static_cast<float>(image->size.width), static_cast<float>(image->size.height));
    const ImVec2 half = size * std::min(box.x / size.x, box.y / size.y) / 2;
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    ImGui::GetWindowDrawList()->AddImage(ImTextureID{renderer_.textureOf(image, TextureUse::Interface)}, middle - half,
                                         middle + half);
}

}  // namespace mote
