#pragma once

#include <string>

namespace mote {

enum class Format { Mote, Plist, Pex, Solar2d };

// How the signs in a pex or Solar2D file are meant.
enum class Axes {
    YUp,     // as in a plist
    YDown,   // Starling and Solar2D
    Urho3d,  // y down, but for the launch angle in gravity mode
};

// The file that a layer was imported from. Saving in that format changes only the values that differ from it.
struct Source {
    Format format = Format::Plist;
    std::string text{};                // well-formed, in UTF-8
    std::string textureFingerprint{};  // tells whether the layer still has the texture that it came with
    Axes axes = Axes::YUp;

    // What a plist's text says beyond the values that cocos2d-x takes from it.
    float emissionRate = 0;
    bool hasLooseFlag = false;  // rotationIsDir counts as true, but is spelt as neither "true" nor 1

    bool operator==(const Source&) const = default;
};

}  // namespace mote
