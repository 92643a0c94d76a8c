#include "core/compile/compile.h"
#include "core/model/timing.h"
#include "editor/ui/item_picture.h"
#include "editor/ui/theme.h"

namespace mote {
namespace {

constexpr int kStepsAThumbnailFrame = 2;
constexpr int kNewThumbnailsAFrame = 2;
constexpr std::size_t kThumbnailsToKeep = 160;

}  // namespace

Thumbnails::Thumbnail::Thumbnail(const Effect& shown, const Survey& seen)
    : effect(shown), player(compile(thinned(shown)), {.gpu = true}) {
    // A burst is framed at its height, and may fly out of the picture; an emitter on a path must stay in it.
    bounds = seen.closeUp.value_or(isEndless(shown) ? seen.bounds : seen.bestBounds);
    bestFrame = static_cast<int>(std::lround(seen.bestTime / player.stepLength()));
    player.seek(bestFrame);
}

void Thumbnails::beginFrame(float seconds) {
    seconds_ = std::min(seconds, 0.1f);
    newThumbnails_ = 0;
    animating_ = false;
    if (thumbnails_.size() > kThumbnailsToKeep)
        std::erase_if(thumbnails_, [](const auto& entry) { return !entry.second.shown; });
    for (auto& [key, thumbnail] : thumbnails_) thumbnail.shown = false;
}

void Thumbnails::advance(Thumbnail& thumbnail, bool animate) const {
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

bool Thumbnails::isReadyFor(const std::string& key) {
    if (thumbnails_.contains(key)) return true;
    animating_ = true;
    return newThumbnails_ < kNewThumbnailsAFrame;
}

void Thumbnails::show(const std::string& key, const Effect& effect, bool animate, const Survey* seen) {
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

void Thumbnails::showComparison(int side, const Effect& effect, const Effect& inGame) {
    auto& [full, plain] = compared_;
    if (!full || !plain || full->effect != effect || plain->effect != inGame) {
        const Survey seen = survey(effect);
        full.emplace(effect, seen);
        plain.emplace(inGame, seen);
    }
    animating_ = true;
    if (side == 0) {
        advance(*full, true);
    } else {
        plain->player.seek(full->player.frame());
    }
    draw(side == 0 ? *full : *plain, full->bounds);
}

void Thumbnails::draw(Thumbnail& thumbnail, const Rect& bounds) {
    const PixelSize size = itemPixels();
    if (std::exchange(thumbnail.drawnFrame, thumbnail.player.frame()) != thumbnail.player.frame() ||
        thumbnail.picture.size() != size) {
        thumbnail.player.draw(scratch_);
        thumbnail.picture.begin(size, thumbnail.effect.background);
        renderer_.draw(scratch_, Camera::fitting(bounds, size), thumbnail.picture);
    }
    showInItem(thumbnail.picture, px(5));
}

}  // namespace mote
