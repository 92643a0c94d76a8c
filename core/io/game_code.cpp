#include "core/io/game_code.h"

#include "core/io/formats.h"

namespace mote {
namespace {

std::string literalName(const Path& file) {
    std::string literal = "\"";
    for (const char c : toText(file.filename()))
        literal += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return literal + '"';
}

std::string cocos2dX(const PlannedEmitter& emitter, const std::string& variable, bool layered) {
    const Layer& layer = emitter.layer;
    std::string code = fmt::format("auto {} = ParticleSystemQuad::create({});\n", variable, literalName(emitter.path));
    if (layer.particles.positionType != PositionType::Free) {
        code += fmt::format("{}->setPositionType(ParticleSystem::PositionType::{});\n", variable,
                            layer.particles.positionType == PositionType::Grouped ? "GROUPED" : "RELATIVE");
    }
    const Vec2 place = layer.offset + layer.particles.sourcePosition;
    if (layered && place != Vec2{}) code += fmt::format("{}->setPosition({}, {});\n", variable, place.x, place.y);
    if (layer.delay > 0) {
        code += fmt::format(
            "{0}->stopSystem();\n{0}->scheduleOnce([=](float) {{ {0}->resetSystem(); }}, {1}, \"start\");\n", variable,
            layer.delay);
    }
    return code + fmt::format("addChild({});\n", variable);
}

}  // namespace

std::string gameCode(const SavePlan& plan) {
    const bool layered = plan.emitters.size() > 1;
    std::string code;
    for (std::size_t i = 0; i < plan.emitters.size(); ++i) {
        const PlannedEmitter& emitter = plan.emitters[i];
        const std::string variable = layered ? fmt::format("layer{}", i + 1) : "effect";
        const std::optional<Format> format = formatOfName(emitter.path);
        if (format == Format::Plist) {
            code += cocos2dX(emitter, variable, layered);
        } else if (format == Format::Pex) {
            code += fmt::format("var {0}:PDParticleSystem = new PDParticleSystem(config, texture); // {1}\n", variable,
                                literalName(emitter.path));
        } else {
            code += fmt::format("local {} = display.newEmitter(json.decodeFile(system.pathForFile({})))\n", variable,
                                literalName(emitter.path));
        }
    }
    return code;
}

}  // namespace mote
