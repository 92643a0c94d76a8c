#pragma once

#include "editor/state/editor.h"

// Opening and saving. None of these throws: a failure is shown, and leaves the open effect as it was.
namespace mote {

// Writes the files and runs `done`. Asks first if that would replace any but those in `own`, or one that
// another program has changed.
void writeAsking(Editor& editor, const std::vector<OutputFile>& files, const Action& done,
                 const std::set<Path>& own = {});

void newDocument(Editor& editor);
// Goes to its tab, if it has one. If the artist is only `browsing`, the next effect may take its place.
void openFile(Editor& editor, const Path& path, bool browsing = false);
// Those that are open, unmodified, and have changed on disk.
void reloadUnmodifiedTabs(Editor& editor);
// Whether the open file's text was read by a guess.
bool isEncodingInDoubt(const Editor& editor);
// Opens it again, in an encoding that the artist picks.
void chooseEncoding(Editor& editor);
// Opens what was open when the editor last closed.
void reopenFiles(Editor& editor, bool askFirst = false);
// From its file, in place of any edits. Throws FileError.
void readAgain(Editor& editor, Tab& tab, const LoadOptions& options = {});
void chooseFileToOpen(Editor& editor);
// An effect or a folder opens. An image or a sprite sheet gives the selected layer's texture, unless it is a
// screenshot.
void openDropped(Editor& editor, const Path& path);

void save(Editor& editor, const Action& done = {});
void saveAs(Editor& editor, const Action& done = {});

// Of the current tab, or the one that has the focus in the folder view. Empty if there is none.
Path currentFile(const Editor& editor);
void showInFolder(Editor& editor);

// Where a file browser should start.
Path workingFolder(const Editor& editor);
// Of the formats that open.
std::vector<std::string_view> effectExtensions();
std::vector<std::string_view> imageExtensions();

}  // namespace mote
