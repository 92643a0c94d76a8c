#include <ranges>

#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "editor/actions/direction/path_actions.h"
#include "editor/actions/direction/shown_effect.h"
#include "editor/actions/handles.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/scene_drawing.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr float kZoomANotch = 1.15f;

// A light line over a dark one shows on any background.
void drawGuide(const Guide& guide, ImVec2 corner) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 light = theme::withAlpha(guide.extension ? theme::kExtension : theme::kText, 0.7f);
    for (const auto& [color, thickness] : {std::pair(IM_COL32(0, 0, 0, 110), px(3)), {light, px(1) * 1.2f}}) {
        for (const Vec2 point : guide.line) canvas.PathLineTo(corner + toImVec2(point));
        strokePath(canvas, color, thickness);
        const Vec2 shaft = guide.line.back() - guide.line.front();
        if (!guide.arrow || shaft.length() < px(16)) continue;
        const ImVec2 along = toImVec2(shaft * (px(5) / shaft.length()));
        const ImVec2 tip = corner + toImVec2(guide.line.back()) - along;
        for (const ImVec2 point :
             {tip - along * 1.5f + ImVec2(along.y, -along.x), tip, tip - along * 1.5f - ImVec2(along.y, -along.x)})
            canvas.PathLineTo(point);
        strokePath(canvas, color, thickness);
    }
}

void drawHandle(const StageHandle& handle, ImVec2 corner, bool lit) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 at = corner + toImVec2(handle.at);
    const ImU32 idle = handle.extension ? theme::kExtension : theme::kText;
    for (const auto& [color, rim] :
         {std::pair(IM_COL32(0, 0, 0, 200), px(1) * 1.5f), {lit ? theme::kAccent : idle, 0.f}}) {
        const ImVec2 half(px(4) + rim, px(4) + rim);
        if (handle.shape == StageHandle::Shape::Dot) canvas.AddCircleFilled(at, px(5) + rim, color);
        if (handle.shape == StageHandle::Shape::Ring) canvas.AddCircle(at, px(8), color, 0, px(2) + 2 * rim);
        if (handle.shape == StageHandle::Shape::Target) {
            canvas.AddCircle(at, px(10), color, 0, px(2) + 2 * rim);
            canvas.AddCircleFilled(at, px(3) + rim, color);
        }
        if (handle.shape == StageHandle::Shape::Plus) {
            for (const ImVec2 arm : {ImVec2(half.x, px(1) + rim), ImVec2(px(1) + rim, half.y)})
                canvas.AddRectFilled(at - arm, at + arm, color);
        }
        if (handle.shape == StageHandle::Shape::Square) canvas.AddRectFilled(at - half, at + half, color, px(1));
    }
    landmarkAt("handle." + handle.id, {toVec2(at) - Vec2{1, 1}, toVec2(at) + Vec2{1, 1}});
}

// The left side of the stage, or all of it, as the last item.
class Stage {
public:
    Stage(Editor& editor, PanelState& state)
        : editor_(editor), tab_(editor.tab()), state_(state), corner_(ImGui::GetItemRectMin()) {}

    void handleInput() {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered() && io.MouseWheel != 0)
            tab_.view.zoomAt(mouse(), std::pow(kZoomANotch, io.MouseWheel));
        if (tab_.preview.followsMouse && ImGui::IsItemHovered())
            tab_.playback.dragTo(tab_.view.toWorld(mouse()) - anchorOf(tab_.document.effect()));
        if (pathBeingDrawn(tab_) == nullptr) tab_.widgets.pathTool.reset();
        if (takesPathTool()) return;
        if (ImGui::IsItemHovered() && isRightClick()) act(&StageHandle::rightClick);
        if (!ImGui::IsItemActive()) {
            state_.heldHandle.clear();
            return;
        }
        const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyAlt;
        if (ImGui::IsItemActivated()) {
            if (left) grab();
        } else if (!state_.heldHandle.empty()) {
            if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) dragHandle();
        } else if (const Vec2 moved = toVec2(io.MouseDelta); moved != Vec2{} && left) {
            tab_.playback.dragTo(tab_.playback.drag() + tab_.view.toWorld(mouse()) -
                                 tab_.view.toWorld(mouse() - moved));
        } else if (moved != Vec2{}) {
            tab_.view.panBy(moved);
        }
    }

    void drawOverlay() const {
        const Overlay shown = overlay();
        for (const Guide& guide : shown.guides) drawGuide(guide, corner_);
        const StageHandle* lit = state_.heldHandle.empty() ? underMouse(shown) : held(shown);
        for (const StageHandle& handle : std::views::reverse(shown.handles)) {
            drawHandle(handle, corner_, &handle == lit);
            if (handle.hasDial) badge(corner_ + ImVec2(px(8), tab_.view.size().y - px(8)), {0, 1}, tr("Gravity"));
        }
        if (tab_.widgets.pathTool) drawCrosshair();
        if (!lit || tab_.widgets.pathTool) return;
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        const bool right = lit->at.x > tab_.view.size().x * 0.6f;
        badge(corner_ + toImVec2(lit->at) + ImVec2(px(right ? -14 : 14), px(-10)), {right ? 1.f : 0.f, 1}, lit->label);
    }

