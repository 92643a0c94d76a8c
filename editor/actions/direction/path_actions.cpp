#include "editor/actions/direction/path_actions.h"

#include "core/model/direction/groups.h"
#include "core/model/property_field.h"
#include "editor/actions/direction/shown_effect.h"
#include "editor/actions/feature_actions.h"

namespace mote {
namespace {

constexpr const char* kEditPath = "Change the path";
constexpr float kReach = 10;  // pixels within which a click is on a point

template <class AnyLayer>
auto& pathOf(AnyLayer& layer, PathUse use) {
    auto& more = layer.particles.extensions;
    return use == PathUse::Births ? more.emission.path : more.travel.path;
}

// A layer travels in its group's axes, and is born in its own.
StageAxes axesOf(const Effect& effect, const Layer& layer, PathUse use, const OverlayView& shown) {
    if (use == PathUse::Births)
        return ownAxes(effect, layer, shown).movedTo(layer.particles.extensions.emission.center);
    return groupAxes(effect, layer, shown).movedTo(layer.offset);
}

void setHandles(PathPoint& point, Vec2 in, Vec2 out) { point = {point.x, point.y, in.x, in.y, out.x, out.y}; }

// Along the line from its one neighbour to the other.
void smooth(PathGeometry& path, std::size_t i) {
    List<PathPoint>& points = path.points;
    const std::size_t count = points.size();
    const Vec2 before = points[i > 0 || path.closed ? (i + count - 1) % count : i].at();
    const Vec2 after = points[i + 1 < count || path.closed ? (i + 1) % count : i].at();
    const float span = std::max(1e-3f, (after - before).length());
    const auto toward = [&](Vec2 neighbour, float sign) {
        return roundedPoint((after - before) * (sign * (neighbour - points[i].at()).length() / 3 / span));
    };
    setHandles(points[i], toward(before, -1), toward(after, 1));
}

bool hasHandles(const PathPoint& point) { return point.in() != Vec2{} || point.out() != Vec2{}; }

// The curve stays as it is.
void split(PathGeometry& path, std::size_t i) {
    PathPoint& from = path.points[i];
    PathPoint& to = path.points[(i + 1) % path.points.size()];
    const Vec2 at = pointBetween(from, to, 0.5f);
    const bool straight = from.out() == Vec2{} && to.in() == Vec2{};
    const Vec2 out = straight ? Vec2{} : (to.at() * 2 + to.in() - from.at() * 2 - from.out()) * 0.125f;
    setHandles(from, from.in(), from.out() * 0.5f);
    setHandles(to, to.in() * 0.5f, to.out());
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                       {at.x, at.y, -out.x, -out.y, out.x, out.y});
}

// The other handle stays opposite, if it was.
void moveHandle(PathPoint& point, bool isOut, Vec2 to) {
    const Vec2 own = isOut ? point.out() : point.in();
    Vec2 other = isOut ? point.in() : point.out();
    const bool opposite = own.x * other.x + own.y * other.y < -0.97f * own.length() * other.length();
    if (opposite && to.length() > 0) other = roundedPoint(to * (-other.length() / to.length()));
    setHandles(point, isOut ? other : to, isOut ? to : other);
}

Guide guideOf(const PathGeometry& path, const StageAxes& axes) {
    constexpr int kPieces = 24;
    const List<PathPoint> points = bezierPointsOf(path);
    Guide guide{.line = {axes.toPixel(points[0].at())}, .extension = true};
    for (std::size_t i = 1; i < points.size(); ++i) {
        for (int piece = 1; piece <= kPieces; ++piece)
            guide.line.push_back(
                axes.toPixel(pointBetween(points[i - 1], points[i], static_cast<float>(piece) / kPieces)));
    }
    return guide;
}

class PathHandles {
public:
    PathHandles(const Layer& layer, PathUse use, const StageAxes& axes, float uiScale, Overlay& overlay)
        : path_(pathOf(layer, use)), layerId_(layer.id), use_(use), axes_(axes), uiScale_(uiScale), overlay_(overlay) {}

    void addAll() {
        overlay_.guides.push_back(guideOf(path_, axes_));
        if (path_.isShape()) {
            addShape();
            return;
        }
        for (std::size_t i = 0; i < path_.points.size(); ++i) addPoint(i);
        for (std::size_t i = 0; i < path_.points.size(); ++i) addHandle(i, false), addHandle(i, true);
        const std::size_t pieces = path_.points.size() < 2 ? 0 : path_.points.size() - (path_.closed ? 0 : 1);
        for (std::size_t i = 0; i < pieces && path_.points.size() < limits::kListItems; ++i) addSplitter(i);
    }

private:
    using Shape = StageHandle::Shape;

    std::string idOf(std::string_view part) const { return fmt::format("{}.{}", pathProperty(use_).id, part); }

