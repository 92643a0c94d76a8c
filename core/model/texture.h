#pragma once

#include <string>
#include <string_view>

#include "core/base/shared.h"
#include "core/image/image.h"
#include "core/image/texture_recipe.h"
#include "core/model/texture_image.h"

namespace mote {

enum class TextureSource { Missing, Embedded, File, Generated };

// Where an image can be read again when it is repainted.
struct TextureLink {
    std::string file{};   // an absolute path; empty if there is none
    std::string frame{};  // its name, if the file is a sprite sheet's plist

    auto operator<=>(const TextureLink&) const = default;
};

// How a file refers to an image elsewhere in its project. That holds wherever in the project it is saved.
struct ProjectReference {
    std::string root{};  // an absolute path; empty if there is no such reference
    std::string uuid{};  // of a Cocos Creator sprite frame
};

struct Texture {
    TextureSource source = TextureSource::Missing;
    std::string name{};      // a file name; for a missing texture, the one that was asked for
    TextureImage image{};    // nothing if missing
    TextureRecipe recipe{};  // only if generated
    TextureLink link{};
    Shared<Image> hidden{};  // the image that the plist embeds, if this is a file of the same name
    ProjectReference reference{};

    // The link and the reference are no part of the effect, and the hidden image is part of the layer's source.
    bool operator==(const Texture& other) const {
        return source == other.source && name == other.name && image == other.image && recipe == other.recipe;
    }

    // The image, or a soft dot that stands in for a missing one.
    const Shared<Image>& imageOrStandIn() const;
};

// Throws Error for an unknown shape or a size out of range.
Texture generateTexture(const TextureRecipe& recipe);

std::string_view nameOf(TextureSource source);

}  // namespace mote
