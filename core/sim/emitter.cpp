#include "core/sim/emitter.h"

namespace mote {

WorldMap Node::worldMap(PositionType type) const {
    switch (type) {
        case PositionType::Free: return {.position = transform};
        case PositionType::Relative: return {world() - transform * position, transform, transform};
        case PositionType::Grouped: break;
    }
    return {world(), Mat2{{0, 0}, {0, 0}}, transform};
}

bool sharesParticles(const ResolvedLayer& a, const ResolvedLayer& b) {
    const auto key = [](const ResolvedLayer& layer) {
        const Extensions& extensions = layer.particles.extensions;
        return std::tuple(layer.extended, layer.triggered, layer.onGpu, layer.engine, layer.seed, layer.delay,
                          layer.particles.mode, extensions.emission.warmUp, extensions.looks.stepRate,
                          extensions.space.perspective);
    };
    return key(a) == key(b);
}

void beginBatch(const ResolvedLayer& layer, const Node& node, Batch& batch) {
    const LookExtensions& looks = layer.particles.extensions.looks;
    batch.image = layer.image;
    batch.premultiplyTexture = layer.premultiplyTexture;
    batch.askedBlend = layer.particles.blend;
    batch.blend = asDrawn(batch.askedBlend);
    batch.transform = node.transform;
    batch.style = {looks.sheetColumns(), looks.sheetRows(), looks.flatTint, looks.pixelArt, layer.proportions};
    batch.kind = Batch::Kind::Quads;
    batch.count = 0;
    batch.gpu = {};
}

}  // namespace mote
