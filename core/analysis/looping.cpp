#include "core/analysis/looping.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/formula_period.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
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

// In a loop, keys that end where they began repeat. Any others have played out, as has a path that is travelled once.
void keepWhatRepeats(Layer& layer, std::vector<std::string>& notes) {
    for (Track& track : layer.particles.extensions.tracks) {
        if (track.repeats || track.keys.size() == 1) continue;
        track.repeats = track.keys.front().value == track.keys.back().value;
        if (!track.repeats) {
            notes.push_back(tr("{} of {} does not end as it began, so the loop holds its last key.",
                               tr(propertyWith(track.setting).label), excerpt(layer.name)));
            track.keys = {track.keys.back()};
        } else if (track.keys.front().time > 0) {
            track.keys.insert(track.keys.begin(), {0, track.keys.front().value});
        }
    }
    Travel& travel = layer.particles.extensions.travel;
    if (!travel.path.exists() || travel.pace != Pace::Once) return;
    notes.push_back(tr("{} travels its path only once, so in the loop it stands at the end.", excerpt(layer.name)));
    travel.pace = Pace::Keyed;
    travel.progress = 100;
}

// A full pool would turn births away, and not the same ones in each loop.
void makeRoom(ParticleDescription& p, double least) {
    p.maxParticles = static_cast<int>(std::min<double>(std::max(2.0 * p.maxParticles + 16, least), limits::kParticles));
}

float longestPeriod(const Effect& effect) {
    float longest = 0;
    forLayersAndGroups(effect, [&](const Layer& layer) {
        longest = std::max(longest, layer.particles.extensions.travel.period());
        for (const Track& track : layer.particles.extensions.tracks) longest = std::max(longest, track.span());
    });
    for (const Layer& layer : effect.layers) {
        if (parentOf(effect, layer)) continue;
        if (layer.path.shape != PathShape::Still) longest = std::max(longest, std::abs(layer.path.period));
        if (const EmissionExtensions& emission = layer.particles.extensions.emission; emission.sweep == Sweep::Births)
            longest = std::max(longest, emission.sweepTime);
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

void checkSettling(const Layer& layer, float seconds) {
    if (seconds > kLongestSettling)
        throw Error("it cannot loop: the particles of {} last for over {:g} s", excerpt(layer.name), kLongestSettling);
}

// A particle's random numbers follow from its rank in its loop, so a layer repeats only a whole loop after its parent
// does.
int loopsToSettle(const Layer& layer, const Effect& effect, float length) {
    const Layer* parent = parentOf(effect, layer);
    const float own = layer.particles.longestLife() + (parent ? 0 : startOf(layer, effect));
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
        if (emission.sweep == Sweep::Births && emission.sweepTime > 0) emission.sweepTime = period(emission.sweepTime);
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
        if (repeatsExactly) makeRoom(p, triggered ? 0 : emission.rate * (double{p.longestLife()} + length_));
    }

    void snapTravel(Layer& layer) {
        Travel& travel = layer.particles.extensions.travel;
        if (travel.period() > 0) travel.time *= period(travel.period()) / travel.period();
    }

    void snapKeys(Layer& layer) {
        for (Track& track : layer.particles.extensions.tracks) {
            const float factor = track.span() > 0 ? period(track.span()) / track.span() : 1;
            for (Key& key : track.keys) key.time *= factor;
        }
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
        checkSettling(layer, settlingOf(layer, effect));
        layers.push_back(withoutHiddenExtensions(withNumbersWithin(layer, limits::kMagnitude)));
        longestLife = std::max(longestLife, layer.particles.longestLife());
    }

    loop.effect.direction.phases.clear();
    forLayersAndGroups(loop.effect, [&](Layer& layer) { keepWhatRepeats(layer, loop.notes); });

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
            tr("The loop is {:.2f} s long, to fit a burst, a path, keys or a formula that repeats every {:g} s.",
               seconds, period));

    LoopFitter fitter(seconds, loop.notes);
    for (Layer& layer : layers) {
        // Far down a long chain it would take minutes to repeat exactly. The plan warns if it does not.
        const int exact = loopsToSettle(layer, loop.effect, seconds);
        const int full = static_cast<int>(settlingOf(layer, loop.effect) / seconds) + 2;
        const bool repeatsExactly = exact <= full + kMostSpareLoops;
        loop.settling = std::max(loop.settling, repeatsExactly ? exact : full);
        fitter.snap(layer, parentOf(loop.effect, layer) != nullptr, repeatsExactly);
    }
    forLayersAndGroups(loop.effect, [&](Layer& layer) { fitter.snapTravel(layer), fitter.snapKeys(layer); });
    if (fitter.worst() > 0.05f)
        loop.notes.push_back(
            tr("To fit the loop, a burst, a path or keys are retimed by {:.0f}%.", fitter.worst() * 100));

    return loop;
}

Loop makePhaseLoop(const Effect& effect, float fps, std::string_view trigger) {
    const auto found = std::ranges::find(effect.direction.phases, trigger, &Phase::trigger);
    if (found == effect.direction.phases.end()) throw Error("no phase of it waits for \"{}\"", excerpt(trigger));
    const double first = std::min(phaseEdgeAt(found->from, fps), 1e6);
    Loop loop{.effect = effect,
              .frames = static_cast<int>(std::clamp(phaseEdgeAt(found->to, fps) - first, 1.0, 1e6)),
              .firstFrame = static_cast<int>(first)};
    const float seconds = static_cast<float>(loop.frames) / fps;
    const float from = static_cast<float>(loop.firstFrame) / fps;
    loop.effect.direction.phases = {{found->trigger, from, from + seconds}};
    std::erase_if(loop.effect.layers, [&](const Layer& layer) {
        const Timing timing = timingOf(rootOf(effect, layer), effect);
        // A stream that ends as the phase begins has no part in it, and a burst at that moment has.
        const bool isOver = timing.lastBirth < found->from + (timing.lastBirth > timing.start ? 0.5f : -0.5f) / fps;
        return !plays(layer) || isOver || timing.start > found->to - 0.5f / fps;
    });
    LoopFitter fitter(seconds, loop.notes);
    forLayersAndGroups(loop.effect, [&](Layer& layer) {
        Travel& travel = layer.particles.extensions.travel;
        if (travel.path.exists() && travel.pace == Pace::Once) {
            loop.notes.push_back(tr("In the loop {} stands still, for the game to move.", excerpt(layer.name)));
            travel = {};
        }
        fitter.snapTravel(layer);
        if (layer.isGroup) return;
        layer.path = {};
        checkSettling(layer, settlingOf(layer, effect) - from);
        loop.settling = std::max(loop.settling, std::min(loopsToSettle(layer, loop.effect, seconds),
                                                         static_cast<int>(kLongestSettling / seconds)));
        makeRoom(layer.particles, 0);
    });
    return loop;
}

}  // namespace mote
