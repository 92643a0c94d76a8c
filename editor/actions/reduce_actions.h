#pragma once

#include "editor/state/editor.h"

namespace mote {

// Each opens the dialog: for the open effect, and for the folder's chosen files.
void chooseReduction(Editor& editor);
void chooseReductionOfFiles(Editor& editor);

// Call it every frame. It collects any result, and with `mayStart` searches again if the settings are new.
void followSearch(ReduceRequest& request, const ReduceSettings& settings, bool mayStart);

// Each is one undo step.
void applyReduction(Editor& editor, const Reduced& reduced);
void keepAsQualityLevel(Editor& editor, const QualityLevel& level);
void removeQualityLevel(Editor& editor, std::size_t level);

// In place, as a batch.
void reduceChosen(Editor& editor, const ReduceRequest::Reducer& reducer);

}  // namespace mote
