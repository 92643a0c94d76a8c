#include "core/analysis/work.h"

#include "core/compile/resolve.h"
#include "core/model/direction/groups.h"
#include "core/model/property.h"

namespace mote {
namespace {

// Of a step. A path whose size is keyed is measured again in each.
double directingWork(const Layer& layer, const Effect& effect) {
    std::vector<const Layer*> chain = groupsAround(layer, effect);
    chain.push_back(&layer);
    double work = 0;
    for (const Layer* each : chain) {
        for (const Track& track : each->particles.extensions.tracks)
            work += track.setting == Setting::SpawnPathSize || track.setting == Setting::TravelSize ? 20'000 : 50;
    }
    return work;
}

}  // namespace

Work workOf(const Effect& effect, float fps) {
    const bool fitsColors = profileOf(effect.target).colorSteps != ColorSteps::Exact;
    Work work;
    for (const Layer& layer : effect.layers) {
        if (!plays(layer)) continue;
        const ParticleDescription& p = layer.particles;
        const Extensions& more = p.extensions;
        const auto pixels = static_cast<double>(layer.texture.image.size().width) * layer.texture.image.size().height;
        work.compile += 1e5 + (fitsColors ? 1e6 + 10 * pixels : 0) +
                        (layer.texture.image.isWaitingToBePainted() ? 100 * pixels : 0);

        const double particles = std::max(0, p.maxParticles) + 50.0;
        const std::size_t rows = more.subEmitters.size() + more.forces.attractors.size() +
                                 more.collisions.edges.size() + more.emission.ranges.size();
        if (more.emission.shape == SpawnShape::Image)
            work.compile += more.emission.onGrid || more.emission.sweep != Sweep::None ? 3e6 : 3e5;
        const bool extended = isExtended(layer, effect);
        const double step =
            (particles * (extended ? 8 + 2 * static_cast<double>(rows) : 0.6) + directingWork(layer, effect)) *
            std::clamp(more.looks.stepRate / fps, 1.f, limits::kStepRate);
        const double draw = particles * (3 + static_cast<double>(more.formulas.x.size() + more.formulas.y.size()) / 2 +
                                         (more.looks.ribbon ? 60 : 0));
        const bool onGpu = more.space.onGpu && gpuObstacles(layer, effect).empty();
        work.seekStep += step;
        work.frame += onGpu ? step / 8 : step + draw;
        work.warmUp += step * std::clamp(more.emission.warmUp, 0.f, limits::kWarmUp) * fps;
    }
    return work;
}

}  // namespace mote
