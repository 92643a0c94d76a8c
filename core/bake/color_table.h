#pragma once

#include <span>

#include "core/base/shared.h"
#include "core/image/image.h"

namespace mote {

using Rgb = std::array<std::uint8_t, 3>;

// One table of colours for all frames of an animation, so that nothing flickers. The quantisers that are packaged are
// either under the GPL or work on five bits a channel, which bands a dim glow.
class ColorTable {
public:
    // Of at most `size` colours. The first is `kept`, exactly.
    ColorTable(std::span<const Shared<Image>> frames, Rgb kept, std::size_t size);

    const std::vector<Rgb>& colors() const { return colors_; }

    // Dithered by a pattern that is fixed to the picture: a pixel that stays the same keeps its index.
    std::vector<std::uint8_t> indicesOf(const Image& frame);

private:
    std::uint8_t nearest(Rgb color);

    std::vector<Rgb> colors_;
    std::vector<std::int16_t> nearest_;  // by seven bits of each channel; -1 until it is asked for
};

}  // namespace mote
