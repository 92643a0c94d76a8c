#include "core/transform/byte_fade.h"

#include <algorithm>
#include <limits>
#include <vector>
#include "core/base/color.h"

namespace mote {
namespace byte_fade {
namespace {

constexpr float kFps = 60;
constexpr std::size_t kAlpha = 3;
constexpr float kNextToNothing = 0.05f;
constexpr float kUnseenError = 36;  // six levels, squared

float squared(float x) { return x * x; }

float stepsIn(float seconds) { return std::max(1.f, seconds * kFps); }

// Whether it is by this channel that particles are meant to vanish: they turn clear, or turn black and add nothing.
bool fadesOutBy(const ParticleDescription& p, std::size_t channel) {
    const Color& end = p.endColor.base;
    if ((p.endSize.base == kSameAsStart ? p.startSize.base : p.endSize.base) < 1) return false;
    if (channel == kAlpha) return end[kAlpha] < kNextToNothing && p.startColor.base[kAlpha] > kNextToNothing;
    return end[kAlpha] >= kNextToNothing && std::max({end[0], end[1], end[2]}) < kNextToNothing;
}

// In whole levels.
struct Channel {
    Varied start{};
    Varied end{};
};

Channel channelOf(const ParticleDescription& p, std::size_t i) {
    const auto levels = [i](const VariedColor& color) {
        return Varied{static_cast<float>(toByte(color.base[i])),
                      static_cast<float>(toByte(std::abs(color.variance[i])))};
    };
    return {levels(p.startColor), levels(p.endColor)};
}

// One channel of one particle.
struct Line {
    float start;
    float aim;
    float slope;  // a step
    float steps;

    float at(float share) const { return std::clamp(start + slope * steps * share, 0.f, 255.f); }
};

using Lines = std::array<Line, 21>;

// Of particles from all over the ranges of lifespan and level.
Lines sampleLines(const Channel& channel, Varied lifespan, ColorSteps steps) {
    const auto levelOf = [](Varied value, float deviation) {
        return std::clamp(value.base + value.variance * deviation, 0.f, 255.f);
    };
    Lines ramps{};
    for (std::size_t i = 0; i < ramps.size(); ++i) {
        const std::size_t life = i / 3;
        const float count = stepsIn(lifespan.base + lifespan.variance * (static_cast<float>(life) / 3 - 1));
        const float deviation = static_cast<float>(i % 3) - 1;
        const float start = levelOf(channel.start, deviation);
        const float aim = levelOf(channel.end, -deviation);
        ramps[i] = {start, aim, levelsKept((aim - start) / count, steps), count};
    }
    return ramps;
}

struct Fit {
    Channel channel{};
    float gain = 1;                                   // of the image
    float error = std::numeric_limits<float>::max();  // a mean of levels, squared
    std::array<float, 35> misses{};                   // in levels, over the lives of the usual particles
};

// Tries the ramps that the engine can make of one channel.
class ChannelFitter {
public:
    ChannelFitter(const ParticleDescription& p, std::size_t index, Varied lifespan, ColorSteps steps)
        : own_(channelOf(p, index)),
          lifespan_(lifespan),
          steps_(steps),
          isAlpha_(index == kAlpha),
          fadesOut_(fadesOutBy(p, index)),
          wanted_(sampleLines(own_, lifespan, ColorSteps::Exact)) {
        // A colour counts as much as it is seen.
        for (std::size_t i = 0; i < weights_.size() && !isAlpha_; ++i) {
            const float start = std::clamp(p.startColor.base[kAlpha], 0.f, 1.f);
            const float end = std::clamp(p.endColor.base[kAlpha], 0.f, 1.f);
            weights_[i] = std::sqrt(std::lerp(start, end, kShares[i]) / std::max({start, end, kNextToNothing}));
        }
    }

