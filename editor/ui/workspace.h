#pragma once

#include "editor/ui/dialogs/dialog_host.h"
#include "editor/ui/panels/panels.h"

namespace mote {

// The editor's one window. It owns the ImGui context, and needs a current OpenGL one. The caller feeds ImGui its input
// and draws ImGui's output.
class Workspace {
public:
    explicit Workspace(Editor& editor);

    // One whole frame, from ImGui::NewFrame() to ImGui::Render(). `lastFrameSeconds` is the work that the last took.
    void frame(float monitorScale, float lastFrameSeconds);
    // Whether the picture will change without any input.
    bool isAnimating() const;
    bool hasInputWaiting() const;

    bool isBusy() const { return editor_.isBusy() || dialogs_.isBusy(); }
    void dismissDialogs() { dialogs_.dismissAll(editor_); }

private:
    struct DestroyContext {
        void operator()(ImGuiContext* context) const { ImGui::DestroyContext(context); }
    };

    void takeKeys();
    void drawWindow();
    void drawPanes(ImVec2 corner, ImVec2 size);
    void drawLeftPane(ImVec2 size);
    void drawRightPane();
    void drawStagePane(ImVec2 size);
    bool sizeProblems(ImVec2 corner, ImVec2 room, float paneHeight);
    void drawStatusBar() const;

    Editor& editor_;
    std::unique_ptr<ImGuiContext, DestroyContext> context_;
    Pictures pictures_;
    DialogHost dialogs_;
    PanelState state_;
    float scale_ = 0;
    float frameMilliseconds_ = 0;
    float problemsHeight_ = 0;  // that the panel wants
    float problemsRoom_ = 0;    // that it has
    bool problemsAsked_ = false;
    bool problemsFolded_ = false;
    int framesToResize_ = 0;
    std::tuple<const Tab*, Target, std::optional<Target>> shown_;
    int framesNew_ = 0;
    std::size_t dialogCount_ = 0;
    int framesToSettle_ = 0;
};

}  // namespace mote
