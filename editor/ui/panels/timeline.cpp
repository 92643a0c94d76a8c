#include <ranges>

#include "core/model/timing.h"
#include "editor/actions/playback_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr float kRuler = 34;
constexpr float kRow = kTimelineRow;
constexpr float kGutter = 128;
constexpr std::size_t kMostRows = 6;   // until the artist sizes it
constexpr Range kLengths{0.25f, 120};  // s

class Timeline {
public:
    Timeline(Editor& editor, PanelState& state)
        : editor_(editor),
          playback_(editor.playback()),
          state_(state),
          length_(editor.tab().timelineLength()),
          left_(ImGui::GetCursorScreenPos().x + px(editor.settings.showsTimeline ? kGutter : 0)),
          right_(std::max(left_ + 10, ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - px(6))) {}

    void draw() {
        const float top = ImGui::GetCursorScreenPos().y;
        if (editor_.settings.showsTimeline) gutterHead();
        ruler(top);
        if (editor_.settings.showsTimeline) {
            ImGui::SetCursorScreenPos({left_ - px(kGutter), top + px(kRuler + 2)});
            ImGui::BeginChild("bars", {ImGui::GetContentRegionAvail().x + px(8), 0});
            const std::vector<Layer> layers = editor_.document().effect().layers;
            for (const Layer& layer : std::views::reverse(layers)) {
                const ImVec2 corner = ImGui::GetCursorScreenPos();
                row(layer);
                ImGui::SetCursorScreenPos(corner);
                ImGui::Dummy({1, px(kRow) - ImGui::GetStyle().ItemSpacing.y});
                if (layer.id == editor_.document().layer().id) revealOnce(layer.id, state_.layerInTimeline);
            }
            playhead(ImGui::GetWindowPos().y, ImGui::GetWindowPos().y + ImGui::GetWindowHeight());
            ImGui::EndChild();
        }
        if (!ImGui::IsAnyItemActive() && state_.lengthBeforeDrag)
            editor_.tab().preview.chosenLength = *std::exchange(state_.lengthBeforeDrag, {});
    }

private:
    float xOf(float seconds) const {
        return std::round(std::lerp(left_, right_, std::clamp(seconds / length_, 0.f, 1.f)));
    }
    // An endless effect plays on past the end, and the playhead comes round again.
    float xOfPlayhead() const {
        return xOf(playback_.time() > length_ ? std::fmod(playback_.time(), length_) : playback_.time());
    }
    float xOfFrame(int frame) const { return xOf(static_cast<float>(frame) / playback_.fps()); }
    float mouseTime() const { return (ImGui::GetMousePos().x - left_) / (right_ - left_) * length_; }
    int mouseFrame() const { return playback_.frameAt(std::clamp(mouseTime(), 0.f, length_)); }
    // To a whole frame, in five decimals.
    float snapped(float seconds) const {
        return std::round(static_cast<float>(playback_.frameAt(seconds)) / playback_.fps() * 1e5f) / 1e5f;
    }