private:
    OverlayView shownView() const {
        const Playback& playback = tab_.playback;
        return {tab_.view,     ImGui::GetStyle().FontScaleDpi, playback.drag(), playback.time(), playback.clock(),
                playback.fps()};
    }

    Overlay overlay() const {
        const bool draws = tab_.widgets.pathTool.has_value();
        if (!draws && (!editor_.settings.showsHandles || tab_.preview.followsMouse || tab_.preview.scenario.moves()))
            return {};
        const Effect effect = shownEffect(tab_);
        const Layer& subject = *findLayerOrGroup(effect, tab_.document.subject().id);
        if (draws) {
            Overlay paths;
            addPathHandles(effect, subject, shownView(), paths);
            return paths;
        }
        if (editor_.settings.page == Page::Effect && effect.scene.backdrop.image)
            return backdropOverlay(effect.scene, tab_.view);
        return layerOverlay(effect, subject, shownView());
    }

    // A drag with that button pans.
    static bool isRightClick() {
        return ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
               ImGui::GetMouseDragDelta(ImGuiMouseButton_Right, px(3)) == ImVec2();
    }

    // Returns whether the tool has taken the input.
    bool takesPathTool() {
        const std::optional<PathTool> tool = tab_.widgets.pathTool;
        const ImGuiIO& io = ImGui::GetIO();
        const bool wasDrawing = std::exchange(state_.isDrawing, state_.isDrawing && ImGui::IsItemActive());
        if (!tool) return state_.isDrawing;
        const bool isShape = pathBeingDrawn(tab_)->isShape();
        const bool byKey = !io.WantTextInput && (ImGui::IsKeyPressed(ImGuiKey_Escape) ||
                                                 (tool->hasBegun && ImGui::IsKeyPressed(ImGuiKey_Enter)));
        if (byKey || (ImGui::IsItemHovered() && isRightClick()) || (isShape && wasDrawing && !state_.isDrawing)) {
            putDownPathTool(editor_);
            return true;
        }
        if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyAlt) {
            state_.isDrawing = true;
            state_.grabOffset = mouse();
            if (!isShape) pressPathTool(editor_, shownView(), mouse(), io.KeyShift);
        } else if (state_.isDrawing && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4))) {
            dragPathTool(editor_, shownView(), state_.grabOffset, mouse(), io.KeyShift);
        }
        return state_.isDrawing;
    }

    static void drawCrosshair() {
        const ImVec2 at = ImGui::GetMousePos();
        for (const ImVec2 arm : {ImVec2(px(9), 0), ImVec2(0, px(9))})
            drawGuide({{toVec2(at - arm), toVec2(at + arm)}, true}, {});
    }

    // Does that of the handle under the pointer, if it has one.
    bool act(std::function<void(Effect&)> StageHandle::* action) {
        const Overlay shown = overlay();
        const StageHandle* handle = underMouse(shown);
        if (handle == nullptr || !(handle->*action)) return false;
        Effect effect = shownEffect(tab_);
        (handle->*action)(effect);
        tryEdit(editor_, [&] { editShown(editor_, handle->undoLabel, effect); });
        return true;
    }

    const StageHandle* underMouse(const Overlay& shown) const {
        const auto distance = [&](const StageHandle& handle) { return (handle.at - mouse()).length(); };
        const auto nearest = std::ranges::min_element(shown.handles, {}, distance);
        return nearest != shown.handles.end() && distance(*nearest) <= px(11) ? &*nearest : nullptr;
    }

    const StageHandle* held(const Overlay& shown) const {
        const auto found = std::ranges::find(shown.handles, state_.heldHandle, &StageHandle::id);
        return found == shown.handles.end() ? nullptr : &*found;
    }

    void grab() {
        const Overlay shown = overlay();
        if (const StageHandle* handle = underMouse(shown)) {
            state_.heldHandle = handle->press ? handle->becomes : handle->id;
            state_.grabOffset = handle->at - mouse();
            if (handle->layerId != 0) tab_.document.focusOn(handle->layerId);
            if (!act(&StageHandle::press) && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                act(&StageHandle::doubleClick);
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            tab_.playback.dragTo({});
        }
    }

    void dragHandle() {
        const Overlay shown = overlay();
        const StageHandle* handle = held(shown);
        if (!handle) return;
        Effect effect = shownEffect(tab_);
        handle->drag(effect, mouse() + state_.grabOffset, ImGui::GetIO().KeyCtrl);
        tryEdit(editor_, [&] { editShown(editor_, handle->undoLabel, effect); });
    }

    Vec2 mouse() const { return toVec2(ImGui::GetMousePos() - corner_); }

    Editor& editor_;
    Tab& tab_;
    PanelState& state_;
    ImVec2 corner_;
};

