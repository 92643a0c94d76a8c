#include "core/sim/particle_system.h"

#include "core/model/hash.h"
#include "core/sim/removal.h"

namespace mote {
namespace {

WorldMap worldMap(PositionType type, const Node& node) {
    switch (type) {
        case PositionType::Free: return {.position = node.transform};
        case PositionType::Relative:
            return {node.world() - node.transform * node.position, node.transform, node.transform};
        case PositionType::Grouped: break;
    }
    return {node.world(), Mat2{{0, 0}, {0, 0}}, node.transform};
}

}  // namespace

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
        const Vec2 origin = layer_.particles.positionType == PositionType::Relative ? node.position : node.world();
        spawn(particles_, layer_, {births, birthSeed(), emission_.born, origin}, detail);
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
    if (layer_.generator == Generator::Hashed) return hashPair(seed, 0);
    return firstStepSeed_ ? *firstStepSeed_ + emission_.steps : hashPair(seed, emission_.steps);
}

void ParticleSystem::draw(const Node& node, Batch& batch) const {
    batch.image = layer_.image;
    batch.premultiplyTexture = layer_.premultiplyTexture;
    batch.blend = layer_.particles.blend;
    batch.transform = node.transform;
    batch.count = particles_.count;
    batch.columns.reserve(Batch::ColumnCount, static_cast<std::size_t>(layer_.particles.maxParticles), 0);
    fillQuads(particles_, layer_, worldMap(layer_.particles.positionType, node), batch);
}

bool ParticleSystem::canRetune(const ResolvedLayer& layer) const {
    return layer.generator == layer_.generator && layer.seed == layer_.seed && layer.delay == layer_.delay &&
           layer.particles.mode == layer_.particles.mode;
}

void ParticleSystem::retune(ResolvedLayer layer) {
    const ParticleDescription before = layer_.particles;
    layer_ = std::move(layer);
    const ParticleDescription& p = layer_.particles;
    if (p == before) return;
    reservePool();
    restyle(particles_, layer_);
    // Time saved up at a slower rate would come out as one clump.
    if (p.emissionRate() != before.emissionRate())
        emission_.accumulated = std::min(emission_.accumulated, 1 / p.emissionRate());
    if (emission_.steps > 0) emission_.active = p.duration == kEndless || emission_.elapsed <= p.duration;
}

bool ParticleSystem::isSpent() const { return !emission_.active && particles_.count == 0; }

float ParticleSystem::longestLife() const {
    return layer_.particles.lifespan.base + std::abs(layer_.particles.lifespan.variance);
}

}  // namespace mote
