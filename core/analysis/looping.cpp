#include "core/analysis/looping.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/formula_period.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/property.h"
#include "core/model/timing.h"

namespace mote {
namespace {

constexpr float kLongestSettling = 120;  // s
constexpr float kLongestUsualLoop = 10;  // s
constexpr int kMostSpareLoops = 10;
constexpr float kFewestSteps = 40;  // a second, in a bake

// Births a second, of those that find room.
float steadyRate(const ParticleDescription& p) {
    const float rate = p.emissionRate();
    const float most = static_cast<float>(p.maxParticles) / std::max(p.meanLife(), 1 / 60.f);
    return std::isinf(rate) || p.diesOnlyOfAge() ? std::min(rate, most) : rate;
}

// Births are counted from 0 again in each loop, so it must hold a whole period of any formula of that count.
float formulaPeriodIn(const Effect& effect, std::vector<std::string>& warnings) {
    float longest = 0;
    for (const Layer& layer : effect.layers) {
        const float rate = steadyRate(layer.particles);
        if (rate <= 0 || parentOf(effect, layer) != nullptr) continue;
        const std::optional<std::size_t> births =
            formulaPeriodOf(layer.particles, static_cast<std::size_t>(std::min(rate * kLongestUsualLoop, 1e5f)));
        if (!births)
            warnings.push_back(tr("A formula of {} does not repeat within {:g} s, so the loop shows only its start.",
                                  excerpt(layer.name), kLongestUsualLoop));
        longest = std::max(longest, static_cast<float>(births.value_or(0)) / rate);
    }
    return longest;
}

float longestPeriod(const Effect& effect) {
    float longest = 0;
    for (const Layer& layer : effect.layers) {
        if (parentOf(effect, layer)) continue;
        if (layer.path.shape != PathShape::Still) longest = std::max(longest, std::abs(layer.path.period));
        for (const Burst& burst : layer.particles.extensions.emission.bursts) longest = std::max(longest, burst.every);
    }
    return longest;
}

// The longest time from one birth to the next.
float longestGap(const Effect& effect) {
    float longest = 0;
    for (const Layer& layer : effect.layers) {
        if (const float rate = steadyRate(layer.particles); rate > 0 && !parentOf(effect, layer))
            longest = std::max(longest, 1 / rate);
    }
    return longest;
}

// By when the layer's first particles, and all that they set off, are gone.
float settlingOf(const Layer& layer, const Effect& effect) {
    return timingOf(layer, effect, [](const Layer&) { return 0.f; }).end;
}

// A particle's random numbers follow from its rank in its loop, so a layer repeats only a whole loop after its parent
// does.
int loopsToSettle(const Layer& layer, const Effect& effect, float length) {
    const Layer* parent = parentOf(effect, layer);
    const float own = layer.particles.longestLife() + (parent ? 0 : layer.delay);
    return static_cast<int>(std::ceil(own / length)) + 1 + (parent ? loopsToSettle(*parent, effect, length) : 0);
}

class LoopFitter {
public:
    LoopFitter(float length, std::vector<std::string>& notes) : length_(length), notes_(notes) {}

    void snap(Layer& layer, bool triggered, bool repeatsExactly) {
        ParticleDescription& p = layer.particles;
        EmissionExtensions& emission = p.extensions.emission;
        const float rate = steadyRate(p);
        emission.rate = rate > 0 ? perLoop(rate) / length_ : 0;
        if (!triggered && std::abs(emission.rate - rate) > 0.25f * rate)
            notes_.push_back(tr("To fit the loop, {} emits {:.2g} a second in place of {:.2g}.", excerpt(layer.name),
                                emission.rate, rate));
        emission.warmUp = 0;
        const float step = 1 / (p.extensions.looks.stepRate > 0 ? p.extensions.looks.stepRate : kFewestSteps);
        std::erase_if(emission.bursts, [](const Burst& burst) { return burst.every <= 0; });
        for (Burst& burst : emission.bursts) {
            burst.count = std::min(burst.count, p.maxParticles);
            burst.every = period(burst.every);
            burst.time = std::fmod(std::max(0.f, burst.time), burst.every);
            // One that is nearest to the loop's end would fall between two loops.
            if (burst.every - burst.time < 0.6f * step) burst.time = 0;
        }
        if (layer.path.shape != PathShape::Still && layer.path.period != 0)
            layer.path.period = std::copysign(period(std::abs(layer.path.period)), layer.path.period);
        if (float& steps = p.extensions.looks.stepRate; steps > 0) steps = perLoop(steps) / length_;
        if (!repeatsExactly) return;
        // A full pool would turn births away, and not the same ones in each loop.
        const double least = triggered ? 0 : emission.rate * (double{p.longestLife()} + length_);
        p.maxParticles =
            static_cast<int>(std::min<double>(std::max(2.0 * p.maxParticles + 16, least), limits::kParticles));
    }

