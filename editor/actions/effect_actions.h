#pragma once

#include "editor/state/editor.h"

// Changes to the open effect as a whole, and to what is shown around it.
namespace mote {

// One control that changes many properties.
struct Adjustment {
    std::string_view id;
    std::string_view label;
    std::string_view undoLabel;
    std::string_view help;
    bool isAngle;  // its amount is degrees from 0, and not a percentage from 100
    Layer (*apply)(Layer layer, float amount);
    void (*applyToDirection)(Direction& direction, float amount) = nullptr;

    float neutral() const { return isAngle ? 0 : 100; }
};

std::span<const Adjustment> adjustments();
// Makes the effect `base`, adjusted: in every layer, or in the selected ones.
void adjust(Editor& editor, const Adjustment& adjustment, Effect base, float amount, bool everyLayer);

void rerollSeeds(Editor& editor);
// Unlocked, each replay has other random numbers, as in a game. Locking keeps the ones that are showing.
void toggleSeedLock(Editor& editor);

void setBackground(Editor& editor, const Color& color);
void setScene(Editor& editor, std::string label, Scene scene);
// The backdrop is scaled to fill its width.
void setScreen(Editor& editor, PixelSize screen);
void useBackdrop(Editor& editor, const Path& path);
void chooseBackdrop(Editor& editor);

}  // namespace mote
