#include "editor/ui/workspace.h"

#include <imgui_internal.h>

#include "editor/actions/file_watch.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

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

bool pressesKey(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && event.Key.Down && ImGui::IsNamedKey(event.Key.Key) &&
           !ImGui::IsLRModKey(event.Key.Key);
}

bool changesModifier(const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0;
}

// ImGui joins a key with the modifiers as they are after all of a frame's input, and in a slow frame Ctrl may have been
// let go by then. So such a change waits for the next frame.
void beginFrameWithModifiersAsPressed(ImVector<ImGuiInputEvent>& queue) {
    const auto* change = std::find_if(std::ranges::find_if(queue, pressesKey), queue.end(), changesModifier);
    const std::vector<ImGuiInputEvent> later(change, std::as_const(queue).end());
    queue.shrink(queue.Size - static_cast<int>(later.size()));
    ImGui::NewFrame();
    for (const ImGuiInputEvent& event : later) queue.push_back(event);
}

}  // namespace

Workspace::Workspace(Editor& editor) : editor_(editor), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    // A blinking cursor would keep an idle editor drawing.
    io.ConfigInputTextCursorBlink = false;
    // Ctrl+Tab is for the tabs.
    context_->ConfigNavWindowingKeyNext = context_->ConfigNavWindowingKeyPrev = 0;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    theme::loadFonts();
}

void Workspace::frame(float monitorScale, float lastFrameSeconds) {
    const ImGuiIO& io = ImGui::GetIO();
    const float wanted = editor_.settings.uiScale > 0 ? editor_.settings.uiScale : monitorScale;
    // In quarters, and no larger than lets the panes fit.
    const Vec2 smallest = toVec2(kSmallestWindowSize);
    const float fitting = std::floor(4 * std::min(io.DisplaySize.x / smallest.x, io.DisplaySize.y / smallest.y)) / 4;
    if (const float scale = std::max(1.f, std::min(wanted, fitting)); scale != scale_) theme::apply(scale_ = scale);
    frameMilliseconds_ = std::lerp(frameMilliseconds_, lastFrameSeconds * 1000, 0.1f);

    // Otherwise it would take Space and the arrows.
    const bool inMenu = !context_->OpenPopupStack.empty() && editor_.dialogs.empty();
    ImGui::GetIO().ConfigFlags = inMenu ? io.ConfigFlags | ImGuiConfigFlags_NavEnableKeyboard
                                        : io.ConfigFlags & ~ImGuiConfigFlags_NavEnableKeyboard;
    beginFrameWithModifiersAsPressed(context_->InputEventsQueue);
    followFiles(editor_, std::min(io.DeltaTime, 0.25f));
    // After an idle spell, the time has been counted already.
    editor_.advance(std::min(io.DeltaTime, 0.25f));
    pictures_.beginFrame(io.DeltaTime);
    const Command* command = editor_.dialogs.empty() ? pressedCommand(inMenu) : nullptr;
    if (editor_.dialogs.empty()) takeKeys();
    drawMenuBar(editor_, state_);
    drawWindow();
    dialogs_.draw(editor_, pictures_);
    if (command) runCommand(editor_, *command);
    if (!ImGui::IsAnyItemActive()) {
        editor_.document().history().endGesture();
        editor_.storeSettings();
    }
    // A new dialog takes a few frames to find its size, with or without input.
    const bool changing = isBusy() || std::exchange(dialogCount_, editor_.dialogs.size()) != editor_.dialogs.size();
    framesToSettle_ = changing ? 4 : std::max(0, framesToSettle_ - 1);
    ImGui::Render();
}

void Workspace::takeKeys() {
    const ImGuiIO& io = ImGui::GetIO();
    // ImGui would close one level at a time.
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) && !context_->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, true);
    // Tab goes from field to field only once one has the keyboard.
    if (!io.WantTextInput) ImGui::SetKeyOwner(ImGuiKey_Tab, ImHashStr("layers"));
    const auto held = [&](ImGuiKey key) { return ImGui::IsKeyDown(key) && !io.WantTextInput && io.KeyMods == 0; };
    editor_.playback().speedBoost = (held(ImGuiKey_F) ? 4.f : 1.f) / (held(ImGuiKey_G) ? 4.f : 1.f);
}

bool Workspace::isAnimating() const {
    const bool plays = !editor_.showsFolder && editor_.playback().isPlaying();
    return plays || isBusy() || framesToSettle_ > 0 || dialogs_.flipbook().isOpen() ||
           pictures_.thumbnails().isAnimating() || pictures_.isUploading() || ImGui::IsAnyMouseDown();
}

bool Workspace::hasInputWaiting() const { return !context_->InputEventsQueue.empty(); }

