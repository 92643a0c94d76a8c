#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/base/geometry.h"

namespace mote {

// Where named controls are on the screen, for tests that use the mouse. Nothing is recorded unless a test sets
// ImGuiIO::UserData to one of these.
struct Landmark {
    Rect area;
    Rect pane;     // what can be seen of its window
    bool visible;  // not scrolled out of sight
};
using Landmarks = std::map<std::string, Landmark, std::less<>>;

// Names the last item "name", or "name.part".
void landmark(std::string_view name, std::string_view part = {});
// For what is drawn but is no item.
void landmarkAt(std::string name, const Rect& area);

}  // namespace mote
