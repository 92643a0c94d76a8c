#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/key_actions.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/timeline/time_axis.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// For x and y, or for red, green, blue and opacity.
constexpr std::array kCurveColors{IM_COL32(255, 120, 110, 255), IM_COL32(120, 220, 130, 255), theme::kLoop,
                                  theme::kText};

// One keyed property: as diamonds on a line, or as a curve for each of its numbers.
class KeyRow {
public:
    KeyRow(const TimeAxis& axis, TrackId id)
        : axis_(axis),
          editor_(axis.editor),
          state_(axis.state),
          selected_(editor_.tab().widgets.selectedKeys),
          id_(id),
          property_(propertyWith(id.setting)),
          corner_(ImGui::GetCursorScreenPos()),
          isCurve_(editor_.tab().widgets.tracksAsCurves.contains(id)),
          height_(px(isCurve_ ? kCurveRow : kTimelineRow)),
          name_(fmt::format("{}.{}", layer().name, property_.id)) {}

    void draw(int depth) {
        label(depth);
        const bool dragged = axis_.grip("keys." + name_, axis_.left - px(6), axis_.right + px(6), corner_.y, height_,
                                        ImGuiMouseCursor_Arrow);
        const bool visible = ImGui::IsItemVisible();
        range_ = state_.heldKey && state_.heldKey->track == id_ ? state_.heldRange : rangeOfKeys();
        const std::optional<Hit> hit = ImGui::IsItemHovered() ? underMouse() : std::nullopt;
        if (hit) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        hit ? describe(track().keys[hit->key]) : tooltip("Double-click to add a key, or drag to select some");
        if (ImGui::IsItemActivated()) press(hit);
        if (dragged) state_.heldKey ? dragKeys() : selectSpan();
        if (ImGui::IsItemDeactivated()) release();
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            editor_.document().focusOn(id_.layer);
            if (hit && !selected_.contains(idOf(track().keys[hit->key]))) selected_ = {idOf(track().keys[hit->key])};
        }
        menu();
        if (!visible || findTrack(editor_.document().effect(), id_) == nullptr) return;
        isCurve_ ? drawCurves() : drawLine();
        drawKeys();
    }

