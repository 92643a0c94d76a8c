#pragma once

#include "editor/state/editor.h"

namespace mote {

// Opens the export dialog.
void chooseExport(Editor& editor);
// What exporting to the typed path would do.
ExportRequest planExport(const Editor& editor, std::string path);
// The same export for another engine, which the preview then follows too.
ExportRequest planExportFor(Editor& editor, const ExportRequest& request, Target engine, const Format& format);
// For a request that the artist has seen, and that has no problem.
void carryOutExport(Editor& editor, const ExportRequest& request);
// As last time, plists or a flipbook, with no dialog unless there is something new to know.
void exportAgain(Editor& editor);

// Whether the artist has asked for that, for the open file.
bool exportsOnSave(const Editor& editor);

void chooseFlipbookExport(Editor& editor);

// The typed path, with that extension.
Path flipbookDestination(const Editor& editor, const std::string& typed, std::string_view extension);

void writeFlipbook(Editor& editor, const Path& destination, const std::vector<OutputFile>& files);

}  // namespace mote
