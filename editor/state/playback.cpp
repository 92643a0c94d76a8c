#include "editor/state/playback.h"
#include "core/base/workers.h"

namespace mote {
namespace {

constexpr float kReplayPause = 0.35f;  // s
// A slower machine plays in slow motion, rather than falling ever further behind.
constexpr float kLongestFrame = 0.1f;
// What a step costs, in ns a particle, and how much of that fits in one frame of the editor.
constexpr double kPlainCost = 0.6;
constexpr double kExtendedCost = 8;
constexpr double kMostWorkAFrame = 12e6;
// While it plays, an endless effect need not come back to the very moment that it had reached.
constexpr float kCatchUp = 30;  // s

using Actors = std::vector<Playback::Actor>;

Actors cast(const std::vector<Take>& takes, Vec2 drag) {
    Actors actors;
    for (const Take& take : takes) {
        Placement placement = take.placement;
        placement.offset = placement.offset + drag;
        actors.push_back({take.side, EffectPlayer(take.effect, take.options, placement)});
    }
    return actors;
}

void seekAll(Actors& actors, int frame, const std::stop_token& stop = {}) {
    const double time = frame * double{actors[0].player.stepLength()};
    const bool worthThreads = std::abs(frame - actors[0].player.frame()) > 1 || actors[0].player.count() > 10'000;
    inParallel(actors.size(), worthThreads ? allThreads() : 1, [&](std::size_t i) {
        EffectPlayer& player = actors[i].player;
        player.seek(static_cast<int>(time / player.stepLength() + 0.25), stop);
    });
}

bool haveSameCast(const std::vector<Take>& a, const std::vector<Take>& b) {
    return std::ranges::equal(a, b, [](const Take& x, const Take& y) {
        return x.options == y.options && x.side == y.side && x.placement == y.placement;
    });
}

}  // namespace

void Playback::follow(std::vector<Take> takes) {
    if (takes == takes_) return;
    const float now = takes_.empty() ? 0 : time();
    const float oldFps = takes_.empty() ? takes[0].options.fps : fps();
    bool carriesOn = playing_ && !stale_ && haveSameCast(takes, takes_);
    takes_ = std::move(takes);
    drawn_ = false;
    for (std::size_t i = 0; carriesOn && i < takes_.size(); ++i)
        carriesOn = actors_[i].player.carryOnAs(takes_[i].effect);
    if (carriesOn && !isSeeking()) return;
    stale_ = true;
    if (loop)
        loop = {frameAt(static_cast<float>(loop->first) / oldFps), frameAt(static_cast<float>(loop->last) / oldFps)};
    seek(frameAt(playing_ ? std::min(now, kCatchUp) : now));
}

bool Playback::isHeavy(int steps) const {
    double work = 0;
    for (const Take& take : takes_) {
        for (const Layer& layer : take.effect.layers) {
            const float warmUp = stale_ ? layer.particles.extensions.emission.warmUp * take.options.fps : 0;
            const double cost = layer.particles.extensions == Extensions() && !parentOf(take.effect, layer)
                                    ? kPlainCost
                                    : kExtendedCost;
            work += cost * (std::max(0, layer.particles.maxParticles) + 50.0) * (steps + double{warmUp});
        }
    }
    return work > kMostWorkAFrame;
}

void Playback::seek(int frame) {
    frame_ = std::max(0, frame);
    drawn_ = false;
    spent_ = 0;
    const int from = stale_ || frame_ < player().frame() ? 0 : player().frame();
    if (!actors_.empty() && (stale_ || frame_ - from > 1) && isHeavy(frame_ - from)) {
        seeking_.request([takes = takes_, drag = drag_, goal = frame_](const std::stop_token& stop) {
            Actors actors = cast(takes, drag);
            seekAll(actors, goal, stop);
            return actors;
        });
        return;
    }
    seeking_.cancel();
    if (std::exchange(stale_, false)) actors_ = cast(takes_, drag_);
    seekAll(actors_, frame_);
}

void Playback::advance(float seconds) {
    if (std::optional<Actors> found = seeking_.take()) {
        actors_ = std::move(*found);
        stale_ = false;
        place();
    }
    if (!playing_ || isSeeking()) return;
    const float step = 1 / fps();
    due_ += std::min(seconds, kLongestFrame) * speed * haste;
    // Stepping at half a step's debt keeps a 60 Hz display's jitter from doubling and dropping steps.
    for (int steps = 1; due_ > step / 2 && !isSeeking(); due_ -= step, ++steps) {
        if (steps > 1 && isHeavy(steps)) continue;
        seekAll(actors_, ++frame_);
        drawn_ = false;
        const bool over = std::ranges::all_of(actors_, [](const Actor& actor) { return actor.player.isSpent(); });
        spent_ = over ? spent_ + step : 0;
        if (loop ? frame_ > loop->last || frame_ < loop->first : spent_ > kReplayPause * speed) restart();
    }
}

void Playback::restart() {
    ++replays_;
    seek(loop ? loop->first : 0);
}

void Playback::stepBy(int steps) {
    playing_ = false;
    seek(frame_ + steps);
}

void Playback::dragTo(Vec2 offset) {
    drag_ = offset;
    if (!stale_) place();
}

void Playback::place() {
    drawn_ = false;
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        Placement placement = takes_[i].placement;
        placement.offset = placement.offset + drag_;
        actors_[i].player.place(placement);
    }
}

int Playback::frameAt(float seconds) const {
    return static_cast<int>(std::lround(std::clamp(seconds * fps(), 0.f, 1e8f)));
}

std::size_t Playback::count(int side) const {
    std::size_t total = 0;
    for (const Actor& actor : actors_) total += actor.side == side ? actor.player.count() : 0;
    return total;
}

std::span<const Playback::Actor> Playback::draw() {
    if (std::exchange(drawn_, true)) return actors_;
    for (Actor& actor : actors_) actor.player.draw(actor.list);
    return actors_;
}

}  // namespace mote
