#pragma once

#include "core/io/text/scalar.h"
#include "core/model/effect.h"
#include "core/model/finding.h"

// A layer's values, texture aside, to and from the keys of a plist, a pex or a Solar2D file.
namespace mote {

// What a format cannot hold, or changes.
struct Loss {
    std::string what;
    bool showsInGame = true;  // false for what only serves editing, such as the preview's seed

    bool operator==(const Loss&) const = default;
};

using Losses = std::vector<Loss>;

// Which way up a pex or Solar2D file was most likely made.
Axes guessAxes(const Scalars& scalars, Format format);

// The layer in a plist's terms. Absent keys are what the format's engine takes them for.
Layer layerFromScalars(const Scalars& scalars, Format format, Axes axes, Findings& findings);

// Every key that the format has for the layer's values.
Scalars scalarsOfLayer(const Layer& layer, Format format, Axes axes, Losses& losses);

// The layer with the values that cocos2d-x acts on, and no configName or yCoordFlipped for other engines to ignore.
Layer withQuirksFolded(Layer layer, Losses& losses);

// An imported layer, as if its file had been read with these axes.
Layer withAxes(Layer layer, Axes axes);

// With what the text says beyond its values. `scalars` are those of `text`.
Source makeSource(Format format, std::string text, const Scalars& scalars, std::string textureFingerprint, Axes axes);

}  // namespace mote