    // The best first.
    std::vector<Fit> fits() {
        consider(own_, 1);
        const float peak = std::max(own_.start.base, own_.end.base);
        if (fits_[0].error < kUnseenError || peak == 0) return fits_;
        considerScaled(1);
        // An image can be made darker or denser, but not brighter.
        for (int level = 255; level > (isAlpha_ ? 0 : static_cast<int>(peak)); level -= isAlpha_ ? 4 : 16)
            considerScaled(static_cast<float>(level) / peak);
        std::ranges::stable_sort(fits_, {}, &Fit::error);
        return fits_;
    }

private:
    static constexpr std::array kShares{0.f, 0.25f, 0.5f, 0.75f, 1.f};

    void considerScaled(float scale) {
        const float start = own_.start.base * scale;
        const float end = own_.end.base * scale;
        const float half = stepsIn(lifespan_.base + std::abs(lifespan_.variance)) / 2 + 1;
        for (const float kept : {scale, 0.f}) {
            const auto tryEnds = [&](float from, float to) {
                const auto whole = [](float level) { return std::clamp(std::round(level), 0.f, 255.f); };
                consider(
                    {{whole(from), whole(own_.start.variance * kept)}, {whole(to), whole(own_.end.variance * kept)}},
                    1 / scale);
            };
            tryEnds(start, end);
            if (!fadesOut_) {
                // Aiming further makes it move at all; or else it stays at its mean.
                tryEnds(start, end + (end < start && steps_ == ColorSteps::Rounded ? -half : half));
                const float mean = std::lerp(
                    start, end,
                    (weights_.front() + 2 * weights_.back()) / (3 * (weights_.front() + weights_.back()) + 1e-6f));
                tryEnds(mean, mean);
            } else if (steps_ == ColorSteps::Truncated) {
                tryEnds(start, end + half);
            }
            if (own_.start.variance == 0 && own_.end.variance == 0) return;
        }
    }

    // The eye forgives a ramp that is a little dim or quick, but not a particle that pops out.
    void consider(Channel channel, float gain) {
        constexpr float kPopWeight = 40;
        if (levelsKept((channel.end.base - channel.start.base) / stepsIn(lifespan_.base), steps_) == 0 &&
            steps_ == ColorSteps::Rounded)
            channel.end.base = channel.start.base;
        const Lines shown = sampleLines(channel, lifespan_, steps_);
        Fit& fit = fits_.emplace_back(Fit{channel, gain});
        float sum = 0;
        float pop = 0;
        for (std::size_t i = 0; i < shown.size(); ++i) {
            for (std::size_t at = 0; at < kShares.size(); ++at) {
                const float miss = weights_[at] * (gain * shown[i].at(kShares[at]) - wanted_[i].at(kShares[at]));
                sum += squared(miss);
                if (i % 3 == 1) fit.misses[i / 3 * kShares.size() + at] = miss;
            }
            if (fadesOut_) pop = std::max(pop, shown[i].at(1) * std::max(gain, 0.5f) - wanted_[i].at(1));
        }
        // The densest part of the image cannot gain; and numbers that need no change keep theirs.
        const float lost = std::max(0.f, 1 - 1 / gain) * std::max(own_.start.base, own_.end.base);
        fit.error = sum / static_cast<float>(shown.size() * kShares.size()) + kPopWeight * squared(pop) +
                    squared(lost / 3) + (gain == 1 ? 0 : kUnseenError);
    }

