#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/geometry.h"

namespace mote {

enum class ImageFormat { None, Png, ApplePng, Jpeg, Tiff, WebP };

struct Image {
    PixelSize size{};
    std::vector<std::uint8_t> rgba{};  // straight alpha, top row first
    // cocos2d-x multiplies colour by alpha on loading RGBA PNGs, TIFFs and WebPs with alpha, and no others.
    bool premultipliedOnLoad = true;
    ImageFormat format = ImageFormat::None;  // of `file`
    std::string file{};                      // the bytes it was decoded from, so that saving never re-encodes

    bool operator==(const Image&) const = default;
};

}  // namespace mote
