#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/model/effect.h"
#include "core/model/finding.h"
#include "core/platform/path.h"

// Mote's own format, which holds all of an effect. docs/formats.md describes it.
namespace mote::mote_json {

// The latest. An effect is written in the earliest that can hold it.
constexpr int kVersion = 2;

bool recognises(const nlohmann::json& json);
// Throws Error for a later version, and for a field of the wrong type.
// Links to textures are relative to `folder`, and are left out if that is empty.
Effect read(nlohmann::json json, const Path& folder, Findings& findings);
std::string write(const Effect& original, const Path& folder = {});

}  // namespace mote::mote_json
