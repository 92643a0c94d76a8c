#include "core/io/formats/motefx/game_program.h"

#include "core/base/limits.h"
#include "core/compile/compile.h"
#include "core/image/image_edits.h"
#include "core/model/timing.h"
#include "core/transform/reduction.h"
#include "core/transform/variants.h"

namespace mote {
namespace {

Name nameOf(std::string_view text) { return Name(text); }

CompiledVariant compileVariant(const Effect& original, std::string_view name, const List<Name>& triggers) {
    Effect effect = withVariant(original, name);
    // A path only stands in for the game, which is here now.
    for (Layer& layer : effect.layers) layer.path = {};
    Program program = *compile(std::move(effect), {.reportsEvents = true});
    for (Marker& marker : program.markers) marker.name.clear();
    for (Phase& phase : program.phases)
        phase.trigger =
            triggerKey(static_cast<std::size_t>(std::ranges::find(triggers, nameOf(phase.trigger)) - triggers.begin()));

    List<Skin> skins;
    for (const LayerProgram& layer : program.layers) {
        const LookExtensions& looks = layer.particles.looks;
        const Vec2 frame{1 / static_cast<float>(looks.sheetColumns()), 1 / static_cast<float>(looks.sheetRows())};
        skins.push_back({.size = frame, .pitch = frame, .blend = layer.material.blend, .isNearest = looks.pixelArt});
    }
    return {nameOf(name), Shared(std::move(program)), std::move(skins)};
}

}  // namespace

CompiledEffect compileForGame(const Effect& effect) {
    const Direction& direction = effect.direction;
    CompiledEffect compiled{.seconds = isEndless(effect) ? 0 : std::min(lengthOf(effect), limits::kMagnitude),
                            .isEndless = isEndless(effect) || !direction.phases.empty()};
    for (const Marker& marker : direction.markers) compiled.markers.push_back(nameOf(marker.name));
    for (const EffectParameter& parameter : direction.parameters) compiled.parameters.push_back(nameOf(parameter.name));
    for (const Phase& phase : direction.phases) {
        if (std::ranges::count(compiled.triggers, nameOf(phase.trigger)) == 0)
            compiled.triggers.push_back(nameOf(phase.trigger));
    }
    compiled.qualityLevels = direction.qualityLevels.size();
    for (std::size_t level = 0; level <= compiled.qualityLevels; ++level) {
        const Effect reduced = withQuality(effect, level);
        compiled.variants.push_back(compileVariant(reduced, "", compiled.triggers));
        for (const Variant& variant : direction.variants)
            compiled.variants.push_back(compileVariant(reduced, variant.name, compiled.triggers));
    }
    for (const LayerProgram& layer : compiled.variants[0].program->layers)
        compiled.layers.push_back(nameOf(findLayer(effect, layer.id)->name));
    return compiled;
}

Image uploadOf(const LayerProgram& layer) {
    const Material& material = layer.material;
    const Image image = layer.particles.looks.flatTint ? silhouetteOf(*material.image) : *material.image;
    return material.premultiplyTexture ? premultiplied(image) : image;
}

}  // namespace mote
