#include "core/model/texture_image.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>
#include "core/image/texture_shapes.h"

namespace mote {

struct TextureImage::Painting {
    TextureRecipe recipe{};
    std::once_flag once{};
    std::atomic<bool> isDone = false;
    Shared<Image> image{};
};

TextureImage::TextureImage(const TextureRecipe& recipe) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<Painting>> known;
    const std::lock_guard lock(mutex);
    std::erase_if(known, [](const std::weak_ptr<Painting>& painting) { return painting.expired(); });
    for (const std::weak_ptr<Painting>& other : known) {
        painting_ = other.lock();
        if (painting_ && painting_->recipe == recipe) return;
    }
    painting_ = std::make_shared<Painting>();
    painting_->recipe = recipe;
    known.push_back(painting_);
}

PixelSize TextureImage::size() const {
    if (painting_) return {painting_->recipe.size, painting_->recipe.size};
    return image_ ? image_->size : PixelSize{};
}

bool TextureImage::isWaitingToBePainted() const { return painting_ && !painting_->isDone; }

const Shared<Image>& TextureImage::pixels() const {
    if (!painting_) return image_;
    std::call_once(painting_->once, [&] {
        painting_->image = Shared(paintTexture(painting_->recipe));
        painting_->isDone = true;
    });
    return painting_->image;
}

}  // namespace mote
