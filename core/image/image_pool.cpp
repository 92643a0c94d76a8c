#include "core/image/image_pool.h"

#include "core/base/limits.h"
#include "core/image/image_codec.h"

namespace mote {

Shared<Image> ImagePool::decode(std::string bytes) {
    for (const Shared<Image>& image : images_) {
        if (image->file == bytes) return image;
    }
    const PixelSize size = measureImage(bytes);
    // Counted before decoding, and even if that fails, so that damaged images cannot take unbounded time.
    decodedBytes_ += static_cast<std::size_t>(size.width * size.height) * 4;
    if (decodedBytes_ > limits::kDecodedBytes) {
        throw ImageBudgetError("its images take more than the limit of {} MiB",
                               limits::kDecodedBytes / limits::kMebibyte);
    }
    return images_.emplace_back(decodeImage(std::move(bytes)));
}

}  // namespace mote
