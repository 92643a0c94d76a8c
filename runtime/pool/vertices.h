#pragma once

#include "core/motefx/compiled_effect.h"
#include "core/sim/draw_list.h"
#include "mote/runtime.h"
#include "runtime/pool/copy_place.h"

namespace mote::runtime {

// A ribbon has one between each two joints.
inline std::size_t quadsIn(const Batch& batch) {
    return batch.kind == Batch::Kind::Strips ? std::max<std::size_t>(batch.count, 1) - 1 : batch.count;
}

// Writes the corners that Mote's own vertex shaders make of the batch. `tint` has the opacity last.
// `vertices` must have room for kMaxLanes more quads than that.
void writeVertices(const Batch& batch, const Skin& skin, const View& view, const Color& tint, MoteVertex* vertices);

}  // namespace mote::runtime
