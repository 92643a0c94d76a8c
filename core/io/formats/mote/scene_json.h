#pragma once

#include "core/io/text/json_fields.h"
#include "core/model/effect.h"

// An effect's "background" and "scene" fields in .mote.json.
namespace mote {

void putScene(const Effect& effect, Json& object);
// Throws Error for a field of the wrong type. A backdrop that is no image is kept, unused.
void takeScene(JsonFields& fields, Effect& effect);

}  // namespace mote
