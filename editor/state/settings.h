#pragma once

#include <map>
#include <vector>

#include "core/io/path.h"
#include "core/model/effect.h"

namespace mote {

// What the editor remembers between runs.
struct Settings {
    std::vector<Path> recentFiles{};  // newest first
    Path lastFolder{};
    Path exportFolder{};
    float libraryWidth = 252;  // at a UI scale of 1
    float propertiesWidth = 364;
    float layersHeight = 0;  // 0 fits the layers
    float uiScale = 0;       // 0 follows the monitor
    // For files whose format has no place for them: the background and the preview properties, as JSON text.
    std::map<Path, std::string> previews{};
    std::string unknownFields{};

    bool operator==(const Settings&) const = default;

    void noteRecent(const Path& path);
    void rememberPreview(const Path& path, const Effect& effect);
    Effect withPreview(const Path& path, Effect effect) const;
};

// The defaults, if there is no such file. Throws FileError if it is damaged.
Settings loadSettings(const Path& path);
void saveSettings(const Settings& settings, const Path& path);

}  // namespace mote
