#pragma once

#include "editor/state/editor.h"

namespace mote {

// Opens the export dialog.
void chooseExport(Editor& editor);
// Works out what exporting to the typed path would do: at once, or for a large effect on another thread.
void planExport(const Editor& editor, ExportRequest& request, std::string path);
// Call it every frame. Returns whether the plan is in, and repeats an export that needs no question.
bool followPlanning(const Editor& editor, ExportRequest& request);
// The same export for another engine, which the preview then follows too.
void planExportFor(Editor& editor, ExportRequest& request, Target engine);
void planExportAs(const Editor& editor, ExportRequest& request, const Format& format);
// Opens the dialog for a page that plays in a browser.
void choosePageExport(Editor& editor);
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