    Channel own_;
    Varied lifespan_;
    ColorSteps steps_;
    bool isAlpha_;
    bool fadesOut_;
    Lines wanted_;
    std::array<float, kShares.size()> weights_{1, 1, 1, 1, 1};
    std::vector<Fit> fits_;
};

// The best few, and the best that does not change over life, which keeps a hue whatever the others do.
std::vector<Fit> shortlistOf(std::vector<Fit> fits) {
    constexpr std::ptrdiff_t kFew = 6;
    if (std::ssize(fits) <= kFew) return fits;
    const auto steady = std::find_if(fits.begin() + kFew, fits.end(),
                                     [](const Fit& fit) { return fit.channel.start.base == fit.channel.end.base; });
    if (steady != fits.end()) fits[kFew] = *steady;
    fits.resize(kFew + 1);
    return fits;
}

// Channels that miss alike only dim a colour. Those that miss apart turn grey smoke purple.
std::array<Fit, 3> fitColor(const ParticleDescription& meant, Varied lifespan, ColorSteps steps) {
    constexpr float kHueWeight = 4;
    const auto tried = [&](std::size_t i) { return shortlistOf(ChannelFitter(meant, i, lifespan, steps).fits()); };
    const auto apart = [](const Fit& a, const Fit& b) {
        float sum = 0;
        for (std::size_t i = 0; i < a.misses.size(); ++i) sum += squared(a.misses[i] - b.misses[i]);
        return kHueWeight * sum / static_cast<float>(a.misses.size());
    };
    const std::vector<Fit> greens = tried(1);
    const std::vector<Fit> blues = tried(2);
    std::array<Fit, 3> best{};
    float least = std::numeric_limits<float>::max();
    for (const Fit& red : tried(0)) {
        for (const Fit& green : greens) {
            for (const Fit& blue : blues) {
                const float error =
                    red.error + green.error + blue.error + apart(red, green) + apart(green, blue) + apart(blue, red);
                if (error >= least) continue;
                least = error;
                best = {red, green, blue};
            }
        }
    }
    return best;
}

Image multiplied(const Image& image, const Color& gains) {
    Image result{.size = image.size, .rgba = image.rgba};
    for (std::size_t i = 0; i < result.rgba.size(); ++i)
        result.rgba[i] = toByte(channelOfByte(result.rgba[i]) * gains[i % 4]);
    return result;
}

}  // namespace
}  // namespace byte_fade

FadeOutcome fadeOutcome(const ParticleDescription& particles, ColorSteps steps) {
    using namespace byte_fade;
    if (!fadesOutBy(particles, kAlpha)) return {};
    const Lines ramps = sampleLines(channelOf(particles, kAlpha), particles.lifespan, steps);
    float leftOver = 0;
    float seen = 0;
    for (const Line& ramp : ramps) {
        leftOver = std::max(leftOver, (ramp.at(1) - ramp.aim) / 255);
        seen += ramp.slope < 0 ? std::min(1.f, ramp.start / -ramp.slope / ramp.steps) : 1;
    }
    return {leftOver, seen / static_cast<float>(ramps.size())};
}

Layer withColorsFitted(Layer layer, ColorSteps steps) {
    using namespace byte_fade;
    ParticleDescription& p = layer.particles;
    const ParticleDescription meant = p;
    std::array<Fit, 4> fits{};
    // Which lifespans let a fade end on time depends on its pace, so a wide range of them may have none in common.
    for (const float kept : {1.f, 0.7f, 0.4f, 0.f}) {
        const Varied lifespan{meant.lifespan.base, std::round(meant.lifespan.variance * kept * 1e4f) / 1e4f};
        Fit fit = ChannelFitter(meant, kAlpha, lifespan, steps).fits()[0];
        const float narrowing = (1 - kept) * meant.lifespan.variance / std::max(meant.lifespan.base, 1 / kFps);
        fit.error += squared(100 * narrowing);
        if (fit.error < fits[kAlpha].error) {
            fits[kAlpha] = fit;
            p.lifespan = lifespan;
        }
        if (meant.lifespan.variance == 0 || fits[kAlpha].error < kUnseenError) break;
    }
    std::ranges::copy(fitColor(meant, p.lifespan, steps), fits.begin());
    Color gains{};
    for (std::size_t i = 0; i < fits.size(); ++i) {
        const auto& [start, end] = fits[i].channel;
        p.startColor.base[i] = channelOfByte(static_cast<int>(start.base));
        p.startColor.variance[i] = channelOfByte(static_cast<int>(start.variance));
        p.endColor.base[i] = channelOfByte(static_cast<int>(end.base));
        p.endColor.variance[i] = channelOfByte(static_cast<int>(end.variance));
        gains[i] = fits[i].gain;
    }
    if (gains != Color{1, 1, 1, 1} && layer.texture.image)
        layer.texture = {TextureSource::Embedded, layer.texture.name, Shared(multiplied(*layer.texture.image, gains))};
    return layer;
}

}  // namespace mote
