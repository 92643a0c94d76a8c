#include "core/sim/plain/plain_emitter.h"

#include "core/base/hash.h"
#include "core/sim/removal.h"

namespace mote {

PlainEmitter::PlainEmitter(ResolvedLayer layer, std::optional<std::uint32_t> firstStepSeed)
    : layer_(std::move(layer)), firstStepSeed_(firstStepSeed) {
    reservePool();
}

void PlainEmitter::reservePool() {
    const auto capacity = static_cast<std::size_t>(layer_.particles.maxParticles);
    particles_.count = std::min(particles_.count, capacity);
    particles_.columns.reserve(column::Count, capacity, particles_.count);
    dead_.resize(capacity);
}

void PlainEmitter::restart() {
    particles_.count = 0;
    pending_ = {};
    skipped_ = {};
    clock_ = {};
    steps_ = born_ = 0;
}

void PlainEmitter::step(float dt, const Node& node) {
    finishStep();
    if (const Births births = takeBirths(dt, node); births.count > 0) spawn(particles_, layer_, births);
    pending_ = {ageAndRemove(dt, column::Count), dt};
}

void PlainEmitter::finishStep() {
    const PendingStep pending = std::exchange(pending_, {});
    if (!pending.dt) return;
    applySwaps(particles_.columns, pending.swaps, column::Count);
    move(particles_, layer_.particles, *pending.dt);
}

void PlainEmitter::skip(float dt, const Node* node) {
    finishStep();
    const Births births = takeBirths(dt, node ? *node : Node());
    if (births.count > 0)
        spawnLifetimes(particles_, layer_, births, static_cast<std::uint32_t>(skipped_.lengths.size()));
    if (node) skipped_.add(dt, births);
    const std::size_t columnCount = node ? std::size_t{column::LifetimeCount} : 1;
    applySwaps(particles_.columns, ageAndRemove(dt, columnCount), columnCount);
}

void PlainEmitter::finishSkipping() {
    completeSpawns(particles_, layer_, skipped_);
    const auto still = [](const std::vector<float>& values) {
        return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
    };
    if (!skipped_.lengths.empty() && still(skipped_.originXs) && still(skipped_.originYs))
        particles_.sharedOrigin = {skipped_.originXs[0], skipped_.originYs[0]};
    skipped_ = {};
}

Births PlainEmitter::takeBirths(float dt, const Node& node) {
    const std::size_t room = static_cast<std::size_t>(layer_.particles.maxParticles) - particles_.count;
    const Births births{clock_.take(layer_, dt, room), birthSeed(), born_,
                        node.originFor(layer_.particles.positionType), node.aimDeg};
    born_ += static_cast<std::uint32_t>(births.count);
    ++steps_;
    if (births.count > 0) particles_.expectBirthsAt(births.origin);
    return births;
}

Swaps PlainEmitter::ageAndRemove(float dt, std::size_t columnCount) {
    const std::size_t deaths = age(particles_, dt, clock_.deadline(layer_, dt), dead_.data());
    return removeDead(particles_, dead_.data(), deaths, layer_.engine->removal, columnsBelow(columnCount));
}

std::uint32_t PlainEmitter::birthSeed() const {
    const auto seed = static_cast<std::uint32_t>(layer_.seed);
    if (layer_.engine->generator == Generator::Hashed) return hashedSeed(layer_);
    return firstStepSeed_ ? *firstStepSeed_ + steps_ : hashPair(seed, steps_);
}

void PlainEmitter::draw(const Node& node, Batch& batch) const {
    beginBatch(layer_, node, batch);
    batch.count = particles_.count;
    batch.columns.reserve(Batch::PlainColumnCount, static_cast<std::size_t>(layer_.particles.maxParticles), 0);
    fillQuads(particles_, layer_, std::exchange(pending_, {}), node.worldMap(layer_.particles.positionType), batch);
}

bool PlainEmitter::applyEdit(const ResolvedLayer& layer) {
    if (!sharesParticles(layer, layer_)) return false;
    finishStep();
    const ParticleDescription before = std::exchange(layer_, layer).particles;
    const ParticleDescription& p = layer_.particles;
    if (p == before) return true;
    reservePool();
    restyle(particles_, layer_);
    clock_.applyEdit(before, p);
    return true;
}

}  // namespace mote
