#include "core/model/direction/groups.h"
#include "core/model/timing.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/shown_effect.h"
#include "editor/actions/layer_actions.h"
#include "editor/ui/timeline/time_axis.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

float edgeOf(const TimeAxis& axis, const Timing& timing) {
    return std::max(axis.xOf(timing.lastBirth), axis.xOf(timing.start) + px(8));
}

void editBar(const TimeAxis& axis, const Layer& stored, float top) {
    Editor& editor = axis.editor;
    const Timing timing = timingOf(stored, editor.document().effect());
    const auto takeHold = [&](float seconds) {
        if (!axis.takeHold(seconds)) return;
        editor.tab().widgets.selectedKeys.clear();
        ImGui::GetIO().KeyMods != 0 ? selectByClick(editor, stored.id) : editor.document().focusOn(stored.id);
    };
    const auto change = [&](const char* label, const auto& edit) {
        if (editor.document().subject().id != stored.id) return;
        Layer layer = shownLayer(editor.tab(), editor.document().subject());
        edit(layer);
        editShownSubject(editor, label, std::move(layer));
    };
    const float edge = edgeOf(axis, timing);
    const bool moved =
        axis.grip("bar." + stored.name, axis.xOf(timing.start), std::max(axis.xOf(timing.end), edge + px(24)), top,
                  px(kTimelineRow), ImGuiMouseCursor_Hand);
    takeHold(timing.start);
    const std::string start = tr("Starts at frame {}", editor.playback().frameAt(timing.start));
    if (ImGui::IsItemActive() && ImGui::BeginTooltip()) {
        text(start);
        ImGui::EndTooltip();
    }
    tooltip(start, "Drag to delay it, with its keys. The faint part is its last particles dying.");
    if (moved) {
        change("Change the delay", [&](Layer& layer) {
            layer.delay = std::max(
                0.f, tidied(layer.delay + axis.snapped(std::min(axis.heldTime(), axis.length)) - timing.start, 1e5));
        });
    }
    // Bursts that do not repeat have no use for a duration.
    ParticleDescription endless = stored.particles;
    endless.duration = kEndless;
    if (stored.isGroup || !std::isinf(endless.emissionTime())) return;
    const bool stretched =
        axis.grip("end." + stored.name, edge - px(3), edge + px(5), top, px(kTimelineRow), ImGuiMouseCursor_ResizeEW);
    takeHold(timing.lastBirth);
    tooltip("Duration", "Drag to change how long it emits. Past the right edge, it is endless.");
    if (!stretched) return;
    change("Change the duration", [&](Layer& layer) {
        layer.particles.duration =
            axis.heldTime() >= axis.length ? kEndless : std::max(0.f, axis.snapped(axis.heldTime() - timing.start));
    });
}

void drawBar(const TimeAxis& axis, const Layer& layer, float top, bool selected, bool triggered) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const Effect& effect = axis.editor.document().effect();
    const Timing timing = timingOf(layer, effect);
    const ImU32 ofLayer = triggered ? theme::kExtension : theme::kAccent;
    const ImU32 color = layer.isGroup ? theme::kLabel : ofLayer;
    const float strength = (selected ? 0.9f : 0.55f) * (isShown(layer, effect) ? 1 : 0.3f);
    const float from = top + px(layer.isGroup ? 7 : 5);
    const float to = top + px(kTimelineRow) - (from - top);
    const float edge = edgeOf(axis, timing);
    const ImU32 tail = theme::withAlpha(color, strength * 0.45f);
    const ImU32 gone = theme::withAlpha(color, strength * 0.12f);
    if (axis.xOf(timing.end) > edge)
        canvas.AddRectFilledMultiColor({edge, from + px(2)}, {axis.xOf(timing.end), to - px(2)}, tail, gone, gone,
                                       tail);
    canvas.AddRectFilled({axis.xOf(timing.start), from}, {edge, to}, theme::withAlpha(color, strength), px(3));
    if (std::isinf(timing.lastBirth) && !layer.isGroup)
        drawClippedText({edge - px(20), top + px(3)}, px(20), icon::kEndless, theme::kOnAccent);
    for (const Burst& burst : triggered ? List<Burst>() : layer.particles.extensions.emission.bursts) {
        for (int i = 0; i < (burst.every > 0 ? 200 : 1); ++i) {
            const float at = timing.start + burst.time + burst.every * static_cast<float>(i);
            if (at <= std::min(timing.lastBirth, axis.length))
                canvas.AddCircleFilled({axis.xOf(at) + px(4), (from + to) / 2}, px(2), theme::kOnAccent);
        }
    }
}

}  // namespace

void drawLayerRow(const TimeAxis& axis, const Layer& layer, int depth) {
    const Document& document = axis.editor.document();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool selected = document.isSelected(layer.id);
    axis.grip("row." + layer.name, corner.x, axis.right, corner.y, px(kTimelineRow), ImGuiMouseCursor_Arrow);
    if (ImGui::IsItemActivated()) selectByClick(axis.editor, layer.id);
    if (!ImGui::IsItemVisible() && !selected) return;
    if (selected)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {axis.right, corner.y + px(kTimelineRow)}, theme::kRaised,
                                                  px(4));
    const ImVec2 name = corner + ImVec2(px(6 + 8 * static_cast<float>(depth)), px(4));
    ImGui::PushFont(layer.isGroup ? theme::boldFont() : nullptr, 0);
    drawClippedName(name, axis.left - name.x - px(6), layer.name, selected ? theme::kText : theme::kDim);
    ImGui::PopFont();
    const bool triggered = parentOf(document.effect(), layer) != nullptr;
    if (!triggered) editBar(axis, layer, corner.y);
    drawBar(axis, *findLayerOrGroup(document.effect(), layer.id), corner.y, selected, triggered);
}

}  // namespace mote
