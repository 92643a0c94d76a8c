#pragma once

#include "editor/state/editor.h"

namespace mote {

// What would be written for one file; nothing if it needs no change.
struct FileChange {
    std::vector<OutputFile> files{};
    std::string summary{};
};

// Plans each of the folder's chosen files on another thread, lists the changes under `question`, and writes them if the
// artist agrees. A file for which `plan` throws Error is listed with the cause, and left alone.
void runBatch(Editor& editor, const std::string& question, const std::function<FileChange(const Path&)>& plan);

}  // namespace mote
