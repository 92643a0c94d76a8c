#pragma once

#include "editor/state/editor.h"

// New layers go in front of the selected one, and become selected.
namespace mote {

std::string unusedLayerName(const std::vector<Layer>& layers, const std::string& wanted);

void addLayer(Editor& editor);
void duplicateLayer(Editor& editor);
void pasteLayer(Editor& editor);
void addLayersOf(Editor& editor, const Effect& effect);
void importLayers(Editor& editor);

// The last layer stays.
void deleteLayer(Editor& editor);
// To that place in the list; 0 is the back.
void moveLayer(Editor& editor, int layerId, std::size_t index);
void renameLayer(Editor& editor);
void toggleVisible(Editor& editor, Layer layer);
void toggleSolo(Editor& editor, const Layer& layer);
// Selects the one in front, for 1, or behind, for -1.
void cycleLayers(Editor& editor, int direction);

}  // namespace mote
