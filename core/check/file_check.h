#pragma once

#include "core/check/checker.h"
#include "core/io/load.h"

// The checker, over files on disk.
namespace mote {

// How a set of files is judged.
struct FileCheck {
    std::optional<Target> target{};  // each effect's own, if it is not given
    Budget budget{};
    Shared<TextureNames> textureNames{};

    // Reads the files, if the target cares what they call their images. Those that do not open are passed over.
    void indexTextureNames(const std::vector<Path>& files, const LoadOptions& options = {}, StopToken stop = {});

    Problems check(const Loaded& loaded, const Path& file) const;

    struct Repair {
        std::vector<OutputFile> files{};  // none, if there is nothing to fix
        Problems fixed{};
    };

    // What applying every automatic fix would write. Throws FileError.
    Repair planRepair(const Loaded& loaded, const Path& file) const;
};

// For a file that does not open.
Problem refusalOf(const Error& error, const Path& file);

}  // namespace mote
