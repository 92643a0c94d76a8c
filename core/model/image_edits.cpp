#include "core/model/image_edits.h"

namespace mote {

Image silhouetteOf(const Image& image) {
    Image white{.size = image.size, .rgba = image.rgba, .premultipliedOnLoad = image.premultipliedOnLoad};
    for (std::size_t i = 0; i < white.rgba.size(); i += 4) std::fill_n(&white.rgba[i], 3, 255);
    return white;
}

Image frameOf(const Image& image, int columns, int rows, int index) {
    Image frame{.size = {std::max(1, image.size.width / columns), std::max(1, image.size.height / rows)},
                .premultipliedOnLoad = image.premultipliedOnLoad};
    const int left = index % columns * image.size.width / columns;
    const int top = index / columns * image.size.height / rows;
    for (int row = top; row < top + frame.size.height; ++row) {
        const auto first = image.rgba.begin() + (std::ptrdiff_t{row} * image.size.width + left) * 4;
        frame.rgba.insert(frame.rgba.end(), first, first + std::ptrdiff_t{4} * frame.size.width);
    }
    return frame;
}

}  // namespace mote
