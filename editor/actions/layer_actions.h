#pragma once

#include "editor/state/editor.h"

// New layers go in front of the selected one, and become selected.
namespace mote {

void addLayer(Editor& editor);
// These take all that is selected.
void duplicateLayer(Editor& editor);
void copyLayer(Editor& editor);
void pasteLayer(Editor& editor);
void addLayersOf(Editor& editor, const Effect& effect);
void importLayers(Editor& editor);

// All that is selected, unless that is every layer.
void deleteLayer(Editor& editor);

void renameLayer(Editor& editor);
// A group is shown if any of its layers is.
bool isShown(const Layer& layer, const Effect& effect);
void toggleVisible(Editor& editor, int id);
void toggleSolo(Editor& editor, const Layer& layer);
// Selects the one in front, for 1, or behind, for -1.
void cycleLayers(Editor& editor, int direction);

}  // namespace mote
