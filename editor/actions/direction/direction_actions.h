#pragma once

#include "editor/state/editor.h"

// Phases, markers, parameters and variants. An edit that is refused is told in the status bar.
namespace mote {

// Scrolls the Effect page to it.
void showSection(Editor& editor, std::string_view section);

void setDirection(Editor& editor, std::string label, Direction direction);

// Over the range that is looped, or else the time in which the subject emits.
void addPhase(Editor& editor);
// Holds it between its neighbours.
void changePhase(Editor& editor, std::size_t index, Phase phase);
// Ends the phase that is waiting, and plays on.
void fireTrigger(Editor& editor);
// At the playhead.
void addMarker(Editor& editor);
void changeMarker(Editor& editor, std::size_t index, Marker marker);

void addParameter(Editor& editor, ValueKind kind);
// Binds that property of each selected layer: to a new parameter with its value, if the name is empty.
void bindProperty(Editor& editor, const Property& property, std::string parameter = {});
void renameParameter(Editor& editor, const std::string& from, const std::string& to);
// What was bound to it keeps its value.
void deleteParameter(Editor& editor, const std::string& name);

void addVariant(Editor& editor);
void renameVariant(Editor& editor, const std::string& from, const std::string& to);

}  // namespace mote
