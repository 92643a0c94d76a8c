#pragma once

#include <string>
#include <vector>

namespace mote {

// How the signs in a pex or Solar2D file are meant.
enum class Axes {
    YUp,     // as in a plist
    YDown,   // Starling and Solar2D
    Urho3d,  // y down, but for the launch angle in gravity mode
};

// The file that a layer was imported from. Saving in that format changes only the values that differ from it.
struct Source {
    std::string format{};              // the id of a row of formats()
    std::string text{};                // well-formed
    std::string textureFingerprint{};  // tells whether the layer still has the texture that it came with
    Axes axes = Axes::YUp;
    // Empty for UTF-8. Otherwise `text` has the file's very bytes, and this is only a guess to read them by.
    std::string guessedEncoding{};

    // What a plist's text says beyond the values that cocos2d-x takes from it.
    float emissionRate = 0;
    bool hasLooseFlag = false;  // rotationIsDir counts as true, but is spelt as neither "true" nor 1

    std::vector<std::string> keysWithNoNumber{};  // those of colours that hold <true/>

    bool operator==(const Source&) const = default;
};

}  // namespace mote
