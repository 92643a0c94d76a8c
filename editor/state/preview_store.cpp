#include "editor/state/preview_store.h"

#include "core/io/files.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/formats/mote/scene_json.h"
#include "core/io/text/packing.h"
#include "core/model/background_color.h"

namespace mote {
namespace {

Json previewOf(const Effect& effect) {
    Json preview{{"version", 1}};
    putScene(effect, preview);
    for (const Property& property : properties()) {
        if (property.reach == Reach::Preview && property.get(effect.layers[0]) != property.defaultValue())
            preview[property.id] = propertyToJson(property, effect.layers[0]);
    }
    return preview;
}

}  // namespace

Path PreviewStore::placeFor(const Path& file) const { return folder_ / (fingerprint(toText(file)) + ".json"); }

void PreviewStore::remember(const Path& file, const Effect& effect) const {
    Json preview = previewOf(effect);
    if (std::error_code ignored; preview == previewOf(newEffect()) && visibleBackground(effect) == effect.background) {
        std::filesystem::remove(placeFor(file), ignored);
        return;
    }
    preview["file"] = toText(file);
    writeFile(placeFor(file), printJson(preview));
}

Effect PreviewStore::restore(const Path& file, Effect effect) const {
    effect.background = visibleBackground(effect);
    try {
        Json preview = parseJson(readFile(placeFor(file)));
        JsonFields fields(preview, "");
        takeScene(fields, effect);
        for (const Property& property : properties()) {
            if (property.reach == Reach::Preview) takeProperty(property, fields, effect.layers[0]);
        }
    } catch (const Error&) {
        return effect;  // most files have none, and a damaged one must not keep its file from opening
    }
    return effect;
}

}  // namespace mote
