#pragma once

#include "editor/state/editor.h"

// Opening and saving. None of these throws: a failure is shown, and leaves the open effect as it was.
namespace mote {

// Runs `proceed` once the open effect is saved, or the artist has agreed to lose the changes.
void whenWorkIsSafe(Editor& editor, const Action& proceed);

// Writes the files and runs `done`, asking first if that would replace what Mote did not put there.
void writeAsking(Editor& editor, const std::vector<OutputFile>& files, const Action& done);

void newDocument(Editor& editor);
void openFile(Editor& editor, const Path& path);
void chooseFileToOpen(Editor& editor);
// An effect opens; an image becomes the selected layer's texture.
void openDropped(Editor& editor, const Path& path);

void save(Editor& editor, const Action& done = {});
void saveAs(Editor& editor, const Action& done = {});

void quit(Editor& editor);
// Offers the work of any editor that died.
void offerRecovery(Editor& editor);

// Where a file browser should start.
Path workingFolder(const Editor& editor);
std::vector<std::string_view> effectExtensions();

}  // namespace mote
