#pragma once

#include "core/io/formats.h"
#include "core/io/text/scalar.h"
#include "core/model/finding.h"

namespace mote {

// In an export, the name of the engine that its numbers are for, unless that is cocos2d-x. No engine reads it.
constexpr std::string_view kMadeForKey = "moteMadeFor";

// What differs between the formats that hold one emitter as keys and values. All use the plist's key names.
struct FlatFormat {
    std::string_view blank;  // a file with no keys
    // Both take well-formed text. `change` also takes bytes that are not UTF-8, and keeps them.
    Scalars (*readKeys)(std::string_view text);
    std::string (*change)(std::string_view text, const Changes& changes);
    bool isXml = false;
    std::string (*tidy)(std::string_view text) = nullptr;  // removes keys that have no value

    // Axes::YUp, which its files always have; or what a new file gets, if they may have any.
    Axes axes = Axes::YUp;
    // From the values as a plist would mean them, to what this format's engine makes of them.
    void (*adopt)(Layer& layer, const Scalars& keys, Axes axes, Findings& findings);
    // Every key that it has for the layer's values.
    Scalars (*keysFor)(const Layer& layer, Axes axes, Losses& losses);

    bool hasAnyAxes() const { return axes != Axes::YUp; }
};

inline const Format& formatOf(const Source& source) { return *findFormat(source.format); }

}  // namespace mote
