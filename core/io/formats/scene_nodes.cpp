#include "core/io/formats/scene_nodes.h"

#include <fmt/ranges.h>

#include <numbers>

#include "core/base/text.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace scene_nodes {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
constexpr float kTolerance = 1e-3f;
constexpr std::size_t kNamesShown = 3;
constexpr std::size_t kFoldersUp = 8;

Mat2 product(const Mat2& a, const Mat2& b) { return {tidied(a * b.xAxis, 1e9), tidied(a * b.yAxis, 1e9)}; }

Vec2 direction(double degrees) {
    return {static_cast<float>(std::cos(degrees * kRadiansPerDegree)),
            static_cast<float>(std::sin(degrees * kRadiansPerDegree))};
}

float tangent(float degrees) { return tidied(std::tan(degrees * kRadiansPerDegree), 1e9); }

}  // namespace
}  // namespace scene_nodes

NodePlace NodePlace::ofChild(const NodeTransform& child) const {
    using namespace scene_nodes;
    const Mat2 turned{direction(-child.rotationDeg.y) * child.scale.x,
                      direction(90 - child.rotationDeg.x) * child.scale.y};
    const Mat2 skew{{1, tangent(child.skewDeg.y)}, {tangent(child.skewDeg.x), 1}};
    NodePlace place = *this;
    place.axes = product(axes, product(turned, skew));
    place.origin = tidied(origin + axes * tidied(child.position) - place.axes * tidied(child.anchor));
    return place;
}

void SceneLayers::add(Layer layer, const NodePlace& place, const Findings& findings) {
    using namespace scene_nodes;
    if (layer.name.empty()) layer.name = "Emitter";
    layer.id = unusedLayerId(effect_.layers);
    for (Finding finding : findings) {
        finding.layerId = layer.id;
        finding.message = fmt::format("{}: {}", excerpt(layer.name), finding.message);
        file_.findings.push_back(std::move(finding));
    }
    const bool hasArea = std::abs(place.axes.determinant()) > kTolerance * kTolerance;
    if (hasArea && !isUpright(place.axes)) {
        Losses losses;
        layer = withQuirksFolded(std::move(layer), losses);
        remark(Severity::Note,
               applyAxes(layer, place.axes) && losses.empty()
                   ? "The scene scales or turns the node, and Mote has changed the layer's values to match."
                   : "The scene stretches, mirrors or tilts the node in a way that a layer cannot hold. Mote shows the "
                     "nearest values.",
               layer.name);
    }
    layer.particles.sourcePosition = {};  // the node's position replaces it
    layer.offset = place.origin;
    layer.visible = place.visible && hasArea;
    if (!layer.visible)
        remark(Severity::Note, "The scene hides the node or scales it to nothing, so its layer is hidden.", layer.name);
    if (place.animated)
        remark(Severity::Note, "A timeline changes the node or a parent of it. Mote does not play timelines.",
               layer.name);
    effect_.layers.push_back(std::move(layer));
}

void SceneLayers::remark(Severity severity, std::string_view message, std::string_view name) {
    std::vector<std::string>& names = remarks_.try_emplace(message, Remark{severity}).first->second.names;
    if (names.size() > scene_nodes::kNamesShown || std::ranges::count(names, excerpt(name)) > 0) return;
    names.push_back(names.size() < scene_nodes::kNamesShown ? excerpt(name) : "…");
}

void SceneLayers::remarkIncludedScene(std::string_view name) {
    remark(Severity::Note, "Mote leaves out an included scene. Open that file to see any emitters in it.", name);
}

Effect SceneLayers::finish() {
    for (const auto& [message, remark] : remarks_)
        file_.report(remark.severity, fmt::format("{}: {}", fmt::join(remark.names, ", "), tr(message)), "opening");
    if (otherNodes_ > 0) {
        file_.report(
            Severity::Note,
            tr("The scene has {}, which Mote leaves out.", counted(otherNodes_, "{} other node", "{} other nodes")),
            "opening");
    }
    return std::move(effect_);
}

void checkScene(InputFile& file, std::size_t emitters, std::string_view withoutEmitters) {
    const RepairedXml& xml = *file.xml();
    if (emitters == 0 && xml.cutShort) throw Error("the file is cut short, before any emitter");
    if (emitters == 0) throw NotAnEffect(file.path(), withoutEmitters);
    checkLayerCount(emitters);
    if (xml.faults.empty()) return;
    std::vector<std::string> faults;
    for (const std::string_view fault : xml.faults) faults.push_back(tr(fault));
    file.report(xml.cutShort ? Severity::Error : Severity::Warning,
                tr("The XML is broken ({}){}. Mote shows what it could read.", fmt::join(faults, "; "),
                   xml.line > 0 ? tr(" from line {}", xml.line) : ""),
                "opening")
        .cutShort = xml.cutShort;
}

std::vector<Path> foldersUpFrom(const Path& folder) {
    if (folder.empty()) return {};
    Path above = absoluteFolder(folder);
    std::vector<Path> folders{above};
    while (folders.size() <= scene_nodes::kFoldersUp && above.has_relative_path()) {
        above = above.parent_path();
        folders.push_back(above);
    }
    return folders;
}

Path findResource(std::string_view name, std::span<const Path> roots) {
    constexpr std::size_t kLongestName = 4096;
    if (name.size() > kLongestName) return {};
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    const Path relative = toPath(slashed);
    if (relative.has_root_path()) return {};
    for (const Path& root : roots) {
        if (isFile(root / relative)) return absolutePath(root / relative);
    }
    return {};
}

}  // namespace mote
