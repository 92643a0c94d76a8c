#include "core/sim/effect_player.h"

#include <map>
#include <numeric>

#include "core/sim/extended/extended_emitter.h"
#include "core/sim/gpu/gpu_emitter.h"
#include "core/sim/plain/plain_emitter.h"

namespace mote {
namespace {

float stepOf(const ResolvedLayer& layer, const PlayOptions& options) {
    const float rate = layer.particles.extensions.looks.stepRate;
    return 1 / (rate > 0 ? std::max(1.f, rate) : options.fps);
}

// In the layer's own steps.
std::uint32_t loopStepsOf(const ResolvedLayer& layer, const PlayOptions& options) {
    if (options.loopSteps == 0) return 0;
    return static_cast<std::uint32_t>(
        std::max(1L, std::lround(options.loopSteps / double{options.fps} / stepOf(layer, options))));
}

std::unique_ptr<Emitter> makeEmitter(const ResolvedLayer& layer, const PlayOptions& options) {
    if (!layer.extended) return std::make_unique<PlainEmitter>(layer, options.firstStepSeed);
    if (layer.onGpu) return std::make_unique<GpuEmitter>(layer);
    return std::make_unique<ExtendedEmitter>(layer, loopStepsOf(layer, options));
}

// For each layer, a number that it shares with all that it triggers or is triggered by, however indirectly.
std::vector<std::size_t> familiesOf(const Effect& effect) {
    std::vector<std::size_t> family(effect.layers.size());
    std::iota(family.begin(), family.end(), 0);
    for (std::size_t parent = 0; parent < family.size(); ++parent) {
        for (const SubEmitter& subEmitter : effect.layers[parent].particles.extensions.subEmitters) {
            const Layer* child = findLayer(effect, subEmitter.layer);
            if (!child) continue;
            const std::size_t from = family[static_cast<std::size_t>(child - effect.layers.data())];
            std::ranges::replace(family, from, std::size_t{family[parent]});
        }
    }
    return family;
}

}  // namespace

Vec2 pathOffset(const EmitterPath& path, double time) {
    if (path.shape == PathShape::Still) return {};
    const double laps = std::abs(path.period) < 1e-6f ? 0 : time / path.period;
    const auto phaseDeg = static_cast<float>((laps - std::floor(laps)) * 360);
    if (path.shape == PathShape::Circle) return direction((path.angleDeg + phaseDeg) * kRadPerDeg) * path.radius;
    return direction(path.angleDeg * kRadPerDeg) * (direction(phaseDeg * kRadPerDeg).y * path.radius);
}

EffectPlayer::EffectPlayer(const Effect& effect, PlayOptions options, const Placement& placement)
    : options_(options), placement_(placement) {
    applyEdit(effect);
}

bool EffectPlayer::applyEdit(const Effect& effect) {
    std::vector<Track> tracks;
    bool continues = true;
    for (const Layer& layer : effect.layers) {
        if (!layer.visible && layer.particles.extensions.subEmitters.empty()) continue;
        ResolvedLayer resolved = resolve(layer, effect);
        resolved.onGpu = resolved.onGpu && options_.gpu;
        resolved.reportsHits = options_.reportsHits;
        PositionType& positionType = resolved.particles.positionType;
        if (!resolved.triggered) positionType = options_.scenario.positionType.value_or(positionType);
        const auto running = std::ranges::find(tracks_, layer.id, &Track::layerId);
        if (running != tracks_.end() && running->emitter && running->emitter->applyEdit(resolved)) {
            tracks.push_back({layer.id, layer.visible, std::move(running->emitter), running->steps});
        } else {
            tracks.push_back({layer.id, layer.visible, makeEmitter(resolved, options_)});
            continues = false;
        }
    }
    tracks_ = std::move(tracks);
    for (std::size_t batch = 0; Track & track : tracks_) track.batch = track.visible ? batch++ : 0;
    home_ = anchorOf(effect);
    const double oldLead = lead_;
    link(effect);
    // What is warmed up has run already at the start.
    if (continues && lead_ == oldLead && frame_ > 0) return true;
    restart();
    return false;
}

void EffectPlayer::link(const Effect& effect) {
    const auto trackOf = [&](int layerId) { return std::ranges::find(tracks_, layerId, &Track::layerId); };
    families_.clear();
    const std::vector<std::size_t> familyOf = familiesOf(effect);
    std::map<std::size_t, Family> families;
    lead_ = 0;
    for (const std::size_t index : triggerOrder(effect)) {
        const auto track = trackOf(effect.layers[index].id);
        if (track == tracks_.end()) continue;
        families[familyOf[index]].push_back(static_cast<std::size_t>(track - tracks_.begin()));
        const Extensions& extensions = track->emitter->layer().particles.extensions;
        lead_ = std::max<double>(lead_, std::ceil(extensions.emission.warmUp));
        std::vector<ExtendedEmitter*> children;
        for (const SubEmitter& subEmitter : extensions.subEmitters) {
            const auto child = trackOf(subEmitter.layer);
            children.push_back(child == tracks_.end() ? nullptr : dynamic_cast<ExtendedEmitter*>(child->emitter.get()));
        }
        if (auto* parent = dynamic_cast<ExtendedEmitter*>(track->emitter.get()))
            parent->setChildren(std::move(children));
    }
    for (auto& [first, family] : families) families_.push_back(std::move(family));
}

Node EffectPlayer::nodeOf(const ResolvedLayer& layer, double time) const {
    const GameScenario& scenario = options_.scenario;
    const Placement placement = scenario.moves() ? scenario.applyTo(placement_, home_, time) : placement_;
    Node node{layer.offset + layer.particles.sourcePosition + pathOffset(layer.path, time) + placement.offset,
              placement.parent};
    if (placement.rotationDeg == 0 && placement.scale == 1) return node;

    const Vec2 xAxis = direction(-placement.rotationDeg * kRadPerDeg) * placement.scale;
    node.transform = {xAxis, {-xAxis.y, xAxis.x}};
    if (placement.pivot) {
        const Vec2 arm = node.position - *placement.pivot;
        node.parent = node.parent + node.transform * arm - arm;
    }
    // Cocos Creator 3.8 turns living particles only with the node that they follow.
    const PositionType type = layer.particles.positionType;
    const bool follows = type == PositionType::Grouped || (type == PositionType::Relative && placement.pivot);
    if (layer.engine->has(Quirk::AimsAtBirth) && !follows) {
        node.transform = {{placement.scale, 0}, {0, placement.scale}};
        node.aimDeg = -placement.rotationDeg;
    }
    return node;
}

void EffectPlayer::advancePlain(PlainEmitter& system, int steps, float dt, StopToken stop) const {
    constexpr int kFewestToSkip = 16;
    const ResolvedLayer& layer = system.layer();
    // The margin covers the rounding of many subtractions from a particle's time left.
    const float stepsThatShow = (layer.particles.longestLife() * 1.05f + 2 * options_.scenario.longFrame) / dt + 2;
    const bool skips = steps >= kFewestToSkip && (system.count() == 0 || static_cast<float>(steps) > stepsThatShow);
    const float longestStep = layer.engine->has(Quirk::CapsLongFrames) ? 2 * stepLength() : HUGE_VALF;
    double time = time_;
    for (int frame = frame_ + 1; frame <= frame_ + steps; ++frame) {
        if (stop.isStopped()) return;
        const bool started = time + dt / 2 >= layer.delay;
        time += dt;
        if (!started || shownFrame(frame) != frame) continue;
        const float length = std::min(longestStep, dt * static_cast<float>(frame - shownFrame(frame - 1)));
        if (skips && static_cast<float>(frame_ + steps - frame + 1) > stepsThatShow) {
            system.skip(length, nullptr);
        } else {
            const Node node = nodeOf(layer, time);
            skips ? system.skip(length, &node) : system.step(length, node);
        }
    }
    if (skips) system.finishSkipping();
}

void EffectPlayer::catchUp(const Family& family, double time, double goal) {
    for (const std::size_t index : family) {
        Track& track = tracks_[index];
        const ResolvedLayer& layer = track.emitter->layer();
        const Extensions& extensions = layer.particles.extensions;
        const float dt = stepOf(layer, options_);
        const std::uint32_t loop = loopStepsOf(layer, options_);
        const double start = layer.triggered ? -lead_ : std::max(0.f, layer.delay) - extensions.emission.warmUp;
        // A step is taken as it begins, so the first shows in the first frame. The slack is for rounding.
        while (start + static_cast<double>(track.steps) * dt < time - stepLength() / 4) {
            ++track.steps;
            const double now = start + static_cast<double>(track.steps) * dt;
            // Rounding would put a path not quite where it was a loop ago.
            const Node node = nodeOf(layer, loop > 0 ? start + static_cast<double>(track.steps % loop) * dt : now);
            const bool unseen = goal - now > layer.particles.longestLife() * 1.05 + 2 * (dt + stepLength());
            unseen ? track.emitter->stepUnseen(dt, node) : track.emitter->step(dt, node);
        }
    }
}

// Waking a thread takes as long as moving some ten thousand particles.
Workers EffectPlayer::workersFor(int steps) const {
    constexpr double kWorthAThread = 30'000;
    double work = 0;
    for (const Track& track : tracks_) {
        const Emitter& emitter = *track.emitter;
        work += steps > 1 ? emitter.layer().particles.maxParticles : static_cast<double>(emitter.count());
    }
    return work * steps < kWorthAThread ? Workers() : options_.workers;
}

// A family goes in step, since its layers trigger each other.
void EffectPlayer::advanceFamily(const Family& family, int steps, float dt, StopToken stop) {
    if (Emitter& first = *tracks_[family[0]].emitter; !first.layer().extended) {
        advancePlain(static_cast<PlainEmitter&>(first), steps, dt, stop);
        return;
    }
    double time = time_;
    for (int frame = frame_ + 1; frame <= frame_ + steps && !stop.isStopped(); ++frame) {
        time += dt;
        if (shownFrame(frame) == frame) catchUp(family, time, time_ + steps * double{dt} - options_.scenario.longFrame);
    }
}

void EffectPlayer::advance(int steps, float dt, StopToken stop) {
    workersFor(steps).forEach(families_.size(), [&](std::size_t i) { advanceFamily(families_[i], steps, dt, stop); });
    for (int i = 0; i < steps; ++i) time_ += dt;
    frame_ += steps;
}

void EffectPlayer::step(float dt) { advance(1, dt, {}); }

void EffectPlayer::seek(int frame, StopToken stop) {
    if (frame < frame_) restart();
    advance(std::max(0, frame - frame_), stepLength(), stop);
}

void EffectPlayer::restart() {
    for (Track& track : tracks_) {
        track.emitter->restart();
        track.steps = 0;
    }
    frame_ = 0;
    time_ = 0;
    const auto warmUpSteps = static_cast<int>(lead_ * options_.fps);
    workersFor(warmUpSteps).forEach(families_.size(), [&](std::size_t i) {
        if (!tracks_[families_[i][0]].emitter->layer().extended) return;
        for (int before = warmUpSteps; before >= 0; --before) catchUp(families_[i], -before * double{stepLength()}, 0);
    });
}

void EffectPlayer::stopEmitting() {
    for (const Track& track : tracks_) track.emitter->stopEmitting();
}

void EffectPlayer::takeHits(std::vector<Hit>& hits) {
    for (const Track& track : tracks_) {
        const std::size_t earlier = hits.size();
        track.emitter->takeHits(hits);
        for (Hit& hit : std::span(hits).subspan(earlier)) hit.layerId = track.layerId;
    }
}

// A delayed layer warms up unseen.
bool EffectPlayer::shows(const Track& track) const {
    const ResolvedLayer& layer = track.emitter->layer();
    return track.visible &&
           (layer.particles.extensions.emission.warmUp == 0 || time_ + stepLength() / 2 >= layer.delay);
}

void EffectPlayer::draw(DrawList& list) const {
    list.batches.resize(static_cast<std::size_t>(std::ranges::count(tracks_, true, &Track::visible)));
    const double shownTime = options_.loopSteps > 0 ? frame_ % options_.loopSteps * double{stepLength()}
                                                    : time_ - (frame_ - shownFrame(frame_)) * double{stepLength()};
    workersFor(1).forEach(tracks_.size(), [&](std::size_t i) {
        const Track& track = tracks_[i];
        if (!track.visible) return;
        Batch& batch = list.batches[track.batch];
        const Node node = nodeOf(track.emitter->layer(), shownTime);
        shows(track) ? track.emitter->draw(node, batch) : beginBatch(track.emitter->layer(), node, batch);
        batch.layerId = track.layerId;
    });
}

std::size_t EffectPlayer::count() const {
    std::size_t total = 0;
    for (const Track& track : tracks_) total += shows(track) ? track.emitter->count() : 0;
    return total;
}

bool EffectPlayer::isSpent() const {
    return std::ranges::all_of(tracks_, [](const Track& track) { return track.emitter->isSpent(); });
}

}  // namespace mote
