#include "core/io/formats/creator/component.h"

#include "core/base/limits.h"

namespace mote {
namespace {

// Calls visit(name, value) for each, by its name in Creator 3.
template <class Visit>
void forEachField(ParticleDescription& p, Visit visit) {
    const auto varied = [&](const std::string& name, auto& value) {
        visit(name, value.base);
        visit(name + R"(Var)", value.variance);
    };
    visit("_totalParticles", p.maxParticles);
    visit("duration", p.duration);
    visit("emissionRate", p.ownRate);
    varied("life", p.lifespan);
    visit("sourcePos", p.sourcePosition);
    visit("posVar", p.spawnArea);
    visit("_positionType", p.positionType);
    visit("emitterMode", p.mode);
    varied("angle", p.angle);
    varied("speed", p.gravityMotion.speed);
    visit("gravity", p.gravityMotion.gravity);
    varied("radialAccel", p.gravityMotion.radialAccel);
    varied("tangentialAccel", p.gravityMotion.tangentialAccel);
    visit("rotationIsDir", p.gravityMotion.faceDirection);
    varied("startRadius", p.radiusMotion.startRadius);
    varied("endRadius", p.radiusMotion.endRadius);
    varied("rotatePerS", p.radiusMotion.orbitSpeed);
    varied("startSize", p.startSize);
    varied("endSize", p.endSize);
    varied("startSpin", p.startSpin);
    varied("endSpin", p.endSpin);
    varied("_startColor", p.startColor);
    varied("_endColor", p.endColor);
    visit("_srcBlendFactor", p.blend.source);
    visit("_dstBlendFactor", p.blend.destination);
}

// Those that the component has. Versions differ in a leading underscore, and some write both.
std::vector<std::string> spellingsOf(std::string_view name, const Json& component) {
    std::vector<std::string> keys;
    for (const std::string_view key : {name, name.substr(name.starts_with('_') ? 1 : 0)}) {
        if (component.contains(key) && std::ranges::count(keys, key) == 0) keys.emplace_back(key);
    }
    return keys;
}

constexpr float kNoRate = -1;  // since 0 stands for Particles ÷ Lifespan
constexpr std::array kChannelKeys{"r", "g", "b", "a"};

void readField(const Json& field, float& value) {
    // Creator saves NaN as null, with which it then computes as with 0.
    if (field.is_null()) value = 0;
    if (field.is_number()) value = toFloat(field);
}

void readField(const Json& field, int& value) {
    if (field.is_number()) value = static_cast<int>(std::clamp(field.get<double>(), -1e9, 1e9));
}

void readField(const Json& field, bool& value) {
    if (field.is_boolean()) value = field.get<bool>();
}

void readField(const Json& field, EmitterMode& value) {
    value = field == 1 ? EmitterMode::Radius : EmitterMode::Gravity;
}

void readField(const Json& field, PositionType& value) {
    if (field == 1) value = PositionType::Relative;
    if (field == 2) value = PositionType::Grouped;
}

void readField(const Json& field, Vec2& value) {
    if (field.contains("x")) readField(field["x"], value.x);
    if (field.contains("y")) readField(field["y"], value.y);
}

// Within a colour, an absent alpha is 255 and any other channel 0.
void readField(const Json& field, Color& value) {
    for (std::size_t i = 0; field.is_object() && i < value.size(); ++i) {
        int level = i == 3 ? 255 : 0;
        if (field.contains(kChannelKeys[i])) readField(field[kChannelKeys[i]], level);
        value[i] = channelOfByte(std::clamp(level, 0, 255));
    }
}

Json fieldOf(float value) { return jsonNumber(value); }
Json fieldOf(int value) { return value; }
Json fieldOf(bool value) { return value; }
Json fieldOf(EmitterMode value) { return static_cast<int>(value); }
Json fieldOf(PositionType value) { return static_cast<int>(value); }
Json fieldOf(Vec2 value) { return {{"__type__", "cc.Vec2"}, {"x", jsonNumber(value.x)}, {"y", jsonNumber(value.y)}}; }

Json fieldOf(const Color& value) {
    Json field{{"__type__", "cc.Color"}};
    for (std::size_t i = 0; i < value.size(); ++i) field[kChannelKeys[i]] = toByte(value[i]);
    return field;
}

}  // namespace

bool isEmitterComponent(const Json& object) {
    if (!object.contains("__type__")) return false;
    return isFromCreator3(object) || (object["__type__"] == "cc.ParticleSystem" && object.contains("_custom"));
}

bool isFromCreator3(const Json& component) { return component["__type__"] == "cc.ParticleSystem2D"; }

bool isCustom(const Json& component) { return fieldIn(component, "_custom") == true; }

std::string uuidIn(const Json& object, std::string_view field) { return textIn(fieldIn(object, field), "__uuid__"); }

bool mayHoldEmitters(std::string_view text) { return text.find("\"cc.ParticleSystem") != std::string_view::npos; }

ParticleDescription particlesOfComponent(const Json& component) {
    ParticleDescription p{.maxParticles = 150,
                          .lifespan = {1, 0},
                          .ownRate = 10,
                          .gravityMotion = {.speed = {180, 50}, .tangentialAccel = {80, 0}},
                          .radiusMotion = {{}, {}, {}},
                          .startSize = {50, 0},
                          .endSize = {},
                          .blend = kStraightBlend};
    forEachField(p, [&](std::string_view name, auto& value) {
        if (const std::vector<std::string> keys = spellingsOf(name, component); !keys.empty())
            readField(component[keys[0]], value);
    });
    p.blend = fromCreatorNumbers(p.blend);
    if (p.ownRate == 0) p.ownRate = kNoRate;
    return p;
}

std::vector<std::string> mistypedFieldsOf(const Json& component) {
    std::vector<std::string> names;
    const Json usual = componentFields(ParticleDescription(), component);
    for (const auto& [name, value] : usual.items()) {
        const Json& field = fieldIn(component, name);
        if (value.is_number() && !field.is_null() && !field.is_number()) names.push_back(name);
    }
    return names;
}

Json componentFields(const Layer& layer) {
    ParticleDescription particles = layer.particles;
    particles.sourcePosition = {};
    Json fields = componentFields(particles, {{"__type__", "cc.ParticleSystem2D"}});
    fields["_custom"] = true;
    return fields;
}

Json componentFields(const ParticleDescription& particles, const Json& component) {
    ParticleDescription p = particles;
    if (isFromCreator3(component)) p.blend = toCreatorNumbers(p.blend);
    p.ownRate = std::clamp(p.ownRate == 0 ? p.emissionRate() : p.ownRate, 0.f, limits::kMagnitude);
    Json fields = Json::object();
    forEachField(p, [&](std::string_view name, const auto& value) {
        std::vector<std::string> keys = spellingsOf(name, component);
        // Creator 2 has no underscore here.
        if (keys.empty())
            keys.emplace_back(name == "_totalParticles" && !isFromCreator3(component) ? name.substr(1) : name);
        for (const std::string& key : keys) fields[key] = fieldOf(value);
    });
    return fields;
}

}  // namespace mote
