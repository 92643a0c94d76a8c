#include "core/sim/plain/byte_colors.h"

namespace mote {

bool ByteColors::noteStep(float dt, float longestLife) {
    // A second's worth at a time, so that the rest seldom move.
    if (const double oldest = time_ - longestLife - 1; !unusual_.empty() && unusual_.front().start < oldest - 1)
        std::erase_if(unusual_, [&](const UnusualStep& step) { return step.start < oldest; });
    if (dt != usualStep_) unusual_.push_back({time_, dt});
    time_ += dt;
    return dt != usualStep_;
}

void ByteColors::apply(Particles& particles, std::size_t first, ColorSteps steps) const {
    if (steps == ColorSteps::Exact) return;
    const float* lifespans = particles.columns[column::Lifespan];
    const float* timesLeft = particles.columns[column::TimeLeft];
    for (std::size_t channel = 0; channel < 4; ++channel) {
        float* ends = particles.columns[column::EndColor + channel];
        float* rates = particles.columns[column::ColorRate + channel];
        for (std::size_t row = first; row < particles.count; ++row) {
            const float own = rates[row] * 255;
            const float usual = levelsKept(own * usualStep_, steps) / usualStep_;
            float level = levelsKept(ends[row] * 255 - own * lifespans[row], steps);
            const double birth = time_ - (lifespans[row] - timesLeft[row]);
            for (auto step = unusual_.rbegin(); step != unusual_.rend() && step->start + step->length / 2 >= birth;
                 ++step)
                level += levelsKept(own * step->length, steps) - usual * step->length;
            rates[row] = usual / 255;
            // The middle of a level, since drawing truncates.
            ends[row] = (level + 0.5f) / 255 + rates[row] * lifespans[row];
        }
    }
}

}  // namespace mote
