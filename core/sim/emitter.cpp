#include "core/sim/emitter.h"

namespace mote {

WorldMap Node::worldMap() const {
    switch (positionType) {
        case PositionType::Free: return {.position = transform};
        case PositionType::Relative: return {world() - transform * position, transform, transform};
        case PositionType::Grouped: break;
    }
    return {world(), Mat2{{0, 0}, {0, 0}}, transform};
}

bool Emitter::applyEdit(const LayerProgram& edited) {
    // No living particle can be fitted to a change in these.
    const auto fixedPart = [](const LayerProgram& layer) {
        const ParticleProgram& p = layer.particles;
        return std::tuple(layer.triggered, layer.onGpu, layer.seed, layer.delay, layer.capsLongFrames,
                          layer.aimsAtBirth, p.extended, p.generator, p.removal, p.doubleTiming.has_value(), p.mode,
                          p.emission.warmUp, p.looks.stepRate, p.carried);
    };
    if (fixedPart(edited) != fixedPart(*layer_)) return false;
    if (edited.particles != program() && !adaptTo(edited.particles)) return false;
    layer_ = &edited;
    showShare(1);
    return true;
}

void beginBatch(const LayerProgram& layer, const Node& node, Batch& batch) {
    const LookExtensions& looks = layer.particles.looks;
    const Material& material = layer.material;
    batch.layerId = layer.id;
    if (batch.image.get() != material.image.get()) batch.image = material.image;
    batch.premultiplyTexture = material.premultiplyTexture;
    batch.wrapsImage = material.wrapsImage;
    batch.askedBlend = material.askedBlend;
    batch.blend = material.blend;
    batch.transform = node.transform;
    batch.style.sheetColumns = looks.sheetColumns();
    batch.style.sheetRows = looks.sheetRows();
    batch.style.flatTint = looks.flatTint;
    batch.style.pixelArt = looks.pixelArt;
    batch.style.proportions = material.proportions;
    batch.style.backdrop = false;
    batch.kind = Batch::Kind::Quads;
    batch.count = 0;
    batch.gpu = {};
}

}  // namespace mote
