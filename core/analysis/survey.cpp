#include "core/analysis/survey.h"

#include "core/analysis/close_up.h"
#include "core/analysis/work.h"
#include "core/compile/compile.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/model/property.h"
#include "core/model/timing.h"
#include "core/sim/effect_player.h"
#include "core/transform/reduction.h"

namespace mote {
namespace {

constexpr float kLongest = 20;  // s
constexpr int kMoments = 40;
constexpr std::size_t kQuadsAMoment = 256;  // of each layer
constexpr int kMostWhenThinned = 30'000;
constexpr std::uint8_t kFaint = 12;
constexpr std::size_t kStraysPerThousand = 4;
constexpr float kScreenReach = 1400;       // pt from the emitter
constexpr float kScreenReachInSizes = 12;  // for effects that are made large, and scaled down in the game

// An endless layer has shown all that it does once a life, a path and its bursts have come round.
float oneRoundOfEmission(const Layer& layer) {
    const ParticleDescription& p = layer.particles;
    if (!std::isinf(p.emissionTime())) return p.emissionTime();
    float round = std::max(p.longestLife(), layer.path.shape == PathShape::Still ? 0 : std::abs(layer.path.period));
    for (const Burst& burst : p.extensions.emission.bursts) round = std::max(round, burst.time + burst.every);
    return round;
}

// How far its keys, its paths and its groups can take a layer's particles.
float directedReach(const Layer& layer, const Effect& effect) {
    const auto farthest = [](const PathGeometry& path) {
        return path.exists() ? boundsOf(path).center().length() + boundsOf(path).size().length() : 0;
    };
    const Extensions& more = layer.particles.extensions;
    float reach = farthest(more.emission.path) + farthest(more.travel.path) +
                  (more.flight.flies ? more.flight.target.length() : 0);
    for (const Layer* group : groupsAround(layer, effect))
        reach += group->offset.length() + farthest(group->particles.extensions.travel.path);
    return reach;
}

// What a game could show. Particles often live on long after they have left its screen.
Rect onScreen(const Effect& effect) {
    if (const std::optional<Rect> view = cameraView(effect)) return *view;
    Rect screen{anchorOf(effect), anchorOf(effect)};
    for (const Layer& layer : effect.layers) {
        const ParticleDescription& p = layer.particles;
        const auto most = [](Varied value) { return std::abs(value.base) + std::abs(value.variance); };
        float reach = std::max(kScreenReach, kScreenReachInSizes * std::max(most(p.startSize), most(p.endSize)));
        reach += p.mode == EmitterMode::Gravity ? p.spawnArea.length() : most(p.radiusMotion.startRadius);
        reach += directedReach(layer, effect);
        if (layer.path.shape != PathShape::Still) reach += std::abs(layer.path.radius);
        const Vec2 center = layer.offset + p.sourcePosition;
        screen = screen.including(center - Vec2{reach, reach}).including(center + Vec2{reach, reach});
    }
    return screen;
}

// Collects where quads reach on each side.
class Outline {
public:
    // Quads outside `view` do not count.
    explicit Outline(Rect view) : view_(view) {}

    // Returns how much there is to see in the list.
    double add(const DrawList& list) {
        double presence = 0;
        for (const Batch& batch : list.batches) {
            const std::size_t stride = batch.count / kQuadsAMoment + 1;
            double ink = 0;
            Rect extent{};
            for (std::size_t i = 0; i < batch.count; i += stride) {
                Quad quad = batch.quad(i);
                quad.size = std::max(std::abs(quad.size), quad.height) * batch.transform.xAxis.length();
                const bool ignoresAlpha = batch.blend.source == factor::kOne;
                const std::uint8_t strength = ignoresAlpha ? std::ranges::max(quad.color) : quad.color[3];
                if (strength < kFaint || quad.size <= 0 || !std::isfinite(quad.center.length() + quad.size * quad.size))
                    continue;
                if (!view_.contains(quad.center)) continue;
                samples_.push_back(
                    {quad.center, quad.size, quad.size * quad.size * static_cast<float>(stride * strength) / 255});
                extent = (ink > 0 ? extent : Rect{quad.center, quad.center}).including(quad.center);
                extent = extent.including(quad.center + Vec2{quad.size, quad.size} * 0.5f);
                ink += static_cast<double>(strength) * quad.size * static_cast<double>(stride);
            }
            // A burst has the most ink while it is still one blot, so spread counts too: by area, since what
            // has come to rest on a floor is wide.
            presence += std::sqrt(ink * std::sqrt(double{extent.size().x} * extent.size().y));
        }
        return presence;
    }

    // Around `anchor`, if there was nothing to see.
    Rect bounds(Vec2 anchor) const {
        if (samples_.empty()) return {anchor - Vec2{100, 100}, anchor + Vec2{100, 100}};
        const Rect seen{{-reachToward({-1, 0}), -reachToward({0, -1})}, {reachToward({1, 0}), reachToward({0, 1})}};
        return seen.including(seen.center() - Vec2{8, 8}).including(seen.center() + Vec2{8, 8});
    }

