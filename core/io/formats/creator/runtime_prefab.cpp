#include "core/base/text.h"
#include "core/io/formats/creator/asset_files.h"
#include "core/io/formats/creator/asset_text.h"
#include "core/io/formats/creator/component.h"
#include "core/io/formats/creator/runtime_scripts.h"
#include "core/io/formats/motefx/motefx_export.h"

namespace mote {
namespace runtime_prefab {
namespace {

class Export {
public:
    explicit Export(const Path& path) : path_(path), assets_(path, plan_.files) {}

    SavePlan plan(const Effect& effect) && {
        std::string text = pathExists(path_) ? readFile(path_) : "";
        Json objects = trimmed(text).empty() ? Json() : parseJson(text);
        const std::string type = addRuntimeScripts(path_, assets_, plan_.notes);
        Json* component = componentIn(objects, type);
        const Json earlier = component ? *component : Json::object();

        std::string png;
        const std::string motefx = motefxOf(effect, plan_.losses, &png);
        const Path effectPath = placeFor(fieldIn(earlier, "effect"), "effect", ".bin", motefx);
        const Path atlasPath = placeFor(fieldIn(earlier, "atlas"), "atlas", ".png", png);
        const Json fields{{"__type__", type},
                          {"effect", assetField(assets_.addBuffer(effectPath, motefx), "cc.BufferAsset")},
                          {"atlas", assetField(assets_.addRawImage(atlasPath, png), "cc.Texture2D")}};

        // All else in an earlier export is the game's: the Inspector's values, and added nodes and scripts.
        if (component) {
            component->update(fields);
            if (*component != earlier) text = printJson(objects, std::to_array<std::string_view>({"__type__"}));
        } else {
            text = prefabText({.key = "root", .name = toText(path_.stem()), .components = {fields}}, {});
        }
        assets_.addPrefab(std::move(text));
        return std::move(plan_);
    }

private:
    // Null if there is no earlier export. Its class goes by a uuid that a project may have changed, so the file that it
    // plays may tell instead.
    Json* componentIn(Json& objects, const std::string& type) {
        if (objects.is_null()) return nullptr;
        const auto isMotes = [&](const Json& object) {
            if (textIn(object, "__type__") == type) return true;
            const std::optional<Path> file = assets_.placeOf(uuidIn(object, "effect"));
            return file && object.contains("atlas") && assets_.isMadeForPrefab(*file);
        };
        if (objects.is_array() && !objects.empty()) {
            const Json root = fieldIn(objects[0], "data");
            for (Json& object : objects) {
                if (fieldIn(object, "node") == root && isMotes(object)) return &object;
            }
        }
        throw Error(
            "the prefab there has no MoteEffect on its root, so an export would replace it; choose another name");
    }

    // Wherever the file that `reference` names has been moved to; or else beside the prefab.
    Path placeFor(const Json& reference, std::string_view role, std::string_view extension, std::string_view bytes) {
        const std::optional<Path> earlier = assets_.placeOf(textIn(reference, "__uuid__"));
        if (earlier && assets_.isMadeForPrefab(*earlier) && assets_.mayWrite(*earlier, bytes)) return *earlier;
        const auto bytesFor = [&](const std::string& /*stem*/) { return std::string(bytes); };
        return assets_.fileBeside(role, extension, bytesFor, plan_.notes).path;
    }

    Path path_;
    SavePlan plan_;
    AssetFiles assets_;
};

SavePlan plan(const Effect& effect, const Path& path, SaveStyle /*style*/, const Format& /*self*/) {
    return Export(path).plan(effect);
}

}  // namespace
}  // namespace runtime_prefab

extern constexpr Format kRuntimePrefabFormat{
    .id = "mote-prefab",
    .label = "Creator, with the runtime",
    .extension = ".mote.prefab",
    .holds = {.layers = true, .engine = true, .embeddedImages = true, .direction = true},
    .planSave = runtime_prefab::plan,
    .convertLabel = "Convert to Creator prefabs with Mote's runtime…",
    .loadingCode = "mote-prefab",
};

}  // namespace mote
