#include "core/sim/effect_player.h"

#include <utility>

#include "core/sim/extended/extended_emitter.h"
#include "core/sim/gpu/gpu_emitter.h"
#include "core/sim/plain/plain_emitter.h"

namespace mote {
namespace {

// Of an extended layer.
float stepOf(const LayerProgram& layer, const PlayOptions& options) {
    return 1 / stepsASecond(layer.particles.looks.stepRate, options.fps);
}

// In the layer's own steps.
std::uint32_t loopStepsOf(const LayerProgram& layer, const PlayOptions& options) {
    if (options.loopSteps == 0) return 0;
    return static_cast<std::uint32_t>(
        std::max(1L, std::lround(options.loopSteps / double{options.fps} / stepOf(layer, options))));
}

std::unique_ptr<Emitter> makeEmitter(const LayerProgram& layer, const PlayOptions& options) {
    if (!layer.particles.extended)
        return std::make_unique<PlainEmitter>(layer, options.seedShift, options.firstStepSeed, 1 / options.fps);
    if (layer.onGpu && options.gpu) return std::make_unique<GpuEmitter>(layer, options.seedShift);
    return std::make_unique<ExtendedEmitter>(layer, options.seedShift, loopStepsOf(layer, options));
}

// `arm` is from the effect's anchor to the emitter.
void turnAtBirth(Node& node, const ParticleProgram& p, Vec2 arm, float turnDeg) {
    const Mat2 turn = turnedAndScaled(turnDeg, 1);
    node.position = node.position + turn * arm - arm;
    // Where these are is worked out afresh for each frame, so they can only turn as a whole.
    if (node.positionType == PositionType::Grouped || p.mode == EmitterMode::Radius || p.runsAlongPath || p.formulas ||
        p.space.perspective) {
        node.transform = turn * node.transform;
    } else {
        node.birthTurnDeg = turnDeg;
    }
}

}  // namespace

Vec2 pathOffset(const EmitterPath& path, double time) {
    if (path.shape == PathShape::Still) return {};
    const double laps = std::abs(path.period) < 1e-6f ? 0 : time / path.period;
    const auto phaseDeg = static_cast<float>((laps - std::floor(laps)) * 360);
    if (path.shape == PathShape::Circle) return direction((path.angleDeg + phaseDeg) * kRadPerDeg) * path.radius;
    return direction(path.angleDeg * kRadPerDeg) * (direction(phaseDeg * kRadPerDeg).y * path.radius);
}

EffectPlayer::EffectPlayer(Shared<Program> program, PlayOptions options, const Placement& placement, StopToken stop)
    : options_(options), placement_(placement) {
    applyEdit(std::move(program), stop);
}

EffectPlayer EffectPlayer::unstarted(Shared<Program> program, PlayOptions options) {
    EffectPlayer player(options);
    player.adopt(std::move(program));
    return player;
}

void EffectPlayer::reset(int seedShift) {
    options_.seedShift = seedShift;
    for (const RunningLayer& layer : layers_) layer.emitter->shiftSeed(seedShift);
    parameters_ = program_->parameters;
    target_.reset();
    frame_ = 0;
    time_ = 0;
    setFirings({});
}

bool EffectPlayer::applyEdit(Shared<Program> program, StopToken stop) {
    const bool continues = adopt(std::move(program));
    if (!continues) restart(stop);
    return continues;
}

bool EffectPlayer::adopt(Shared<Program> program) {
    List<RunningLayer> layers;
    layers.reserve(program->layers.size());
    // What is warmed up has run already at the start.
    bool continues = frame_ > 0 && program->warmUp == program_->warmUp && program->phases == program_->phases;
    for (std::size_t batch = 0; const LayerProgram& layer : program->layers) {
        const auto old = std::ranges::find_if(
            layers_, [&](const RunningLayer& running) { return running.emitter && running.program->id == layer.id; });
        // The living particles of a live layer were each born with other values.
        if (old != layers_.end() && !old->live && layer.nodes.empty() && old->emitter->applyEdit(layer)) {
            layers.push_back({.program = &layer,
                              .live = {},
                              .emitter = std::move(old->emitter),
                              .steps = old->steps,
                              .started = old->started,
                              .lastFrame = old->lastFrame});
        } else {
            auto live = layer.nodes.empty() ? nullptr : std::make_unique<LiveLayer>(layer);
            const LayerProgram& played = live ? live->program() : layer;
            layers.push_back({&played, std::move(live), makeEmitter(played, options_)});
            continues = false;
        }
        if (layer.visible) layers.back().batch = batch++;
    }
    layers_ = std::move(layers);
    program_ = std::move(program);
    parameters_ = program_->parameters;
    firings_.reserve(program_->phases.size());
    updateClock();
    for (RunningLayer& layer : layers_) {
        for (const std::optional<std::size_t> child : layer.program->children)
            layer.children.push_back(child ? layers_[*child].emitter.get() : nullptr);
    }
    return continues;
}

void EffectPlayer::setFirings(std::span<const Firing> firings) {
    firings_.assign(firings.begin(), firings.end());
    updateClock();
}

void EffectPlayer::updateClock() {
    if (options_.waitsForTriggers) clock_.set(program_->phases, firings_, options_.fps);
}

void EffectPlayer::fire(std::string_view trigger) {
    if (std::ranges::count(firings_, trigger, &Firing::trigger) >=
        std::ranges::count(program_->phases, trigger, &Phase::trigger))
        return;
    firings_.push_back({std::string(trigger), static_cast<int>(std::ceil(time_ / stepLength() - 0.01))});
    updateClock();
}

Node EffectPlayer::nodeOf(RunningLayer& running, double time) const {
    const GameScenario& scenario = options_.scenario;
    return scenario.moves() ? nodeAt(running, time, scenario.applyTo(placement_, program_->anchor, time))
                            : nodeAt(running, time, placement_);
}

Node EffectPlayer::nodeAt(RunningLayer& running, double time, const Placement& placement) const {
    const LayerProgram& layer = *running.program;
    const GameScenario& scenario = options_.scenario;
    const PositionType type = layer.triggered ? layer.positionType : scenario.positionType.value_or(layer.positionType);
    const Stance stance = running.live ? running.live->update(momentAt(time)) : Stance{.place = layer.offset};
    const Vec2 onPath = layer.path.shape == PathShape::Still ? Vec2() : pathOffset(layer.path, time);
    Node node{.position = stance.place + layer.sourcePosition + onPath + placement.offset,
              .parent = placement.parent,
              .positionType = type};
    if (running.live) {
        running.live->aimAt(target_.value_or(placement.parent + layer.sourcePosition + layer.particles.flight.target));
        node.transform = turnedAndScaled(stance.pose.turnDeg - layer.particles.birthTurnDeg, stance.pose.scale);
    }
    const Vec2 inEffect = node.position;
    if (running.live && type == PositionType::Relative) {
        node.parent = node.parent + stance.groupPlace;
        node.position = node.position - stance.groupPlace;
    }
    if (placement.birthTurnDeg != 0)
        turnAtBirth(node, layer.particles, inEffect - placement.offset - program_->anchor, placement.birthTurnDeg);
    if (placement.rotationDeg == 0 && placement.scale == 1) return node;
    const Mat2 byGame = turnedAndScaled(placement.rotationDeg, placement.scale);
    node.transform = running.live ? byGame * node.transform : byGame;
    if (placement.pivot) {
        const Vec2 arm = inEffect - *placement.pivot;
        node.parent = node.parent + byGame * arm - arm;
    }
    // Cocos Creator turns and scales living particles only with the node that they follow.
    const bool follows = type == PositionType::Grouped || (type == PositionType::Relative && placement.pivot);
    if (layer.aimsAtBirth && !follows) {
        node.transform = {};
        node.aimDeg = -placement.rotationDeg;
    }
    return node;
}

void EffectPlayer::prepare(RunningLayer& layer, const Frames& frames) const {
    constexpr int kFewestToSeek = 16;
    layer.ownStep = stepOf(*layer.program, options_);
    // No particle is drawn later than this after its birth. The margin covers the rounding of many subtractions from
    // its time left, and a long frame that an engine cuts short.
    const double seenFor =
        layer.program->particles.longestLife * 1.05 + 2 * (options_.scenario.longFrame + frames.length + layer.ownStep);
    const double length = frames.count * double{frames.length};
    layer.firstSeenEnd = frames.start + length - seenFor;
    layer.seeks = frames.count >= kFewestToSeek && (length > seenFor || layer.emitter->count() == 0) &&
                  (placement_.birthTurnDeg == 0 || layer.program->particles.extended);
}

inline void EffectPlayer::takeStep(RunningLayer& layer, float dt, double end, double pathTime,
                                   const std::optional<TimelineFrames>& onTimeline) const {
    using enum Step::Visibility;
    const Step::Visibility inSeek = end < layer.firstSeenEnd ? Never : AfterSeek;
    const Step::Visibility visibility = layer.seeks ? inSeek : Now;
    // Where it is can change how many an extended layer emits.
    const bool needsNode = visibility != Never || layer.program->particles.extended;
    layer.emitter->step(
        {dt, needsNode ? nodeOf(layer, pathTime) : Node(), visibility, layer.children, onTimeline, isMuted_});
}

// `start` is on the timeline; the ends are times that have passed. A step stands for the frames up to the one in which
// it begins, as no later trigger is known yet.
void EffectPlayer::takeStepInPhases(RunningLayer& layer, double start, double end, double frameEnd) const {
    const double length = stepLength();
    const auto own = [&](std::int64_t frame) {
        return static_cast<std::int64_t>(
                   std::ceil(clock_.positionAt(static_cast<double>(frame)) - start / length - 0.25)) -
               1;
    };
    const auto now = static_cast<std::int64_t>(
        std::min(std::floor((end - layer.ownStep) / length + 0.25) + 1, std::ceil(frameEnd / length - 0.01)));
    if (layer.steps == 1) layer.lastFrame = now - 1;
    layer.framesBegun.clear();
    while (layer.lastFrame < now)
        layer.started = layer.framesBegun.emplace_back(own(++layer.lastFrame)) >= 0 || layer.started;
    if (layer.started)
        takeStep(layer, layer.ownStep, end, static_cast<double>(now) * length,
                 TimelineFrames{layer.framesBegun, own(now), stepLength()});
}

// A plain layer takes one step a frame, however long that is, as an engine does. An extended one keeps to its own
// fixed steps, so a frame may have several or none.
inline void EffectPlayer::takeDueSteps(RunningLayer& layer, const Frame& frame, float frameLength) const {
    const LayerProgram& program = *layer.program;
    if (!program.particles.extended) {
        if (frame.number < 1 || frame.start + frameLength / 2 < program.delay) return;
        const float dt = frameLength * static_cast<float>(frame.number - shownFrame(frame.number - 1));
        takeStep(layer, program.capsLongFrames ? std::min(dt, 2 * stepLength()) : dt, frame.end, frame.end);
        return;
    }
    const double start =
        program.triggered ? -program_->warmUp : std::max(0.f, program.delay) - program.particles.emission.warmUp;
    const double first = clock_.hasPhases() ? -program_->warmUp : start;
    const auto endOf = [&](std::int64_t steps) { return first + static_cast<double>(steps) * layer.ownStep; };
    const std::uint32_t loop = loopStepsOf(program, options_);
    // A step is taken as it begins, so the first shows in the first frame. The slack is for rounding.
    while (endOf(layer.steps) < frame.end - stepLength() / 4) {
        ++layer.steps;
        if (clock_.hasPhases()) {
            takeStepInPhases(layer, start, endOf(layer.steps), frame.end);
        } else {
            // Rounding would put a path not quite where it was a loop ago.
            takeStep(layer, layer.ownStep, endOf(layer.steps), endOf(loop > 0 ? layer.steps % loop : layer.steps));
        }
    }
}

// The layers of a group go frame by frame together, since they trigger each other.
void EffectPlayer::advanceGroup(const Program::Group& group, const Frames& frames, StopToken stop) {
    for (const std::size_t index : group) prepare(layers_[index], frames);
    for (Frame frame{frames.first, 0, frames.start}; frame.number < frames.first + frames.count; ++frame.number) {
        if (stop.isStopped()) return;
        frame.start = std::exchange(frame.end, frame.end + frames.length);
        if (shownFrame(frame.number) != frame.number) continue;
        for (const std::size_t index : group) takeDueSteps(layers_[index], frame, frames.length);
    }
    for (const std::size_t index : group) layers_[index].emitter->finishSeek();
}

// Waking a thread takes as long as moving some ten thousand particles.
Workers EffectPlayer::workersFor(int frames) const {
    constexpr double kWorthAThread = 30'000;
    if (options_.workers.threads == 1) return {};
    double work = 0;
    for (const RunningLayer& layer : layers_)
        work += static_cast<double>(frames > 1 ? layer.program->particles.maxParticles : layer.emitter->count());
    return work * frames < kWorthAThread ? Workers() : options_.workers;
}

// As a burst does, a marker comes in the frame that starts nearest to it.
void EffectPlayer::passMarkers(double before) {
    const auto frameAt = [&](double time) { return std::floor(time / stepLength() + 0.01); };
    for (double frame = frameAt(before); !stopped_ && frame < frameAt(time_); ++frame) {
        for (std::size_t i = 0; i < program_->markers.size(); ++i) {
            if (std::round(program_->markers[i].time * options_.fps) + 1 != clock_.positionAt(frame + 1)) continue;
            markersPassed_.push_back({.kind = Event::Kind::Marker,
                                      .at = placement_.parent + placement_.offset + program_->anchor,
                                      .marker = i});
        }
    }
}

void EffectPlayer::advance(const Frames& frames, StopToken stop) {
    const List<Program::Group>& groups = program_->groups;
    workersFor(frames.count).forEach(groups.size(), [&](std::size_t i) { advanceGroup(groups[i], frames, stop); });
    for (int i = 0; i < frames.count; ++i) {
        const double before = std::exchange(time_, time_ + frames.length);
        if (program_->reportsEvents && !isMuted_ && !program_->markers.empty() && frames.first > 0) passMarkers(before);
    }
    frame_ += frames.count;
}

void EffectPlayer::step(float dt) { advance({frame_ + 1, 1, dt, time_}, {}); }

void EffectPlayer::seek(int frame, StopToken stop) {
    if (frame < frame_) restart(stop);
    showShare(1);
    advance({frame_ + 1, std::max(0, frame - frame_), stepLength(), time_}, stop);
}

void EffectPlayer::restart(StopToken stop) {
    for (RunningLayer& layer : layers_) {
        layer.emitter->restart();
        layer.emitter->showShare(1);
        layer.steps = 0;
        layer.started = false;
    }
    stopped_ = false;
    const int count = static_cast<int>(program_->warmUp * options_.fps) + 1;
    advance({1 - count, count, stepLength(), -count * double{stepLength()}}, stop);
    frame_ = 0;
    time_ = 0;
}

void EffectPlayer::stopEmitting() {
    stopped_ = true;
    for (const RunningLayer& layer : layers_) layer.emitter->stopEmitting();
}

void EffectPlayer::takeEvents(List<Event>& events) {
    events.insert(events.end(), markersPassed_.begin(), markersPassed_.end());
    markersPassed_.clear();
    for (const RunningLayer& layer : layers_) layer.emitter->takeEvents(events);
}

bool EffectPlayer::shows(const LayerProgram& layer) const {
    // A delayed layer warms up unseen.
    return layer.visible &&
           (layer.particles.emission.warmUp == 0 || momentAt(time_).since(layer.delay) >= -stepLength() / 2);
}

void EffectPlayer::forgetPlace() {
    for (const RunningLayer& layer : layers_) layer.emitter->forgetPlace();
    showShare(1);
}

void EffectPlayer::remember() {
    for (RunningLayer& layer : layers_) {
        if (layer.program->visible) layer.emitter->remember(nodeOf(layer, time_));
    }
}

void EffectPlayer::showShare(float share) {
    for (const RunningLayer& layer : layers_) layer.emitter->showShare(share);
}

void EffectPlayer::draw(DrawList& list) {
    list.batches.resize(static_cast<std::size_t>(std::ranges::count(program_->layers, true, &LayerProgram::visible)));
    workersFor(1).forEach(layers_.size(), [&](std::size_t i) {
        if (layers_[i].program->visible) drawLayer(i, list.batches[layers_[i].batch]);
    });
}

void EffectPlayer::prefetch() const {
    for (const RunningLayer& layer : layers_) layer.emitter->prefetch();
}

void EffectPlayer::drawLayer(std::size_t index, Batch& batch) {
    const double shownTime = options_.loopSteps > 0 && !clock_.hasPhases()
                                 ? frame_ % options_.loopSteps * double{stepLength()}
                                 : time_ - (frame_ - shownFrame(frame_)) * double{stepLength()};
    const LayerProgram& program = *layers_[index].program;
    const Node node = nodeOf(layers_[index], shownTime);
    shows(program) ? layers_[index].emitter->draw(node, batch) : beginBatch(program, node, batch);
    const float duration = program.particles.duration;
    batch.isDrawn = !program.hidesFirstStepBurst || duration == kEndless || duration >= stepLength();
}

std::size_t EffectPlayer::count() const {
    std::size_t total = 0;
    for (const RunningLayer& layer : layers_) total += shows(*layer.program) ? layer.emitter->count() : 0;
    return total;
}

bool EffectPlayer::isSpent() const {
    const auto isToCome = [&](const Marker& marker) { return momentAt(time_).since(marker.time) < stepLength() / 2; };
    return std::ranges::all_of(layers_, [](const RunningLayer& layer) { return layer.emitter->isSpent(); }) &&
           (stopped_ || (!clock_.awaited() && std::ranges::none_of(program_->markers, isToCome)));
}

}  // namespace mote
