#pragma once

#include "core/model/image.h"

// Each gives a new image, with no file behind it.
namespace mote {

// White, with the same alpha.
Image silhouetteOf(const Image& image);
// One cell of a grid, counted across and then down.
Image frameOf(const Image& image, int columns, int rows, int index);

}  // namespace mote
