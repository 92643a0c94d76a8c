#include "core/compile/compile.h"

#include <map>
#include <numeric>
#include "core/model/direction/keying.h"

namespace mote {
namespace {

LayerProgram compileLayer(const Layer& stored, const Effect& effect, const CompileOptions& options) {
    const ResolvedLayer layer = resolve(stored, effect);
    return {.id = stored.id,
            .visible = stored.visible,
            .triggered = layer.triggered,
            .onGpu = layer.onGpu,
            .seed = layer.seed,
            .delay = layer.delay,
            .offset = layer.offset,
            .sourcePosition = layer.particles.sourcePosition,
            .positionType = layer.particles.positionType,
            .path = layer.path,
            .capsLongFrames = layer.engine->has(Quirk::CapsLongFrames),
            .aimsAtBirth = layer.engine->has(Quirk::AimsAtBirth),
            .hidesFirstStepBurst = layer.engine->has(Quirk::HidesFirstStepBurst),
            .particles = compileParticles(layer, options),
            .material = {.image = layer.image,
                         .premultiplyTexture = layer.premultiplyTexture,
                         .wrapsImage = layer.wrapsImage,
                         .blend = asDrawn(layer.particles.blend),
                         .askedBlend = layer.particles.blend,
                         .proportions = layer.proportions},
            .nodes = isDirected(stored, effect) ? compileNodes(stored, effect) : List<NodeProgram>()};
}

std::optional<std::size_t> indexOfLayer(const Program& program, int id) {
    const auto found = std::ranges::find(program.layers, id, &LayerProgram::id);
    if (found == program.layers.end()) return std::nullopt;
    return static_cast<std::size_t>(found - program.layers.begin());
}

void linkSubEmitters(Program& program, const Effect& effect) {
    std::vector<std::size_t> groupOf(program.layers.size());
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (std::size_t parent = 0; parent < groupOf.size(); ++parent) {
        LayerProgram& layer = program.layers[parent];
        for (const SubEmitter& subEmitter : layer.particles.subEmitters) {
            if (const auto child = layer.children.emplace_back(indexOfLayer(program, subEmitter.layer)))
                std::ranges::replace(groupOf, std::size_t{groupOf[*child]}, std::size_t{groupOf[parent]});
        }
    }
    std::map<std::size_t, Program::Group> groups;
    for (const std::size_t stored : triggerOrder(effect)) {
        if (const auto index = indexOfLayer(program, effect.layers[stored].id))
            groups[groupOf[*index]].push_back(*index);
    }
    for (auto& [first, group] : groups) program.groups.push_back(std::move(group));
}

}  // namespace

Shared<Program> compile(Effect effect, const CompileOptions& options) {
    settleDrivenValues(effect);
    const Direction& direction = effect.direction;
    Program program{.anchor = anchorOf(effect),
                    .phases = listOf(direction.phases),
                    .markers = listOf(direction.markers),
                    .reportsEvents = options.reportsEvents};
    std::ranges::transform(direction.parameters, std::back_inserter(program.parameters), &EffectParameter::value);
    for (const Layer& layer : effect.layers) {
        if (!plays(layer)) continue;
        const LayerProgram& compiled = program.layers.emplace_back(compileLayer(layer, effect, options));
        program.warmUp = std::max<double>(program.warmUp, std::ceil(compiled.particles.emission.warmUp));
    }
    linkSubEmitters(program, effect);
    return Shared(std::move(program));
}

}  // namespace mote
