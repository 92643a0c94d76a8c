#pragma once

#include "core/io/files.h"
#include "core/model/effect.h"
#include "core/model/finding.h"

namespace mote {

struct Loaded {
    Effect effect{};
    Findings findings{};
    // What Save writes. A Solar2D scene counts as Mote's own format, which alone can hold it.
    Format format = Format::Mote;
};

struct LoadOptions {
    std::optional<Axes> axes{};  // of a pex or Solar2D emitter; guessed if not given
};

// The file is sound, but of another kind: a sprite sheet, say.
class NotAnEffect : public FileError {
public:
    NotAnEffect(const Path& path, std::string_view what)
        : FileError(path, tr("it is {}, not a particle effect", tr(what))) {}
};

// The files below a folder whose names are those of effects. Some may turn out to be NotAnEffect.
std::vector<Path> listEffectFiles(const Path& folder, StopToken stop = {});

// Recognises the format by content. Both throw FileError.
Loaded loadEffect(const Path& path, const LoadOptions& options = {});
// `path` names the effect, and its textures are looked for beside it. A bare name means that it is in no folder.
Loaded readEffect(std::string bytes, const Path& path, const LoadOptions& options = {});

// False only for a sound file of another kind.
bool mayBeEffect(const Path& file);

}  // namespace mote