void drawSide(Tab& tab, Pictures& pictures, int side) {
    const std::size_t stride = pictures.stage(tab, side);
    ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    drawSceneGuides(tab.document.effect().scene, tab.view);
    std::string shortfall = stride > 1 ? tr("Too much to draw here: showing 1 particle in {}", stride) : "";
    if (tab.playback.isHeavy() && tab.playback.isPlaying())
        shortfall += (shortfall.empty() ? "" : "  ·  ") + tr("Playing slowly");
    const ImVec2 middle((ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2,
                        ImGui::GetItemRectMin().y + px(66));
    if (!shortfall.empty()) badge(middle, {0.5f, 0}, shortfall, theme::kWarning);
    ImGui::PopClipRect();
}

void variantLabels(const Tab& tab, ImVec2 corner) {
    const std::vector<std::pair<std::string, Vec2>> shown = tab.shownVariants();
    if (shown.size() == 1 && tab.variant() != nullptr)
        badge(corner + ImVec2(px(8), px(62)), {0, 0}, tr("Variant: {}", shown[0].first), theme::kPhase);
    for (std::size_t i = 0; shown.size() > 1 && i < shown.size(); ++i) {
        const Vec2 below = Vec2{tab.bounds().center().x, tab.bounds().min.y} + shown[i].second;
        badge(corner + toImVec2(tab.view.toPixel(below)), {0.5f, 0.5f},
              shown[i].first.empty() ? tr("Original") : shown[i].first, i == 0 ? theme::kPhase : theme::kLabel);
    }
}

// What the path tool wants; or else a button for the trigger that the effect waits for.
void prompt(Editor& editor, ImVec2 bottomMiddle) {
    if (const PathGeometry* path = pathBeingDrawn(editor.tab())) {
        const char* hint = path->isShape()
                               ? "Drag from corner to corner  ·  Shift keeps it square  ·  Esc leaves it as it is"
                               : "Click along the path  ·  Drag to bend, Shift for a corner  ·  Enter ends it";
        badge(bottomMiddle, {0.5f, 1}, tr(hint), theme::kExtension);
        return;
    }
    const std::vector<Phase>& phases = editor.document().effect().direction.phases;
    if (phases.empty()) return;
    const std::optional<std::size_t> awaited = editor.playback().clock().awaited();
    const std::string label = fmt::format(
        "{} {}", icon::kTrigger, excerpt(phases[std::min(awaited.value_or(phases.size()), phases.size() - 1)].trigger));
    ImGui::SetCursorScreenPos(bottomMiddle - ImVec2(buttonWidth(label) / 2, ImGui::GetFrameHeight()));
    commandButton(editor, "fire", label, buttonWidth(label),
                  awaited && editor.tab().playhead() > phases[*awaited].from ? Emphasis::Primary : Emphasis::Plain);
}

void overdrawLegend(ImVec2 bottomMiddle) {
    constexpr std::array kLayers{1, 2, 4, 8, 16, 32, 64};
    const ImVec2 cell(px(30), px(20));
    ImVec2 at = bottomMiddle - ImVec2(cell.x * kLayers.size() / 2, cell.y);
    badge({bottomMiddle.x, at.y - px(3)}, {0.5f, 1}, tr("Times that each pixel is drawn"));
    for (const int layers : kLayers) {
        const auto heat = [&](std::size_t channel) {
            return std::min(1.f, kOverdrawHeat[channel] * static_cast<float>(layers));
        };
        ImGui::GetWindowDrawList()->AddRectFilled(at, at + cell, ImGui::GetColorU32({heat(0), heat(1), heat(2), 1}));
        const std::string label = std::to_string(layers);
        drawClippedText(at + ImVec2((cell.x - textWidth(label)) / 2, px(2)), cell.x, label,
                        layers > 8 ? theme::kOnAccent : theme::kText);
        at.x += cell.x;
    }
}

void toolbar(Editor& editor, ImVec2 topRight) {
    constexpr auto kTools = std::to_array<std::pair<const char*, const char*>>({{"handles", icon::kHandles},
                                                                                {"followMouse", icon::kMouse},
                                                                                {"grid", icon::kGrid},
                                                                                {"overdraw", icon::kOverdraw},
                                                                                {"compare", icon::kCompare}});
    const float step = ImGui::GetFrameHeight() + px(2);
    const ImVec2 corner = topRight - ImVec2(step * kTools.size() + px(2), 0);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, topRight + ImVec2(0, step + px(2)),
                                              theme::withAlpha(theme::kPanel, 0.85f), px(6));
    for (float i = 0; const auto& [id, glyph] : kTools) {
        ImGui::SetCursorScreenPos(corner + ImVec2(px(2) + step * i++, px(2)));
        commandIcon(editor, id, glyph);
    }
}

}  // namespace