void Workspace::drawWindow() {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(screen.WorkPos);
    ImGui::SetNextWindowSize(screen.WorkSize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(
        "Mote", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus | kFixedPane);
    ImGui::PopStyleVar(3);

    const ImVec2 size(screen.WorkSize.x, std::max(px(100), screen.WorkSize.y - px(25)));
    if (editor_.showsFolder) {
        ImGui::BeginChild("folder", size, ImGuiChildFlags_None, kFixedPane);
        drawFolderPanel(editor_, pictures_);
        ImGui::EndChild();
    } else {
        drawPanes(screen.WorkPos, size);
    }
    ImGui::SetCursorScreenPos(screen.WorkPos + ImVec2(px(12), size.y + px(5)));
    drawStatusBar();
    ImGui::End();
}

void Workspace::drawPanes(ImVec2 corner, ImVec2 size) {
    Settings& settings = editor_.settings;
    const float height = size.y;
    const Range leftRange = paneRange(150, size.x, 0.34f);
    const Range rightRange = paneRange(350, size.x, 0.4f);
    const float left = paneSize(settings.libraryWidth, leftRange);
    const float right = std::max(left + px(40), size.x - paneSize(settings.propertiesWidth, rightRange));

    ImGui::SetCursorScreenPos(corner);
    drawLeftPane({left, height});
    ImGui::SetCursorScreenPos(corner + ImVec2(right, 0));
    beginPane("properties", {0, height}, {0, 0}, kFixedPane);
    drawRightPane();
    ImGui::EndChild();
    // After the properties, so that it shows their edits in this very frame.
    ImGui::SetCursorScreenPos(corner + ImVec2(left + px(4), 0));
    drawStagePane({right - left - px(8), height});

    splitter("library", Axis::Horizontal, corner + ImVec2(left, 0), height, settings.libraryWidth, 1, leftRange);
    splitter("properties", Axis::Horizontal, corner + ImVec2(right - px(4), 0), height, settings.propertiesWidth, -1,
             rightRange);
}

void Workspace::drawRightPane() {
    static constexpr auto kPages =
        std::to_array<Option>({{"layer", "Layer"}, {"effect", "Effect"}, {"game", "Game"}, {"history", "History"}});
    Page& page = editor_.settings.page;
    beginPane("head", {0, ImGui::GetFrameHeight() + px(12)}, {px(12), px(8)}, kFixedPane);
    auto index = static_cast<int>(page);
    choiceField("page", kPages, index, px(228));
    page = static_cast<Page>(index);
    if (editor_.propertyToShow != nullptr || editor_.wantsTexture) state_.propertySearch.clear();
    if (page == Page::Layer) {
        ImGui::SameLine();
        if (std::exchange(editor_.wantsPropertySearch, false)) ImGui::SetKeyboardFocusHere();
        searchField("propertySearch", state_.propertySearch, ImGui::GetContentRegionAvail().x - px(10));
    }
    ImGui::EndChild();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    if (page == Page::Layer) {
        drawPropertiesPanel(editor_, pictures_, state_.propertySearch);
        return;
    }
    const IdScope scope(index);
    beginPane("page", {0, 0}, {px(12), px(2)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    if (page == Page::Effect) drawEffectPanel(editor_, state_);
    if (page == Page::Game) drawGamePanel(editor_, frameMilliseconds_);
    if (page == Page::History) drawHistoryPanel(editor_);
    ImGui::EndChild();
}

void Workspace::drawLeftPane(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Range range = paneRange(76, size.y, 0.7f);
    // Until the artist sizes it, the list is as tall as its layers, within reason.
    const float fitted = std::min(
        42 + kLayerRow * static_cast<float>(std::max<std::size_t>(1, editor_.document().effect().layers.size())) +
            kGroupRow * static_cast<float>(editor_.document().effect().groups.size()),
        range.max * 0.55f);
    float height = editor_.settings.layersHeight > 0 ? editor_.settings.layersHeight : std::round(fitted);
    const float library = std::max(px(20), size.y - paneSize(height, range) - px(4));
    beginPane("library", {size.x, library}, {0, 0}, kFixedPane);
    drawPresetLibraryPanel(editor_, pictures_, state_.library);
    ImGui::EndChild();
    splitter("layers", Axis::Vertical, corner + ImVec2(0, library), size.x, height, -1, range);
    if (ImGui::IsItemActive()) editor_.settings.layersHeight = height;
    ImGui::SetCursorScreenPos(corner + ImVec2(0, library + px(4)));
    beginPane("layerList", {size.x, size.y - library - px(4)}, {px(12), px(6)}, kFixedPane);
    drawLayersPanel(editor_, pictures_, state_);
    ImGui::EndChild();
}

void Workspace::drawStagePane(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float bar = ImGui::GetFrameHeight() + px(12);
    const Range rows = paneRange(kTimelineRow, size.y, 0.55f);
    const float timeline = timelineHeight(editor_, rows);
    const float above = std::max(1.f, size.y - bar - timeline);
    const bool heldBack = sizeProblems(corner, {size.x, above}, size.y);
    const float stage = std::max(1.f, above - problemsRoom_);

    // The stage comes last, to show what the others change.
    ImGui::SetCursorScreenPos(corner + ImVec2(0, above));
    beginPane("transport", {size.x, bar}, {px(8), px(6)}, kFixedPane);
    drawTransportBar(editor_);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(corner + ImVec2(0, above + bar));
    beginPane("timeline", {size.x, timeline}, {px(10), 0}, kFixedPane);
    drawTimeline(editor_, state_);
    ImGui::EndChild();
    const float edge = editor_.settings.showsTimeline ? px(4) : 0;
    ImGui::SetCursorScreenPos(corner);
    beginPane("stage", {size.x, std::max(1.f, stage - (problemsRoom_ > 0 ? 0 : edge))}, {0, 0}, kFixedPane);
    drawViewport(editor_, pictures_, state_);
    if (heldBack && problemsRoom_ == 0) {
        const std::string label = fmt::format("{} {}", icon::kWarning, tr("Problems"));
        ImGui::SetCursorScreenPos(
            corner + ImVec2(size.x - buttonWidth(label) - px(8), stage - ImGui::GetFrameHeight() - px(12)));
        problemsAsked_ = button(label);
        landmark("problems", "show");
    }
    ImGui::EndChild();
    if (editor_.settings.showsTimeline) {
        float height = timelineRowsHeight(editor_, rows);
        splitter("timeline", Axis::Vertical, corner + ImVec2(0, above - edge), size.x, height, -1, rows);
        if (ImGui::IsItemActive()) editor_.settings.timelineHeight = height;
    }
    if (problemsRoom_ == 0) return;

    ImGui::SetCursorScreenPos(corner + ImVec2(0, stage));
    beginPane("problems", {size.x, problemsRoom_ - px(4)}, {px(12), 0});
    drawProblemsPanel(editor_, pictures_, state_);
    problemsHeight_ = ImGui::GetCursorPosY() + px(4);
    ImGui::EndChild();
}

// The problems take their room from the stage, so nothing else moves; and not while the pointer is on either, unless
// the artist asks. Returns whether a change is waiting for that.
bool Workspace::sizeProblems(ImVec2 corner, ImVec2 room, float paneHeight) {
    const Tab& tab = editor_.tab();
    const bool hasProblems = !tab.analysis.problems().empty() || !tab.analysis.problemsBeside().empty();
    const float most = std::max(px(30), std::floor(paneHeight * 0.3f));
    const float wanted = hasProblems ? std::clamp(problemsHeight_, px(30), most) + px(4) : 0;
    const bool folded = editor_.settings.foldedSections.contains("Problems");
    const bool refolded = std::exchange(problemsFolded_, folded) != folded;
    // It takes a frame or two to learn how tall they are.
    framesToResize_ = std::exchange(problemsAsked_, false) || refolded ? 3 : std::max(0, framesToResize_ - 1);
    // Until another effect or engine has been checked, its picture is too new to have been aimed at.
    const std::tuple shown(&tab, tab.engine(), tab.preview.engineBeside());
    const bool isNew = std::exchange(shown_, shown) != shown;
    framesNew_ = isNew || (framesNew_ > 0 && tab.analysis.isBusy()) ? 4 : std::max(0, framesNew_ - 1);
    const ImVec2 top = corner + ImVec2(0, framesNew_ > 0 ? room.y - std::max(wanted, problemsRoom_) : 0);
    const bool pointed = editor_.dialogs.empty() && ImGui::IsMouseHoveringRect(top, corner + room, false);
    if (framesToResize_ > 0 || (!pointed && !ImGui::IsAnyMouseDown())) problemsRoom_ = wanted;
    return problemsRoom_ != wanted;
}

void Workspace::drawStatusBar() const {
    constexpr std::string_view kHint =
        "Drag a number, or click it to type  ·  Right-drag to pan  ·  Ctrl+K finds any command  ·  F1 lists the "
        "shortcuts";
    constexpr std::string_view kFolderHint = "Double-click to open  ·  Right-click for actions on the selected files";
    const std::string_view hint = editor_.showsFolder ? kFolderHint : kHint;
    const Notice& notice = editor_.notice;
    const bool fresh = notice.left > 0;
    const ImU32 color = notice.severity == Severity::Note ? theme::kText : theme::colorOf(notice.severity);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    drawClippedName(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x - px(12),
                    fresh ? tr(notice.text) : keyNames(tr(hint)), fresh ? color : theme::kDim);
    ImGui::Dummy({0, 0});
    ImGui::PopFont();
}

}  // namespace mote
