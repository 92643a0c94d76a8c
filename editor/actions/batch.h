#pragma once

#include "editor/state/editor.h"

namespace mote {

// What would be written for one file; nothing if it needs no change.
struct FileChange {
    std::vector<OutputFile> files{};
    std::string summary{};
};

using PlanChange = std::function<FileChange(const Path&, const ProgressCallback&)>;

// Plans each of the folder's chosen files on another thread, lists the changes under `question`, and writes those that
// the artist ticks. A file for which `plan` throws Error is listed with the cause, and left alone.
void runBatch(Editor& editor, const std::string& question, const PlanChange& plan);

// Call it every frame. It keeps `pictures` at the focused change: the effect before it and after, in that engine.
void followFocus(BatchRequest& request, Target engine);

// Puts back what the last batch replaced, and deletes what it made, but not a file that has changed since.
void undoBatch(Editor& editor);

}  // namespace mote
