#include "core/compile/compile.h"
#include "core/model/timing.h"
#include "editor/ui/item_picture.h"
#include "editor/ui/theme.h"

namespace mote {
namespace {

constexpr int kStepsAThumbnailFrame = 2;
constexpr int kNewThumbnailsAFrame = 2;
constexpr double kThumbnailSeconds = 0.03;
constexpr std::size_t kThumbnailsToKeep = 160;

// An endless effect starts again too, if some of its layers end.
float replayTimeOf(const Effect& effect) {
    float last = -1;
    for (const Layer& layer : effect.layers) {
        if (const float end = timingOf(layer, effect).end; layer.visible && !std::isinf(end))
            last = std::max(last, end);
    }
    return last < 0 ? INFINITY : std::max(last + 1, kEndlessSeconds / 2);
}

}  // namespace

Thumbnails::Ready Thumbnails::prepare(const Effect& effect, const std::optional<Survey>& known, StopToken stop) {
    const Survey seen = known ? *known : survey(effect, stop);
    // A burst is framed at its height, and may fly out of the picture; an emitter on a path must stay in it.
    Ready ready{EffectPlayer(compile(thinned(effect)), {.gpu = true}, {}, stop),
                seen.closeUp.value_or(isEndless(effect) ? seen.bounds : seen.bestBounds)};
    ready.bestFrame = static_cast<int>(std::lround(seen.bestTime / ready.player.stepLength()));
    ready.player.seek(ready.bestFrame, stop);
    return ready;
}

Thumbnails::Thumbnail::Thumbnail(const Effect& shown, const Survey* seen) : effect(shown) {
    const std::optional<Survey> known = seen ? std::optional(*seen) : std::nullopt;
    if (isQuickToSurvey(shown)) {
        ready = prepare(shown, known, {});
    } else {
        preparing = std::make_unique<LatestJob<Ready>>();
        preparing->request([shown, known](StopToken stop) { return prepare(shown, known, stop); });
    }
}

bool Thumbnails::isReady(Thumbnail& thumbnail) {
    if (!thumbnail.ready) thumbnail.ready = thumbnail.preparing->take();
    animating_ = animating_ || !thumbnail.ready;
    return thumbnail.ready.has_value();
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
    if (thumbnail.preparing) return;
    EffectPlayer& player = thumbnail.ready->player;
    if (!animate) {
        player.seek(thumbnail.ready->bestFrame);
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

void Thumbnails::show(const std::string& key, const Effect& effect, bool animate, const Survey* seen,
                      const std::optional<Color>& background) {
    animating_ = animating_ || animate;
    if (!isReadyFor(key)) return;
    auto found = thumbnails_.find(key);
    if (found == thumbnails_.end() || found->second.effect != effect) {
        ++newThumbnails_;
        found = thumbnails_.insert_or_assign(key, Thumbnail(effect, seen)).first;
    }
    Thumbnail& thumbnail = found->second;
    thumbnail.shown = true;
    if (std::exchange(thumbnail.background, background) != background) thumbnail.drawnFrame = -1;
    if (!isReady(thumbnail)) return;
    advance(thumbnail, animate);
    draw(thumbnail, thumbnail.ready->bounds);
}

void Thumbnails::showComparison(int side, const Effect& effect, const Effect& inGame) {
    auto& [full, plain] = compared_;
    if (!full || !plain || full->effect != effect || plain->effect != inGame) {
        full.emplace(effect, nullptr);
        plain.emplace(inGame, nullptr);
    }
    animating_ = true;
    if (!isReady(*full) || !isReady(*plain)) return;
    const bool inStep = !full->preparing && !plain->preparing;
    if (inStep && side == 0) {
        EffectPlayer& player = full->ready->player;
        if (static_cast<float>(player.frame()) * player.stepLength() > replayTimeOf(effect)) player.seek(0);
        advance(*full, true);
    }
    if (inStep && side == 1) plain->ready->player.seek(full->ready->player.frame());
    draw(side == 0 ? *full : *plain, full->ready->bounds);
}

void Thumbnails::draw(Thumbnail& thumbnail, const Rect& bounds) {
    const PixelSize size = itemPixels();
    EffectPlayer& player = thumbnail.ready->player;
    if (std::exchange(thumbnail.drawnFrame, player.frame()) != player.frame() || thumbnail.picture.size() != size) {
        player.draw(scratch_);
        thumbnail.picture.begin(size, thumbnail.background.value_or(thumbnail.effect.background));
        const Camera camera = Camera::fitting(bounds, size);
        pace_.drawWithin(kThumbnailSeconds, drawingWorkOf(scratch_.batches, camera, size), [&](std::size_t stride) {
            renderer_.draw(scratch_.batches, camera, thumbnail.picture, Paint::Colors, stride);
        });
    }
    showInItem(thumbnail.picture, px(5));
}

}  // namespace mote
