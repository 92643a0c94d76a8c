#include "editor/ui/workspace.h"

#include <imgui_internal.h>

#include "editor/ui/command_widgets.h"
#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

constexpr float kNoticeSeconds = 8;
constexpr ImVec2 kSmallestWindow{900, 560};  // at a scale of 1
constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

enum class Axis { Horizontal, Vertical };

// The strip at `corner` between two panes. `size` is one pane's, unscaled; `grows` is which way dragging enlarges it.
void splitter(const char* id, Axis axis, ImVec2 corner, float length, float& size, float grows, Range range) {
    const bool horizontal = axis == Axis::Horizontal;
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(id, horizontal ? ImVec2(px(4), length) : ImVec2(length, px(4)));
    landmark("splitter", id);
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(horizontal ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::IsItemActive() ? theme::kAccent : theme::kPressed);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return;
    const ImVec2 beyond = (ImGui::GetMousePos() - corner - ImVec2(px(2), px(2))) / ImGui::GetStyle().FontScaleDpi;
    size = std::round(std::clamp(std::clamp(size, range.min, range.max) + grows * (horizontal ? beyond.x : beyond.y),
                                 range.min, range.max));
}

// From `least` to a share of `room`, unscaled.
Range paneRange(float least, float room, float share) {
    return {least, std::max(least, room * share / ImGui::GetStyle().FontScaleDpi)};
}

float paneSize(float stored, Range range) { return px(std::clamp(stored, range.min, range.max)); }

}  // namespace

Workspace::Workspace(Editor& editor) : editor_(editor), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    theme::loadFonts();
}

void Workspace::frame(float monitorScale, float lastFrameSeconds) {
    const ImGuiIO& io = ImGui::GetIO();
    const float wanted = editor_.settings.uiScale > 0 ? editor_.settings.uiScale : monitorScale;
    // In quarters, and no larger than lets the panes fit.
    const float fitting =
        std::floor(4 * std::min(io.DisplaySize.x / kSmallestWindow.x, io.DisplaySize.y / kSmallestWindow.y)) / 4;
    if (const float scale = std::max(1.f, std::min(wanted, fitting)); scale != scale_) theme::apply(scale_ = scale);
    frameMilliseconds_ = std::lerp(frameMilliseconds_, lastFrameSeconds * 1000, 0.1f);

    ImGui::NewFrame();
    editor_.advance(io.DeltaTime);
    pictures_.beginFrame(io.DeltaTime);
    const Command* command = editor_.dialogs.empty() ? pressedCommand() : nullptr;
    // ImGui does this only with keyboard navigation on, which would take Space and the arrows.
    if (editor_.dialogs.empty() && ImGui::IsKeyPressed(ImGuiKey_Escape) && !context_->OpenPopupStack.empty())
        ImGui::ClosePopupToLevel(0, true);
    drawMenuBar(editor_);
    drawPanes();
    dialogs_.draw(editor_, pictures_);
    if (command) runCommand(editor_, *command);
    if (!ImGui::IsAnyItemActive()) {
        editor_.document.history().endGesture();
        editor_.storeSettings();
    }
    ImGui::Render();
}

bool Workspace::isAnimating() const {
    return editor_.playback.isPlaying() || pictures_.isAnimating() || ImGui::IsAnyItemActive();
}

bool Workspace::hasInputWaiting() const { return !context_->InputEventsQueue.empty(); }

