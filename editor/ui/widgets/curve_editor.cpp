#include "editor/ui/widgets/curve_editor.h"

#include <fmt/format.h>

#include "editor/ui/imgui_versions.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr int kNone = CurveEditorState::kNoPoint;

struct Shape {
    const char* label;
    std::vector<Vec2> points;  // with y as a share of the property's usual range
};

class Graph {
public:
    Graph(const Property& property, CurveEditorState& state)
        : property_(property),
          state_(state),
          min_(ImGui::GetItemRectMin() + ImVec2(px(9), px(9))),
          max_(ImGui::GetItemRectMax() - ImVec2(px(9), px(9))) {}

    void fitTo(const Curve& curve) {
        if (state_.held != kNone) return;
        Range& range = state_.range = property_.usual;
        for (const auto* points : {&curve.points, &curve.largePoints}) {
            for (const Vec2 point : *points) range = {std::min(range.min, point.y), std::max(range.max, point.y)};
        }
    }

    // Returns whether the shapes menu was asked for.
    bool edit(std::vector<Vec2>& points) {
        const int hovered = ImGui::IsItemHovered() ? pointUnderMouse(points) : kNone;
        if (hovered != kNone) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) grab(points, hovered);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || state_.held >= std::ssize(points)) state_.held = kNone;
        if (state_.held != kNone && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
            movePoint(points, state_.held, mouse());
        const bool rightClicked = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
        if (rightClicked && hovered != kNone && points.size() > 1) points.erase(points.begin() + hovered);
        state_.selected = std::clamp(state_.selected, 0, static_cast<int>(points.size()) - 1);
        return rightClicked && hovered == kNone;
    }

    void drawGrid() const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
        for (const float share : {0.f, 0.25f, 0.5f, 0.75f, 1.f}) {
            const ImVec2 at = min_ + (max_ - min_) * share;
            canvas.AddLine({at.x, min_.y}, {at.x, max_.y}, theme::kRaised);
            canvas.AddLine({min_.x, at.y}, {max_.x, at.y}, theme::kRaised);
        }
        ImGui::PushFont(nullptr, theme::kSmallFontSize - 1.5f);
        drawClippedText(min_ + ImVec2(px(7), px(3)), px(80),
                        fmt::format("{:.3g}{}", state_.range.max, property_.unit.label), theme::kDim);
        drawClippedText({min_.x + px(7), max_.y - ImGui::GetFontSize() - px(3)}, px(80),
                        fmt::format("{:.3g}", state_.range.min), theme::kDim);
        ImGui::PopFont();
    }

    void drawCurve(const std::vector<Vec2>& points, Easing easing, bool current) const {
        if (points.empty()) return;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const Ramp ramp = rampOf(points, easing);
        const int columns = std::max(1, static_cast<int>(max_.x - min_.x));
        for (int i = 0; i <= columns; ++i) {
            const float x = static_cast<float>(i) / static_cast<float>(columns);
            const ImVec2 at = onScreen({x, ramp.at(x)});
            if (current)
                canvas.AddRectFilled(at, {at.x + 1, onScreen({x, 0}).y}, theme::withAlpha(theme::kExtension, 0.1f));
            canvas.PathLineTo(at);
        }
        strokePath(canvas, current ? theme::kExtension : theme::kDim, px(1) * 1.6f);
        for (int i = 0; current && i < std::ssize(points); ++i) {
            const ImVec2 at = onScreen(points[static_cast<std::size_t>(i)]);
            canvas.AddCircleFilled(at, px(5), i == state_.selected ? theme::kText : theme::kExtension);
            if (i != state_.selected) canvas.AddCircleFilled(at, px(3), theme::kChrome);
        }
    }

    // It stays between its neighbours.
    static void movePoint(std::vector<Vec2>& points, int index, Vec2 to) {
        const auto point = points.begin() + index;
        to.x = std::max(point == points.begin() ? 0 : point[-1].x,
                        std::min(to.x, point + 1 == points.end() ? 1 : point[1].x));
        *point = to;
    }

private:
    ImVec2 onScreen(Vec2 point) const {
        const Range& range = state_.range;
        return {std::lerp(min_.x, max_.x, std::clamp(point.x, 0.f, 1.f)),
                std::lerp(max_.y, min_.y, std::clamp((point.y - range.min) / (range.max - range.min), 0.f, 1.f))};
    }

    // In steps of a hundredth of the usual range, or with Ctrl of a twentieth.
    Vec2 mouse() const {
        const ImVec2 share = (ImGui::GetMousePos() - min_) / (max_ - min_);
        const float steps = ImGui::GetIO().KeyCtrl ? 20 : 100;
        const float span = property_.usual.max - property_.usual.min;
        const float y =
            std::round(std::lerp(state_.range.max, state_.range.min, share.y) / span * steps) * span / steps;
        return {std::clamp(std::round(share.x * steps) / steps, 0.f, 1.f),
                std::clamp(y, property_.allowed.min, property_.allowed.max) + 0.f};
    }

    int pointUnderMouse(const std::vector<Vec2>& points) const {
        const auto distance = [&](Vec2 point) { return toVec2(onScreen(point) - ImGui::GetMousePos()).length(); };
        const auto nearest = std::ranges::min_element(points, {}, distance);
        return distance(*nearest) <= px(9) ? static_cast<int>(nearest - points.begin()) : kNone;
    }

    void grab(std::vector<Vec2>& points, int hovered) {
        if (hovered == kNone && points.size() < limits::kListItems) {
            const auto next = std::ranges::find_if(points, [&](Vec2 point) { return point.x > mouse().x; });
            hovered = static_cast<int>(next - points.begin());
            points.insert(next, mouse());
        }
        state_.selected = state_.held = hovered;
    }

    const Property& property_;
    CurveEditorState& state_;
    ImVec2 min_;
    ImVec2 max_;
};