    std::function<void(Effect&)> changing(const std::function<void(PathGeometry&)>& change) const {
        return
            [change, id = layerId_, use = use_](Effect& effect) { change(pathOf(*findLayerOrGroup(effect, id), use)); };
    }

    StageHandle& add(std::string_view part, std::string label, Vec2 at, Shape shape,
                     const std::function<void(PathGeometry&, Vec2)>& drag) {
        const auto inEffect = [drag, id = layerId_, use = use_, axes = axes_](Effect& effect, Vec2 pixel, bool snap) {
            drag(pathOf(*findLayerOrGroup(effect, id), use), roundedPoint(axes.fromPixel(pixel), snap));
        };
        return overlay_.handles.emplace_back(
            StageHandle{idOf(part), std::move(label), axes_.toPixel(at), shape, kEditPath, inEffect, layerId_, true});
    }

    void addShape() {
        const Vec2 half = path_.size * 0.5f;
        const Vec2 topLeft = path_.center + Vec2{-half.x, half.y};
        add("size", fmt::format("{}  {:g} × {:g}", tr("Path size"), path_.size.x, path_.size.y),
            path_.center + Vec2{half.x, -half.y}, Shape::Square, [](PathGeometry& path, Vec2 to) {
                path.size = Vec2{std::abs(to.x - path.center.x), std::abs(to.y - path.center.y)} * 2;
            });
        add("center", tr("Move the path"), topLeft, Shape::Dot,
            [half](PathGeometry& path, Vec2 to) { path.center = to + Vec2{half.x, -half.y}; });
        if (path_.kind == PathKind::Rectangle) {
            const float radius = std::clamp(path_.corner, 0.f, std::max(0.f, std::min(half.x, half.y)));
            add("corner", fmt::format("{}  {:g}", tr("Corners"), path_.corner),
                path_.center + Vec2{half.x - radius, half.y}, Shape::Dot, [half](PathGeometry& path, Vec2 to) {
                    path.corner = std::max(0.f, std::min({path.center.x + half.x - to.x, half.x, half.y}));
                });
        } else if (path_.kind == PathKind::Star) {
            const Vec2 inner = bezierPointsOf(path_)[1].at();
            const float outer =
                (bezierPointsOf({.kind = PathKind::Star, .size = path_.size, .sides = path_.sides, .inner = 1})[1].at())
                    .length();
            add("inner", fmt::format("{}  {:g}", tr("Inner radius"), path_.inner), inner, Shape::Dot,
                [outer](PathGeometry& path, Vec2 to) {
                    path.inner =
                        std::min(1.f, std::round((to - path.center).length() / std::max(outer, 1.f) * 100) / 100);
                });
        }
    }

    void addPoint(std::size_t i) {
        StageHandle& handle = add(
            fmt::format("point.{}", i), tr("Double-click for a corner or a curve, right-click to remove"),
            path_.points[i].at(), Shape::Square,
            [i](PathGeometry& path, Vec2 to) { std::tie(path.points[i].x, path.points[i].y) = std::pair(to.x, to.y); });
        handle.doubleClick = changing([i](PathGeometry& path) {
            hasHandles(path.points[i]) ? setHandles(path.points[i], {}, {}) : smooth(path, i);
        });
        handle.rightClick = changing(
            [i](PathGeometry& path) { path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(i)); });
    }

    void addHandle(std::size_t i, bool isOut) {
        const PathPoint& point = path_.points[i];
        const Vec2 arm = isOut ? point.out() : point.in();
        const bool isUnused = !path_.closed && (isOut ? i + 1 == path_.points.size() : i == 0);
        if (arm == Vec2{} || isUnused) return;
        overlay_.guides.push_back({{axes_.toPixel(point.at()), axes_.toPixel(point.at() + arm)}});
        add(fmt::format("{}.{}", isOut ? "out" : "in", i), tr("Bend the path"), point.at() + arm, Shape::Dot,
            [i, isOut](PathGeometry& path, Vec2 to) { moveHandle(path.points[i], isOut, to - path.points[i].at()); })
            .rightClick = changing([i, isOut](PathGeometry& path) { moveHandle(path.points[i], isOut, {}); });
    }

    void addSplitter(std::size_t i) {
        const PathPoint& from = path_.points[i];
        const Vec2 middle = pointBetween(from, path_.points[(i + 1) % path_.points.size()], 0.5f);
        if ((axes_.toPixel(middle) - axes_.toPixel(from.at())).length() < 2 * kReach * uiScale_) return;
        StageHandle& handle =
            add(fmt::format("add.{}", i), tr("Drag to add a point"), middle, Shape::Plus, [](PathGeometry&, Vec2) {});
        handle.press = changing([i](PathGeometry& path) { split(path, i); });
        handle.becomes = idOf(fmt::format("point.{}", i + 1));
    }

