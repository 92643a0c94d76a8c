#pragma once

#include "core/platform/path.h"

namespace mote {

// A path as people type or paste one: relative to `folder`, from "~", in quotes, or as a file:// address.
Path resolveTypedPath(std::string_view text, const Path& folder);

}  // namespace mote