private:
    struct Hit {
        std::size_t key;
        std::size_t number;
    };

    const Layer& layer() const { return *findLayerOrGroup(editor_.document().effect(), id_.layer); }
    const Track& track() const { return *trackOf(layer(), property_); }
    float start() const { return startOf(layer(), editor_.document().effect()); }
    KeyId idOf(const Key& key) const { return {id_, key.time}; }
    std::size_t shownNumbers() const { return isCurve_ ? countOf(kindOf(property_)) : 1; }
    float padding() const { return px(9); }

    float yOf(float value) const {
        if (!isCurve_) return corner_.y + height_ / 2;
        return std::lerp(corner_.y + height_ - padding(), corner_.y + padding(),
                         std::clamp((value - range_.min) / (range_.max - range_.min), -0.1f, 1.1f));
    }
    ImVec2 placeOf(const Key& key, std::size_t number) const {
        return {axis_.xOf(start() + key.time), yOf(key.value[number])};
    }

    Range rangeOfKeys() const {
        if (kindOf(property_) == ValueKind::Color) return {0, 1};
        Range range;
        for (const Key& key : track().keys) {
            for (std::size_t i = 0; i < shownNumbers(); ++i)
                range = {std::min(range.min, key.value[i]), std::max(range.max, key.value[i])};
        }
        return range.max - range.min > 1e-6f ? range : Range{range.min, range.min + property_.usual.max};
    }

    std::optional<Hit> underMouse() const {
        std::optional<Hit> hit;
        float nearest = px(9);
        for (std::size_t key = 0; key < track().keys.size(); ++key) {
            for (std::size_t number = 0; number < shownNumbers(); ++number) {
                const float distance = toVec2(placeOf(track().keys[key], number) - ImGui::GetMousePos()).length();
                if (distance > nearest) continue;
                nearest = distance;
                hit = {key, number};
            }
        }
        return hit;
    }

    void label(int depth) {
        const float icon = ImGui::GetFrameHeight();
        axis_.grip("track." + name_, corner_.x, axis_.left - icon - px(6), corner_.y, px(kTimelineRow),
                   ImGuiMouseCursor_Arrow);
        tooltip(property_.label, "Click to select all its keys.");
        if (ImGui::IsItemActivated()) {
            editor_.document().focusOn(id_.layer);
            if (ImGui::GetIO().KeyMods == 0) selected_.clear();
            for (const Key& key : track().keys) selected_.insert(idOf(key));
        }
        const ImVec2 at = corner_ + ImVec2(px(14 + 8 * static_cast<float>(depth)), px(5));
        ImGui::PushFont(nullptr, theme::kSmallFontSize);
        drawClippedName(at, axis_.left - at.x - icon - px(6), tr(property_.label), theme::kDim);
        ImGui::PopFont();
        ImGui::SetCursorScreenPos({axis_.left - icon - px(6), corner_.y});
        std::set<TrackId>& curves = editor_.tab().widgets.tracksAsCurves;
        if (iconButton("timeline.curve." + name_, icon::kCurve, isCurve_ ? theme::kAccent : theme::kDim) &&
            curves.erase(id_) == 0)
            curves.insert(id_);
        tooltip("Show it as a curve");
    }

    void describe(const Key& key) const {
        tooltip(describeValue(property_, withKeyedPart(property_.get(layer()), key.value)),
                tr("Frame {}", editor_.playback().frameAt(start() + key.time)),
                "Drag to move it, or right-click to ease it. Ctrl-click selects several.");
    }

    void press(const std::optional<Hit>& hit) {
        const bool adds = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
        Document& document = editor_.document();
        if (adds && !document.isSelected(id_.layer)) document.toggleSelected(id_.layer);
        document.focusOn(id_.layer);
        state_.heldKey.reset();
        state_.grabbedAt = axis_.mouseTime();
        if (!hit) {
            if (!adds) selected_.clear();
            state_.draggedKeys = selected_;
            if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                addKey(editor_, id_, tidied(axis_.snapped(axis_.mouseTime()) - start(), 1e5));
            return;
        }
        const KeyId key = idOf(track().keys[hit->key]);
        if (!adds && !selected_.contains(key)) selected_.clear();
        if (!selected_.insert(key).second && adds) selected_.erase(key);
        state_.heldKey = key;
        state_.heldNumber = hit->number;
        state_.heldRange = range_;
        state_.draggedKeys = selected_;
        state_.beforeKeyDrag = document.effect();
    }

    // The playhead goes to a key that is only clicked, so that the panel shows its value.
    void release() {
        const std::optional<KeyId> held = std::exchange(state_.heldKey, {});
        state_.beforeKeyDrag.reset();
        if (!held || ImGui::GetIO().KeyMods != 0 || ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 2) != ImVec2())
            return;
        selected_ = {*held};
        editor_.playback().setPlaying(false);
        editor_.playback().scrubTo(editor_.playback().frameAt(start() + held->time));
    }

    // With Shift, a drag in a curve keeps to the time or to the value.
    void dragKeys() {
        const KeyId held = state_.heldKey.value();
        ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
        if (ImGui::GetIO().KeyShift) (std::abs(moved.x) > std::abs(moved.y) ? moved.y : moved.x) = 0;
        Effect effect = state_.beforeKeyDrag.value();
        if (isCurve_ && moved.y != 0) {
            List<Key>& keys = trackOf(*findLayerOrGroup(effect, id_.layer), property_)->keys;
            float& value = std::ranges::find(keys, held.time, &Key::time)->value[state_.heldNumber];
            const float span = range_.max - range_.min;
            value = std::clamp(tidied(value - moved.y / (height_ - 2 * padding()) * span,
                                      std::pow(10, 2 - std::floor(std::log10(span)))),
                               property_.allowed.min, property_.allowed.max);
        }
        const float from = start() + held.time;
        const float to = axis_.snapped(std::clamp(from + axis_.timeAt(axis_.left + moved.x), 0.f, axis_.length));
        moveKeys(editor_, std::move(effect), state_.draggedKeys, moved.x == 0 ? 0 : to - from);
    }

    void selectSpan() {
        const auto [from, to] = std::minmax({state_.grabbedAt, axis_.mouseTime()});
        selected_ = state_.draggedKeys;
        for (const Key& key : track().keys) {
            if (start() + key.time >= from && start() + key.time <= to) selected_.insert(idOf(key));
        }
        ImGui::GetWindowDrawList()->AddRectFilled({axis_.xOf(from), corner_.y}, {axis_.xOf(to), corner_.y + height_},
                                                  theme::withAlpha(theme::kText, 0.12f));
    }

    void menu() {
        ImGui::OpenPopupOnItemClick("keys");
        if (!beginMenuPopup("keys")) return;
        const bool any = hasSelectedKeys(editor_);
        const auto first =
            std::ranges::find_if(track().keys, [&](const Key& key) { return selected_.contains(idOf(key)); });
        const int current = first == track().keys.end() ? -1 : static_cast<int>(first->ease);
        heading("On to the next key");
        for (int i = 0; const Option& option : easeOptions()) {
            if (menuItem(option.label, "", i == current, any)) easeKeys(editor_, static_cast<Ease>(i));
            landmark("ease", option.id);
            if (!option.help.empty()) tooltip(option.label, option.help);
            ++i;
        }
        ImGui::Separator();
        if (menuItem("Repeat these keys for ever", "", track().repeats)) toggleRepeat(editor_, id_);
        landmark("keys", "repeat");
        ImGui::Separator();
        if (any) commandMenuItem(editor_, "copyLayer");
        if (!editor_.copiedKeys.empty()) commandMenuItem(editor_, "pasteLayer");
        if (any) commandMenuItem(editor_, "deleteLayer", tr("Delete keys"));
        endMenuPopup();
    }

    // That of a colour shows the colour.
    void drawLine() const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const Track& keyed = track();
        const float from = keyed.repeats ? axis_.left : placeOf(keyed.keys.front(), 0).x;
        const float to = keyed.repeats ? axis_.right : placeOf(keyed.keys.back(), 0).x;
        const float y = yOf(0);
        if (kindOf(property_) != ValueKind::Color) {
            canvas.AddRectFilled({from, y - px(1)}, {to, y + px(1)}, theme::kPressed);
            return;
        }
        for (int i = 0; i < static_cast<int>((to - from) / px(2)); ++i) {
            const float x = from + static_cast<float>(i) * px(2);
            const Numbers color = keyed.at(axis_.timeAt(x) - start());
            canvas.AddRectFilled({x, y - px(3)}, {x + px(2), y + px(3)},
                                 ImGui::GetColorU32({color[0], color[1], color[2], std::max(0.15f, color[3])}));
        }
    }

    void drawCurves() const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled({axis_.left, corner_.y + px(1)}, {axis_.right, corner_.y + height_ - px(1)},
                             theme::kChrome, px(4));
        ImGui::PushFont(nullptr, theme::kSmallFontSize - 1);
        for (const float value : {range_.min, range_.max}) {
            const std::string figure = fmt::format("{:.4g}", value);
            canvas.AddRectFilled({axis_.left, yOf(value)}, {axis_.right, yOf(value) + 1}, theme::kField);
            drawClippedText({axis_.right - textWidth(figure) - px(4), yOf(value) - px(value == range_.min ? 14 : 0)},
                            px(80), figure, theme::kDim);
        }
        ImGui::PopFont();
        const Track& keyed = track();
        const float begins = start();
        for (std::size_t number = 0; number < shownNumbers(); ++number) {
            for (int i = 0; i <= static_cast<int>(axis_.right - axis_.left); i += 2) {
                const float x = axis_.left + static_cast<float>(i);
                canvas.PathLineTo({x, yOf(keyed.at(axis_.timeAt(x) - begins)[number])});
            }
            strokePath(canvas, shownNumbers() == 1 ? theme::kAccent : kCurveColors.at(number), px(1) * 1.5f);
        }
    }

    void drawKeys() const {
        for (std::size_t i = 0; const Key& key : track().keys) {
            const bool selected = selected_.contains(idOf(key)) && editor_.document().isSelected(id_.layer);
            for (std::size_t number = 0; number < shownNumbers(); ++number) {
                drawDiamond(placeOf(key, number), px(7), theme::kPanel);
                drawDiamond(placeOf(key, number), px(5), selected ? theme::kText : theme::kAccent);
            }
            const Vec2 at = toVec2(placeOf(key, 0));
            landmarkAt(fmt::format("key.{}.{}", name_, i++), {at - Vec2{1, 1}, at + Vec2{1, 1}});
        }
    }

    const TimeAxis& axis_;
    Editor& editor_;
    PanelState& state_;
    std::set<KeyId>& selected_;
    TrackId id_;
    const Property& property_;
    ImVec2 corner_;
    bool isCurve_;
    float height_;
    std::string name_;  // for landmarks
    Range range_;
};

}  // namespace

void drawKeyRow(const TimeAxis& axis, TrackId id, int depth) {
    const IdScope scope(propertyWith(id.setting).id);
    if (findTrack(axis.editor.document().effect(), id) != nullptr) KeyRow(axis, id).draw(depth);
}

}  // namespace mote
