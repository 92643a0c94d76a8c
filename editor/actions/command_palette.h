#pragma once

#include "editor/actions/commands.h"

namespace mote {

struct PaletteItem {
    std::string id;
    std::string label;  // translated
    std::string_view kind;
    const Command* command;  // if it is one
    Action run;
};

// The commands that can run now, the selected layer's properties and the presets that have every word of `query`, in
// English or in the current language. Those that start with it come first.
std::vector<PaletteItem> paletteItems(Editor& editor, std::string_view query);

}  // namespace mote
