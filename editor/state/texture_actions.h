#pragma once

#include "editor/state/editor.h"

// Each acts on the selected layer.
namespace mote {

// Layer::texture or Layer::spawnImage.
using TextureSlot = Texture Layer::*;

void setTexture(Editor& editor, Texture texture, TextureSlot slot = &Layer::texture);
// Relinking one missing texture also finds any others that are in that folder.
void useImageFile(Editor& editor, const Path& path, TextureSlot slot = &Layer::texture);
void chooseImageFile(Editor& editor, TextureSlot slot = &Layer::texture);
// Chooses between TextureSource::Embedded and TextureSource::File.
void storeTextureAs(Editor& editor, TextureSource source);
// Writes the image to a file that the artist chooses. The effect stays as it is.
void extractTexture(Editor& editor);

}  // namespace mote
