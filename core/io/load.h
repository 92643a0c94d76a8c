#pragma once

#include "core/io/files.h"
#include "core/io/formats.h"
#include "core/io/load_options.h"
#include "core/model/effect.h"
#include "core/model/finding.h"

namespace mote {

struct Loaded {
    Effect effect{};
    Findings findings{};
    // What Save writes: Mote's own format, if the file's is only read.
    const Format* format = &kMoteFormat;
    std::shared_ptr<Projects> projects{};  // in which its images were looked for
};

// The files below a folder whose names are those of effects. Some may turn out to be NotAnEffect. Of a Cocos Creator
// project, only the assets count.
std::vector<Path> listEffectFiles(const Path& folder, StopToken stop = {});

// Recognises the format by content. Both throw FileError.
Loaded loadEffect(const Path& path, const LoadOptions& options = {});
// `path` names the effect, and its textures are looked for beside it. A bare name means that it is in no folder.
Loaded readEffect(std::string bytes, const Path& path, const LoadOptions& options = {});

// False only for a sound file of another kind.
bool mayBeEffect(const Path& file, const LoadOptions& options = {});

}  // namespace mote
