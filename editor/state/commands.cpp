#include "editor/state/commands.h"

#include "editor/state/export_actions.h"
#include "editor/state/file_actions.h"
#include "editor/state/layer_actions.h"
#include "editor/state/preset_actions.h"
#include "editor/state/texture_actions.h"

namespace mote {
namespace {

constexpr float kZoomStep = 1.25f;

bool canUndo(const Editor& e) { return e.document.history().canUndo(); }
bool canRedo(const Editor& e) { return e.document.history().canRedo(); }
bool hasImage(const Editor& e) { return static_cast<bool>(e.document.layer().texture.image); }
bool hasSeveralLayers(const Editor& e) { return e.document.effect().layers.size() > 1; }
bool hasCopiedLayer(const Editor& e) { return e.copiedLayer.has_value(); }

std::vector<Command> makeCommands() {
    return {
        {"new", "New", {"Ctrl+N"}, newDocument},
        {"open", "Open…", {"Ctrl+O"}, chooseFileToOpen},
        {"save", "Save", {"Ctrl+S"}, [](Editor& e) { save(e); }},
        {"saveAs", "Save as…", {"Ctrl+Shift+S"}, [](Editor& e) { saveAs(e); }},
        {"export", "Export for a game…", {"Ctrl+E"}, chooseExport},
        {"exportAgain", "Export again", {"F6", "Ctrl+Shift+E"}, exportAgain},
        {"savePreset", "Save as preset…", {}, saveAsPreset},
        {"importPreset", "Import a preset…", {}, importPreset},
        {"exportPreset", "Export as a preset file…", {}, [](Editor& e) { exportPreset(e, e.document.effect()); }},
        {"quit", "Quit", {"Ctrl+Q"}, quit},

        {"undo", "Undo", {"Ctrl+Z"}, [](Editor& e) { e.document.history().undo(); }, canUndo, true},
        {"redo", "Redo", {"Ctrl+Shift+Z", "Ctrl+Y"}, [](Editor& e) { e.document.history().redo(); }, canRedo, true},

        {"addLayer", "New layer", {"Ctrl+Shift+N"}, addLayer},
        {"importLayers", "Import a file as layers…", {"Ctrl+I"}, importLayers},
        {"duplicateLayer", "Duplicate layer", {"Ctrl+D"}, duplicateLayer},
        {"copyLayer", "Copy layer", {"Ctrl+C"}, [](Editor& e) { e.copiedLayer = e.document.layer(); }},
        {"pasteLayer", "Paste layer", {"Ctrl+V"}, pasteLayer, hasCopiedLayer},
        {"renameLayer", "Rename layer…", {"F2"}, renameLayer},
        {"deleteLayer", "Delete layer", {"Delete"}, deleteLayer, hasSeveralLayers},
        {"chooseImage", "Use an image file…", {}, [](Editor& e) { chooseImageFile(e); }},
        {"extractTexture", "Extract the texture…", {}, extractTexture, hasImage},

        {"play", "Play or pause", {"Space"}, [](Editor& e) { e.playback.setPlaying(!e.playback.isPlaying()); }},
        {"restart", "Restart", {"R"}, [](Editor& e) { e.playback.restart(); }},
        {"stepBack", "Step back", {"Comma"}, [](Editor& e) { e.playback.stepBy(-1); }, nullptr, true},
        {"step", "Step forward", {"Period"}, [](Editor& e) { e.playback.stepBy(1); }, nullptr, true},

        {"fit", "Fit the effect", {"F"}, [](Editor& e) { e.fitView(); }},
        {"actualSize", "Actual size", {"1"}, [](Editor& e) { e.view.zoomTo(1); }},
        {"zoomIn",
         "Zoom in",
         {"Equal"},
         [](Editor& e) { e.view.zoomTo(e.view.camera().zoom * kZoomStep); },
         nullptr,
         true},
        {"zoomOut",
         "Zoom out",
         {"Minus"},
         [](Editor& e) { e.view.zoomTo(e.view.camera().zoom / kZoomStep); },
         nullptr,
         true},
    };
}

}  // namespace

std::span<const Command> commands() {
    static const std::vector<Command> kCommands = makeCommands();
    return kCommands;
}

const Command& commandWithId(std::string_view id) {
    const auto found = std::ranges::find(commands(), id, &Command::id);
    if (found == commands().end()) throw std::out_of_range("no command " + std::string(id));
    return *found;
}

void runCommand(Editor& editor, const Command& command) {
    if (!command.isEnabled(editor)) return;
    editor.document.history().endGesture();
    editor.attempt(std::string(command.label), [&] { command.run(editor); });
    editor.document.history().endGesture();
}

}  // namespace mote
