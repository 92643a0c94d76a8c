#pragma once

#include "editor/state/editor.h"

// Each acts on the selected layer.
namespace mote {

void setTexture(Editor& editor, Texture texture);
// Relinking one missing texture also finds any others that are in that folder.
void useImageFile(Editor& editor, const Path& path);
void chooseImageFile(Editor& editor);
// Chooses between TextureSource::Embedded and TextureSource::File.
void storeTextureAs(Editor& editor, TextureSource source);
// Writes the image to a file that the artist chooses. The effect stays as it is.
void extractTexture(Editor& editor);

}  // namespace mote
