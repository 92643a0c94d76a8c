#pragma once

#include "editor/state/editor.h"
#include "editor/ui/pictures.h"

// Each fills the current window, and has a file of its name.
namespace mote {

// Which presets the library shows, and on what.
struct LibraryView {
    std::string search;
    std::size_t filter = 0;
    bool isLight = false;
};

// What the panels carry from one frame to the next.
struct PanelState {
    LibraryView library;
    std::string propertySearch;

    // The layer that each list last scrolled to.
    int layerInList = 0;
    int layerInTimeline = 0;

    // A fix cannot be clicked by a pointer that has stayed where it was since the list changed.
    std::vector<std::string> listedProblems;
    std::optional<Vec2> pointerWhenListed;

    // The menu that an arrow key leads to, if the open one closes by that frame.
    std::optional<int> nextMenu;
    int nextMenuUntilFrame = 0;

    // While a handle is held.
    std::string heldHandle;
    Vec2 grabOffset;
    bool isDrawing = false;  // or the button is down for the path tool

    // While something on the timeline is held.
    std::optional<float> lengthBeforeDrag;
    float grabbedAt = 0;  // s from the pointer to what it holds

    std::optional<KeyId> heldKey;
    std::size_t heldNumber = 0;  // of its value, in a curve
    Range heldRange;             // of that curve
    std::optional<Effect> beforeKeyDrag;
    std::set<KeyId> draggedKeys;  // as they were then

    // While an adjustment is held.
    std::optional<Effect> beforeAdjusting;
    std::string_view adjusting;
    float amount = 0;
    bool adjustsEveryLayer = true;
};

void drawMenuBar(Editor& editor, PanelState& state);
// Between those two screen positions, in the menu bar.
void drawTabStrip(Editor& editor, float left, float right);
void drawPresetLibraryPanel(Editor& editor, Pictures& pictures, LibraryView& view);
constexpr float kLayerRow = 38;  // its height, unscaled
constexpr float kGroupRow = 30;
// With Ctrl it is added or taken away, and with Shift all up to it are selected.
void selectByClick(Editor& editor, int id);
void drawLayersPanel(Editor& editor, Pictures& pictures, PanelState& state);
void drawViewport(Editor& editor, Pictures& pictures, PanelState& state);
void drawTransportBar(Editor& editor);
constexpr float kTimelineRow = 24;  // its height, unscaled
// Of the rows alone, unscaled, and of the whole. `rows` is what the first may be.
float timelineRowsHeight(const Editor& editor, Range rows);
float timelineHeight(const Editor& editor, Range rows);
void drawTimeline(Editor& editor, PanelState& state);
void drawProblemsPanel(Editor& editor, Pictures& pictures, PanelState& state);
void programmerNoteButton(Editor& editor, float width);
void drawEngineChooser(Editor& editor, int side);  // at the cursor
std::optional<Target> engineItems(std::optional<Target> current, bool withMote);
void drawPropertiesPanel(Editor& editor, Pictures& pictures, std::string_view search);
void drawTextureSection(Editor& editor, Pictures& pictures, Texture Layer::* slot);
void drawFeatureMenu(Editor& editor);
void drawEffectPanel(Editor& editor, PanelState& state);
void drawDirectionSections(Editor& editor);
// Returns whether the choice changed. "All" is among the choices if `all` is given.
bool variantChooser(const Effect& effect, std::string& name, bool* all, float width);
void drawGamePanel(Editor& editor, float frameMilliseconds);
void drawCostSection(Editor& editor, float frameMilliseconds);
// One small line, for the selected layer.
void drawLayerCost(const Tab& tab);
void drawHistoryPanel(Editor& editor);
void drawFolderPanel(Editor& editor, Pictures& pictures);

}  // namespace mote