void drawViewport(Editor& editor, Pictures& pictures, PanelState& state) {
    Tab& tab = editor.tab();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size(std::max(1.f, tab.preview.isSplit() ? std::floor((room.x - px(2)) / 2) : room.x),
                      std::max(1.f, room.y));
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton(
        "stage", size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    landmark("viewport");
    tab.view.resize({static_cast<int>(size.x), static_cast<int>(size.y)}, ImGui::GetStyle().FontScaleDpi);

    Stage stage(editor, state);
    stage.handleInput();
    tab.follow();
    drawSide(tab, pictures, 0);
    // Out of the way unless the pointer is here.
    const bool here = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                      (!ImGui::IsAnyItemActive() || ImGui::IsWindowFocused());
    if (here || ImGui::IsItemActive() || tab.widgets.pathTool) {
        ImGui::PushClipRect(corner, corner + size, true);
        stage.drawOverlay();
        ImGui::PopClipRect();
    }
    if (tab.preview.isSplit()) {
        ImGui::SameLine(0, px(2));
        ImGui::Dummy(size);
        landmark("viewport.other");
        drawSide(tab, pictures, 1);
    }
    variantLabels(tab, corner);
    prompt(editor, corner + ImVec2(size.x / 2, room.y - px(tab.preview.showsOverdraw ? 62 : 10)));
    if (tab.preview.showsOverdraw) overdrawLegend(corner + ImVec2(room.x / 2, room.y - px(8)));
    if (tab.playback.isSeeking()) badge(corner + ImVec2(room.x / 2, px(40)), {0.5f, 0}, tr("Catching up…"));
    for (int side = 0; side < (tab.preview.isSplit() ? 2 : 1); ++side) {
        ImGui::SetCursorScreenPos(corner + ImVec2(px(8) + static_cast<float>(side) * (size.x + px(2)), px(8)));
        drawEngineChooser(editor, side);
    }
    if (here) toolbar(editor, corner + ImVec2(room.x - px(8), tab.preview.isSplit() ? px(34) : px(8)));
}

}  // namespace mote
