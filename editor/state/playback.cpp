#include "editor/state/playback.h"

namespace mote {
namespace {

constexpr float kReplayPause = 0.35f;  // s
// A slower machine plays in slow motion, rather than falling ever further behind.
constexpr float kLongestFrame = 0.1f;

// Going back means simulating from the start, and an effect may have been playing for hours.
constexpr int kLastFrameToRevisit = 60 * 60;

}  // namespace

Playback::Playback(const Effect& effect) : effect_(effect), player_(effect, {.gpu = true}) {}

void Playback::follow(const Effect& effect) {
    if (effect == effect_) return;
    effect_ = effect;
    const int frame = player_.frame();
    if (!playing_) player_.restart();
    player_.retune(effect);
    if (!playing_) player_.seek(std::min(frame, kLastFrameToRevisit));
}

void Playback::advance(float seconds) {
    if (!playing_) return;
    // Stepping at half a step's debt keeps a 60 Hz display's jitter from doubling and dropping steps.
    for (due_ += std::min(seconds, kLongestFrame); due_ > player_.stepLength() / 2; due_ -= player_.stepLength()) {
        player_.step();
        spent_ = player_.isSpent() ? spent_ + player_.stepLength() : 0;
        if (spent_ > kReplayPause) restart();
    }
}

void Playback::restart() {
    player_.restart();
    spent_ = 0;
}

void Playback::stepBy(int steps) {
    playing_ = false;
    const int frame = std::max(0, player_.frame() + steps);
    player_.seek(steps < 0 ? std::min(frame, kLastFrameToRevisit) : frame);
}

void Playback::dragTo(Vec2 offset) { player_.place({.offset = offset}); }

const DrawList& Playback::drawList() {
    player_.draw(list_);
    return list_;
}

}  // namespace mote
