#pragma once

#include "editor/ui/landmarks.h"
#include "editor/ui/workspace.h"
#include "tests/support/files.h"

namespace mote::test {

// The whole editor with no window, driven by mouse and key events. Controls are found by their landmarks.
class Rig {
public:
    // The editor keeps its settings and presets in `home`.
    explicit Rig(const Scratch& home, ImVec2 size = {1280, 720}, float scale = 1);

    void frames(int count = 1);

    bool shows(std::string_view name) const { return landmarks_.contains(name); }
    const Landmarks& landmarks() const { return landmarks_; }
    // Scrolls to it with the wheel if need be. Throws if there is no such control.
    Vec2 find(std::string_view name);

    void moveTo(Vec2 point);
    void button(ImGuiMouseButton which, bool down);
    void wheel(float notches);
    void clickAt(Vec2 point, ImGuiMouseButton which = ImGuiMouseButton_Left);
    void click(std::string_view name, ImGuiMouseButton which = ImGuiMouseButton_Left) { clickAt(find(name), which); }
    // Over several frames, calling `during` after each.
    void drag(Vec2 from, Vec2 by, ImGuiMouseButton which = ImGuiMouseButton_Left, const Action& during = {});
    void drag(std::string_view name, Vec2 by, const Action& during = {}) {
        drag(find(name), by, ImGuiMouseButton_Left, during);
    }

    void press(ImGuiKeyChord chord);
    void type(const std::string& text);
    // Clicks a field, replaces its text and presses Enter.
    void enter(std::string_view name, const std::string& text);
    void menu(std::string_view title, std::string_view item);
    void doubleClick(std::string_view name);
    void hold(ImGuiKey modifier, const Action& during);
    // Runs the first thing that the command palette finds.
    void command(const std::string& query);
    // As the window system would.
    void drop(const Path& path);
    void scrubTo(int frame);
    // Where the world's point is on the screen.
    Vec2 onStage(Vec2 world);
    // Handles show only while the pointer is on the stage.
    Vec2 handle(std::string_view id);
    void dragHandle(std::string_view id, Vec2 to);

    // Runs frames until the work in the background is done.
    void settle();
    bool isAnimating() const { return workspace_->isAnimating(); }
    // All the text on the screen, and what is scrolled out of sight.
    std::string words();

    const Effect& effect() const { return editor.document().effect(); }
    const Layer& layer() const { return editor.document().layer(); }
    const ParticleDescription& particles() const { return layer().particles; }
    // The title and text of the question on top; empty if there is none.
    std::string question() const;

    Editor editor;

private:
    Landmarks landmarks_;
    std::optional<Workspace> workspace_;
    float scale_;
};

}  // namespace mote::test