void shapesMenu(const Property& property, Curve& curve, std::vector<Vec2>& points) {
    static const std::vector<Shape> kShapes{
        {"Rise", {{0, 0}, {1, 1}}},
        {"Fall", {{0, 1}, {1, 0}}},
        {"Swell and shrink", {{0, 0}, {0.5f, 1}, {1, 0}}},
        {"Pop, then fade", {{0, 0}, {0.1f, 1}, {0.35f, 0.45f}, {1, 0}}},
        {"Hold, then drop", {{0, 1}, {0.7f, 1}, {1, 0}}},
        {"Flicker", {{0, 1}, {0.2f, 0.3f}, {0.4f, 1}, {0.6f, 0.2f}, {0.8f, 0.8f}, {1, 0}}}};
    if (!beginMenuPopup("shapes")) return;
    for (const Shape& shape : kShapes) {
        if (menuItem(shape.label)) {
            points = shape.points;
            for (Vec2& point : points) point.y = std::lerp(property.usual.min, property.usual.max, point.y);
        }
        landmark(property.id, shape.label);
    }
    ImGui::Separator();
    const bool blends = !curve.largePoints.empty();
    if (menuItem("A second curve for large particles", "", blends, !curve.input.isMeasured())) {
        curve.largePoints = blends ? std::vector<Vec2>() : curve.points;
    }
    landmark(property.id, "blend");
    endMenuPopup();
}

void pointFields(const Property& property, std::vector<Vec2>& points, int selected) {
    Vec2 point = points[static_cast<std::size_t>(std::clamp(selected, 0, static_cast<int>(points.size()) - 1))];
    const float width = halfOf(beginRow("Point", theme::kDim));
    bool moved = numberField(fmt::format("{}.x", property.id), point.x, {.allowed = {0, 1}, .prefix = "at"}, width);
    ImGui::SameLine(0, gap());
    moved = numberField(fmt::format("{}.y", property.id), point.y,
                        {.usual = property.usual, .allowed = property.allowed, .unit = property.unit}, width) ||
            moved;
    if (moved && selected < std::ssize(points)) Graph::movePoint(points, selected, point);
}

}  // namespace

void curveInputFields(std::string_view id, Easing& easing, CurveInput& input, bool blendsBySize, float width) {
    static constexpr auto kEasings =
        std::to_array<Option>({{"linear", "Linear"}, {"smooth", "Smooth"}, {"stepped", "Stepped"}});
    static constexpr auto kDrivers =
        std::to_array<Option>({{"age", "By age", "From birth, on the left, to death."},
                               {"size", "By size"},
                               {"speed", "By speed"},
                               {"place", "By place", "From the first of its burst to the last."}});
    auto easingIndex = static_cast<int>(easing);
    auto driverIndex = static_cast<int>(input.driver);
    choiceField(fmt::format("{}.easing", id), kEasings, easingIndex, halfOf(width));
    ImGui::SameLine(0, gap());
    choiceField(fmt::format("{}.by", id), kDrivers, driverIndex, halfOf(width));
    easing = static_cast<Easing>(easingIndex);
    input.driver = static_cast<Driver>(driverIndex);
    if (!input.isMeasured() && !blendsBySize) return;

    const bool speeds = input.driver == Driver::Speed;
    const float half = halfOf(beginRow(speeds ? "Speeds" : "Sizes", theme::kDim));
    const Range usual{0, speeds ? 600.f : 200.f};
    numberField(fmt::format("{}.from", id), input.from, {.usual = usual, .prefix = "from"}, half);
    ImGui::SameLine(0, gap());
    numberField(fmt::format("{}.to", id), input.to, {.usual = usual, .prefix = "to"}, half);
}

void curveEditor(const Property& property, Curve& curve, CurveEditorState& state, float width) {
    const bool blends = !curve.largePoints.empty() && !curve.input.isMeasured();
    curveInputFields(property.id, curve.easing, curve.input, blends, width);
    if (blends) {
        static constexpr auto kSides = std::to_array<Option>({{"small", "Small ones"}, {"large", "Large ones"}});
        int side = state.large ? 1 : 0;
        choiceField(fmt::format("{}.side", property.id), kSides, side, beginRow("Editing", theme::kDim));
        state.large = side == 1;
    }
    const bool large = blends && state.large;
    std::vector<Vec2>& points = large ? curve.largePoints : curve.points;

    ImGui::InvisibleButton("graph", {ImGui::GetContentRegionAvail().x, px(104)});
    landmark(property.id, "graph");
    Graph graph(property, state);
    graph.fitTo(curve);
    if (graph.edit(points)) ImGui::OpenPopup("shapes");
    graph.drawGrid();
    if (blends) graph.drawCurve(large ? curve.points : curve.largePoints, curve.easing, false);
    graph.drawCurve(points, curve.easing, true);
    tooltip(
        "Click to add a point, and drag to move it; Ctrl snaps. Right-click a point to remove it, or elsewhere for "
        "shapes.");
    pointFields(property, points, state.selected);
    shapesMenu(property, curve, points);
}

}  // namespace mote
