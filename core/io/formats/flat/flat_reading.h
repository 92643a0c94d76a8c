#pragma once

#include "core/io/formats/flat/flat_format.h"
#include "core/io/input_file.h"

namespace mote {

// For Format::read.
Effect readFlatFile(InputFile& file, const Format& format);

// The layer of a plist that a scene names. It shares the scene's images, and its limit on them. Throws Error.
Layer readNamedPlist(std::string bytes, const Path& path, InputFile& scene, Findings& findings);

// A layer with its texture, and no source. What is found goes to the file's findings.
Layer readFlatLayer(const Scalars& keys, const Format& format, Axes axes, int id, InputFile& file);

}  // namespace mote
