#include "editor/actions/stage_axes.h"

#include "core/compile/compile.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/sim/passes.h"

namespace mote {
namespace {

constexpr float kLeastScale = 1e-3f;

Stance stanceOf(const Effect& effect, const Layer& layer, const OverlayView& shown) {
    if (!isDirected(layer, effect)) {
        Stance stance{.place = layer.offset};
        for (const Layer* group : groupsAround(layer, effect)) stance.place = stance.place + group->offset;
        return stance;
    }
    List<NodeProgram> nodes = compileNodes(layer, effect);
    // The layers have the values of their parameters already.
    for (NodeProgram& node : nodes) node.bindings.clear();
    return LiveLayer({.nodes = std::move(nodes)}).update({shown.clock, shown.time, 1 / double{shown.fps}, {}});
}

StageAxes axesAt(const Stance& stance, const Effect& effect, const Layer& layer, const OverlayView& shown) {
    const Vec2 source = layer.isGroup ? anchorOf(effect) : layer.particles.sourcePosition;
    return {shown.view,
            source + shown.drag + stance.place,
            {stance.pose.turnDeg, std::max(stance.pose.scale, kLeastScale)}};
}

}  // namespace

Vec2 StageAxes::toPixel(Vec2 point) const { return view.toPixel(movedTo(point).origin); }

Vec2 StageAxes::fromPixel(Vec2 pixel) const {
    return turnedAndScaled(-pose.turnDeg, 1 / pose.scale) * (view.toWorld(pixel) - origin);
}

StageAxes StageAxes::movedTo(Vec2 point) const {
    return {view, origin + turnedAndScaled(pose.turnDeg, pose.scale) * point, pose};
}

StageAxes ownAxes(const Effect& effect, const Layer& layer, const OverlayView& shown) {
    return axesAt(stanceOf(effect, layer, shown), effect, layer, shown);
}

StageAxes groupAxes(const Effect& effect, const Layer& layer, const OverlayView& shown) {
    const Layer* group = findLayerOrGroup(effect, layer.group);
    return axesAt(group ? stanceOf(effect, *group, shown) : Stance(), effect, layer, shown);
}

float roundedTo(float value, float step) { return std::round(value / step) * step + 0.f; }

float roundedLength(float length, bool snap) { return roundedTo(length, snap ? 10 : 1); }

Vec2 roundedPoint(Vec2 point, bool snap) { return {roundedLength(point.x, snap), roundedLength(point.y, snap)}; }

}  // namespace mote
