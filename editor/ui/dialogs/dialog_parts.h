#pragma once

#include <optional>

#include "editor/state/editor.h"
#include "editor/state/file_browser.h"
#include "editor/ui/pictures.h"

namespace mote {

// Set once the dialog is over, to what should follow; that may be an empty action.
using Outcome = std::optional<Action>;

void dialogTitle(std::string_view title);
bool isEnterPressed();
// The row of buttons that ends a dialog. The first is disabled unless `canAccept`.
Outcome answerButtons(const std::vector<Answer>& answers, bool canAccept = true, bool takesEnter = true);
// A line of text that has the keyboard from the start, and again whenever `focus` is set. Returns whether it changed.
// Tab puts what `complete` gives in its place.
bool dialogField(std::string& value, const char* hint, float width, bool focus = false,
                 std::function<std::string(const std::string&)> complete = {});

enum class PathEdit { None, Typed, Browse };

// A dialogField() with a Browse button.
PathEdit pathField(std::string& path);

void iconItem(const char* glyph, ImU32 color, std::string_view words);
// Why nothing can be exported. If a layer lacks its image, it says that, and offers to relink it.
Outcome exportProblem(Editor& editor, const std::string& problem);
void progressBar(float share);
// Side 0 is the effect before a change and side 1 after it; they play in step. With no `after`, side 1 stays empty.
void comparisonPicture(Pictures& pictures, int side, const Effect* before, const Effect* after, ImVec2 size);

Outcome drawFileDialog(Pictures& pictures, const FileRequest& request, FileBrowser& browser);
Outcome drawBatchDialog(Editor& editor, Pictures& pictures, BatchRequest& request);
Outcome drawReduceDialog(Editor& editor, Pictures& pictures, ReduceRequest& request);
Outcome drawExportDialog(Editor& editor, Pictures& pictures, ExportRequest& request);
Outcome drawFrameDialog(Pictures& pictures, FrameRequest& request);
Outcome drawEncodingDialog(const EncodingRequest& request);
Outcome drawPalette(Editor& editor, CommandPalette& palette);
Outcome drawShortcutList();

}  // namespace mote
