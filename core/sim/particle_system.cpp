#include "core/sim/particle_system.h"

#include "core/model/hash.h"
#include "core/sim/removal.h"

namespace mote {

ParticleSystem::ParticleSystem(ResolvedLayer layer, std::optional<std::uint32_t> firstStepSeed)
    : layer_(std::move(layer)), firstStepSeed_(firstStepSeed) {
    reservePool();
}

void ParticleSystem::reservePool() {
    const auto capacity = static_cast<std::size_t>(layer_.particles.maxParticles);
    particles_.count = std::min(particles_.count, capacity);
    particles_.columns.reserve(column::Count, capacity, particles_.count);
    dead_.resize(capacity + 2 * kMaxLanes);
}

void ParticleSystem::restart() {
    particles_.count = 0;
    clock_ = {};
    steps_ = born_ = 0;
}

void ParticleSystem::step(float dt, const Node& node, Detail detail) {
    const std::size_t room = static_cast<std::size_t>(layer_.particles.maxParticles) - particles_.count;
    if (const std::size_t births = clock_.take(layer_, dt, room); births > 0) {
        spawn(particles_, layer_,
              {births, birthSeed(), born_, node.originFor(layer_.particles.positionType), node.aimDeg}, detail);
        born_ += static_cast<std::uint32_t>(births);
    }
    ++steps_;
    const std::size_t deaths = age(particles_, dt, clock_.deadline(layer_, dt), dead_.data());
    removeDead(particles_, {dead_.data(), deaths}, layer_.engine->removal, detail);
    if (detail == Detail::Full) move(particles_, layer_.particles, dt);
}

std::uint32_t ParticleSystem::birthSeed() const {
    const auto seed = static_cast<std::uint32_t>(layer_.seed);
    if (layer_.engine->generator == Generator::Hashed) return hashedSeed(layer_);
    return firstStepSeed_ ? *firstStepSeed_ + steps_ : hashPair(seed, steps_);
}

void ParticleSystem::draw(const Node& node, Batch& batch) const {
    beginBatch(layer_, node, batch);
    batch.count = particles_.count;
    batch.columns.reserve(Batch::PlainColumnCount, static_cast<std::size_t>(layer_.particles.maxParticles), 0);
    fillQuads(particles_, layer_, node.worldMap(layer_.particles.positionType), batch);
}

bool ParticleSystem::retune(const ResolvedLayer& layer) {
    if (!sharesParticles(layer, layer_)) return false;
    const ParticleDescription before = std::exchange(layer_, layer).particles;
    const ParticleDescription& p = layer_.particles;
    if (p == before) return true;
    reservePool();
    restyle(particles_, layer_);
    clock_.retune(before, p);
    return true;
}

}  // namespace mote
