#pragma once

#include "editor/state/editor.h"

namespace mote {

void openFolder(Editor& editor, const Path& path);
void chooseFolderToOpen(Editor& editor);
void closeFolder(Editor& editor);

// Each acts on the folder's chosen files: it plans in the background, lists the changes, and writes once they are
// accepted. Into another folder, with the same folders inside it.
void convertChosen(Editor& editor, const Format& format);
// In place: every safe fix of a warning or an error.
void fixChosen(Editor& editor);

// In place: the embedded images of plists become PNGs, which every engine reads.
void reembedChosen(Editor& editor);
// In place: missing textures are looked for, by name, below a folder that the artist chooses.
void relinkChosen(Editor& editor);

}  // namespace mote
