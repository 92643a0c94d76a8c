#pragma once

#include "editor/state/editor.h"

namespace mote {

// Of the subject, at the playhead: sets a key with the value that is shown, or takes away the one that is there.
void toggleKey(Editor& editor, const Property& property);
// Takes its keys or its binding away. It keeps the value that is shown.
void makeSteady(Editor& editor, const Property& property);

// Null if the effect no longer has it.
const Track* findTrack(const Effect& effect, TrackId id);
void addKey(Editor& editor, TrackId id, float time);
void toggleRepeat(Editor& editor, TrackId id);

// The rest is for the selected keys.
bool hasSelectedKeys(const Editor& editor);
// Makes the effect `base`, with those `keys` of it moved. They replace any that they land on.
void moveKeys(Editor& editor, Effect base, const std::set<KeyId>& keys, float seconds);
void easeKeys(Editor& editor, Ease ease);
void deleteKeys(Editor& editor);
void copyKeys(Editor& editor);
// Onto the subject, from the playhead on.
void pasteKeys(Editor& editor);
// The playhead goes to the subject's next key, for 1, or to the one before, for -1.
void goToKey(Editor& editor, int direction);

}  // namespace mote
