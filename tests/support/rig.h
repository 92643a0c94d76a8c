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

    const Effect& effect() const { return editor.document.effect(); }
    const Layer& layer() const { return editor.document.layer(); }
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
