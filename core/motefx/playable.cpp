#include "core/base/limits.h"
#include "core/motefx/motefx.h"

namespace mote {
namespace {

using std::ranges::all_of;

bool isSound(const FormulaCode& code) {
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Instruction& step = code[i];
        const bool isRandom = step.operation == Instruction::Operation::Random;
        if (step.a > (isRandom ? 3 : i) || step.b > i || step.c > i) return false;
    }
    return true;
}

bool isSound(const SpawnMask& mask, bool takesColors) {
    const auto isFull = [&](const List<float>& values) { return values.size() == mask.xs.size(); };
    return !mask.xs.empty() && isFull(mask.ys) && (!takesColors || all_of(mask.colors, isFull));
}

bool isSound(const ParticleProgram& p) {
    const EmissionExtensions& emission = p.emission;
    const bool needsPath = emission.shape == SpawnShape::Path || p.runsAlongPath;
    const bool needsMask = emission.shape == SpawnShape::Image || emission.takesColors || emission.keepsProportions;
    return p.maxParticles <= limits::kParticles && !(p.emissionRate < 0) && (!needsPath || p.path) &&
           (p.mask ? isSound(*p.mask, emission.takesColors) : !needsMask) &&
           (!p.formulas || (isSound((*p.formulas)[0]) && isSound((*p.formulas)[1]))) && emission.warmUp >= 0 &&
           emission.warmUp <= limits::kWarmUp && p.looks.stepRate <= limits::kStepRate &&
           std::max(emission.bursts.size(), emission.ranges.size()) <= limits::kListItems &&
           (!p.looks.ribbon || !p.isSquare);
}

bool isSound(const NodeProgram& node, const Program& program) {
    const auto hasKeys = [](const Track& track) {
        return !track.keys.empty() && std::ranges::is_sorted(track.keys, {}, &Key::time);
    };
    return all_of(node.tracks, hasKeys) &&
           all_of(node.bindings, [&](const CompiledBinding& one) { return one.parameter < program.parameters.size(); });
}

bool isSound(const LayerProgram& layer, const Program& program) {
    const auto isLayer = [&](std::optional<std::size_t> child) { return child < program.layers.size(); };
    return isSound(layer.particles) && layer.children.size() == layer.particles.subEmitters.size() &&
           all_of(layer.children, isLayer) && layer.nodes.size() <= limits::kGroupDepth + 1 &&
           all_of(layer.nodes, [&](const NodeProgram& node) { return isSound(node, program); });
}

// Each layer is in one group, and none twice.
bool groupsEachLayer(const Program& program) {
    std::bitset<limits::kLayers> grouped;
    for (const Program::Group& group : program.groups) {
        for (const std::size_t index : group) {
            if (index >= program.layers.size() || grouped[index]) return false;
            grouped[index] = true;
        }
    }
    return grouped.count() == program.layers.size();
}

bool isSound(const CompiledVariant& variant, const CompiledEffect& effect) {
    const Program& program = *variant.program;
    const auto isNamed = [&](const Phase& phase) { return triggerIndex(phase.trigger) < effect.triggers.size(); };
    return program.layers.size() == effect.layers.size() && variant.skins.size() == effect.layers.size() &&
           program.markers.size() == effect.markers.size() && program.parameters.size() == effect.parameters.size() &&
           all_of(program.phases, isNamed) && program.warmUp >= 0 && program.warmUp <= limits::kWarmUp &&
           groupsEachLayer(program) &&
           all_of(program.layers, [&](const LayerProgram& layer) { return isSound(layer, program); }) &&
           particlesOf(program) <= limits::kParticles;
}

}  // namespace

bool isPlayable(const CompiledEffect& effect) {
    const auto isSide = [](int pixels) { return pixels >= 1 && pixels <= limits::kImageSide; };
    return effect.qualityLevels <= limits::kQualityLevels && effect.variantsALevel() > 0 &&
           isSide(effect.atlasSize.width) && isSide(effect.atlasSize.height) &&
           all_of(effect.variants, [&](const CompiledVariant& variant) { return isSound(variant, effect); });
}

}  // namespace mote
