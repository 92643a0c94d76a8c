#include "tests/support/effects.h"

#include "core/compile/compile.h"
#include "core/io/presets.h"
#include "core/io/text/json_text.h"
#include "tests/support/files.h"

namespace mote::test {

Effect preset(std::string_view name) { return loadPreset(name).value().effect; }

Effect effectWith(const std::vector<std::string>& layers, const std::string& more) {
    Json effect = parseJson('{' + more + '}');
    effect.update({{"format", "mote"}, {"version", 2}, {"target", "mote"}});
    for (const std::string& fields : layers) {
        Json layer =
            parseJson(R"({"maxParticles": 1000, "lifespan": {"value": 10}, "speed": {"value": 0}, "angle": {"value": 0},
            "startSize": {"value": 10}, "endSize": {"value": -1}, "endColor": {"value": [1, 1, 1, 1]},
            "texture": {"source": "generated", "size": 8}})");
        layer["id"] = effect["layers"].size() + 1;
        layer.update(parseJson('{' + fields + '}'));
        effect["layers"].push_back(layer);
    }
    return openText(effect.dump()).effect;
}

const Property& propertyWithId(std::string_view id) {
    const auto found = std::ranges::find(properties(), id, &Property::id);
    if (found == properties().end()) throw std::out_of_range("no property " + std::string(id));
    return *found;
}

std::vector<Quad> quadsOf(EffectPlayer& player) {
    DrawList list;
    player.draw(list);
    return quadsOf(list);
}

std::vector<Quad> quadsOf(const DrawList& list) {
    std::vector<Quad> quads;
    for (const Batch& batch : list.batches) {
        for (std::size_t i = 0; i < batch.count; ++i) quads.push_back(batch.quad(i));
    }
    return quads;
}

std::vector<Quad> quadsAt(const Effect& effect, int frame) {
    EffectPlayer player(compile(effect));
    player.seek(frame);
    return quadsOf(player);
}

std::string bitsOf(const std::vector<Quad>& quads) {
    return {reinterpret_cast<const char*>(quads.data()), quads.size() * sizeof(Quad)};
}

int pixelsDiffering(const Image& a, const Image& b, int byMoreThan) {
    if (a.size != b.size) return a.size.width * a.size.height;
    int count = 0;
    for (std::size_t i = 0; i < a.rgba.size(); i += 4) {
        const auto differs = [&](std::size_t c) { return std::abs(a.rgba[i + c] - b.rgba[i + c]) > byMoreThan; };
        count += differs(0) || differs(1) || differs(2) ? 1 : 0;
    }
    return count;
}

}  // namespace mote::test
