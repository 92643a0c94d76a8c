#include "core/sim/directed/flight.h"

namespace mote {

void scheduleFlights(Particles& particles, const ParticleProgram& p, std::size_t count, float dt, double now,
                     double& nextTurn) {
    Columns& columns = particles.columns;
    for (std::size_t row = particles.count - count; row < particles.count; ++row) {
        const double leaves = std::max(now + p.flight.wait, nextTurn);
        nextTurn = leaves + p.flight.stagger;
        const double steps = std::max(1.0, std::ceil((leaves - now + p.flight.time) / dt - 0.01));
        const float lifespan = static_cast<float>(steps + 1) * dt;
        columns[column::Lifespan][row] = columns[column::TimeLeft][row] = lifespan;
        for (const std::size_t rate : {column::SizeRate, column::SpinRate}) columns[rate][row] /= lifespan;
        for (std::size_t channel = 0; channel < 4; ++channel) columns[column::ColorRate + channel][row] /= lifespan;
        if (p.mode == EmitterMode::Radius) columns[column::RadiusRate][row] /= lifespan;
    }
}

}  // namespace mote
