#pragma once

#include <vector>

#include "core/model/texture.h"
#include "core/platform/path.h"

namespace mote {

// Whether the bytes look like a sprite sheet's list of frames.
bool isSpriteSheet(std::string_view bytes);
// None for a file of another kind, or a damaged one. Its image is not read.
std::vector<std::string> frameNamesOf(const Path& file);

// A cocos sprite-frame plist, of format 0 to 3, or Starling's XML atlas, and its image.
class SpriteSheet {
public:
    struct Frame {
        std::string name;
        int left = 0;
        int top = 0;
        PixelSize size{};      // upright and trimmed
        PixelSize original{};  // before trimming
        Vec2 offset{};         // of its middle from the original's, y up
        bool rotated = false;  // it lies in the sheet a quarter turn clockwise
    };

    // Throws FileError.
    explicit SpriteSheet(const Path& plist);

    const std::vector<Frame>& frames() const { return frames_; }
    const Path& imagePath() const { return imagePath_; }
    const Shared<Image>& image() const { return image_; }
    // The frame as it was before packing, linked to this sheet. Throws FileError if there is none of that name.
    Texture texture(std::string_view frameName) const;

private:
    Path path_;
    Path imagePath_;
    Shared<Image> image_;
    std::vector<Frame> frames_;
};

}  // namespace mote
