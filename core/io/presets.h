#pragma once

#include <string_view>
#include <vector>

#include "core/io/load.h"

namespace mote {

// The names of the bundled presets, which are their files' stems, sorted.
std::vector<std::string_view> presetNames();
struct PresetLabel {
    std::string name;
    std::string title;
    std::string category;
};

// In the order in which they are shown. Far quicker than loading them, which paints their textures.
std::vector<PresetLabel> presetsByCategory();
// Nothing if there is no such preset.
std::optional<Loaded> loadPreset(std::string_view name);

// A file, if there is one at that path, and otherwise a bundled preset. Throws FileError.
Loaded loadFileOrPreset(std::string_view argument, const LoadOptions& options = {});

}  // namespace mote
