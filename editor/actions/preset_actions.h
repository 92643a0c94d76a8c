#pragma once

#include "editor/state/editor.h"

namespace mote {

// Opens a copy: the preset itself never changes.
void openPreset(Editor& editor, const Preset& preset);
void saveAsPreset(Editor& editor);
void importPreset(Editor& editor);
void exportPreset(Editor& editor, const Effect& effect);
void deletePreset(Editor& editor, const Preset& preset);

}  // namespace mote
