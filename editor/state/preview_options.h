#pragma once

#include <optional>

#include "core/model/engine_profile.h"
#include "core/sim/game_scenario.h"

namespace mote {

// By whose rules, and how often, one side of the stage steps.
struct EngineChoice {
    Target engine = kCocos2dX;
    float fps = 60;
};

struct VariantChoice {
    std::string name{};  // empty for the original
    bool all = false;
};

// How the artist is looking at an effect. None of it is saved.
struct PreviewOptions {
    std::optional<Target> engine{};  // in place of the effect's own target
    float fps = 60;
    std::optional<EngineChoice> beside{};
    bool comparesSaved = false;
    GameScenario scenario{};
    int copies = 1;
    VariantChoice variants{};  // if all are shown, the one that is named is the one that is edited
    std::size_t quality = 0;   // the level that is shown
    std::optional<int> soloLayer{};
    float chosenLength = 0;  // s of timeline; 0 to fit the effect
    bool seedLocked = true;
    int unlockedAt = 0;  // the replay in which it was last unlocked
    bool showsOverdraw = false;
    bool followsMouse = false;

    bool isSplit() const { return comparesSaved || beside; }
    std::optional<Target> engineBeside() const { return beside ? std::optional(beside->engine) : std::nullopt; }
};

}  // namespace mote
