#pragma once

#include "core/image/image_pool.h"
#include "core/io/formats.h"
#include "core/io/project/projects.h"
#include "core/io/text/scalar.h"
#include "core/model/effect.h"
#include "core/model/finding.h"
#include "core/model/source.h"
#include "core/platform/path.h"

namespace mote {

constexpr std::string_view kNameKey = "textureFileName";
constexpr std::string_view kDataKey = "textureImageData";
constexpr std::string_view kSpriteFrameKey = "spriteFrameUuid";

// Finds the texture that a flat file names or embeds: as cocos2d-x does, and then wherever else it may be.
// With an empty `folder`, no file is looked for.
Texture findTexture(const Scalars& scalars, const Format& format, const Path& folder, Projects& projects,
                    ImagePool& images, Findings& findings);

// What Cocos Creator draws for the sprite frame of that uuid. It has no image, and `findings` says why, if that is not
// in the project of `folder`.
Texture findSpriteFrame(const std::string& uuid, const Path& folder, Projects& projects, ImagePool& images,
                        Findings& findings);

// Whether findTexture() would try some file for this name.
bool isImageNear(std::string_view name, const Path& folder, Projects& projects);

// The embedded image, still compressed. Empty if there is none.
std::string embeddedBytes(const Scalars& scalars);

// What a plist embeds although its texture is a file; nothing if that is absent or unusable.
Shared<Image> hiddenImage(const Scalars& scalars, ImagePool& images);

// Whether the layer's source still describes its texture.
bool hasImportedTexture(const Layer& layer);
// Makes that so. The layer must have a source.
void markTextureImported(Layer& layer);

// An image file as a texture that stays a file. Throws FileError.
Texture loadTexture(const Path& path);
// An image that no file holds, as a PNG under a name made from its pixels.
Texture embeddedTexture(const Image& image);
// Makes such a texture of each embedded image that has neither a name nor a file.
Effect withNewTexturesNamed(Effect effect);
// Sixteen hex digits, the same for the same picture however it is encoded.
std::string pixelFingerprint(const Image& image);
// Some engines cache textures by name, so two images must never share one.
std::string contentName(const Image& image);

// What follows the last slash or backslash.
std::string_view bareName(std::string_view name);

// The same for two textures only if saving them would write the same.
std::string fingerprint(const Texture& texture);

}  // namespace mote
