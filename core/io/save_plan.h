#pragma once

#include "core/io/files.h"
#include "core/model/effect.h"

namespace mote {

// What a format cannot hold, or changes.
struct Loss {
    std::string what;
    bool showsInGame = true;  // false for what only serves editing, such as the preview's seed

    bool operator==(const Loss&) const = default;
};

using Losses = std::vector<Loss>;

struct Format;

enum class SaveStyle {
    // Loses nothing that the format can hold, and changes as little of an imported file as it can.
    Plain,
    // For a game: written afresh, in the form that plays alike in the most engines.
    Portable,
    // For a game in the effect's target: written afresh, with whatever gives the effect's look there.
    ForEngine,
};

// A file that a game loads, and the layer that it holds.
struct PlannedEmitter {
    Path path;
    Layer layer;
};

// What a game must or may tell an effect.
struct GameControls {
    bool target = false;
    bool quality = false;
    std::vector<std::string> triggers{};
};

// What a save will do, so that it can be shown first. Pass `files` to writeFiles().
struct SavePlan {
    const Format* format = nullptr;
    Target engine = kCocos2dX;               // that is to load it, if any is
    std::vector<OutputFile> files{};         // textures come before the file that names them
    std::vector<PlannedEmitter> emitters{};  // back to front
    Losses losses{};
    std::vector<std::string> notes{};
    GameControls controls{};  // of an export for the runtime
};

}  // namespace mote
