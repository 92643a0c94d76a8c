#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/model/effect.h"
#include "core/model/finding.h"

// Mote's own format, which holds all of an effect. docs/formats.md describes it.
namespace mote::mote_json {

constexpr int kVersion = 1;

bool recognises(const nlohmann::json& json);
// Throws Error for a later version, and for a field of the wrong type.
Effect read(nlohmann::json json, Findings& findings);
std::string write(const Effect& effect);

}  // namespace mote::mote_json