    std::span<const Sample> samples() const { return samples_; }

private:
    float reachToward(Vec2 side) const {
        std::vector<float> values;
        values.reserve(samples_.size());
        for (const Sample& sample : samples_)
            values.push_back(sample.size / 2 + sample.center.x * side.x + sample.center.y * side.y);
        const auto nth = values.end() - 1 - static_cast<std::ptrdiff_t>(values.size() * kStraysPerThousand / 1000);
        std::ranges::nth_element(values, nth);
        return *nth;
    }

    Rect view_;
    std::vector<Sample> samples_;
};

// While a phase loops, an emitter goes on along its path, and so does whatever follows the phase.
void addWhileWaiting(const Effect& effect, Outline& outline, StopToken stop) {
    EffectPlayer player(compile(thinned(effect)), {.waitsForTriggers = true}, {}, stop);
    const auto frames = static_cast<int>(std::min(directedLengthOf(effect), kLongest) / player.stepLength());
    std::vector<Firing> firings;
    for (const Phase& phase : effect.direction.phases) firings.push_back({phase.trigger, frames});
    player.setFirings(firings);
    DrawList list;
    for (int moment = 1; moment <= kMoments; ++moment) {
        player.seek(moment * 2 * frames / kMoments, stop);
        if (stop.isStopped()) return;
        player.draw(list);
        outline.add(list);
    }
}

}  // namespace

float settlingTime(const Effect& effect) {
    float longest = std::max(0.1f, lengthOf(effect, oneRoundOfEmission));
    if (isEndless(effect)) longest = std::max(longest, directedLengthOf(effect));
    // Each rocket of a firework bursts somewhere else, so one round of them says little.
    const bool branches = std::ranges::any_of(
        effect.layers, [](const Layer& layer) { return !layer.particles.extensions.subEmitters.empty(); });
    return std::min(branches && isEndless(effect) ? 4 * longest : longest, kLongest);
}

std::optional<Rect> cameraView(const Effect& effect) {
    std::optional<Rect> view;
    for (const Layer& layer : effect.layers) {
        const SpaceExtensions& space = layer.particles.extensions.space;
        if (!space.perspective) return std::nullopt;
        const Vec2 center = layer.offset + layer.particles.sourcePosition;
        const Vec2 half = Vec2{4.f / 3, 1} * (std::clamp(space.viewHeight, 1.f, 1e6f) / 2);
        view = view.value_or(Rect{center, center}).including(center - half).including(center + half);
    }
    return view;
}

Effect thinned(Effect effect) {
    double total = 0;
    for (const Layer& layer : effect.layers) total += layer.particles.maxParticles;
    if (total <= kMostWhenThinned) return effect;
    for (Layer& layer : effect.layers)
        layer = withFewerParticles(std::move(layer), static_cast<float>(kMostWhenThinned / total));
    return effect;
}

bool isQuickToSurvey(const Effect& effect) {
    constexpr double kQuick = 6 * kWorkBetweenFrames;
    const Work work = workOf(thinned(effect));
    return work.compile + work.warmUp + work.seekStep * settlingTime(effect) * 60 + work.frame * kMoments < kQuick;
}

Survey survey(Effect effect, StopToken stop) {
    for (Layer& layer : effect.layers) layer = withNumbersWithin(std::move(layer), limits::kMagnitude);
    EffectPlayer player(compile(thinned(effect)), {}, {}, stop);
    const float frames = settlingTime(effect) / player.stepLength();
    DrawList list;
    const Rect screen = onScreen(effect);
    Outline outline(screen);
    Survey result;
    double mostPresence = -1;
    for (int moment = 1; moment <= kMoments; ++moment) {
        player.seek(static_cast<int>(std::ceil(frames * static_cast<float>(moment) / kMoments)), stop);
        if (stop.isStopped()) return result;
        player.draw(list);
        if (const double presence = outline.add(list); presence > mostPresence) {
            mostPresence = presence;
            result.bestTime = static_cast<float>(player.time());
        }
    }
    if (!effect.direction.phases.empty()) addWhileWaiting(effect, outline, stop);
    const Vec2 anchor =

        effect.layers.empty() ? Vec2{} : effect.layers[0].offset + effect.layers[0].particles.sourcePosition;
    result.bounds = outline.bounds(anchor);
    player.seek(static_cast<int>(std::lround(result.bestTime / player.stepLength())), stop);
    if (stop.isStopped()) return result;
    player.draw(list);
    Outline best(screen);
    best.add(list);
    // One moment of a slow stream may be a single particle, which should not fill the picture.
    const Rect moment = best.bounds(anchor);
    const Vec2 least = result.bounds.size() * 0.35f;
    result.bestBounds = moment.including(moment.center() - least).including(moment.center() + least);
    // An emitter on a path would leave it.
    if (std::ranges::all_of(effect.layers, [&](const Layer& layer) {
            return layer.path.shape == PathShape::Still && !isDirected(layer, effect);
        }))
        result.closeUp = closeUpOf(best.samples(), isEndless(effect) ? result.bounds : result.bestBounds);
    return result;
}

}  // namespace mote
