#pragma once

#include "core/io/text/json_fields.h"
#include "core/model/effect.h"

// Keys, bindings, phases, markers, parameters, variants and quality levels, as fields of a .mote.json.
namespace mote {

void putDrivers(const Layer& layer, Json& object);
void takeDrivers(JsonFields& fields, Layer& layer);

void putDirection(const Direction& direction, Json& object);
void takeDirection(JsonFields& fields, Direction& direction);

// A number, or a list of two or of four.
Numbers takeNumbers(JsonFields& fields, std::string_view key, ValueKind kind);

}  // namespace mote
