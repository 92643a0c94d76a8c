#pragma once

#include <span>
#include <string_view>

#include "core/model/property.h"
#include "editor/ui/icons.h"
#include "editor/ui/landmarks.h"
#include "editor/ui/theme.h"

// Small controls that several panels share.
namespace mote {

inline Vec2 toVec2(ImVec2 v) { return {v.x, v.y}; }
inline ImVec2 toImVec2(Vec2 v) { return {v.x, v.y}; }

// Keeps the ids of the items in its scope apart from others'.
class IdScope {
public:
    explicit IdScope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    explicit IdScope(int number) { ImGui::PushID(number); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

void text(std::string_view words, ImU32 color = theme::kText);
void wrappedText(std::string_view words, ImU32 color = theme::kText);
void boldText(std::string_view words, float size = theme::kFontSize);
// Ends in an ellipsis if it is wider than `width`. It is no item, and moves no cursor.
void drawClippedText(ImVec2 position, float width, std::string_view words, ImU32 color);
float textWidth(std::string_view words);

// For the last item, unless something is being dragged.
void tooltip(std::string_view title, std::string_view body = {}, std::string_view footnote = {});

// A square with no frame until it is hovered.
bool iconButton(std::string_view id, const char* glyph, ImU32 color = theme::kLabel);

enum class Emphasis { Plain, Primary, Danger };
bool button(std::string_view label, Emphasis emphasis = Emphasis::Plain, float width = 0);
float buttonWidth(std::string_view label);

// Side by side if they fit, and otherwise a drop-down. Its landmarks are `id`.option.
bool choiceField(std::string_view id, std::span<const Option> options, int& index, float width);

// A drop-down's closed state. If it returns true, draw the items and call ImGui::EndCombo().
bool beginDropDown(std::string_view id, std::string_view shown, float width);

// A heading that folds what follows. Returns whether that is to be drawn.
bool section(std::string_view title, bool unfold = false);
// A small heading over a run of items.
void heading(std::string_view words);

// ImGui::BeginPopup(), beside the last item and never over it.
bool beginPopupBelow(const char* id);
// ImGui::BeginPopup(), with a menu's spacing. If it returns true, call endMenuPopup().
bool beginMenuPopup(const char* id);
void endMenuPopup();

// Continues the line so that what follows, `width` wide, ends at the right edge.
void alignRight(float width);

// A padded child window. Always call ImGui::EndChild().
void beginPane(const char* id, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags = 0);

}  // namespace mote