    const PathGeometry& path_;
    int layerId_;
    PathUse use_;
    StageAxes axes_;
    float uiScale_;
    Overlay& overlay_;
};

void drawWithTool(Editor& editor, const OverlayView& shown,
                  const std::function<void(PathGeometry&, const StageAxes&)>& draw) {
    const PathUse use = editor.tab().widgets.pathTool.value().use;
    Layer layer = shownLayer(editor.tab(), editor.document().subject());
    draw(pathOf(layer, use), axesOf(editor.document().effect(), layer, use, shown));
    tryEdit(editor, [&] { editShownSubject(editor, "Draw the path", layer); });
}

}  // namespace

const Property& pathProperty(PathUse use) {
    return propertyWith(use == PathUse::Births
                            ? kExtension<&Extensions::emission, &EmissionExtensions::path, &PathGeometry::kind>
                            : kExtension<&Extensions::travel, &Travel::path, &PathGeometry::kind>);
}

PathUse useOf(const Property& pathKind) {
    return &pathKind == &pathProperty(PathUse::Births) ? PathUse::Births : PathUse::Travel;
}

void startPath(Editor& editor, PathUse use, PathKind kind) {
    setProperty(editor, pathProperty(use), Choice{static_cast<int>(kind)});
    showProperty(editor, pathProperty(use));
    takePathTool(editor, use);
}

void takePathTool(Editor& editor, PathUse use) {
    editor.tab().widgets.pathTool = {editor.document().subject().id, use};
}

void putDownPathTool(Editor& editor) {
    const std::optional<PathTool> tool = std::exchange(editor.tab().widgets.pathTool, {});
    if (tool && tool->use == PathUse::Travel && editor.playback().isPlaying()) editor.playback().restart();
}

const PathGeometry* pathBeingDrawn(const Tab& tab) {
    const std::optional<PathTool>& tool = tab.widgets.pathTool;
    const Layer& subject = tab.document.subject();
    if (!tool || tool->layer != subject.id || !pathProperty(tool->use).isUsedBy(subject)) return nullptr;
    return &pathOf(subject, tool->use);
}

void pressPathTool(Editor& editor, const OverlayView& shown, Vec2 pixel, bool corner) {
    const bool hadBegun = std::exchange(editor.tab().widgets.pathTool.value().hasBegun, true);
    bool isDone = false;
    drawWithTool(editor, shown, [&](PathGeometry& path, const StageAxes& axes) {
        List<PathPoint>& points = path.points;
        if (!hadBegun) points.clear();
        const auto isAt = [&](const PathPoint& point) {
            return (axes.toPixel(point.at()) - pixel).length() < kReach * shown.uiScale;
        };
        path.closed = points.size() > 2 && isAt(points.front());
        isDone = path.closed || (!points.empty() && isAt(points.back())) || points.size() == limits::kListItems;
        if (isDone && !path.closed) return;
        const std::size_t last = points.size() - 1;
        if (const Vec2 at = roundedPoint(axes.fromPixel(pixel)); !isDone) points.push_back({at.x, at.y});
        if (points.size() > 2 && !corner && !hasHandles(points[last])) smooth(path, last);
        if (path.closed && !corner && !hasHandles(points[0])) smooth(path, 0);
    });
    if (isDone) putDownPathTool(editor);
}

void dragPathTool(Editor& editor, const OverlayView& shown, Vec2 from, Vec2 to, bool square) {
    drawWithTool(editor, shown, [&](PathGeometry& path, const StageAxes& axes) {
        const Vec2 start = roundedPoint(axes.fromPixel(from));
        Vec2 pull = roundedPoint(axes.fromPixel(to)) - start;
        if (!path.isShape()) {
            if (!path.points.empty()) setHandles(path.points.back(), Vec2{} - pull, pull);
            return;
        }
        if (const float side = std::max(std::abs(pull.x), std::abs(pull.y)); square)
            pull = {std::copysign(side, pull.x), std::copysign(side, pull.y)};
        path.center = start + pull * 0.5f;
        // A game that places it on a button expects it in the middle.
        if ((axes.toPixel(path.center) - axes.toPixel({})).length() < kReach * shown.uiScale) path.center = {};
        path.size = {std::abs(pull.x), std::abs(pull.y)};
    });
}

void addPathHandles(const Effect& effect, const Layer& layer, const OverlayView& shown, Overlay& overlay) {
    for (const PathUse use : {PathUse::Births, PathUse::Travel}) {
        if (pathProperty(use).isUsedBy(layer))
            PathHandles(layer, use, axesOf(effect, layer, use, shown), shown.uiScale, overlay).addAll();
    }
    for (const Layer* group : groupsAround(layer, effect)) {
        if (const PathGeometry& path = pathOf(*group, PathUse::Travel); path.exists())
            overlay.guides.push_back(guideOf(path, axesOf(effect, *group, PathUse::Travel, shown)));
    }
}

}  // namespace mote
