#include "core/sim/plain/byte_colors.h"

namespace mote {

// A byte plus the same amount is rounded in the same way every time, so the ramp is still a straight line.
void keepColorsInBytes(Particles& particles, std::size_t first, ColorSteps steps, float stepLength) {
    if (steps == ColorSteps::Exact) return;
    const float* lifespans = particles.columns[column::Lifespan];
    for (std::size_t channel = 0; channel < 4; ++channel) {
        float* ends = particles.columns[column::EndColor + channel];
        float* rates = particles.columns[column::ColorRate + channel];
        for (std::size_t row = first; row < particles.count; ++row) {
            const float start = levelsKept((ends[row] - rates[row] * lifespans[row]) * 255, steps);
            rates[row] = levelsKept(rates[row] * stepLength * 255, steps) / 255 / stepLength;
            // The middle of a level, since drawing truncates.
            ends[row] = (start + 0.5f) / 255 + rates[row] * lifespans[row];
        }
    }
}

}  // namespace mote
