#include "core/compile/compile.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"

namespace mote {
namespace {

NodeProgram compileNode(const Layer& stored, const Effect& effect) {
    const Layer layer = withoutHiddenExtensions(withNumbersWithin(stored, limits::kMagnitude));
    const Extensions& more = layer.particles.extensions;
    NodeProgram node{.start = startOf(layer, effect),
                     .offset = layer.offset,
                     .pose = more.pose,
                     .travel = more.travel,
                     .tracks = listOf(more.tracks)};
    if (more.travel.path.exists()) node.path = Shared(sample(more.travel.path));
    const std::vector<EffectParameter>& parameters = effect.direction.parameters;
    for (const Binding& binding : more.bindings) {
        if (const EffectParameter* parameter = findNamed(parameters, binding.parameter)) {
            node.bindings.push_back({binding.setting, static_cast<std::size_t>(parameter - parameters.data()),
                                     binding.factor, keyedPartOf(propertyWith(binding.setting).get(layer))[3]});
        }
    }
    return node;
}

}  // namespace

List<NodeProgram> compileNodes(const Layer& layer, const Effect& effect) {
    List<NodeProgram> nodes;
    for (const Layer* group : groupsAround(layer, effect)) nodes.push_back(compileNode(*group, effect));
    nodes.push_back(compileNode(layer, effect));
    return nodes;
}

}  // namespace mote
