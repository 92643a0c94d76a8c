// Cocos Creator's prefabs and scenes.

#include "core/base/text.h"
#include "core/io/formats/creator/prefab_export.h"
#include "core/io/formats/creator/scene_reading.h"
#include "core/io/formats/creator/scene_saving.h"

namespace mote {
namespace {

// A project has many large ones, so they are told by their text.
bool isListWith(InputFile& file, std::string_view type) {
    return file.isJsonList() && file.text().utf8.find(type) != std::string::npos;
}

bool isCreatorScene(InputFile& file) { return isListWith(file, R"("cc.Scene")"); }

bool wasOpenedAs(const Effect& effect, const Format& format) {
    return effect.openedScene && effect.openedScene->format == format.id;
}

SavePlan planScene(const Effect& effect, const Path& path, SaveStyle /*style*/, const Format& self) {
    if (!wasOpenedAs(effect, self))
        throw Error("Mote changes scenes, but makes none; write a .prefab, and drag that into the scene");
    return planOpenedScene(effect, path);
}

// An export of an opened prefab has its emitters alone, unless it would replace the rest.
SavePlan planPrefab(const Effect& effect, const Path& path, SaveStyle style, const Format& self) {
    const bool splices =
        wasOpenedAs(effect, self) && (style == SaveStyle::Plain || isSameFile(path, toPath(effect.openedScene->file)));
    return splices ? planOpenedScene(effect, path) : planNewPrefab(effect, path);
}

}  // namespace

extern constexpr Format kPrefabFormat{
    .id = "prefab",
    .label = "Cocos Creator prefab",
    .extension = ".prefab",
    .engines = "Cocos Creator",
    .forCocos = true,
    .holds = {.layers = true},
    .recognises = [](InputFile& file) { return isListWith(file, R"("cc.Prefab")") && !isCreatorScene(file); },
    .read = readCreatorScene,
    .planSave = planPrefab,
    .convertLabel = "Convert to Creator prefabs…",
    .loadingCode = "prefab",
};

extern constexpr Format kCreator2SceneFormat{
    .id = "fire",
    .label = "Cocos Creator 2 scene",
    .extension = ".fire",
    .forCocos = true,
    .holds = {.layers = true},
    .recognises =
        [](InputFile& file) { return isCreatorScene(file) && lowercase(toText(file.path().extension())) == ".fire"; },
    .read = readCreatorScene,
    .planSave = planScene,
};

extern constexpr Format kCreatorSceneFormat{
    .id = "scene",
    .label = "Cocos Creator scene",
    .extension = ".scene",
    .forCocos = true,
    .holds = {.layers = true},
    .recognises = isCreatorScene,
    .read = readCreatorScene,
    .planSave = planScene,
};

}  // namespace mote
