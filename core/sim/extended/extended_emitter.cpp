#include "core/sim/extended/extended_emitter.h"

#include "core/sim/directed/flight.h"
#include "core/sim/extended/ribbon.h"
#include "core/sim/extended/sub_emitters.h"
#include "core/sim/removal.h"

namespace mote {
namespace {

// A lifespan follows from the birth index alone, so births that nobody will see can fill whole vectors.
void join(List<Births>& requests) {
    if (requests.empty()) return;
    for (const Births& births : std::span(requests).subspan(1)) requests[0].count += births.count;
    requests.resize(1);
}

}  // namespace

ExtendedEmitter::ExtendedEmitter(const LayerProgram& layer, int seedShift, std::uint32_t loopSteps)
    : Emitter(layer, seedShift), loopSteps_(loopSteps) {
    reservePool(program().maxParticles);
}

void ExtendedEmitter::reservePool(std::size_t capacity) {
    particles_.count = std::min(particles_.count, capacity);
    particles_.slack = capacity / 4;
    particles_.columns.reserve(column::ExtendedCount, capacity + particles_.slack, particles_.count);
    dead_.resize(capacity);
}

void ExtendedEmitter::restart() {
    schedule_.restart();
    particles_.count = 0;
    requests_.clear();
    requested_ = 0;
    born_ = steps_ = jumps_ = 0;
    nextFlight_ = 0;
}

void ExtendedEmitter::forgetPlace() {
    schedule_.forgetPlace();
    if (!layer().triggered) ++jumps_;
}

bool ExtendedEmitter::adaptTo(const ParticleProgram& edited) {
    // Where each is on its path, and how long it waits, were settled at birth.
    if (edited.runsAlongPath || edited.emission.takesColors || edited.carried[column::Wait]) return false;
    reservePool(edited.maxParticles);
    restyle(particles_, edited);
    return true;
}

// In a loop it goes round a circle, at the same pace.
Vec2 ExtendedEmitter::drift() const {
    constexpr float kTurn = 360 * kRadPerDeg;
    const float pace = program().forces.turbulenceChange;
    const auto steps = static_cast<float>(stepsInLoop());
    if (loopSteps_ == 0) return {pace * steps * dt_, 0};
    const auto loop = static_cast<float>(loopSteps_);
    return direction(steps / loop * kTurn) * (pace * loop * dt_ / kTurn);
}

// In perspective, floors and attractors are in the scene, which the camera sees wherever the layer is put.
WorldMap ExtendedEmitter::mapToEffect(Node node) const {
    if (program().space.perspective) return {.origin = {{0, 0}, {0, 0}}};
    node.transform = {};
    WorldMap map = node.worldMap();
    map.base = map.base - node.parent - layer().sourcePosition;
    return map;
}

void ExtendedEmitter::step(const Step& step) {
    const ParticleProgram& p = program();
    const bool onlyAges = step.visibility == Step::Visibility::Never && p.diesOnlyOfAge && step.children.empty();
    dt_ = step.dt;
    if (loopSteps_ > 0 && steps_ % loopSteps_ == 0) {
        schedule_.repeat();
        born_ = 0;
        nextFlight_ = 0;
    }
    ++steps_;

    const std::span<const Births> due = schedule_.take(p, dt_, step.node.origin(), step.onTimeline);
    if (onlyAges) join(requests_);
    for (const Births& births : layer().triggered ? requests_ : due) emit(births, step.node.birthTurnDeg, onlyAges);
    requests_.clear();
    requested_ = 0;

    const StepContext context{dt_, stepsInLoop(), seed(), drift(), mapToEffect(step.node), onlyAges};
    const std::size_t deaths = advance(particles_, p, context, dead_.data());
    if (!step.children.empty()) triggerChildren(step, {dead_.data(), deaths});
    if (p.reportsEvents && !onlyAges && !step.isMuted) noteEvents(step.node);

    constexpr ColumnSet kAgeColumns(std::uint64_t{1} << column::Lifespan | std::uint64_t{1} << column::Steps);
    removeDead(particles_, dead_.data(), deaths, Removal::KeepOrder, onlyAges ? kAgeColumns : program().carried);
    earlier().remove(particles_.count + deaths, particles_.count, {dead_.data(), deaths}, Removal::KeepOrder, {});
}

void ExtendedEmitter::emit(Births births, float turnDeg, bool onlyAges) {
    births.count = std::min(births.count, room());
    births.seed = hashedSeed(seed());
    births.firstIndex = born_;
    births.strand += jumps_ << 16;
    born_ += static_cast<std::uint32_t>(births.count);
    if (births.count > 0) particles_.expectBirthsAt(births.origin);
    if (births.originStep != Vec2{}) particles_.sharedOrigin.reset();
    if (!onlyAges) {
        spawn(particles_, program(), births);
        if (program().flight.flies)
            scheduleFlights(particles_, program(), births.count, dt_, (stepsInLoop() - 1) * double{dt_}, nextFlight_);
        // What they inherit is turned already.
        if (turnDeg != 0) births.velocity = turnedAndScaled(-turnDeg, 1) * births.velocity;
        finishBirths(particles_, program(), births);
        turnBirths(particles_, program(), births.count, program().birthTurnDeg + turnDeg);
        return;
    }
    const std::size_t first = particles_.count;
    spawnLifetimes(particles_, program(), births, 0);
    std::copy_n(particles_.columns[column::TimeLeft] + first, births.count,
                particles_.columns[column::Lifespan] + first);
    std::fill_n(particles_.columns[column::Steps] + first, births.count, 0);
}

void ExtendedEmitter::fill(const Node& node, QuadUse use, Batch& batch) {
    const ParticleProgram& p = program();
    for (std::size_t axis = 0; p.formulas && axis < 2; ++axis)
        runFormula(particles_, (*p.formulas)[axis], dt_, column::OffsetX + axis, formulaResults_);
    fillExtendedQuads(particles_, p, node.worldMap(), dt_, use, batch);
}

void ExtendedEmitter::triggerChildren(const Step& step, std::span<const std::uint32_t> dead) {
    const Parents parents{particles_, dead, quads_, program(), dt_, steps_, loopSteps_};
    bool filled = false;
    for (std::size_t row = 0; row < step.children.size(); ++row) {
        Emitter* child = step.children[row];
        const SubEmitter& subEmitter = program().subEmitters[row];
        for (std::size_t i = 0; child != nullptr && child->takesRequests(); ++i) {
            i = nextTriggered(parents, i, subEmitter);
            if (i == particles_.count) break;
            if (!std::exchange(filled, true)) fill(step.node, QuadUse::Triggers, quads_);
            child->request(birthsFrom(parents, i, subEmitter));
        }
    }
}

void ExtendedEmitter::noteEvents(const Node& node) {
    const ParticleProgram& p = program();
    bool filled = false;
    const auto note = [&](Event::Kind kind, std::size_t slot, float speed) {
        if (!std::exchange(filled, true)) fill(node, QuadUse::Triggers, quads_);
        events_.push_back({kind, quads_.quad(slot).center, layer().id, speed});
    };
    const float* impacts = particles_.columns[column::Impact];
    for (std::size_t i = 0; !p.collisions.edges.empty() && i < particles_.count; ++i) {
        if (impacts[i] > 0) note(Event::Kind::Collision, i, impacts[i]);
    }
    for (std::size_t i = 0; p.flight.flies && i < particles_.count; ++i) {
        if (isArrival(particles_.columns[column::TimeLeft][i], dt_)) note(Event::Kind::Arrival, i, 0);
    }
}

void ExtendedEmitter::takeEvents(List<Event>& events) {
    events.insert(events.end(), events_.begin(), events_.end());
    events_.clear();
}

void ExtendedEmitter::request(const Births& births) {
    if (births.count == 0 || !takesRequests()) return;
    requested_ += births.count;
    Births& queued = requests_.emplace_back(births);
    queued.origin = births.origin + layer().offset;
    queued.together = births.together || program().emission.sweep == Sweep::Births;
}

void ExtendedEmitter::draw(const Node& node, Batch& batch) {
    beginBatch(layer(), node, batch);
    const bool ribbon = program().looks.ribbon;
    fill(node, QuadUse::Drawing, ribbon ? quads_ : batch);
    earlier().blendInto(ribbon ? quads_ : batch);
    if (ribbon) buildRibbons(particles_, quads_, strandOrder_, batch);
}

// Pixel art is meant to move in whole pixels and whole steps.
void ExtendedEmitter::remember(const Node& node) {
    if (!program().looks.pixelArt) fill(node, QuadUse::Drawing, earlier().begin());
}

bool ExtendedEmitter::isSpent() const {
    return particles_.count == 0 && (layer().triggered ? requests_.empty() : schedule_.isOver(program()));
}

}  // namespace mote
