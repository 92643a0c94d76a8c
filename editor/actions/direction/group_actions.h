#pragma once

#include "editor/state/editor.h"

namespace mote {

// The layers that are selected, or that lie in a selected group.
std::vector<Layer> selectedLayers(const Document& document);

// Puts the selection into a new group, which starts when its first layer does.
void groupSelection(Editor& editor);
bool canUngroup(const Editor& editor);
// Of the subject, if it is a group, or else of the group that holds it.
void ungroup(Editor& editor);

// Moves a layer or a group to the place of another in the list, or into it, if that is a group. It keeps its place, and
// starts when it did, unless its new group starts later.
void moveInList(Editor& editor, int id, int toId);

// Selects all that the list shows from the subject to that one.
void selectUpTo(Editor& editor, int id);

}  // namespace mote
