#include "core/model/background_color.h"

namespace mote {

Color visibleBackground(const Effect& effect) {
    const bool needsLight = std::ranges::any_of(effect.layers, [](const Layer& layer) {
        const int source = onOpaque(asDrawn(layer.particles.blend)).source;
        return source == factor::kZero || source == factor::kDestinationColor;
    });
    constexpr float kGrey = 128 / 255.f;
    return needsLight && effect.background == Effect().background ? Color{kGrey, kGrey, kGrey, 1} : effect.background;
}

}  // namespace mote
