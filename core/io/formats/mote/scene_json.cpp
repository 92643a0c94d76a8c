#include "core/io/formats/mote/scene_json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/image_codec.h"
#include "core/io/text/packing.h"

namespace mote {
namespace {

void takeBackdrop(JsonFields& fields, Backdrop& backdrop) {
    fields.take("x", backdrop.center.x);
    fields.take("y", backdrop.center.y);
    fields.take("scale", backdrop.scale);
    std::string data;
    fields.take("data", data);
    try {
        if (!data.empty()) backdrop.image = Shared(decodeImage(fromBase64(data)));
    } catch (const Error&) {
        fields.putBack("data", data);  // the effect matters more, and saving keeps it
    }
    for (float* number : {&backdrop.center.x, &backdrop.center.y, &backdrop.scale})
        *number = std::clamp(*number, -limits::kMagnitude, limits::kMagnitude);
}

}  // namespace

void putScene(const Effect& effect, Json& object) {
    object["background"] = "#" + toHex(effect.background);
    const Scene& scene = effect.scene;
    if (scene.checker) object["scene"]["checker"] = true;
    if (scene.grid) object["scene"]["grid"] = true;
    if (scene.screen != PixelSize{})
        object["scene"]["screen"] = {{"width", scene.screen.width}, {"height", scene.screen.height}};
    if (scene.backdrop == Backdrop()) return;
    Json& backdrop = object["scene"]["backdrop"] = {{"x", jsonNumber(scene.backdrop.center.x)},
                                                    {"y", jsonNumber(scene.backdrop.center.y)},
                                                    {"scale", jsonNumber(scene.backdrop.scale)}};
    if (scene.backdrop.image) backdrop["data"] = toBase64(fileBytesOf(*scene.backdrop.image));
}

void takeScene(JsonFields& fields, Effect& effect) {
    std::string background = toHex(effect.background);
    fields.take("background", background);
    const std::optional<Color> color = parseHexColor(background);
    if (!color) fields.reject("background", "a colour such as \"#101115\"");
    effect.background = *color;

    Scene& scene = effect.scene;
    fields.takeObject("scene", [&](JsonFields& inner) {
        inner.take("checker", scene.checker);
        inner.take("grid", scene.grid);
        inner.takeObject("screen", [&](JsonFields& screen) {
            screen.take("width", scene.screen.width);
            screen.take("height", scene.screen.height);
        });
        inner.takeObject("backdrop", [&](JsonFields& backdrop) { takeBackdrop(backdrop, scene.backdrop); });
    });
}

}  // namespace mote
