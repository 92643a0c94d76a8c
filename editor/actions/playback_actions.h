#pragma once

#include <array>

#include "editor/state/editor.h"

namespace mote {

inline constexpr std::array kSpeeds{0.1f, 0.25f, 0.5f, 1.f, 2.f, 4.f};

// By that many places in kSpeeds.
void changeSpeed(Editor& editor, int places);
// A new loop takes in the whole timeline.
void toggleLoop(Editor& editor);
// The other end gives way if it must.
void setLoopEnd(Editor& editor, int FrameRange::* end, int frame);

}  // namespace mote
