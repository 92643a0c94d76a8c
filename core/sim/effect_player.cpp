#include "core/sim/effect_player.h"

namespace mote {
namespace {

// How far back a layer that retune() has to simulate again begins, in seconds.
constexpr float kCatchUp = 30;

}  // namespace

Vec2 pathOffset(const EmitterPath& path, double time) {
    if (path.shape == PathShape::Still) return {};
    const double laps = std::abs(path.period) < 1e-6f ? 0 : time / path.period;
    const auto phaseDeg = static_cast<float>((laps - std::floor(laps)) * 360);
    if (path.shape == PathShape::Circle) return direction((path.angleDeg + phaseDeg) * kRadPerDeg) * path.radius;
    return direction(path.angleDeg * kRadPerDeg) * (direction(phaseDeg * kRadPerDeg).y * path.radius);
}

EffectPlayer::EffectPlayer(const Effect& effect, PlayOptions options) : options_(options) { retune(effect); }

Node EffectPlayer::nodeOf(const ResolvedLayer& layer, double time) const {
    return {layer.offset + layer.particles.sourcePosition + pathOffset(layer.path, time) + placement_.offset,
            placement_.parent, transform_};
}

void EffectPlayer::advance(ParticleSystem& system, double time, int steps, float dt) const {
    // The margin covers the rounding of many subtractions from a particle's time left.
    const float stepsThatShow = system.longestLife() * 1.05f / dt + 2;
    for (int left = steps; left > 0; --left) {
        const bool started = time + dt / 2 >= system.layer().delay;
        time += dt;
        if (!started) continue;
        if (static_cast<float>(left) > std::max(1.f, stepsThatShow)) {
            system.step(dt, {}, Detail::Lifetimes);
        } else {
            system.step(dt, nodeOf(system.layer(), time));
        }
    }
}

void EffectPlayer::step(float dt) {
    for (Track& track : tracks_) advance(track.system, time_, 1, dt);
    time_ += dt;
    ++frame_;
}

void EffectPlayer::seek(int frame) {
    if (frame < frame_) restart();
    for (Track& track : tracks_) advance(track.system, time_, frame - frame_, stepLength());
    for (; frame_ < frame; ++frame_) time_ += stepLength();
}

void EffectPlayer::restart() {
    for (Track& track : tracks_) track.system.restart();
    frame_ = 0;
    time_ = 0;
}

void EffectPlayer::retune(const Effect& effect) {
    std::vector<Track> tracks;
    for (const Layer& layer : effect.layers) {
        if (!layer.visible) continue;
        ResolvedLayer resolved = resolve(layer, profileOf(effect.target));
        const auto running = std::ranges::find(tracks_, layer.id, &Track::layerId);
        if (running != tracks_.end() && running->system.canRetune(resolved)) {
            running->system.retune(std::move(resolved));
            tracks.push_back(std::move(*running));
            tracks_.erase(running);
        } else {
            tracks.push_back({layer.id, ParticleSystem(std::move(resolved), options_.firstStepSeed)});
            const int steps = std::min(frame_, static_cast<int>(kCatchUp * options_.fps));
            advance(tracks.back().system, static_cast<double>(frame_ - steps) * stepLength(), steps, stepLength());
        }
    }
    tracks_ = std::move(tracks);
}

void EffectPlayer::place(const Placement& placement) {
    placement_ = placement;
    const Vec2 xAxis = direction(-placement.rotationDeg * kRadPerDeg) * placement.scale;
    transform_ = {xAxis, {-xAxis.y, xAxis.x}};
}

void EffectPlayer::draw(DrawList& list) const {
    list.batches.resize(tracks_.size());
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const ParticleSystem& system = tracks_[i].system;
        system.draw(nodeOf(system.layer(), time_), list.batches[i]);
    }
}

std::size_t EffectPlayer::count() const {
    std::size_t total = 0;
    for (const Track& track : tracks_) total += track.system.count();
    return total;
}

bool EffectPlayer::isSpent() const {
    return std::ranges::all_of(tracks_, [](const Track& track) { return track.system.isSpent(); });
}

}  // namespace mote
