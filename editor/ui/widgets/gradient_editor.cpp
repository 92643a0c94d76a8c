#include "editor/ui/widgets/gradient_editor.h"

#include <fmt/format.h>

#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/curve_editor.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

ImU32 toImColor(const Color& color, float alpha) {
    return ImGui::ColorConvertFloat4ToU32({color[0], color[1], color[2], alpha});
}

// Stops may pass each other. Returns its new index.
std::size_t moveStop(Gradient& gradient, std::size_t index, float position) {
    const ColorStop stop{position, gradient[index].color};
    gradient.erase(gradient.begin() + static_cast<std::ptrdiff_t>(index));
    const auto placed = gradient.insert(
        std::ranges::find_if(gradient, [&](const ColorStop& other) { return other.position > position; }), stop);
    return static_cast<std::size_t>(placed - gradient.begin());
}

class Bar {
public:
    Bar() : min_(ImGui::GetItemRectMin() + ImVec2(px(6), 0)), max_(ImGui::GetItemRectMax() - ImVec2(px(6), px(7))) {}

    // Returns whether the saved gradients were asked for.
    bool edit(Gradient& gradient, Easing easing, std::size_t which, GradientEditorState& state) const {
        const auto distance = [&](const ColorStop& stop) {
            return std::abs(xOf(stop.position) - ImGui::GetMousePos().x);
        };
        const auto nearest = std::ranges::min_element(gradient, {}, distance);
        const bool onStop = distance(*nearest) <= px(7);
        if (ImGui::IsItemHovered() && onStop) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        const bool rightClicked = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
        if (rightClicked && onStop && gradient.size() > 1) {
            gradient.erase(nearest);
        } else if (ImGui::IsItemClicked()) {
            state = {which, static_cast<std::size_t>(nearest - gradient.begin())};
            if (!onStop && gradient.size() < limits::kListItems) {
                gradient.push_back({0, colorAt(gradient, easing, mouse())});
                state.stop = moveStop(gradient, gradient.size() - 1, mouse());
            }
        } else if (ImGui::IsItemActive() && state.stop < gradient.size() &&
                   ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            state.stop = moveStop(gradient, state.stop, mouse());
        }
        return rightClicked && !onStop;
    }

    void draw(const Gradient& gradient, Easing easing, std::optional<std::size_t> selected) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const std::array ramps{rampOf(gradient, 0, easing), rampOf(gradient, 1, easing), rampOf(gradient, 2, easing),
                               rampOf(gradient, 3, easing)};
        const float middle = std::floor((min_.y + max_.y) / 2);
        const float square = max_.y - middle;
        // Opaque above, and with its opacity over a chequer below.
        for (int i = 0; i < static_cast<int>(max_.x - min_.x); ++i) {
            const float x = min_.x + static_cast<float>(i);
            const float t = static_cast<float>(i) / (max_.x - min_.x);
            const Color color{ramps[0].at(t), ramps[1].at(t), ramps[2].at(t), ramps[3].at(t)};
            canvas.AddRectFilled({x, min_.y}, {x + 1, middle}, toImColor(color, 1));
            canvas.AddRectFilled(
                {x, middle}, {x + 1, max_.y},
                static_cast<int>(static_cast<float>(i) / square) % 2 == 0 ? theme::kChrome : theme::kHover);
            canvas.AddRectFilled({x, middle}, {x + 1, max_.y}, toImColor(color, color[3]));
        }
        for (std::size_t i = 0; i < gradient.size(); ++i) {
            const ImVec2 at(xOf(gradient[i].position), max_.y);
            canvas.AddCircleFilled(at, px(7), theme::kPanel);
            canvas.AddCircleFilled(at, px(6), selected == i ? theme::kText : theme::kDim);
            canvas.AddCircleFilled(at, selected == i ? px(4) : px(5), toImColor(gradient[i].color, 1));
        }
    }

private:
    float xOf(float position) const { return std::lerp(min_.x, max_.x, std::clamp(position, 0.f, 1.f)); }

    float mouse() const {
        const float steps = ImGui::GetIO().KeyCtrl ? 20 : 100;
        return std::clamp(std::round((ImGui::GetMousePos().x - min_.x) / (max_.x - min_.x) * steps) / steps, 0.f, 1.f);
    }

    ImVec2 min_;
    ImVec2 max_;
};

void savedMenu(Gradient& gradient, std::vector<Gradient>& saved) {
    if (!beginMenuPopup("saved")) return;
    if (menuItem("Save this gradient for reuse", "", false, std::ranges::find(saved, gradient) == saved.end()))
        saved.push_back(gradient);
    landmark("savedGradient", "save");
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const IdScope scope(static_cast<int>(i));
        if (ImGui::InvisibleButton("bar", {px(220), ImGui::GetFrameHeight() + px(4)})) {
            gradient = saved[i];
            ImGui::CloseCurrentPopup();
        }
        landmark("savedGradient", std::to_string(i));
        Bar().draw(saved[i], Easing::Linear, {});
        ImGui::SameLine();
        if (iconButton("forget", icon::kRemove, theme::kDim))
            saved.erase(saved.begin() + static_cast<std::ptrdiff_t>(i));
        tooltip("Forget this gradient");
    }
    endMenuPopup();
}

void stopFields(std::string_view id, Gradient& gradient, GradientEditorState& state) {
    const float width = beginRow("Stop", theme::kDim);
    float position = gradient[state.stop].position;
    if (numberField(fmt::format("{}.at", id), position, {.allowed = {0, 1}, .prefix = "at"}, halfOf(width)))
        state.stop = moveStop(gradient, state.stop, position);
    colorField(fmt::format("{}.color", id), gradient[state.stop].color, beginRow("Its colour", theme::kDim));
}

}  // namespace

void gradientEditor(const Property& property, Gradients& gradients, std::vector<Gradient>& saved,
                    GradientEditorState& state, float width) {
    std::vector<Gradient>& picks = gradients.picks;
    curveInputFields(property.id, gradients.easing, gradients.input, false, width);

    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const IdScope scope(static_cast<int>(i));
        ImGui::InvisibleButton(
            "bar", {ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ImGui::GetFrameHeight() + px(8)});
        landmark(property.id, fmt::format("bar{}", i));
        const Bar bar;
        if (bar.edit(picks[i], gradients.easing, i, state)) ImGui::OpenPopup("saved");
        bar.draw(picks[i], gradients.easing, state.gradient == i ? std::optional(state.stop) : std::nullopt);
        tooltip(
            "Click to add a stop, and drag to move it; Ctrl snaps. Right-click a stop to remove it, or elsewhere to "
            "save and reuse gradients.");
        ImGui::SameLine(0, 0);
        if (iconButton(fmt::format("{}.{}", property.id, i == 0 ? "more" : "fewer"),
                       i == 0 ? icon::kAdd : icon::kRemove, theme::kDim))
            pressed = i;
        tooltip(i == 0 ? "Add another gradient for particles to pick from" : "Remove this gradient");
        savedMenu(picks[i], saved);
    }
    if (pressed == 0 && picks.size() < limits::kListItems) {
        picks.push_back(Gradient(picks.back()));
        state = {picks.size() - 1};
    } else if (pressed && *pressed > 0) {
        picks.erase(picks.begin() + static_cast<std::ptrdiff_t>(*pressed));
    }
    state.gradient = std::min(state.gradient, picks.size() - 1);
    state.stop = std::min(state.stop, picks[state.gradient].size() - 1);
    stopFields(property.id, picks[state.gradient], state);
}

}  // namespace mote
