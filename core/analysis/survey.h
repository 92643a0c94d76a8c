#pragma once

#include <optional>

#include "core/base/stop_token.h"
#include "core/model/effect.h"

namespace mote {

// What playing an effect through shows about it.
struct Survey {
    Rect bounds{};                  // holds all but the faintest, the strays and those beyond any screen; never empty
    float bestTime = 0;             // s; a moment that shows it well
    Rect bestBounds{};              // what there is to see then
    std::optional<Rect> closeUp{};  // a part of that, if a thumbnail of the whole would look empty
};

// If it is stopped, the result means nothing.
Survey survey(Effect effect, StopToken stop = {});
// Whether that is quick enough for a window to wait for.
bool isQuickToSurvey(const Effect& effect);

// Seconds until the effect is over, or as full as it will get; 20 at most.
float settlingTime(const Effect& effect);

// A huge effect with fewer particles and the same outline; any other as it is.
Effect thinned(Effect effect);

// What the cameras see, at 4:3, if every layer is in perspective: particles near one fly far off the screen.
std::optional<Rect> cameraView(const Effect& effect);

}  // namespace mote
