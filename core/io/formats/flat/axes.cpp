#include "core/io/formats/flat/axes.h"

#include <array>
#include <utility>
#include "core/io/formats/flat/flat_layer.h"

namespace mote {

std::span<const AxesInfo> axesConventions() {
    static constexpr auto kAxes = std::to_array<AxesInfo>({
        {Axes::YUp, "up", "y up (Particle Designer)"},
        {Axes::YDown, "down", "y down (Starling, Solar2D)"},
        {Axes::Urho3d, "urho3d", "Urho3D"},
    });
    return kAxes;
}

const AxesInfo& infoOf(Axes axes) { return *std::ranges::find(axesConventions(), axes, &AxesInfo::axes); }

void convertAxes(ParticleDescription& p, Axes axes) {
    if (axes == Axes::YUp) return;
    if (axes == Axes::YDown || p.mode == EmitterMode::Radius) p.angle.base = -p.angle.base;
    for (float* value :
         {&p.gravityMotion.gravity.y, &p.gravityMotion.tangentialAccel.base, &p.radiusMotion.orbitSpeed.base}) {
        *value = 0 - *value;
    }
}

Layer withAxes(Layer layer, Axes axes) {
    if (!layer.source) return layer;
    Source source = *layer.source;
    convertAxes(layer.particles, std::exchange(source.axes, axes));
    convertAxes(layer.particles, axes);
    layer.madeFor = likeliestEngine({}, formatOf(source), axes);
    layer.source = Shared(std::move(source));
    return layer;
}

}  // namespace mote
