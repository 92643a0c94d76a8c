
#include "core/model/direction/groups.h"
#include "editor/actions/playback_actions.h"
#include "editor/ui/timeline/time_axis.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr float kRuler = 34;

constexpr float kGutter = 128;
constexpr float kWideGutter = 160;  // for groups and keys
// Until the artist sizes it.
constexpr float kMostRows = 6;
constexpr float kMostRowsWhenDirected = 9;
constexpr Range kLengths{0.25f, 120};  // s

bool hasPhaseRow(const Effect& effect) { return !effect.direction.phases.empty() || !effect.direction.markers.empty(); }

float heightOfKeyRow(const Tab& tab, TrackId id) {
    return tab.widgets.tracksAsCurves.contains(id) ? kCurveRow : kTimelineRow;
}

// Unscaled.
float heightOfRows(const Tab& tab) {
    float height = hasPhaseRow(tab.document.effect()) ? kTimelineRow : 0;
    for (const OutlineRow& row : tab.listedRows()) {
        height += kTimelineRow;
        for (const Track& track : findLayerOrGroup(tab.document.effect(), row.id)->particles.extensions.tracks)
            height += heightOfKeyRow(tab, {row.id, track.setting});
    }
    return height;
}

bool hasOnlyLayerRows(const Effect& effect) {
    return effect.groups.empty() && !hasPhaseRow(effect) && std::ranges::all_of(effect.layers, [](const Layer& layer) {
               return layer.particles.extensions.tracks.empty();
           });
}

class Timeline {
public:
    Timeline(Editor& editor, PanelState& state, float left, float right)
        : editor_(editor), playback_(editor.playback()), state_(state), axis_(editor, state, left, right) {}

    void draw() {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (editor_.settings.showsTimeline) gutterHead();
        ruler(corner.y);
        if (editor_.settings.showsTimeline) {
            ImGui::SetCursorScreenPos(corner + ImVec2(0, px(kRuler + 2)));
            ImGui::BeginChild("bars", {ImGui::GetContentRegionAvail().x + px(8), 0});
            rows();
            const float top = ImGui::GetWindowPos().y;
            shadePhases(axis_, top, top + ImGui::GetWindowHeight());
            playhead(top, top + ImGui::GetWindowHeight());
            ImGui::EndChild();
        }
        if (!ImGui::IsAnyItemActive() && state_.lengthBeforeDrag)
            editor_.tab().preview.chosenLength = *std::exchange(state_.lengthBeforeDrag, {});
    }

private:
    float xOf(float seconds) const { return axis_.xOf(seconds); }
    float xOfPlayhead() const { return xOf(editor_.tab().playhead()); }
    float xOfFrame(int frame) const { return xOf(static_cast<float>(frame) / playback_.fps()); }
    int mouseFrame() const { return playback_.frameAt(std::clamp(axis_.mouseTime(), 0.f, axis_.length)); }

