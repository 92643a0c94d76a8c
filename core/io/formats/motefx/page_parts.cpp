#include "core/io/formats/motefx/page_parts.h"

namespace mote {

std::vector<PagePart> pagePartsOf(const Effect& effect) {
    // Hidden layers still start their sub-emitters.
    Effect hidden = effect;
    for (Layer& layer : hidden.layers) layer.visible = false;

    std::vector<PagePart> parts;
    for (std::size_t i = 0; i < effect.layers.size(); ++i) {
        if (!effect.layers[i].visible) continue;
        const Layer& leader = rootOf(effect, effect.layers[i]);
        const bool moves = leader.path.shape != PathShape::Still;
        const EmitterPath path = moves ? leader.path : EmitterPath();
        const float stepRate = moves ? leader.particles.extensions.looks.stepRate : 0;
        if (parts.empty() || parts.back().path != path || parts.back().stepRate != stepRate)
            parts.push_back({hidden, path, stepRate});
        parts.back().effect.layers[i].visible = true;
    }
    if (parts.empty()) parts.push_back({hidden, {}, 0});
    return parts;
}

}  // namespace mote
