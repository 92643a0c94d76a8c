#include "tests/support/rig.h"

#include <thread>

#include <glad/glad.h>
#include <imgui_internal.h>

#include "editor/actions/file_actions.h"
#include "editor/actions/tab_actions.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

namespace mote::test {

Rig::Rig(const Scratch& home, ImVec2 size, float scale)
    : editor({home / "config/mote", home / "data/mote"}), scale_(scale) {
    useOpenGl();
    // No test here looks at the picture, and drawing it in software would take most of their time.
    glEnable(GL_RASTERIZER_DISCARD);
    workspace_.emplace(editor);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.UserData = &landmarks_;
    io.MouseDoubleClickTime = 0.1f;
    ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
        FAIL_CHECK("ImGui: " << std::string(message));
    };
    if (editor.settings.lastFolder.empty()) editor.settings.lastFolder = home.path();
    reopenFiles(editor);
    offerRecovery(editor);
    frames(3);
}

void Rig::frames(int count) {
    for (int i = 0; i < count; ++i) {
        landmarks_.clear();
        ImGui::GetIO().DeltaTime = 1.f / 60;
        workspace_->frame(scale_, 0.001f);
    }
}

Vec2 Rig::find(std::string_view name) {
    for (int attempt = 0; attempt < 200; ++attempt) {
        const auto found = landmarks_.find(name);
        if (found == landmarks_.end()) break;
        const Vec2 center = found->second.area.center();
        if (found->second.visible) return center;
        const Vec2 pane = found->second.pane.center();
        moveTo({found->second.pane.min.x + 1, pane.y});
        wheel((pane.y - center.y) / ImGui::GetFontSize() / 5);
    }
    throw std::runtime_error(fmt::format("there is no control called {}", name));
}

void Rig::moveTo(Vec2 point) {
    ImGui::GetIO().AddMousePosEvent(point.x, point.y);
    frames();
}

void Rig::button(ImGuiMouseButton which, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(which, down);
    frames();
}

void Rig::wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
    frames(2);
}

void Rig::clickAt(Vec2 point, ImGuiMouseButton which) {
    moveTo(point);
    frames();
    button(which, true);
    button(which, false);
    frames(3);
}

void Rig::drag(Vec2 from, Vec2 by, ImGuiMouseButton which, const Action& during) {
    constexpr int kSteps = 5;
    moveTo(from);
    frames();
    button(which, true);
    for (int step = 1; step <= kSteps; ++step) {
        moveTo(from + by * (static_cast<float>(step) / kSteps));
        if (during) during();
    }
    button(which, false);
    frames();
}

void Rig::press(ImGuiKeyChord chord) {
    for (const bool down : {true, false}) {
        for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift}) {
            if ((chord & modifier) != 0) ImGui::GetIO().AddKeyEvent(modifier, down);
        }
        ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
        frames();
    }
    frames(3);
}

void Rig::type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    frames(2);
}

void Rig::enter(std::string_view name, const std::string& text) {
    click(name);
    press(ImGuiMod_Ctrl | ImGuiKey_A);
    type(text);
    press(ImGuiKey_Enter);
}

void Rig::menu(std::string_view title, std::string_view item) {
    click(fmt::format("menu.{}", title));
    click(fmt::format("menu.{}", item));
}

std::string Rig::question() const {
    if (const BatchRequest* batch =
            editor.dialogs.empty() ? nullptr : std::get_if<BatchRequest>(&editor.dialogs.back())) {
        std::string words = batch->title;
        for (const PlannedChange& change : batch->changes) words += ' ' + change.line;
        for (const std::string& line : batch->leftAlone) words += ' ' + line;
        return words;
    }
    const Question* top = editor.dialogs.empty() ? nullptr : std::get_if<Question>(&editor.dialogs.back());
    if (!top) return "";
    std::string words = fmt::format("{} {}", top->title, top->text);
    for (const std::string& item : top->items) words += ' ' + item;
    return words;
}

void Rig::doubleClick(std::string_view name) {
    moveTo(find(name));
    frames(10);
    for (const bool down : {true, false, true, false}) button(ImGuiMouseButton_Left, down);
    frames(3);
}

void Rig::hold(ImGuiKey modifier, const Action& during) {
    ImGui::GetIO().AddKeyEvent(modifier, true);
    during();
    ImGui::GetIO().AddKeyEvent(modifier, false);
    frames();
}

void Rig::command(const std::string& query) {
    press(ImGuiMod_Ctrl | ImGuiKey_K);
    type(query);
    press(ImGuiKey_Enter);
}

void Rig::drop(const Path& path) {
    openDropped(editor, path);
    frames(3);
}

void Rig::scrubTo(int frame) {
    const Rect ruler = landmarks_.at("timeline.ruler").area;
    const float share = static_cast<float>(frame) / editor.playback().fps() / editor.tab().timelineLength();
    frames(10);
    clickAt({std::round(std::lerp(ruler.min.x, ruler.max.x, share)), ruler.center().y});
    while (editor.playback().frame() != frame)
        press(editor.playback().frame() < frame ? ImGuiKey_Period : ImGuiKey_Comma);
}

Vec2 Rig::onStage(Vec2 world) { return landmarks_.at("viewport").area.min + editor.view().toPixel(world); }

Vec2 Rig::handle(std::string_view id) {
    moveTo(landmarks_.at("viewport").area.min + Vec2{5, 5});
    frames(2);
    return find(fmt::format("handle.{}", id));
}

void Rig::dragHandle(std::string_view id, Vec2 to) {
    const Vec2 from = handle(id);
    drag(from, to - from);
}

void Rig::settle() {
    do {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        frames(2);
    } while (workspace_->isBusy());
    frames(3);
}

std::string Rig::words() {
    std::string drawn;
    ImGuiContextHook start;
    start.Type = ImGuiContextHookType_NewFramePost;
    start.Callback = [](ImGuiContext*, ImGuiContextHook*) { ImGui::LogToBuffer(); };
    ImGuiContextHook finish;
    finish.Type = ImGuiContextHookType_EndFramePre;
    finish.UserData = &drawn;
    finish.Callback = [](ImGuiContext* context, ImGuiContextHook* hook) {
        *static_cast<std::string*>(hook->UserData) = context->LogBuffer.c_str();
    };
    ImGuiContext* context = ImGui::GetCurrentContext();
    const std::array hooks{ImGui::AddContextHook(context, &start), ImGui::AddContextHook(context, &finish)};
    frames();
    for (const ImGuiID hook : hooks) ImGui::RemoveContextHook(context, hook);
    frames();
    return drawn;
}

}  // namespace mote::test
