#include "core/transform/variants.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/direction/keying.h"
#include "core/transform/hue.h"

namespace mote {

Effect withVariant(Effect effect, std::string_view name) {
    const std::vector<Variant> variants = std::exchange(effect.direction.variants, {});
    if (name.empty()) return effect;
    const Variant* variant = findNamed(variants, name);
    if (variant == nullptr) {
        std::vector<std::string> names;
        for (const Variant& each : variants) names.push_back(fmt::format("\"{}\"", excerpt(each.name)));
        if (names.empty()) throw Error("it has no variants");
        throw Error("it has no variant called \"{}\"; choose {}", excerpt(name), listWithOr(names));
    }
    for (Layer& layer : effect.layers) layer = hueShifted(std::move(layer), variant->hueDeg);
    shiftHues(effect.direction, variant->hueDeg);
    for (const auto& [parameter, value] : variant->values)
        findNamed(effect.direction.parameters, parameter)->value = value;
    settleDrivenValues(effect);
    return effect;
}

}  // namespace mote
