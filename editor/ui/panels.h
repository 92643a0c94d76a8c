#pragma once

#include "editor/state/editor.h"
#include "editor/ui/pictures.h"

// Each fills the current window, and has a file of its name.
namespace mote {

void drawMenuBar(Editor& editor);
void drawLibraryPanel(Editor& editor, Pictures& pictures, std::string& search);
void drawLayersPanel(Editor& editor, Pictures& pictures);
void drawViewport(Editor& editor, Pictures& pictures);
void drawTransportBar(Editor& editor, float frameMilliseconds);
void drawFindingsPanel(Editor& editor, const Findings& findings);
void drawPropertiesPanel(Editor& editor, Pictures& pictures);
void drawTextureSection(Editor& editor, Pictures& pictures, Texture Layer::* slot);
void drawFeatureMenu(Editor& editor);

}  // namespace mote
