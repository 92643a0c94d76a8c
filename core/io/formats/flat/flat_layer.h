#pragma once

#include "core/io/formats/flat/flat_format.h"

// A layer's values to and from the keys of a flat format.
namespace mote {

// Every plain property, as cocos2d-x reads it. Absent keys are what it takes them for.
Layer layerOfPlistKeys(const Scalars& keys, Findings& findings);
Scalars plistKeysOf(const Layer& layer);

// The layer in a plist's terms, texture aside.
Layer layerFromKeys(const Scalars& keys, const FlatFormat& format, Axes axes, Findings& findings);

// The layer with the values that cocos2d-x acts on, and no configName or yCoordFlipped for other engines to ignore.
Layer withQuirksFolded(Layer layer, Losses& losses);

// The engine that a file is meant for, if it does not say.
Target likeliestEngine(const Scalars& keys, const Format& format, Axes axes);

// The keys of its text.
Scalars keysOf(const Source& source);

// With what its text says beyond the layer's values. `keys` are those of that text.
Source withUnreadValues(Source source, const Scalars& keys);

}  // namespace mote
