#pragma once

#include <string_view>
#include <vector>

#include "core/io/load.h"

namespace mote {

// The names of the bundled presets, which are their files' stems, sorted.
std::vector<std::string_view> presetNames();
struct PresetLabel {
    std::string title;
    std::string category;
};

// Of a preset that exists. Far quicker than loading it, which paints its textures.
PresetLabel presetLabel(std::string_view name);
// Nothing if there is no such preset.
std::optional<Loaded> loadPreset(std::string_view name);

// A file, if there is one at that path, and otherwise a bundled preset. Throws FileError.
Loaded loadFileOrPreset(std::string_view argument, const LoadOptions& options = {});

}  // namespace mote
