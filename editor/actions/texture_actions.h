#pragma once

#include "editor/state/editor.h"

// Each acts on the selected layer.
namespace mote {

// Layer::texture or Layer::spawnImage.
using TextureSlot = Texture Layer::*;

void setTexture(Editor& editor, Texture texture, TextureSlot slot = &Layer::texture);
// For a sprite sheet, asks which frame. Relinking one missing texture also finds any others that are in that folder.
void useImageFile(Editor& editor, const Path& path, TextureSlot slot = &Layer::texture);
void chooseImageFile(Editor& editor, TextureSlot slot = &Layer::texture);
// Chooses between TextureSource::Embedded and TextureSource::File.
void storeTextureAs(Editor& editor, TextureSource source);
// Writes the image to a file that the artist chooses. The effect stays as it is.
void extractTexture(Editor& editor);

// These change the effect's copy of the image, which is then embedded and no longer follows its file.
// Not a grid of frames, whose cells would move.
bool canReshapeTexture(const Editor& editor);
// The particles' sizes shrink with it, so the picture stays and fewer pixels are drawn.
void trimTexture(Editor& editor);
void padTexture(Editor& editor);
void halveTexture(Editor& editor);

}  // namespace mote
