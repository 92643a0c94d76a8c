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
    emission_ = {};
}

void ParticleSystem::step(float dt, const Node& node, Detail detail) {
    if (const std::size_t births = takeBirths(dt); births > 0) {
        spawn(particles_, layer_, {births, birthSeed(), emission_.born, node.originFor(layer_.particles.positionType)},
              detail);
        emission_.born += static_cast<std::uint32_t>(births);
    }
    ++emission_.steps;
    const std::size_t deaths = age(particles_, dt, dead_.data());
    removeDead(particles_, {dead_.data(), deaths}, layer_.removal, detail);
    if (detail == Detail::Full) move(particles_, layer_.particles, dt);
}

// The arithmetic is cocos2d-x's, in 32-bit floats: with round numbers, its rounding decides in which step a birth
// falls.
std::size_t ParticleSystem::takeBirths(float dt) {
    const ParticleDescription& p = layer_.particles;
    if (!emission_.active) return 0;
    std::size_t births = 0;
    const float rate = p.emissionRate();
    const std::size_t room = static_cast<std::size_t>(p.maxParticles) - particles_.count;
    if (rate > 0 && room > 0) {
        const float interval = 1 / rate;
        emission_.accumulated = std::max(0.f, emission_.accumulated + dt);
        births = interval > 0
                     ? static_cast<std::size_t>(std::min(static_cast<float>(room), emission_.accumulated / interval))
                     : room;
        emission_.accumulated -= interval * static_cast<float>(births);
    }
    emission_.elapsed += dt;
    emission_.active = p.duration == kEndless || emission_.elapsed <= p.duration;
    return births;
}

std::uint32_t ParticleSystem::birthSeed() const {
    const auto seed = static_cast<std::uint32_t>(layer_.seed);
    if (layer_.generator == Generator::Hashed) return hashedSeed(layer_);
    return firstStepSeed_ ? *firstStepSeed_ + emission_.steps : hashPair(seed, emission_.steps);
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
    // Time saved up at a slower rate would come out as one clump.
    if (p.emissionRate() != before.emissionRate())
        emission_.accumulated = std::min(emission_.accumulated, 1 / p.emissionRate());
    if (emission_.steps > 0) emission_.active = p.duration == kEndless || emission_.elapsed <= p.duration;
    return true;
}

}  // namespace mote
