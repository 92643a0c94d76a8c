#include "editor/actions/commands.h"

#include "editor/actions/batch.h"
#include "editor/actions/direction/direction_actions.h"
#include "editor/actions/direction/group_actions.h"
#include "editor/actions/direction/key_actions.h"
#include "editor/actions/direction/path_actions.h"
#include "editor/actions/direction/spawn_image_actions.h"
#include "editor/actions/effect_actions.h"
#include "editor/actions/engine_actions.h"
#include "editor/actions/export_actions.h"
#include "editor/actions/file_actions.h"
#include "editor/actions/folder_actions.h"
#include "editor/actions/layer_actions.h"
#include "editor/actions/playback_actions.h"
#include "editor/actions/preset_actions.h"
#include "editor/actions/reduce_actions.h"
#include "editor/actions/tab_actions.h"
#include "editor/actions/texture_actions.h"

namespace mote {
namespace {

using Commands = std::vector<Command>;

constexpr float kZoomStep = 1.25f;

bool canUndo(const Editor& e) { return e.document().history().canUndo(); }
bool canRedo(const Editor& e) { return e.document().history().canRedo(); }
bool hasImage(const Editor& e) { return static_cast<bool>(e.document().layer().texture.image); }
bool hasSeveralLayers(const Editor& e) { return e.document().effect().layers.size() > 1; }
bool hasSeveralRows(const Editor& e) { return hasSeveralLayers(e) || !e.document().effect().groups.empty(); }
bool canPaste(const Editor& e) { return e.copiedLayers || !e.copiedKeys.empty(); }
bool canDelete(const Editor& e) { return hasSeveralLayers(e) || hasSelectedKeys(e); }
bool hasKeys(const Editor& e) { return !e.document().subject().particles.extensions.tracks.empty(); }
bool hasVariants(const Editor& e) { return !e.document().effect().direction.variants.empty(); }
bool awaitsTrigger(const Editor& e) { return e.playback().clock().awaited().has_value(); }
bool canSpawnOnPath(const Editor& e) { return pathProperty(PathUse::Births).appliesTo(e.document().subject()); }
bool hasChosenFiles(const Editor& e) { return e.showsFolder && !e.folder->chosen().empty(); }

Command repeating(Command command) {
    command.repeats = true;
    return command;
}

Command anywhere(Command command) {
    command.needsEffect = false;
    return command;
}

template <bool PreviewOptions::* Flag>
Command previewSwitch(const char* id, std::string_view label, std::vector<std::string_view> shortcuts) {
    return {id,
            label,
            std::move(shortcuts),
            [](Editor& e) { e.tab().preview.*Flag = !(e.tab().preview.*Flag); },
            nullptr,
            [](const Editor& e) { return e.tab().preview.*Flag; }};
}

template <bool Settings::* Flag>
Command settingSwitch(const char* id, std::string_view label, std::vector<std::string_view> shortcuts) {
    return {id,
            label,
            std::move(shortcuts),
            [](Editor& e) { e.settings.*Flag = !(e.settings.*Flag); },
            nullptr,
            [](const Editor& e) { return e.settings.*Flag; }};
}

template <bool Scene::* Flag>
Command sceneSwitch(const char* id, std::string_view label, std::vector<std::string_view> shortcuts) {
    const auto toggle = [](Editor& e) {
        Scene scene = e.document().effect().scene;
        scene.*Flag = !(scene.*Flag);
        setScene(e, "Change the scene", std::move(scene));
    };
    return {id,     label,   std::move(shortcuts),
            toggle, nullptr, [](const Editor& e) { return e.document().effect().scene.*Flag; }};
}

Command engineChoice(const EngineProfile& engine) {
    return {.id = previewCommandId(engine.target),
            .label = engine.playsPlists() ? "Preview as {}" : "Preview by Mote's own rules",
            .shortcuts = {},
            .run = [&engine](Editor& e) { chooseEngine(e, engine.target); },
            .checkedWhen = [&engine](const Editor& e) { return e.tab().engine() == engine.target; },
            .subject = engine.label};
}

Command conversion(const Format* format) {
    return anywhere({convertCommandId(*format),
                     format->convertLabel,
                     {},
                     [format](Editor& e) { convertChosen(e, *format); },
                     hasChosenFiles});
}

void reloadFromDisk(Editor& e) {
    if (e.showsFolder)
        e.folder->reload();
    else
        e.textureWatch = {};
}

void deleteSelection(Editor& e) { hasSelectedKeys(e) ? deleteKeys(e) : deleteLayer(e); }

void toggleAllVariants(Editor& e) {
    e.tab().preview.variants.all = !e.tab().preview.variants.all;
    e.tab().fitView();
}

template <PathUse Use, PathKind Kind>
void pathTool(Editor& e) {
    startPath(e, Use, Kind);
}

bool showsTwoEngines(const Editor& e) { return e.tab().preview.beside.has_value(); }
bool hasLongFrame(const Editor& e) { return e.tab().preview.scenario.longFrame > 0; }
bool hasSafeFixes(const Editor& e) { return std::ranges::any_of(e.tab().analysis.problems(), &Problem::automaticFix); }

// clang-format off: one command a line
Commands fileCommands() {
    return {
        anywhere({"new", "New", {"Ctrl+N"}, newDocument}),
        anywhere({"open", "Open…", {"Ctrl+O"}, chooseFileToOpen}),
        anywhere({"openFolder", "Open a folder…", {"Ctrl+Shift+O"}, chooseFolderToOpen}),
        {"chooseEncoding", "Choose the encoding…", {}, chooseEncoding, isEncodingInDoubt},
        {"save", "Save", {"Ctrl+S"}, [](Editor& e) { save(e); }},
        {"saveAs", "Save as…", {"Ctrl+Shift+S"}, [](Editor& e) { saveAs(e); }},
        anywhere({"showInFolder", "Show in folder", {}, showInFolder, [](const Editor& e) { return !currentFile(e).empty(); }}),
        {"export", "Export for a game…", {"Ctrl+E"}, chooseExport},
        {"exportAgain", "Export again", {"F6", "Ctrl+Shift+E"}, exportAgain},
        {"exportPage", "Export a page to review…", {}, choosePageExport},
        {"flipbook", "Export a flipbook, a GIF or a WebP…", {"Ctrl+B"}, chooseFlipbookExport},
        {"savePreset", "Save as preset…", {}, saveAsPreset},
        {"importPreset", "Import a preset…", {}, importPreset},
        {"exportPreset", "Export as a preset file…", {}, [](Editor& e) { exportPreset(e, e.document().effect()); }},
        anywhere({"nextTab", "Next tab", {"Ctrl+Tab", "Ctrl+PageDown"}, [](Editor& e) { cycleTabs(e, 1); }}),
        anywhere({"previousTab", "Previous tab", {"Ctrl+Shift+Tab", "Ctrl+PageUp"}, [](Editor& e) { cycleTabs(e, -1); }}),
        anywhere({"close", "Close the tab", {"Ctrl+W"}, [](Editor& e) { e.showsFolder ? closeFolder(e) : closeTab(e, e.tab()); }}),
        anywhere({"quit", "Quit", {"Ctrl+Q"}, quit}),
    };
}

Commands editCommands() {
    return {
        repeating({"undo", "Undo", {"Ctrl+Z"}, [](Editor& e) { e.document().history().undo(); }, canUndo}),
        repeating({"redo", "Redo", {"Ctrl+Shift+Z", "Ctrl+Y"}, [](Editor& e) { e.document().history().redo(); }, canRedo}),
        {"history", "Show the history", {"Ctrl+H"}, [](Editor& e) { e.settings.page = Page::History; }},
        {"adjust", "Scale, retime or shift the hue", {"Ctrl+U"}, [](Editor& e) { e.settings.page = Page::Effect; }},
        {"findProperty", "Find a property", {"Ctrl+F"}, [](Editor& e) { e.settings.page = Page::Layer, e.wantsPropertySearch = true; }},
        anywhere({"palette", "Command palette…", {"Ctrl+K", "Ctrl+Shift+P"}, [](Editor& e) { e.ask(CommandPalette{}); }}),
        anywhere({"shortcuts", "List of shortcuts", {"F1"}, [](Editor& e) { e.ask(ShortcutList{}); }}),
    };
}

Commands layerCommands() {
    return {
        {"addLayer", "New layer", {"Ctrl+Shift+N"}, addLayer},
        {"importLayers", "Import a file as layers…", {"Ctrl+I"}, importLayers},
        {"duplicateLayer", "Duplicate layer", {"Ctrl+D"}, duplicateLayer},
        {"copyLayer", "Copy", {"Ctrl+C"}, [](Editor& e) { hasSelectedKeys(e) ? copyKeys(e) : copyLayer(e); }},
        {"pasteLayer", "Paste", {"Ctrl+V"}, [](Editor& e) { e.copiedKeys.empty() ? pasteLayer(e) : pasteKeys(e); }, canPaste},
        {"renameLayer", "Rename layer…", {"F2"}, renameLayer},
        {"deleteLayer", "Delete the selected layers or keys", {"Delete"}, deleteSelection, canDelete},
        {"group", "Group the selected layers", {"Ctrl+Shift+G"}, groupSelection},
        {"ungroup", "Ungroup", {"Ctrl+Shift+U"}, ungroup, canUngroup},
        {"hideLayer", "Hide or show layer", {"H"}, [](Editor& e) { toggleVisible(e, e.document().subject().id); }},
        {"soloLayer", "Show only this layer", {"S"}, [](Editor& e) { toggleSolo(e, e.document().subject()); }, hasSeveralLayers},
        {"nextLayer", "Next layer", {"Tab"}, [](Editor& e) { cycleLayers(e, -1); }, hasSeveralRows},
        {"previousLayer", "Previous layer", {"Shift+Tab"}, [](Editor& e) { cycleLayers(e, 1); }, hasSeveralRows},
        {"chooseImage", "Use an image or a sprite sheet…", {}, [](Editor& e) { chooseImageFile(e); }},
        {"trimTexture", "Trim the empty borders", {}, trimTexture, canReshapeTexture},
        {"padTexture", "Pad to a square", {}, padTexture, canReshapeTexture},
        {"halveTexture", "Scale down by half", {}, halveTexture, hasImage},
        {"extractTexture", "Extract the texture…", {}, extractTexture, hasImage},
        anywhere({"reload", "Reload from disk", {"F5"}, reloadFromDisk}),
    };
}

Commands directCommands() {
    return {
        {"drawTravel", "Draw a path to travel along", {"P"}, pathTool<PathUse::Travel, PathKind::Drawn>},
        {"drawSpawnPath", "Draw a path to emit along", {"Shift+P"}, pathTool<PathUse::Births, PathKind::Drawn>, canSpawnOnPath},
        {"drawBorder", "Drag out a border to emit along", {"B"}, pathTool<PathUse::Births, PathKind::Rectangle>, canSpawnOnPath},
        {"breakUpText", "Break up a word…", {}, breakUpText},
        {"breakUpImage", "Break up a logo or an image…", {}, breakUpImage},
        {"previousKey", "Go to the key before", {"J"}, [](Editor& e) { goToKey(e, -1); }, hasKeys},
        {"nextKey", "Go to the next key", {"K"}, [](Editor& e) { goToKey(e, 1); }, hasKeys},
        {"addPhase", "Add a phase that loops until a trigger", {}, addPhase},
        {"fire", "Fire the trigger", {"X"}, fireTrigger, awaitsTrigger},
        {"addMarker", "Add a marker", {}, addMarker},
        {"addParameter", "Add a parameter", {}, [](Editor& e) { addParameter(e, ValueKind::Number); }},
        {"addVariant", "Add a variant", {}, addVariant},
        {"allVariants", "Variants side by side", {"V"}, toggleAllVariants,
         hasVariants, [](const Editor& e) { return e.tab().preview.variants.all; }},
    };
}

Commands playbackCommands() {
    return {
        {"play", "Play or pause", {"Space"}, [](Editor& e) { e.playback().setPlaying(!e.playback().isPlaying()); }},
        {"restart", "Restart", {"R"}, [](Editor& e) { e.playback().restart(); }},
        repeating({"stepBack", "Step back", {"Comma"}, [](Editor& e) { e.playback().stepBy(-1); }}),
        repeating({"step", "Step forward", {"Period"}, [](Editor& e) { e.playback().stepBy(1); }}),
        {"slower", "Play slower", {"LeftBracket"}, [](Editor& e) { changeSpeed(e, -1); }},
        {"faster", "Play faster", {"RightBracket"}, [](Editor& e) { changeSpeed(e, 1); }},
        {"loop", "Loop a range", {"L"}, toggleLoop, nullptr, [](const Editor& e) { return e.playback().loop.has_value(); }},
        {"loopFrom", "Loop from here", {"I"}, [](Editor& e) { setLoopEnd(e, &FrameRange::first, e.playback().frame()); }},
        {"loopTo", "Loop to here", {"O"}, [](Editor& e) { setLoopEnd(e, &FrameRange::last, e.playback().frame()); }},
        {"lockSeed", "Lock the seed", {}, toggleSeedLock, nullptr, [](const Editor& e) { return e.tab().preview.seedLocked; }},
        {"reroll", "Reroll the seed", {"N"}, rerollSeeds},
        previewSwitch<&PreviewOptions::followsMouse>("followMouse", "Emitter follows the pointer", {"M"}),
    };
}

Commands viewCommands() {
    return {
        {"fit", "Fit the effect", {"0", "Home"}, [](Editor& e) { e.tab().fitView(); }},
        {"actualSize", "Actual size", {"1"}, [](Editor& e) { e.view().zoomTo(1); }},
        repeating({"zoomIn", "Zoom in", {"Equal"}, [](Editor& e) { e.view().zoomTo(e.view().camera().zoom * kZoomStep); }}),
        repeating({"zoomOut", "Zoom out", {"Minus"}, [](Editor& e) { e.view().zoomTo(e.view().camera().zoom / kZoomStep); }}),
        settingSwitch<&Settings::showsTimeline>("timeline", "Layers on the timeline", {"T"}),
        settingSwitch<&Settings::showsHandles>("handles", "Handles", {"W"}),
        settingSwitch<&Settings::showsRanges>("ranges", "Variances as least and most", {}),
        previewSwitch<&PreviewOptions::showsOverdraw>("overdraw", "Overdraw", {"D"}),
        previewSwitch<&PreviewOptions::comparesSaved>("compare", "Compare with the saved version", {"C"}),
        sceneSwitch<&Scene::grid>("grid", "Grid", {"Ctrl+G"}),
        sceneSwitch<&Scene::checker>("checker", "Checkerboard", {}),
        {"dark", "Dark background", {}, [](Editor& e) { setBackground(e, Effect().background); }},
        {"light", "Light background", {}, [](Editor& e) { setBackground(e, {1, 1, 1, 1}); }},
        {"backdrop", "Choose a backdrop…", {}, chooseBackdrop},
    };
}

Commands gameCommands() {
    Commands list;
    std::ranges::transform(engineProfiles(), std::back_inserter(list), engineChoice);
    list.insert(list.end(), {
        {"sideBySide", "Two engines side by side", {"E"}, toggleSideBySide, nullptr, showsTwoEngines},
        {"rehearse", "Act out the game", {}, [](Editor& e) { e.settings.page = Page::Game; }},
        {"longFrame", "Add a long frame", {}, toggleLongFrame, nullptr, hasLongFrame},
        {"reduce", "Reduce to a budget…", {}, chooseReduction},
        {"fixAll", "Fix the problems", {}, fixEverything, hasSafeFixes},
    });
    return list;
}

Commands folderCommands() {
    Commands list{
        anywhere({"selectAll", "Select all files", {"Ctrl+A"}, [](Editor& e) {
            for (const Folder::Entry* entry : e.folder->shown()) e.folder->selected.insert(entry->path);
        }, [](const Editor& e) { return e.showsFolder; }}),
        anywhere({"fixFiles", "Fix the problems…", {}, fixChosen, hasChosenFiles}),
        anywhere({"reduceFiles", "Reduce the files to a budget…", {}, chooseReductionOfFiles, hasChosenFiles}),
        anywhere({"reembed", "Convert embedded textures to PNG…", {}, reembedChosen, hasChosenFiles}),
        anywhere({"undoBatch", "Take back the last change to files", {}, undoBatch, [](const Editor& e) { return !e.lastBatch.empty(); }}),
        anywhere({"relink", "Relink missing textures…", {}, relinkChosen, hasChosenFiles}),
    };
    std::ranges::transform(formatsWhere(&Format::isWrittenAfresh), std::back_inserter(list), conversion);
    return list;
}
// clang-format on

Commands makeCommands() {
    Commands all;
    for (auto [section, list] : {std::pair("File", fileCommands()),
                                 {"Edit", editCommands()},
                                 {"Folder", folderCommands()},
                                 {"Layer", layerCommands()},
                                 {"Direct", directCommands()},
                                 {"Playback", playbackCommands()},
                                 {"View", viewCommands()},
                                 {"Game", gameCommands()}}) {
        for (Command& command : list) all.emplace_back(std::move(command)).section = section;
    }
    return all;
}

}  // namespace

std::span<const Command> commands() {
    static const Commands kCommands = makeCommands();
    return kCommands;
}

std::string previewCommandId(Target engine) { return fmt::format("previewAs.{}", engine.name); }

std::string convertCommandId(const Format& format) { return fmt::format("convertTo.{}", format.id); }

const Command& commandWithId(std::string_view id) {
    const auto found = std::ranges::find(commands(), id, &Command::id);
    if (found == commands().end()) throw std::out_of_range("no command " + std::string(id));
    return *found;
}

void runCommand(Editor& editor, const Command& command) {
    if (!command.isEnabled(editor)) return;
    editor.document().history().endGesture();
    editor.attempt(command.title(), [&] { command.run(editor); });
    editor.document().history().endGesture();
}

}  // namespace mote
