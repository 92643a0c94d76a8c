#include "core/sim/gpu/gpu_emitter.h"

#include <atomic>

namespace mote {
namespace {

// The number of steps after which a particle is still alive, by the very test that ExtendedEmitter makes.
float stepsDrawn(float lifespan, float dt) {
    constexpr float kLongest = 1 << 23;
    float steps = std::clamp(std::floor(lifespan / dt) - 2, 0.f, kLongest);
    while (steps < kLongest && lifespan - (steps + 1) * dt > dt * kStepTolerance) ++steps;
    return steps;
}

std::uint64_t deathStep(const GpuParticle& particle) {
    return std::uint64_t{particle.birthStep} + static_cast<std::uint64_t>(particle.velocity[3]) + 1;
}

GpuParticle recordOf(const Columns& columns, std::size_t i, std::uint32_t step, float dt) {
    const auto at = [&](std::size_t c) { return columns[c][i]; };
    const auto color = [&](std::size_t c) { return Color{at(c), at(c + 1), at(c + 2), at(c + 3)}; };
    return {{at(column::X), at(column::Y), at(column::Z), at(column::Lifespan)},
            {at(column::VelocityX), at(column::VelocityY), at(column::VelocityZ), stepsDrawn(at(column::Lifespan), dt)},
            {at(column::ForceX), at(column::ForceY), at(column::ForceZ)},
            step,
            {at(column::EndSize), at(column::SizeRate), at(column::EndSpin), at(column::SpinRate)},
            color(column::EndColor),
            color(column::ColorRate),
            {at(column::OriginX), at(column::OriginY)}};
}

}  // namespace

void GpuEmitter::renewRing(std::size_t slots) {
    static std::atomic<std::uint64_t> lastId = 0;
    auto ring =
        std::make_shared<GpuRing>(GpuRing{++lastId, std::vector<GpuParticle>(std::max<std::size_t>(slots, 64))});
    if (ring_) {
        ring->oldest = ring_->oldest;
        ring->written = ring_->written;
        for (std::uint64_t n = ring->oldest; n < ring->written; ++n)
            ring->slots[n % ring->slots.size()] = ring_->slots[n % ring_->slots.size()];
    }
    ring_ = std::move(ring);
}

void GpuEmitter::restart() {
    schedule_ = {};
    deaths_ = {};
    renewRing(std::exchange(ring_, nullptr)->slots.size());
}

void GpuEmitter::step(const Step& step) {
    dt_ = step.dt;
    const std::uint32_t birthStep = schedule_.steps();
    for (const Births& births : schedule_.take(program(), dt_, step.node.origin())) emit(births, birthStep);
    while (!deaths_.empty() && deaths_.top() <= schedule_.steps()) deaths_.pop();
    GpuRing& ring = *ring_;
    while (ring.oldest < ring.written && deathStep(ring.slots[ring.oldest % ring.slots.size()]) <= schedule_.steps())
        ++ring.oldest;
}

void GpuEmitter::emit(Births births, std::uint32_t step) {
    births.count = std::min(births.count, program().maxParticles - deaths_.size());
    births.seed = hashedSeed(seed());
    births.firstIndex = static_cast<std::uint32_t>(ring_->written);
    newborns_.count = 0;
    newborns_.columns.reserve(column::ExtendedCount, std::bit_ceil(births.count), 0);
    spawn(newborns_, program(), births);
    finishBirths(newborns_, program(), births);

    if (const auto needed = static_cast<std::size_t>(ring_->written - ring_->oldest) + births.count;
        needed > ring_->slots.size())
        renewRing(needed + needed / 2);
    for (std::size_t i = 0; i < births.count; ++i) {
        GpuParticle& slot = ring_->slots[ring_->written++ % ring_->slots.size()];
        slot = recordOf(newborns_.columns, i, step, dt_);
        deaths_.push(deathStep(slot));
    }
}

void GpuEmitter::draw(const Node& node, Batch& batch) {
    const ParticleProgram& p = program();
    const WorldMap map = node.worldMap();
    beginBatch(layer(), node, batch);
    batch.kind = Batch::Kind::Stateless;
    batch.gpu = {.ring = ring_,
                 .steps = schedule_.steps(),
                 .dt = dt_,
                 .gravity = p.gravityMotion.gravity,
                 .flip = p.yFlip,
                 .growth = p.life.growth,
                 .fadeIn = p.life.fadeIn,
                 .fadeOut = p.life.fadeOut,
                 .premultiplyColor = p.premultiplyColor,
                 .space = p.space,
                 .focalLength = p.focalLength,
                 .base = map.base,
                 .origin = map.origin};
}

}  // namespace mote
