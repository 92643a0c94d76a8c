#pragma once

#include "core/model/property.h"
#include "editor/state/editor.h"

// Each acts on the selected layer.
namespace mote {

// Says so, and changes nothing, if the effect cannot take the value.
void setProperty(Editor& editor, const Property& property, const Value& value);

// A feature stays folded away until it is used, and then stays until it is removed, even if it passes through zero.
bool showsProperty(const Editor& editor, const Property& property);
// Starts it with a value that shows what it does. Sub-emitters come with a layer to emit.
void addFeature(Editor& editor, const Property& feature);
void removeFeature(Editor& editor, const Property& feature);
// Opens the panel at it.
void showProperty(Editor& editor, const Property& property);
// Takes every property of the copied group, features included, as one undo step.
void pasteGroup(Editor& editor);

}  // namespace mote
