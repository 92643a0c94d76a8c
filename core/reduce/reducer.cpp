#include "core/reduce/reducer.h"

#include <set>

#include "core/analysis/survey.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/texture_lookup.h"
#include "core/model/timing.h"
#include "core/reduce/look_meter.h"
#include "core/transform/node_pose.h"
#include "core/transform/reduction.h"

namespace mote {
namespace {

using Reductions = std::map<int, Reduction>;
using LayerIds = std::vector<int>;

constexpr int kEvenMoments = 6;
constexpr std::size_t kLayersTunedAlone = 4;
constexpr double kSparedShare = 0.1;  // of the budget, for small layers that are left as they are
constexpr std::array kSharedSteps{1.4f, 1.18f, 1.08f};
constexpr float kOwnStep = 1.25f;
constexpr int kLongestRun = 4;  // of steps in one direction

// A step is raised to this power, so that each factor moves the look about as far. In the order of the search.
constexpr auto kMoves = std::to_array<std::pair<float Reduction::*, float>>({{&Reduction::crop, 0.5f},
                                                                             {&Reduction::count, 1},
                                                                             {&Reduction::opacity, 1},
                                                                             {&Reduction::endSize, 1},
                                                                             {&Reduction::lifespan, 0.5f},
                                                                             {&Reduction::size, 0.5f}});

Reduction withinBounds(Reduction reduction) {
    for (const auto& [id, label, member, least, most] : kReductionFactors)
        reduction.*member = std::clamp(tidied(reduction.*member, 1e3), least, most);
    return reduction;
}

// The costliest first, without the cheapest few.
LayerIds layersWorthReducing(const Cost& cost, CostShares shares) {
    std::vector<std::pair<int, Peak>> layers(cost.layers.begin(), cost.layers.end());
    std::ranges::stable_sort(layers, {}, [](const auto& layer) { return layer.second.pixels; });
    LayerIds ids;
    Peak spared;
    for (const auto& [id, peak] : layers) {
        const Peak with{spared.particles + peak.particles, spared.pixels + peak.pixels};
        const double particles = kSparedShare * shares.particles * static_cast<double>(cost.peak.particles);
        if (with.pixels <= kSparedShare * shares.overdraw * cost.peak.pixels &&
            (shares.particles == 1 || static_cast<double>(with.particles) <= particles)) {
            spared = with;
        } else {
            ids.insert(ids.begin(), id);
        }
    }
    return ids;
}

// A flash may be over between two even moments, so each costly layer's peak is looked at too.
Sampling samplingOf(const Effect& effect, const Cost& cost, const LayerIds& layers) {
    std::set<int> frames;
    const float last = settlingTime(effect) * 60;
    for (int i = 0; i < kEvenMoments; ++i)
        frames.insert(static_cast<int>(std::ceil(last * (static_cast<float>(i) + 0.5f) / kEvenMoments)));
    for (std::size_t i = 0; i < std::min(layers.size(), kLayersTunedAlone); ++i)
        frames.insert(cost.layers.at(layers[i]).frame);
    // Few particles vary the most from seed to seed, and are the quickest to draw.
    const double seeds = 120 / std::sqrt(static_cast<double>(cost.peak.particles));
    return {survey(effect).bounds, {frames.begin(), frames.end()}, static_cast<int>(std::clamp(seeds, 3.0, 16.0))};
}

// For each layer, the share below which its count cannot fall. Even spacing needs two particles, for its ends.
std::map<int, float> leastCountsOf(const Effect& effect, const Cost& cost) {
    std::map<int, float> shares;
    for (const auto& [id, peak] : cost.layers) {
        const float fewest = findLayer(effect, id)->particles.extensions.emission.evenSpacing ? 2 : 1;
        shares[id] = fewest / std::max(fewest, static_cast<float>(peak.particles));
    }
    for (const int id : layersBehindArrivals(effect)) shares[id] = 1;
    return shares;
}

// A pattern search. Whatever it tries is first brought within the budget, by its count and its size, so each step
// trades one kind of cost for another.
class ReductionSearch {
public:
    ReductionSearch(const Effect& effect, const Cost& cost, const ReduceSettings& settings, const LayerIds& layers,
                    const ProgressCallback& progress)
        : effect_(effect),
          settings_(settings),
          leastCounts_(leastCountsOf(effect, cost)),
          mostParticles_(settings.shares.particles * static_cast<double>(cost.peak.particles)),
          mostPixels_(settings.shares.overdraw * cost.peak.pixels),
          progress_([this, &progress](float) { progress(done_); }),
          meter_(effect, samplingOf(effect, cost, layers), progress_) {
        Reductions unchanged;
        for (const int id : layers) unchanged[id] = {};
        if (!tryOut(unchanged))
            throw Error(
                "it cannot be reduced that far, since each layer keeps at least one particle, and all that fly to a "
                "target");
    }

    // Moves each factor of these layers for as long as that helps. `done` is the share of all the search after it.
    void sweep(const LayerIds& layers, float step, float done) {
        const float stride = (done - done_) / kMoves.size();
        for (const auto& [member, power] : kMoves) {
            if (!walk(layers, member, std::pow(step, -power))) walk(layers, member, std::pow(step, power));
            done_ += stride;
        }
    }

    const Reductions& best() const { return best_; }

private:
    bool walk(const LayerIds& layers, float Reduction::* member, float factor) {
        int steps = 0;
        for (; steps < kLongestRun; ++steps) {
            Reductions next = unfitted_;
            for (const int id : layers) {
                if (member != &Reduction::crop || mayCrop(*findLayer(effect_, id))) next[id].*member *= factor;
                next[id] = withinBounds(next[id]);
            }
            if (next == unfitted_ || !tryOut(next)) break;
        }
        return steps > 0;
    }