void Workspace::drawPanes() {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(screen.WorkPos);
    ImGui::SetNextWindowSize(screen.WorkSize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(
        "Mote", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus | kFixed);
    ImGui::PopStyleVar(3);

    Settings& settings = editor_.settings;
    const ImVec2 corner = screen.WorkPos;
    const float height = std::max(px(100), screen.WorkSize.y - px(25));
    const Range leftRange = paneRange(150, screen.WorkSize.x, 0.34f);
    const Range rightRange = paneRange(350, screen.WorkSize.x, 0.4f);
    const float left = paneSize(settings.libraryWidth, leftRange);
    const float right = std::max(left + px(40), screen.WorkSize.x - paneSize(settings.propertiesWidth, rightRange));

    ImGui::SetCursorScreenPos(corner);
    drawLeftPane({left, height});
    ImGui::SetCursorScreenPos(corner + ImVec2(right, 0));
    beginPane("properties", {0, height}, {0, 0}, kFixed);
    drawPropertiesPanel(editor_, pictures_);
    ImGui::EndChild();
    // After the properties, so that it shows their edits in this very frame.
    ImGui::SetCursorScreenPos(corner + ImVec2(left + px(4), 0));
    drawStagePane({right - left - px(8), height});

    splitter("library", Axis::Horizontal, corner + ImVec2(left, 0), height, settings.libraryWidth, 1, leftRange);
    splitter("properties", Axis::Horizontal, corner + ImVec2(right - px(4), 0), height, settings.propertiesWidth, -1,
             rightRange);
    ImGui::SetCursorScreenPos(corner + ImVec2(px(12), height + px(5)));
    drawStatusBar();
    ImGui::End();
}

void Workspace::drawLeftPane(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Range range = paneRange(76, size.y, 0.7f);
    // Until the artist sizes it, the list is as tall as its layers, within reason.
    const float fitted =
        std::min(50 + 29 * static_cast<float>(std::max<std::size_t>(2, editor_.document.effect().layers.size())),
                 range.max * 0.55f);
    float height = editor_.settings.layersHeight > 0 ? editor_.settings.layersHeight : std::round(fitted);
    const float library = std::max(px(20), size.y - paneSize(height, range) - px(4));
    beginPane("library", {size.x, library}, {0, 0}, kFixed);
    drawLibraryPanel(editor_, pictures_, search_);
    ImGui::EndChild();
    splitter("layers", Axis::Vertical, corner + ImVec2(0, library), size.x, height, -1, range);
    if (ImGui::IsItemActive()) editor_.settings.layersHeight = height;
    ImGui::SetCursorScreenPos(corner + ImVec2(0, library + px(4)));
    beginPane("layerList", {size.x, size.y - library - px(4)}, {px(12), px(6)}, kFixed);
    drawLayersPanel(editor_, pictures_);
    ImGui::EndChild();
}

void Workspace::drawStagePane(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Findings findings = editor_.document.findings();
    const float below =
        findings.empty() ? 0 : std::clamp(findingsHeight_, px(30), std::max(px(30), std::floor(size.y * 0.3f))) + px(4);
    const float bar = ImGui::GetFrameHeight() + px(12);
    const float stage = std::max(1.f, size.y - bar - below);

    beginPane("stage", {size.x, stage}, {0, 0}, kFixed);
    drawViewport(editor_, pictures_);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(corner + ImVec2(0, stage));
    beginPane("transport", {size.x, bar}, {px(8), px(6)}, kFixed);
    drawTransportBar(editor_, frameMilliseconds_);
    ImGui::EndChild();
    if (findings.empty()) return;
    ImGui::SetCursorScreenPos(corner + ImVec2(0, stage + bar + px(4)));
    beginPane("findings", {size.x, below - px(4)}, {px(12), 0});
    drawFindingsPanel(editor_, findings);
    findingsHeight_ = ImGui::GetCursorPosY() + px(4);
    ImGui::EndChild();
}

void Workspace::drawStatusBar() const {
    constexpr std::string_view kHint =
        "Drag on the stage to move the emitter  ·  Right-drag to pan  ·  Scroll to zoom  ·  Drag a number, or click it "
        "to type";
    const Notice& notice = editor_.notice;
    const bool fresh =
        !notice.text.empty() && notice.age < kNoticeSeconds * (notice.severity == Severity::Note ? 1.f : 4.f);
    const ImU32 color = notice.severity == Severity::Note ? theme::kText : theme::colorOf(notice.severity);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    drawClippedText(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x - px(12), fresh ? notice.text : kHint,
                    fresh ? color : theme::kDim);
    ImGui::Dummy({0, 0});
    ImGui::PopFont();
}

}  // namespace mote
