#pragma once

#include <vector>

#include "core/sim/draw_list.h"
#include "mote/game.h"

namespace mote {

// Adds the corners that Mote's own vertex shaders make of the batch.
void addVertices(const Batch& batch, std::vector<game::Vertex>& vertices);

}  // namespace mote
