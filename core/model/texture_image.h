#pragma once

#include <memory>
#include "core/base/shared.h"
#include "core/image/image.h"
#include "core/image/texture_recipe.h"

namespace mote {

// A texture's pixels, or nothing. Those of a recipe are painted when they are first looked at, by whichever thread, and
// once for all that have that recipe.
class TextureImage {
public:
    TextureImage() = default;
    TextureImage(Shared<Image> image) : image_(std::move(image)) {}
    // The recipe must be valid.
    explicit TextureImage(const TextureRecipe& recipe);

    // These paint nothing.
    explicit operator bool() const { return painting_ != nullptr || image_; }
    PixelSize size() const;
    bool isWaitingToBePainted() const;
    // The same for those that share their pixels; null for nothing.
    const void* identity() const { return painting_ ? static_cast<const void*>(painting_.get()) : image_.get(); }

    const Shared<Image>& pixels() const;
    operator const Shared<Image>&() const { return pixels(); }
    const Image& operator*() const { return *pixels(); }
    const Image* operator->() const { return pixels().get(); }

    bool operator==(const TextureImage& other) const {
        return identity() == other.identity() || pixels() == other.pixels();
    }
    bool operator==(const Shared<Image>& other) const { return pixels() == other; }

private:
    struct Painting;

    Shared<Image> image_;
    std::shared_ptr<Painting> painting_;
};

}  // namespace mote
