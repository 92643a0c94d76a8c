#pragma once

#include <optional>
#include <string>

#include "core/base/color.h"
#include "core/image/image.h"

namespace mote {

enum class BakeOutput { PackedSheet, GridSheet, NumberedPngs, Gif, WebP };

// Whatever is 0 is chosen to suit the effect.
struct BakeSettings {
    BakeOutput output = BakeOutput::PackedSheet;
    float fps = 30;
    float length = 0;  // s
    PixelSize frameSize{};
    float scale = 0;        // pixels a point
    int supersampling = 0;  // samples along each side of a pixel
    int largestPage = 2048;
    int padding = 2;                    // pixels between the frames of a sheet
    float memory = 0;                   // MiB of textures; the frames are scaled down until they fit
    bool powerOfTwo = false;            // of a page's sides
    bool alphaSheet = false;            // one approximate sheet that covers, even if the effect only adds light
    bool withBackdrop = false;          // of a GIF or a WebP, which is then opaque
    bool allVariants = false;           // of the same: side by side, each with its name
    bool loops = true;                  // if the effect is endless
    bool oneSheet = false;              // for a mixed effect: an approximate one, in place of one for each run
    bool creatorPrefab = false;         // for a sheet: also a clip and a prefab for Cocos Creator 3
    std::optional<Color> background{};  // of an opaque one; the effect's own, if it is not given
    std::string phase{};                // the trigger of the one to bake as a loop; with none, each plays once

    bool operator==(const BakeSettings&) const = default;

    // Browsers slow down an animation whose frames are shorter than 20 ms.
    float mostFps() const { return isAnimation() ? 50 : 120; }
    bool isSheet() const { return output == BakeOutput::PackedSheet || output == BakeOutput::GridSheet; }
    bool isAnimation() const { return output == BakeOutput::Gif || output == BakeOutput::WebP; }
    bool isOpaque() const { return output == BakeOutput::Gif || (output == BakeOutput::WebP && withBackdrop); }
    bool makesPrefab() const { return creatorPrefab && isSheet(); }
};

}  // namespace mote