    // A scene's sprite frame belongs to its project, and may lie in an atlas.
    bool mayCrop(const Layer& layer) const {
        return settings_.cropsTextures && !effect_.openedScene && canCropTexture(layer);
    }

    // Returns whether it is the best so far.
    bool tryOut(const Reductions& unfitted) {
        const std::optional<Reductions> fitted = withinBudget(unfitted);
        if (!fitted || *fitted == best_) return false;
        const double error = meter_.errorOf(withReductions(effect_, *fitted));
        if (!best_.empty() && error > error_ - 0.01 * std::abs(error_)) return false;
        unfitted_ = unfitted;
        best_ = *fitted;
        error_ = error;
        return true;
    }

    // The opacity rises by as much as the light falls, so that its own factor need only correct that.
    Reductions scaledDown(Reductions reductions, double count, double size) const {
        for (auto& [id, reduction] : reductions) {
            reduction.count = std::max(leastCounts_.at(id), reduction.count * static_cast<float>(count));
            reduction.size *= static_cast<float>(size);
            reduction.opacity /= reduction.count * reduction.lifespan * reduction.size * reduction.size;
            reduction = withinBounds(reduction);
        }
        return reductions;
    }

    std::optional<Reductions> withinBudget(const Reductions& unfitted) const {
        constexpr int kTries = 12;
        double count = 1;
        double size = 1;
        for (int tries = 1; tries <= kTries; ++tries) {
            progress_(0);
            Reductions reductions = scaledDown(unfitted, count, size);
            const Peak peak = costToReduce(withReductions(effect_, reductions)).peak;
            const double margin = 1 - 0.002 * tries * tries;
            if (static_cast<double>(peak.particles) > mostParticles_ && settings_.shares.particles < 1) {
                count *= margin * mostParticles_ / static_cast<double>(peak.particles);
            } else if (peak.pixels > mostPixels_) {
                size *= margin * std::sqrt(mostPixels_ / peak.pixels);
            } else {
                return reductions;
            }
        }
        return std::nullopt;
    }

    const Effect& effect_;
    ReduceSettings settings_;
    std::map<int, float> leastCounts_;
    double mostParticles_;
    double mostPixels_;
    float done_ = 0;
    ProgressCallback progress_;
    LookMeter meter_;
    Reductions unfitted_;  // the best, before it was brought within the budget
    Reductions best_;
    double error_ = 0;
};

void checkReducible(const Effect& effect) {
    requireTextures(effect);
    const float seconds = settlingTime(effect);
    int particles = 0;
    for (const Layer& layer : effect.layers) {
        if (layer.visible && timingOf(layer, effect).start > seconds)
            throw Error("{} starts after the first {:g} seconds, which are all that Reduce measures",
                        excerpt(layer.name), seconds);
        particles += plays(layer) ? std::max(0, layer.particles.maxParticles) : 0;
    }
    if (particles > kMostParticlesToReduce)
        throw Error("it has {} particles, and Reduce takes up to {}; lower Particles first", particles,
                    kMostParticlesToReduce);
}

}  // namespace

std::string Reduced::summary() const {
    return fmt::format("{} → {}", describePeak(before, screenOf(effect)), describePeak(after, screenOf(effect)));
}

Cost costToReduce(const Effect& effect) { return measureCost(effect, framesToMeasure(effect)); }

Reduced reduce(const Effect& effect, const ReduceSettings& settings, const ProgressCallback& progress) {
    checkReducible(effect);
    const Cost cost = costToReduce(effect);
    if (cost.peak.pixels == 0) throw Error("it shows nothing");
    if (settings.shares == CostShares()) throw Error("nothing is to be reduced; ask for a smaller share");
    const LayerIds layers = layersWorthReducing(cost, settings.shares);
    std::vector<std::pair<LayerIds, float>> sweeps;
    sweeps.reserve(kSharedSteps.size() + kLayersTunedAlone);
    for (const float step : kSharedSteps) sweeps.emplace_back(layers, step);
    for (std::size_t i = 0; layers.size() > 1 && i < std::min(layers.size(), kLayersTunedAlone); ++i)
        sweeps.insert(sweeps.end() - 1, {{layers[i]}, kOwnStep});

    ReductionSearch search(effect, cost, settings, layers, progress);
    for (float done = 0; const auto& [ids, step] : sweeps)
        search.sweep(ids, step, ++done / static_cast<float>(sweeps.size()));
    const Effect reduced = withNewTexturesNamed(withReductions(effect, search.best()));
    return {{settings.shares, search.best()}, reduced, cost.peak, costToReduce(reduced).peak};
}

bool hasRoomForLevel(const Direction& direction, CostShares shares) {
    return direction.qualityLevels.size() < limits::kQualityLevels ||
           std::ranges::count(direction.qualityLevels, shares, &QualityLevel::shares) > 0;
}

void addQualityLevel(Direction& direction, QualityLevel level) {
    std::vector<QualityLevel>& levels = direction.qualityLevels;
    std::erase_if(levels, [&](const QualityLevel& old) { return old.shares == level.shares; });
    levels.push_back(std::move(level));
    std::ranges::stable_sort(levels, std::greater(),
                             [](const QualityLevel& each) { return each.shares.overdraw * each.shares.particles; });
}

}  // namespace mote