    // The most by which a period was changed, as a share of it.
    float worst() const { return worst_; }

private:
    float perLoop(float aSecond) const { return std::max(1.f, std::round(aSecond * length_)); }

    float period(float seconds) {
        const float snapped = length_ / perLoop(1 / seconds);
        worst_ = std::max(worst_, std::abs(snapped / seconds - 1));
        return snapped;
    }

    float length_;
    std::vector<std::string>& notes_;
    float worst_ = 0;
};

}  // namespace

Loop makeLoop(const Effect& effect, float fps, float length) {
    Loop loop{effect};
    std::vector<Layer>& layers = loop.effect.layers;
    loop.effect.target = kMoteRules;
    layers.clear();
    float longestLife = 0;

    for (const Layer& layer : effect.layers) {
        if (!plays(layer)) continue;
        if (!std::isinf(timingOf(layer, effect).end)) {
            loop.notes.push_back(tr("{} plays only once, so the loop leaves it out.", excerpt(layer.name)));
            continue;
        }
        if (settlingOf(layer, effect) > kLongestSettling)
            throw Error("it cannot loop: the particles of {} last for over {:g} s", excerpt(layer.name),
                        kLongestSettling);
        layers.push_back(withoutHiddenExtensions(withNumbersWithin(layer, limits::kMagnitude)));
        longestLife = std::max(longestLife, layer.particles.longestLife());
    }

    // In a loop far shorter than a life, the same particles are seen to follow each other.
    const float usual = std::max(std::clamp(std::ceil(longestLife * 2) / 2, 1.f, 3.f),
                                 std::min(longestGap(loop.effect), kLongestUsualLoop));
    const float wanted = length > 0 ? length : usual;
    const float period = std::max(longestPeriod(loop.effect), formulaPeriodIn(loop.effect, loop.warnings));
    const float snapped = period > 1e-3f ? period * std::max(1.f, std::round(wanted / period)) : wanted;
    loop.frames = static_cast<int>(std::clamp(std::round(snapped * fps), 1.f, 1e6f));
    const float seconds = static_cast<float>(loop.frames) / fps;
    if (length > 0 && std::abs(seconds - length) > 1 / fps)
        loop.notes.push_back(
            tr("The loop is {:.2f} s long, to fit a burst, a path or a formula that repeats every {:g} s.", seconds,
               period));

    LoopFitter fitter(seconds, loop.notes);
    for (Layer& layer : layers) {
        // Far down a long chain it would take minutes to repeat exactly. The plan warns if it does not.
        const int exact = loopsToSettle(layer, loop.effect, seconds);
        const int full = static_cast<int>(settlingOf(layer, loop.effect) / seconds) + 2;
        const bool repeatsExactly = exact <= full + kMostSpareLoops;
        loop.settling = std::max(loop.settling, repeatsExactly ? exact : full);
        fitter.snap(layer, parentOf(loop.effect, layer) != nullptr, repeatsExactly);
    }
    if (fitter.worst() > 0.05f)
        loop.notes.push_back(tr("To fit the loop, a burst or a path is retimed by {:.0f}%.", fitter.worst() * 100));

    return loop;
}

}  // namespace mote
