#pragma once

#include <set>
#include <span>
#include <string_view>

#include "core/base/translation.h"
#include "core/model/property.h"
#include "editor/ui/icons.h"
#include "editor/ui/landmarks.h"
#include "editor/ui/theme.h"

// Small controls that several panels share. All translate the words that they are given, except text(), badge(),
// listRow() and the drawClipped ones, which also show names.
namespace mote {

inline Vec2 toVec2(ImVec2 v) { return {v.x, v.y}; }
inline ImVec2 toImVec2(Vec2 v) { return {v.x, v.y}; }

constexpr ImGuiWindowFlags kFixedPane = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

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
// The same, for a name that the artist chose, which may well be too long and then loses its middle.
void drawClippedName(ImVec2 position, float width, std::string_view words, ImU32 color);
// Small words on a dark plate, over a picture. `pivot` is which part of it lies at `position`, from 0, 0 to 1, 1.
// Returns its size.
ImVec2 badge(ImVec2 position, ImVec2 pivot, std::string_view words, ImU32 color = theme::kText);
// Its icon, its property and its message, wrapped to `width`.
void findingText(const Finding& finding, float width, std::string_view layerName = {});
// On a Mac, where ImGui takes Cmd for Ctrl, with that name.
std::string keyNames(std::string_view words);

void drawDiamond(ImVec2 center, float radius, ImU32 color, bool filled = true);

float textWidth(std::string_view words);
// Between the fields of a row.
inline float gap() { return ImGui::GetStyle().ItemInnerSpacing.x; }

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

bool menuItem(std::string_view label, std::string_view beside = {}, bool checked = false, bool enabled = true);
// As wide as the window, with dim words at its right.
bool listRow(std::string_view id, std::string_view label, bool selected, ImU32 color, std::string_view beside = {});
// Escape clears it. Returns whether Enter was pressed on a search.
bool searchField(std::string_view id, std::string& search, float width);

// Returns whether a new name, which is never empty, has just been finished.
bool nameField(std::string_view id, std::string& name, float width);

// A heading that folds what follows. Returns whether that is to be drawn.
bool section(std::string_view title, std::set<std::string, std::less<>>& folded);
// A small heading over a run of items.
void heading(std::string_view words);

// ImGui::BeginPopup(), beside the last item and never over it.
bool beginPopupBelow(const char* id);
// ImGui::BeginPopup(), with a menu's spacing. If it returns true, call endMenuPopup().
bool beginMenuPopup(const char* id);
void endMenuPopup();

// Scrolls to the last item if `id` is not the one that was `revealed` last; but never from under a pressed button.
void revealOnce(int id, int& revealed);

// Continues the line so that what follows, `width` wide, ends at the right edge.
void alignRight(float width);

// A padded child window. Always call ImGui::EndChild().
void beginPane(const char* id, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags = 0);

}  // namespace mote