    static void row(float height, const Action& draw) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        draw();
        ImGui::SetCursorScreenPos(corner);
        ImGui::Dummy({1, px(height) - ImGui::GetStyle().ItemSpacing.y});
    }

    void rows() {
        // A copy, since a row may edit it.
        const Effect effect = editor_.document().effect();
        if (hasPhaseRow(effect)) row(kTimelineRow, [&] { drawPhaseRow(axis_); });
        for (const OutlineRow& each : editor_.tab().listedRows()) {
            const IdScope scope(each.id);
            const Layer& layer = *findLayerOrGroup(effect, each.id);
            const ImVec2 top = ImGui::GetCursorScreenPos();
            row(kTimelineRow, [&] { drawLayerRow(axis_, layer, each.depth); });
            for (const Track& track : layer.particles.extensions.tracks) {
                const TrackId id{layer.id, track.setting};
                row(heightOfKeyRow(editor_.tab(), id), [&] { drawKeyRow(axis_, id, each.depth); });
            }
            if (layer.id != editor_.document().subject().id) continue;
            // With its keys, also when it gains a row of them.
            const float height = ImGui::GetCursorScreenPos().y - top.y - ImGui::GetStyle().ItemSpacing.y;
            ImGui::SetCursorScreenPos(top);
            ImGui::Dummy({1, height});
            revealOnce(layer.id ^ static_cast<int>(layer.particles.extensions.tracks.size() << 20),
                       state_.layerInTimeline);
        }
    }

    void gutterHead() {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(5));
        commandIcon(editor_, "lockSeed", editor_.tab().preview.seedLocked ? icon::kLocked : icon::kUnlocked);
        ImGui::SameLine(0, px(2));
        commandIcon(editor_, "reroll", icon::kDice);
        ImGui::SameLine(0, px(4));
        float length = axis_.length;
        if (numberField("timeline.length", length, {.usual = {0, 20}, .allowed = kLengths, .unit = unit::kSeconds},
                        px(64)))
            editor_.tab().preview.chosenLength = length;
        tooltip("Timeline length", "Scroll over the ruler to change it, and double-click there to fit the effect.");
    }

    void ruler(float top) {
        const float bottom = top + px(kRuler);
        axis_.grip("ruler", axis_.left, axis_.right, top, px(kRuler), ImGuiMouseCursor_Arrow);
        scrub();
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled({axis_.left, top}, {axis_.right, bottom}, theme::kChrome, px(4));
        graph(top + px(6), bottom);
        shadePhases(axis_, top, bottom);
        ticks(top, bottom);
        if (playback_.loop) loopRange(top, bottom);
        playhead(top, bottom);
        const float x = xOfPlayhead();
        landmarkAt("timeline.playhead", {{x, top}, {x, bottom}});
        canvas.AddTriangleFilled({x - px(5), top}, {x + px(6), top}, {x + 0.5f, top + px(7)}, theme::kAccent);
    }

    void scrub() {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered() && io.MouseWheel != 0)
            editor_.tab().preview.chosenLength =
                std::clamp(axis_.length * std::pow(0.8f, io.MouseWheel), kLengths.min, kLengths.max);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) state_.lengthBeforeDrag = 0;
        if (ImGui::IsItemActivated()) state_.grabbedAt = std::clamp(axis_.mouseTime(), 0.f, axis_.length);
        const int start = playback_.frameAt(state_.grabbedAt);
        if (ImGui::IsItemActive() && io.KeyShift) {
            if (start != mouseFrame()) playback_.loop = {std::min(start, mouseFrame()), std::max(start, mouseFrame())};
        } else if (ImGui::IsItemActive() && (playback_.isPlaying() || mouseFrame() != playback_.frame())) {
            playback_.setPlaying(false);
            playback_.scrubTo(mouseFrame());
        }
        const std::vector<std::size_t>& counts = editor_.tab().analysis.cost().counts;
        if (const auto frame = static_cast<std::size_t>(mouseFrame()); frame < counts.size())
            tooltip(tr("Frame {}: {}", frame, counted(counts[frame], "{} particle", "{} particles")),
                    "Drag to scrub. Shift-drag to loop a range.");
    }

    void graph(float top, float bottom) const {
        const Cost& cost = editor_.tab().analysis.cost();
        for (int i = 0; cost.peak.particles > 0 && i < static_cast<int>(axis_.right - axis_.left); ++i) {
            const auto frame = static_cast<std::size_t>(
                playback_.frameAt(static_cast<float>(i) / (axis_.right - axis_.left) * axis_.length));
            if (frame >= cost.counts.size()) break;
            const float share = static_cast<float>(cost.counts[frame]) / static_cast<float>(cost.peak.particles);
            const float x = axis_.left + static_cast<float>(i);
            ImGui::GetWindowDrawList()->AddRectFilled({x, std::lerp(bottom, top, share)}, {x + 1, bottom},
                                                      theme::kHover);
        }
    }

    void ticks(float top, float bottom) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const float pixelsASecond = (axis_.right - axis_.left) / axis_.length;
        for (int frame = 0; pixelsASecond / playback_.fps() >= px(4) && frame < playback_.frameAt(axis_.length);
             ++frame)
            canvas.AddRectFilled({xOfFrame(frame), bottom - px(4)}, {xOfFrame(frame) + 1, bottom}, theme::kPressed);
        constexpr std::array kSteps{0.05f, 0.1f, 0.25f, 0.5f, 1.f, 2.f, 5.f, 10.f, 30.f, 120.f};
        const float step =
            *std::find_if(kSteps.begin(), kSteps.end() - 1, [&](float s) { return s * pixelsASecond >= px(52); });
        ImGui::PushFont(nullptr, theme::kSmallFontSize - 1);
        for (int i = 0; xOf(static_cast<float>(i) * step) < axis_.right - px(44); ++i) {
            const float x = xOf(static_cast<float>(i) * step);
            if (i > 0) canvas.AddRectFilled({x, bottom - px(12)}, {x + 1, bottom}, theme::kDim);
            drawClippedText({x + px(4), top + px(13)}, px(48), fmt::format("{:.3g} s", static_cast<float>(i) * step),
                            theme::kDim);
        }
        ImGui::PopFont();
    }

    void loopRange(float top, float bottom) {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled({xOfFrame(playback_.loop->first), top}, {xOfFrame(playback_.loop->last), bottom},
                             theme::withAlpha(theme::kLoop, 0.16f));
        for (const auto& [id, end] : {std::pair("loopFrom", &FrameRange::first), {"loopTo", &FrameRange::last}}) {
            const float x = xOfFrame((*playback_.loop).*end);
            if (axis_.grip(id, x - px(4), x + px(4), top, bottom - top, ImGuiMouseCursor_ResizeEW))
                setLoopEnd(editor_, end, mouseFrame());
            canvas.AddRectFilled({x - px(1), top}, {x + px(2), bottom}, theme::kLoop, px(1));
        }
    }

    void playhead(float top, float bottom) const {
        const float x = xOfPlayhead();
        ImGui::GetWindowDrawList()->AddRectFilled({x, top}, {x + px(1), bottom}, theme::kAccent);
    }

    Editor& editor_;
    Playback& playback_;
    PanelState& state_;
    TimeAxis axis_;
};

}  // namespace

float timelineRowsHeight(const Editor& editor, Range rows) {
    const float most = hasOnlyLayerRows(editor.document().effect()) ? kMostRows : kMostRowsWhenDirected;
    const float fitted = std::min(heightOfRows(editor.tab()), kTimelineRow * most);
    return std::clamp(editor.settings.timelineHeight > 0 ? editor.settings.timelineHeight : fitted, rows.min, rows.max);
}

float timelineHeight(const Editor& editor, Range rows) {
    return px(kRuler + 8) + (editor.settings.showsTimeline ? px(timelineRowsHeight(editor, rows)) : 0);
}

void drawTimeline(Editor& editor, PanelState& state) {
    const float x = ImGui::GetCursorScreenPos().x;
    const float gutter = hasOnlyLayerRows(editor.document().effect()) ? kGutter : kWideGutter;
    const float left = x + px(editor.settings.showsTimeline ? gutter : 0);
    Timeline(editor, state, left, std::max(left + 10, x + ImGui::GetContentRegionAvail().x - px(6))).draw();
}

}  // namespace mote
