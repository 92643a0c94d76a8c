#pragma once

#include <optional>

#include "core/io/files.h"
#include "core/io/project/projects.h"
#include "core/model/source.h"

namespace mote {

struct LoadOptions {
    std::optional<Axes> axes{};  // of a pex or Solar2D emitter; guessed if not given
    std::string encoding{};      // of text that is not UTF-8; see decodeText()
    // Copies of the options share it.
    std::shared_ptr<Projects> projects = std::make_shared<Projects>();
};

// The file is sound, but of another kind: a sprite sheet, say.
class NotAnEffect : public FileError {
public:
    NotAnEffect(const Path& path, std::string_view what)
        : FileError(path, tr("it is {}, not a particle effect", tr(what))) {}
};

}  // namespace mote
