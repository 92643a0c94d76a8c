#pragma once

#include "core/io/text/scalar.h"

// Particle Designer's XML for Starling and Urho3D, under the plist's key names. The text is well-formed.
namespace mote::pex {

constexpr std::string_view kRoot = "particleEmitterConfig";
constexpr std::string_view kBlank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<particleEmitterConfig/>\n";

Scalars read(std::string_view text);
// Keeps every other element, attribute and comment, though not the indentation.
std::string change(std::string_view text, const Changes& changes);

}  // namespace mote::pex
