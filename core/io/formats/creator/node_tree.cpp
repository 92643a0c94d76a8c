#include "core/io/formats/creator/node_tree.h"

#include <numbers>
#include "core/base/error.h"
#include "core/io/formats/creator/component.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace node_tree {
namespace {

constexpr std::size_t kDeepest = 1000;

struct Transform {
    Vec2 origin{};
    Mat2 axes{};
    float turnDeg = 0;  // counter-clockwise

    Transform then(const Transform& child) const {
        return {tidied(origin + axes * child.origin),
                {tidied(axes * child.axes.xAxis, 1e6), tidied(axes * child.axes.yAxis, 1e6)},
                tidied(turnDeg + child.turnDeg, 1e3)};
    }
};

// From 2.1 on, Creator 2 has a position, a quaternion and a scale in one list.
bool hasPackedTransform(const Json& node) {
    const Json& numbers = fieldIn(fieldIn(node, "_trs"), "array");
    return numbers.is_array() && numbers.size() == 10 &&
           std::ranges::all_of(numbers, [](const Json& number) { return number.is_number(); });
}

Transform transformOf(const Json& node) {
    const auto either = [&](std::string_view key, std::string_view older) -> const Json& {
        return fieldIn(node, node.contains(key) ? key : older);
    };
    const Json& position = either("_lpos", "_position");
    const Json& rotation = either("_lrot", "_quat");
    const Json& scale = either("_lscale", "_scale");
    std::array<float, 10> numbers{numberIn(position, "x"),
                                  numberIn(position, "y"),
                                  0,
                                  numberIn(rotation, "x"),
                                  numberIn(rotation, "y"),
                                  numberIn(rotation, "z"),
                                  numberIn(rotation, "w", 1),
                                  numberIn(scale, "x", 1),
                                  numberIn(scale, "y", 1),
                                  1};
    if (hasPackedTransform(node))
        std::ranges::transform(node["_trs"]["array"], numbers.begin(),
                               [](const Json& number) { return tidied(number.get<double>(), 1e9); });
    const auto [left, up, depth, x, y, z, w, width, height, thickness] = numbers;
    return {{left, up},
            {tidied(Vec2{1 - 2 * (y * y + z * z), 2 * (x * y + z * w)} * width, 1e6),
             tidied(Vec2{2 * (x * y - z * w), 1 - 2 * (x * x + z * z)} * height, 1e6)},
            tidied(2 * std::atan2(z, w) * 180 / std::numbers::pi, 1e3)};
}

// The component's node and its ancestors, the furthest first. The scene itself is none: its scale is the editor's zoom.
std::vector<std::size_t> lineOf(const Json& component, const Json& objects) {
    std::vector<std::size_t> line;
    std::optional<std::size_t> node = indexOf(fieldIn(component, "node"), objects);
    while (node && textIn(objects[*node], "__type__") != "cc.Scene") {
        if (line.size() == kDeepest) throw Error("a node is its own ancestor, or has more than {} of them", kDeepest);
        line.push_back(*node);
        node = indexOf(fieldIn(objects[*node], "_parent"), objects);
    }
    std::ranges::reverse(line);
    return line;
}

}  // namespace
}  // namespace node_tree

std::optional<std::size_t> indexOf(const Json& reference, const Json& objects) {
    const Json& id = fieldIn(reference, "__id__");
    return id.is_number_unsigned() && id < objects.size() ? std::optional(id.get<std::size_t>()) : std::nullopt;
}

const Json& objectAt(const Json& reference, const Json& objects) {
    static const Json kNothing;
    const std::optional<std::size_t> index = indexOf(reference, objects);
    return index ? objects[*index] : kNothing;
}

std::vector<std::size_t> emittersOf(const Json& objects) {
    std::vector<std::size_t> emitters;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (isEmitterComponent(objects[i])) emitters.push_back(i);
    }
    checkLayerCount(emitters.size());
    std::map<std::size_t, std::size_t> rankOfNode;  // among its siblings
    for (const Json& object : objects) {
        for (std::size_t rank = 0; const Json& child : fieldIn(object, "_children"))
            rankOfNode[indexOf(child, objects).value_or(0)] = rank++;
    }
    std::map<std::size_t, std::vector<std::size_t>> ranks;
    for (const std::size_t emitter : emitters) {
        for (const std::size_t node : node_tree::lineOf(objects[emitter], objects))
            ranks[emitter].push_back(rankOfNode[node]);
    }
    std::ranges::stable_sort(emitters, [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
    return emitters;
}

EmitterPlace placeOfEmitter(const Json& component, PositionType type, const Json& objects) {
    using namespace node_tree;
    Transform parent;
    Transform own;
    for (const std::size_t node : lineOf(component, objects)) {
        parent = own;
        own = parent.then(transformOf(objects[node]));
    }
    // Free and relative particles are launched by the node's turn, and are drawn in the world's or the parent's axes.
    if (type == PositionType::Free) return {own.origin, {.aimDeg = own.turnDeg}};
    if (type == PositionType::Relative) return {own.origin, {own.turnDeg - parent.turnDeg, parent.axes}};
    return {own.origin, {.axes = own.axes}};
}

bool moveEmitter(std::size_t component, Vec2 origin, Json& objects) {
    using namespace node_tree;
    const std::vector<std::size_t> line = lineOf(objects[component], objects);
    if (line.empty()) return false;
    Transform parent;
    for (const std::size_t node : std::span(line).first(line.size() - 1))
        parent = parent.then(transformOf(objects[node]));
    const auto [across, up] = parent.axes;
    const float area = parent.axes.determinant();
    if (std::abs(area) < 1e-9f) return false;
    const Vec2 away = origin - parent.origin;
    const Vec2 wanted = tidied({Mat2{away, up}.determinant() / area, Mat2{across, away}.determinant() / area}, 1e3);

    Json& node = objects[line.back()];
    const Vec2 old = transformOf(node).origin;
    const auto set = [&](Json& x, Json& y) {
        if (std::abs(wanted.x - old.x) > 1e-3f) x = jsonNumber(wanted.x);
        if (std::abs(wanted.y - old.y) > 1e-3f) y = jsonNumber(wanted.y);
        return true;
    };
    if (hasPackedTransform(node)) return set(node["_trs"]["array"][0], node["_trs"]["array"][1]);
    for (const char* key : {"_lpos", "_position"}) {
        if (fieldIn(node, key).contains("x") && node[key].contains("y")) return set(node[key]["x"], node[key]["y"]);
    }
    return false;
}

}  // namespace mote