    void gutterHead() {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(5));
        commandIcon(editor_, "lockSeed", editor_.tab().preview.seedLocked ? icon::kLocked : icon::kUnlocked);
        ImGui::SameLine(0, px(2));
        commandIcon(editor_, "reroll", icon::kDice);
        ImGui::SameLine(0, px(4));
        float length = length_;
        if (numberField("timeline.length", length, {.usual = {0, 20}, .allowed = kLengths, .unit = unit::kSeconds},
                        px(64)))
            editor_.tab().preview.chosenLength = length;
        tooltip("Timeline length", "Scroll over the ruler to change it, and double-click there to fit the effect.");
    }

    // An invisible button over that part of a row. Returns whether it is being dragged.
    bool grip(const std::string& id, float from, float to, float top, float height, ImGuiMouseCursor cursor) {
        ImGui::SetCursorScreenPos({from, top});
        ImGui::SetNextItemAllowOverlap();
        const float room = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - from;
        ImGui::InvisibleButton(id.c_str(), {std::max(1.f, std::min(to - from, room)), height});
        landmark("timeline", id);
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(cursor);
        // The ruler holds still under a drag.
        if (ImGui::IsItemActivated())
            state_.lengthBeforeDrag = std::exchange(editor_.tab().preview.chosenLength, length_);
        return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2);
    }

    void ruler(float top) {
        const float bottom = top + px(kRuler);
        grip("ruler", left_, right_, top, px(kRuler), ImGuiMouseCursor_Arrow);
        scrub();
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled({left_, top}, {right_, bottom}, theme::kChrome, px(4));
        graph(top + px(6), bottom);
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
                std::clamp(length_ * std::pow(0.8f, io.MouseWheel), kLengths.min, kLengths.max);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) state_.lengthBeforeDrag = 0;
        if (ImGui::IsItemActivated()) state_.grabbedAt = std::clamp(mouseTime(), 0.f, length_);
        const int start = playback_.frameAt(state_.grabbedAt);
        if (ImGui::IsItemActive() && io.KeyShift) {
            if (start != mouseFrame()) playback_.loop = {std::min(start, mouseFrame()), std::max(start, mouseFrame())};
        } else if (ImGui::IsItemActive() && (playback_.isPlaying() || mouseFrame() != playback_.frame())) {
            playback_.stepBy(mouseFrame() - playback_.frame());
        }
        const std::vector<std::size_t>& counts = editor_.tab().analysis.cost().counts;
        if (const auto frame = static_cast<std::size_t>(mouseFrame()); frame < counts.size())
            tooltip(tr("Frame {}: {}", frame, counted(counts[frame], "{} particle", "{} particles")),
                    "Drag to scrub. Shift-drag to loop a range.");
    }

    void graph(float top, float bottom) const {
        const Cost& cost = editor_.tab().analysis.cost();
        for (int i = 0; cost.peakParticles > 0 && i < static_cast<int>(right_ - left_); ++i) {
            const auto frame =
                static_cast<std::size_t>(playback_.frameAt(static_cast<float>(i) / (right_ - left_) * length_));
            if (frame >= cost.counts.size()) break;
            const float share = static_cast<float>(cost.counts[frame]) / static_cast<float>(cost.peakParticles);
            const float x = left_ + static_cast<float>(i);
            ImGui::GetWindowDrawList()->AddRectFilled({x, std::lerp(bottom, top, share)}, {x + 1, bottom},
                                                      theme::kHover);
        }
    }

    void ticks(float top, float bottom) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const float pixelsASecond = (right_ - left_) / length_;
        for (int frame = 0; pixelsASecond / playback_.fps() >= px(4) && frame < playback_.frameAt(length_); ++frame)
            canvas.AddRectFilled({xOfFrame(frame), bottom - px(4)}, {xOfFrame(frame) + 1, bottom}, theme::kPressed);
        constexpr std::array kSteps{0.05f, 0.1f, 0.25f, 0.5f, 1.f, 2.f, 5.f, 10.f, 30.f, 120.f};
        const float step =
            *std::find_if(kSteps.begin(), kSteps.end() - 1, [&](float s) { return s * pixelsASecond >= px(52); });
        ImGui::PushFont(nullptr, theme::kSmallFontSize - 1);
        for (int i = 0; xOf(static_cast<float>(i) * step) < right_ - px(44); ++i) {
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
            if (grip(id, x - px(4), x + px(4), top, bottom - top, ImGuiMouseCursor_ResizeEW))
                setLoopEnd(editor_, end, mouseFrame());
            canvas.AddRectFilled({x - px(1), top}, {x + px(2), bottom}, theme::kLoop, px(1));
        }
    }

    void playhead(float top, float bottom) const {
        const float x = xOfPlayhead();
        ImGui::GetWindowDrawList()->AddRectFilled({x, top}, {x + px(1), bottom}, theme::kAccent);
    }

    void row(const Layer& layer) {
        const IdScope scope(layer.id);
        Document& document = editor_.document();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const bool selected = document.layer().id == layer.id;
        grip("row." + layer.name, corner.x, right_, corner.y, px(kRow), ImGuiMouseCursor_Arrow);
        if (ImGui::IsItemActivated()) document.select(layer.id);
        if (!ImGui::IsItemVisible() && !selected) return;
        if (selected)
            ImGui::GetWindowDrawList()->AddRectFilled(corner, {right_, corner.y + px(kRow)}, theme::kRaised, px(4));
        drawClippedName(corner + ImVec2(px(6), px(4)), px(kGutter - 12), layer.name,
                        selected ? theme::kText : theme::kDim);
        const bool triggered = parentOf(document.effect(), layer) != nullptr;
        if (!triggered) editBar(layer, corner.y);
        drawBar(*findLayer(document.effect(), layer.id), corner.y, selected, triggered);
    }

    void editBar(Layer layer, float top) {
        Document& document = editor_.document();
        const Timing timing = timingOf(layer, document.effect());
        const auto takeHold = [&](float seconds) {
            if (!ImGui::IsItemActivated()) return;
            document.select(layer.id);
            state_.grabbedAt = std::min(seconds, length_) - mouseTime();
        };
        const float edge = std::max(xOf(timing.lastBirth), xOf(timing.start) + px(8));
        const bool moved = grip("bar." + layer.name, xOf(timing.start), std::max(xOf(timing.end), edge + px(24)), top,
                                px(kRow), ImGuiMouseCursor_Hand);
        takeHold(timing.start);
        tooltip(tr("Starts at frame {}", playback_.frameAt(timing.start)),
                "Drag to delay the layer. The faint part is its last particles dying.");
        if (moved) {
            layer.delay = snapped(std::min(mouseTime() + state_.grabbedAt, length_));
            document.editLayer("Change the delay", layer);
        }
        // Bursts that do not repeat have no use for a duration.
        ParticleDescription endless = layer.particles;
        endless.duration = kEndless;
        if (!std::isinf(endless.emissionTime())) return;
        const bool stretched =
            grip("end." + layer.name, edge - px(3), edge + px(5), top, px(kRow), ImGuiMouseCursor_ResizeEW);
        takeHold(timing.lastBirth);
        tooltip("Duration", "Drag to change how long it emits. Past the right edge, it is endless.");
        if (!stretched) return;
        const float end = mouseTime() + state_.grabbedAt;
        layer.particles.duration = end >= length_ ? kEndless : snapped(end - layer.delay);
        document.editLayer("Change the duration", layer);
    }

    void drawBar(const Layer& layer, float top, bool selected, bool triggered) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const Timing timing = timingOf(layer, editor_.document().effect());
        const ImU32 color = triggered ? theme::kExtension : theme::kAccent;
        const float strength = (selected ? 0.9f : 0.55f) * (layer.visible ? 1 : 0.3f);
        const float from = top + px(5);
        const float to = top + px(kRow - 5);
        const float edge = std::max(xOf(timing.lastBirth), xOf(timing.start) + px(8));
        const ImU32 tail = theme::withAlpha(color, strength * 0.45f);
        const ImU32 gone = theme::withAlpha(color, strength * 0.12f);
        if (xOf(timing.end) > edge)
            canvas.AddRectFilledMultiColor({edge, from + px(2)}, {xOf(timing.end), to - px(2)}, tail, gone, gone, tail);
        canvas.AddRectFilled({xOf(timing.start), from}, {edge, to}, theme::withAlpha(color, strength), px(3));
        if (std::isinf(timing.lastBirth))
            drawClippedText({edge - px(20), top + px(3)}, px(20), icon::kEndless, theme::kOnAccent);
        for (const Burst& burst : triggered ? std::vector<Burst>() : layer.particles.extensions.emission.bursts) {
            for (int i = 0; i < (burst.every > 0 ? 200 : 1); ++i) {
                const float at = timing.start + burst.time + burst.every * static_cast<float>(i);
                if (at <= std::min(timing.lastBirth, length_))
                    canvas.AddCircleFilled({xOf(at) + px(4), (from + to) / 2}, px(2), theme::kOnAccent);
            }
        }
    }

    Editor& editor_;
    Playback& playback_;
    PanelState& state_;
    float length_;  // s
    float left_;    // the screen's x of time 0
    float right_;
};

}  // namespace

float timelineRowsHeight(const Editor& editor, Range rows) {
    const float fitted = kRow * static_cast<float>(std::min(kMostRows, editor.document().effect().layers.size()));
    return std::clamp(editor.settings.timelineHeight > 0 ? editor.settings.timelineHeight : fitted, rows.min, rows.max);
}

float timelineHeight(const Editor& editor, Range rows) {
    return px(kRuler + 8) + (editor.settings.showsTimeline ? px(timelineRowsHeight(editor, rows)) : 0);
}

void drawTimeline(Editor& editor, PanelState& state) { Timeline(editor, state).draw(); }

}  // namespace mote
