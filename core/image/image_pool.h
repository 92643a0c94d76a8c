#pragma once

#include <vector>

#include "core/base/error.h"
#include "core/base/shared.h"
#include "core/image/image.h"

namespace mote {

// Unlike one bad image, this stops the whole effect from opening.
class ImageBudgetError : public Error {
public:
    using Error::Error;
};

// The images of one effect as it loads: equal ones are shared, and together they stay within limits::kDecodedBytes.
class ImagePool {
public:
    // Throws ImageBudgetError, or Error if the bytes are no usable image.
    Shared<Image> decode(std::string bytes);

private:
    std::vector<Shared<Image>> images_;
    std::size_t decodedBytes_ = 0;
};

}  // namespace mote
