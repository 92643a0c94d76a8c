#pragma once

#include "core/io/save.h"

namespace mote {

// The lines of game code that play what `plan` writes: C++ for cocos2d-x, ActionScript for Starling, Lua for Solar2D.
std::string gameCode(const SavePlan& plan);

}  // namespace mote
