#include "core/sim/extended/extended_emitter.h"

#include "core/sim/extended/ribbon.h"
#include "core/sim/extended/sub_emitters.h"
#include "core/sim/removal.h"

namespace mote {
namespace {

// A lifespan follows from the birth index alone, so births that nobody will see can fill whole vectors.
void join(std::vector<Births>& requests) {
    if (requests.empty()) return;
    for (const Births& births : std::span(requests).subspan(1)) requests[0].count += births.count;
    requests.resize(1);
}

}  // namespace

ExtendedEmitter::ExtendedEmitter(const ResolvedLayer& layer, std::uint32_t loopSteps)
    : program_(layer), loopSteps_(loopSteps) {
    prepare();
}

void ExtendedEmitter::prepare() {
    const ResolvedLayer& layer = program_.layer;
    formulaX_ = Formula(layer.particles.extensions.forces.formulaX);
    formulaY_ = Formula(layer.particles.extensions.forces.formulaY);
    const auto capacity = static_cast<std::size_t>(layer.particles.maxParticles);
    particles_.count = std::min(particles_.count, capacity);
    particles_.slack = capacity / 4;
    particles_.columns.reserve(column::ExtendedCount, capacity + particles_.slack, particles_.count);
    dead_.resize(capacity);
}

void ExtendedEmitter::restart() {
    schedule_ = {};
    particles_.count = 0;
    requests_.clear();
    requested_ = 0;
    born_ = steps_ = 0;
}

bool ExtendedEmitter::applyEdit(const ResolvedLayer& layer) {
    if (!sharesParticles(layer, program_.layer)) return false;
    const bool edited = layer.particles != program_.particles();
    if (!edited && layer.spawnImage == program_.layer.spawnImage) {
        program_.layer = layer;
        return true;
    }
    ExtendedProgram program(layer);
    if (program.carried != program_.carried) return false;
    program_ = std::move(program);
    prepare();
    if (edited) restyle(particles_, layer);
    return true;
}

void ExtendedEmitter::step(float dt, const Node& node) { takeStep(dt, node, false); }

void ExtendedEmitter::stepUnseen(float dt, const Node& node) {
    takeStep(dt, node, program_.diesOnlyOfAge && children_.empty());
}

// In a loop it goes round a circle, at the same pace.
Vec2 ExtendedEmitter::drift() const {
    constexpr float kTurn = 360 * kRadPerDeg;
    const float pace = program_.extensions().forces.turbulenceChange;
    const auto steps = static_cast<float>(schedule_.steps());
    if (loopSteps_ == 0) return {pace * steps * dt_, 0};
    const auto loop = static_cast<float>(loopSteps_);
    return direction(steps / loop * kTurn) * (pace * loop * dt_ / kTurn);
}

void ExtendedEmitter::takeStep(float dt, const Node& node, bool onlyAges) {
    dt_ = dt;
    if (loopSteps_ > 0 && steps_ % loopSteps_ == 0) {
        schedule_.repeat();
        born_ = 0;
    }
    ++steps_;
    const ParticleDescription& p = program_.particles();
    const std::span<const Births> due = schedule_.take(p, dt, node.originFor(p.positionType));
    if (onlyAges) join(requests_);
    for (const Births& births : program_.layer.triggered ? requests_ : due) emit(births, onlyAges);
    requests_.clear();
    requested_ = 0;

    // In perspective, floors and attractors are in the scene, which the camera sees wherever the layer is put.
    WorldMap toEffect = Node{node.position, node.parent}.worldMap(p.positionType);
    toEffect.base = toEffect.base - node.parent - p.sourcePosition;
    if (p.extensions.space.perspective) toEffect = {.origin = {{0, 0}, {0, 0}}};
    const std::size_t deaths =
        advance(particles_, program_, {dt, schedule_.steps(), drift(), toEffect, onlyAges}, dead_.data());
    if (!children_.empty()) triggerChildren(node, {dead_.data(), deaths});
    if (program_.layer.reportsHits && program_.carried[column::Impact] && !onlyAges) noteHits(node);

    constexpr ColumnSet kAgeColumns(std::uint64_t{1} << column::Lifespan | std::uint64_t{1} << column::Steps);
    removeDead(particles_, dead_.data(), deaths, Removal::KeepOrder, onlyAges ? kAgeColumns : program_.carried);
}

void ExtendedEmitter::emit(Births births, bool onlyAges) {
    births.count = std::min(births.count, room());
    births.seed = hashedSeed(program_.layer);
    births.firstIndex = born_;
    born_ += static_cast<std::uint32_t>(births.count);
    if (births.count > 0) particles_.expectBirthsAt(births.origin);
    if (births.originStep != Vec2{}) particles_.sharedOrigin.reset();
    if (!onlyAges) {
        spawn(particles_, program_.layer, births);
        finishBirths(particles_, program_, births);
        return;
    }
    const std::size_t first = particles_.count;
    spawnLifetimes(particles_, program_.layer, births, 0);
    std::copy_n(particles_.columns[column::TimeLeft] + first, births.count,
                particles_.columns[column::Lifespan] + first);
    std::fill_n(particles_.columns[column::Steps] + first, births.count, 0);
}

void ExtendedEmitter::fill(const Node& node, QuadUse use, Batch& batch) const {
    if (program_.hasFormula) evaluateFormulas();
    fillExtendedQuads(particles_, program_, node.worldMap(program_.particles().positionType), dt_, use, batch);
}

void ExtendedEmitter::evaluateFormulas() const {
    const ColumnView columns = particles_.columns.view();
    for (std::size_t i = 0; i < particles_.count; ++i) {
        const double age = double{columns[column::Steps][i]} * dt_;
        Formula::Variables variables{age, std::min(1.0, age / std::max(1e-20f, columns[column::Lifespan][i])),
                                     static_cast<double>(bitsAt(particles_.columns, column::Index, i)),
                                     columns[column::Place][i]};
        for (std::uint32_t k = 0; k < variables.random.size(); ++k)
            variables.random[k] = shareFrom(hashPair(bitsAt(particles_.columns, column::RandomState, i), k));
        columns[column::OffsetX][i] = formulaX_.evaluate(variables);
        columns[column::OffsetY][i] = formulaY_.evaluate(variables);
    }
}

void ExtendedEmitter::triggerChildren(const Node& node, std::span<const std::uint32_t> dead) {
    const ParticleDescription& p = program_.particles();
    const Parents parents{particles_, dead, quads_, p, dt_, steps_, loopSteps_};
    bool filled = false;
    for (std::size_t row = 0; row < children_.size(); ++row) {
        ExtendedEmitter* child = children_[row];
        const SubEmitter& subEmitter = p.extensions.subEmitters[row];
        for (std::size_t i = 0; child != nullptr && (i = nextTriggered(parents, i, subEmitter)) < particles_.count;
             ++i) {
            if (!std::exchange(filled, true)) fill(node, QuadUse::Triggers, quads_);
            child->request(birthsFrom(parents, i, subEmitter));
        }
    }
}

void ExtendedEmitter::noteHits(const Node& node) {
    const float* impacts = particles_.columns[column::Impact];
    bool filled = false;
    for (std::size_t i = 0; i < particles_.count; ++i) {
        if (impacts[i] <= 0) continue;
        if (!std::exchange(filled, true)) fill(node, QuadUse::Triggers, quads_);
        hits_.push_back({quads_.quad(i).center, impacts[i]});
    }
}

void ExtendedEmitter::takeHits(std::vector<Hit>& hits) {
    hits.insert(hits.end(), hits_.begin(), hits_.end());
    hits_.clear();
}

void ExtendedEmitter::request(const Births& births) {
    if (births.count == 0 || requested_ >= room()) return;
    requested_ += births.count;
    Births& queued = requests_.emplace_back(births);
    queued.origin = births.origin + program_.layer.offset;
}

void ExtendedEmitter::draw(const Node& node, Batch& batch) const {
    beginBatch(program_.layer, node, batch);
    const bool ribbon = program_.extensions().looks.ribbon;
    fill(node, QuadUse::Drawing, ribbon ? quads_ : batch);
    if (ribbon) buildRibbons(particles_, quads_, strandOrder_, batch);
}

bool ExtendedEmitter::isSpent() const {
    return particles_.count == 0 &&
           (program_.layer.triggered ? requests_.empty() : schedule_.isOver(program_.particles()));
}

}  // namespace mote
