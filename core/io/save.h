#pragma once

#include "core/io/files.h"
#include "core/io/formats/flat/flat_layer.h"

namespace mote {

enum class SaveStyle {
    // Loses nothing that the format can hold, and changes as little of an imported file as it can.
    Plain,
    // For a game: written afresh, in the form that plays alike in the most engines.
    Portable,
};

// A file that a game loads, and the layer that it holds.
struct PlannedEmitter {
    Path path;
    Layer layer;
};

// What a save will do, so that it can be shown first. Pass `files` to writeFiles().
struct SavePlan {
    std::vector<OutputFile> files{};         // textures come before the file that names them
    std::vector<PlannedEmitter> emitters{};  // back to front
    Losses losses{};
    std::vector<std::string> notes{};
};

// The extension of `path` gives the format. In a flat format, several layers become one file each, and a manifest.
// Writes nothing; throws FileError if the save cannot be done.
SavePlan planSave(const Effect& effect, const Path& path, SaveStyle style);

// The files that save it where it was opened, in the format that it had. Throws FileError.
std::vector<OutputFile> planInPlace(const Effect& effect, const Path& path, Format format);

// For an output that is no effect. Throws FileError if the file there is a particle file, or a texture of this effect.
void refuseToReplace(const Effect& effect, const Path& path);

}  // namespace mote
