#include "core/sim/extended/sub_emitters.h"

#include "core/base/limits.h"
#include "core/sim/directed/flight.h"

namespace mote {
namespace {

float dueAlongPath(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter) {
    const float steps = parents.particles.columns[column::Steps][slot];
    const double aStep = double{subEmitter.count} * parents.dt;
    return static_cast<float>(std::floor(steps * aStep + 1e-3) - std::floor((steps - 1) * aStep + 1e-3));
}

// A particle's twin from the loop before may still be alive, and their ribbons must not join.
std::uint32_t strandOf(const Parents& parents, std::size_t slot, std::uint32_t hash) {
    if (parents.loopSteps == 0) return hash;
    const auto age = static_cast<std::uint32_t>(parents.particles.columns[column::Steps][slot]);
    return (hash & ~0xfffU) | ((parents.steps - age) / parents.loopSteps & 0xfffU);
}

}  // namespace

std::size_t nextTriggered(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter) {
    const auto firstWhere = [&](std::size_t c, const auto& holds) {
        const float* values = parents.particles.columns[c];
        return static_cast<std::size_t>(std::find_if(values + slot, values + parents.particles.count, holds) - values);
    };
    switch (subEmitter.trigger) {
        case Trigger::Birth: return firstWhere(column::Steps, [](float steps) { return steps == 1; });
        case Trigger::Collision: return firstWhere(column::Impact, [](float impact) { return impact > 0; });
        case Trigger::Arrival:
            return firstWhere(column::TimeLeft,
                              [&](float left) { return parents.p.flight.flies && isArrival(left, parents.dt); });
        case Trigger::Death: {
            const auto next = std::ranges::lower_bound(parents.dead, slot);
            return next == parents.dead.end() ? parents.particles.count : *next;
        }
        case Trigger::Path: break;
    }
    while (slot < parents.particles.count && dueAlongPath(parents, slot, subEmitter) <= 0) ++slot;
    return slot;
}

Births birthsFrom(const Parents& parents, std::size_t slot, const SubEmitter& subEmitter) {
    const Columns& columns = parents.particles.columns;
    const std::uint32_t identity = bitsAt(columns, column::RandomState, slot);
    const std::uint32_t moment =
        hashPair(identity, bitsAt(columns, column::Steps, slot) + static_cast<std::uint32_t>(subEmitter.layer));
    const bool trail = subEmitter.trigger == Trigger::Path;
    // A count of 0.25 gives one particle a quarter of the time.
    float count = trail ? dueAlongPath(parents, slot, subEmitter) : std::floor(subEmitter.count + shareFrom(moment));

    const Vec2 velocity = velocityOf(parents.particles, parents.p, slot);
    if (subEmitter.countBySpeed > 0) {
        const bool hit = subEmitter.trigger == Trigger::Collision;
        const float speed = hit ? columns[column::Impact][slot] : velocity.length();
        count += std::floor(shareFrom(scramble(moment)) * (std::floor(subEmitter.countBySpeed * speed / 100) + 1));
    }

    const Quad quad = parents.quads.quad(slot);
    Births births{.count = count >= 1 ? static_cast<std::size_t>(std::min<float>(count, limits::kParticles)) : 0,
                  .origin = quad.center,
                  .together = !trail,
                  .strand = strandOf(parents, slot, trail ? identity : moment),
                  .velocity = {velocity.x * subEmitter.inheritX, velocity.y * subEmitter.inheritY},
                  .velocitySpread = subEmitter.inheritSpread};
    if (trail) {
        births.originStep = velocity * (parents.dt / count);
        births.origin = quad.center - births.originStep * (count - 1);
    }
    // Not its opacity: a parent has often faded out by the time it dies.
    for (std::size_t channel = 0; subEmitter.inheritColor && channel < 3; ++channel)
        births.tint[channel] = static_cast<float>(quad.color[channel]) / 255;
    return births;
}

}  // namespace mote
