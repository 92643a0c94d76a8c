#pragma once

#include "editor/state/editor.h"

namespace mote {

// Each asks for it, and adds a layer that shows it whole and then lets it blow away from left to right. It takes the
// place of the layer of a new effect.
void breakUpText(Editor& editor);
void breakUpImage(Editor& editor);

// These draw the selected layer's spawn image again.
void setSpawnText(Editor& editor, const SpawnText& text);
void chooseSpawnFont(Editor& editor);

}  // namespace mote
