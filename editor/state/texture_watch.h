#pragma once

#include <map>

#include "core/platform/platform.h"
#include "editor/state/document.h"

namespace mote {

// Keeps a document's linked textures as their files are. A new watch looks at every file afresh.
class TextureWatch {
public:
    // Returns the names of the files that it took a new image from. Throws Error, once for each change, for a file that
    // has become unusable; the old image stays.
    std::vector<std::string> update(Document& document, float seconds);

private:
    // A frame depends on two files.
    using Stamps = std::map<Path, platform::FileStamp>;

    bool reload(Document& document, const Texture& texture);

    std::map<TextureLink, Stamps> seen_;
    float wait_ = 0;  // s until the next look
};

}  // namespace mote
