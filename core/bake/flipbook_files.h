#pragma once

#include "core/bake/flipbook.h"
#include "core/io/files.h"

namespace mote {

struct BakedFiles {
    std::vector<OutputFile> files;
    std::string summary;                 // frames, pages, memory and bytes, in words
    std::vector<Shared<Image>> pages{};  // of a sheet
    Findings findings{};                 // the warnings first
};

std::string_view extensionOf(BakeOutput output);

// Writes nothing. `path` is the first image; the other files are named after it. Throws FileError if one of them would
// replace a particle effect, or a texture of this one.
BakedFiles filesOf(const Flipbook& flipbook, const Path& path, const ProgressCallback& progress = [](float) {});

// The same refusal for the names that are known before baking.
void checkDestination(const Effect& effect, BakeOutput output, const Path& path);

}  // namespace mote
