#include "core/io/game_code.h"

#include <cmath>

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/model/timing.h"

namespace mote {
namespace {

constexpr auto kLanguages = std::to_array<CodeLanguage>({
    {.id = "cpp",
     .label = "C++",
     .comment = "//",
     .engines = "cocos2d-x and Axmol",
     .open = "auto effect = Node::create();\n",
     .create = "auto {0} = ParticleSystemQuad::create({1});\n",
     .place = "{0}->setPosition({3}, {4});\n",
     .delay = "{0}->stopSystem();\n"
              "{0}->runAction(Sequence::create(DelayTime::create({5}),\n"
              "    CallFunc::create([=] {{ {0}->resetSystem(); }}), nullptr));\n",
     .add = "effect->addChild({0});\n",
     .close = "effect->setPosition(where);\naddChild(effect);\n",
     .positionType = "{}->setPositionType(ParticleSystem::PositionType::{});\n"},
    {.id = "lua",
     .label = "Lua",
     .comment = "--",
     .engines = "cocos2d-x and Axmol",
     .open = "local effect = cc.Node:create()\n",
     .create = "local {0} = cc.ParticleSystemQuad:create({1})\n",
     .place = "{0}:setPosition({3}, {4})\n",
     .delay = "{0}:stopSystem()\n"
              "{0}:runAction(cc.Sequence:create(cc.DelayTime:create({5}),\n"
              "    cc.CallFunc:create(function() {0}:resetSystem() end)))\n",
     .add = "effect:addChild({0})\n",
     .close = "effect:setPosition(where)\nself:addChild(effect)\n",
     .positionType = "{}:setPositionType(cc.POSITION_TYPE_{})\n"},
    {.id = "ts",
     .label = "TypeScript",
     .comment = "//",
     .engines = "Cocos Creator 3",
     .open = "const effect = new Node();\n",
     .create = "const {0} = new Node().addComponent(ParticleSystem2D);\n"
               "{0}.playOnLoad = false;\n"
               "{0}.file = resources.get({2}, ParticleAsset); // after resources.load()\n",
     .place = "{0}.node.setPosition({3}, {4});\n",
     .delay = "this.scheduleOnce(() => {0}.resetSystem(), {5});\n",
     .add = "effect.addChild({0}.node);\n{0}.node.layer = this.node.layer;\n",
     .close = "effect.setPosition(where);\nthis.node.addChild(effect);\n",
     .positionType = "{}.positionType = ParticleSystem2D.PositionType.{};\n",
     .startsByItself = false},
    {.id = "js",
     .label = "JavaScript",
     .comment = "//",
     .engines = "Cocos2d-JS",
     .open = "const effect = new cc.Node();\n",
     .create = "const {0} = new cc.ParticleSystem({1});\n",
     .place = "{0}.setPosition({3}, {4});\n",
     .delay = "{0}.stopSystem();\n"
              "{0}.runAction(cc.sequence(cc.delayTime({5}), cc.callFunc(() => {0}.resetSystem())));\n",
     .add = "effect.addChild({0});\n",
     .close = "effect.setPosition(where);\nthis.addChild(effect);\n",
     .positionType = "{}.setPositionType(cc.ParticleSystem.TYPE_{});\n"},
});

std::string literal(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return quoted + '"';
}

// "Near snow" gives nearSnow. Empty if the name has no such form.
std::string camelCase(std::string_view name) {
    std::string joined;
    bool newWord = false;
    for (const char c : slug(name)) {
        const bool letter = c >= 'a' && c <= 'z';
        if (!letter && c != '-' && (joined.empty() || c < '0' || c > '9')) return "";
        if (c != '-') joined += newWord && letter ? static_cast<char>(c - 'a' + 'A') : c;
        newWord = c == '-';
    }
    return joined;
}

// The ending keeps it from being a keyword.
std::string variableOf(const SavePlan& plan, std::size_t index) {
    const auto wordOf = [](const PlannedEmitter& emitter) { return camelCase(emitter.layer.name); };
    const std::string name = wordOf(plan.emitters[index]);
    const bool tells =
        !name.empty() && !name.starts_with("layer") && std::ranges::count(plan.emitters, name, wordOf) == 1;
    return tells ? name + "Layer" : fmt::format("layer{}", index + 1);
}

// `anchor` is the point of the effect that the game places.
std::string cocosLayer(const PlannedEmitter& emitter, const std::string& variable, const CodeLanguage& language,
                       Vec2 anchor) {
    const Layer& layer = emitter.layer;
    const Vec2 place = layer.offset + layer.particles.sourcePosition - anchor;
    const auto line = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), variable, literal(toText(emitter.path.filename())),
                           literal(stemOf(emitter.path)), place.x, place.y, layer.delay);
    };
    std::string code = line(language.create);
    if (layer.particles.positionType != PositionType::Free)
        code += positionTypeCode(layer.particles.positionType, language, variable);
    if (place != Vec2{} || layer.particles.sourcePosition != Vec2{}) code += line(language.place);
    if (layer.delay > 0 || !language.startsByItself) code += line(language.delay);
    return code + line(language.add);
}

std::string cocosCode(const SavePlan& plan, const CodeLanguage& language) {
    Effect effect;
    for (const PlannedEmitter& emitter : plan.emitters) effect.layers.push_back(emitter.layer);
    // A delay ends on a whole frame, so up to one late.
    for (Layer& layer : effect.layers) layer.delay += layer.delay > 0 ? 1.f / 30 : 0;
    const float length = std::ceil(lengthOf(effect) * 100 - 0.01f) / 100;
    const std::string ending = std::isinf(length)
                                   ? "It plays until it is removed."
                                   : fmt::format("It is over after {:.2f} s, and can then be removed.", length);
    std::string code = fmt::format("{0} For {1}. `where` is the point at which it plays.\n{0} {2}\n{3}",
                                   language.comment, language.engines, ending, language.open);
    for (std::size_t i = 0; i < plan.emitters.size(); ++i)
        code += cocosLayer(plan.emitters[i], variableOf(plan, i), language, anchorOf(effect));
    return code.append(language.close);
}

}  // namespace

std::span<const CodeLanguage> codeLanguages() { return kLanguages; }

const CodeLanguage* findCodeLanguage(std::string_view id) {
    const auto found = std::ranges::find(codeLanguages(), id, &CodeLanguage::id);
    return found == codeLanguages().end() ? nullptr : &*found;
}

const CodeLanguage& usualLanguage(Target target) { return *findCodeLanguage(profileOf(target).codeLanguage); }

std::string positionTypeCode(PositionType type, const CodeLanguage& language, std::string_view variable) {
    constexpr std::array kNames{"FREE", "RELATIVE", "GROUPED"};
    return fmt::format(fmt::runtime(language.positionType), variable, kNames.at(static_cast<std::size_t>(type)));
}

std::string gameCode(const SavePlan& plan, const CodeLanguage& language) {
    if (plan.emitters.empty() || plan.format->loadingCode.empty()) return cocosCode(plan, language);
    std::string code;
    for (std::size_t i = 0; i < plan.emitters.size(); ++i) {
        const Path& path = plan.emitters[i].path;
        const std::string variable = plan.emitters.size() > 1 ? variableOf(plan, i) : "effect";
        const std::string name = literal(toText(path.filename()));
        code += fmt::format(fmt::runtime(plan.format->loadingCode), variable, name) + '\n';
    }
    return code;
}

std::string sourceFactorCode() { return "cc.glBlendFuncForParticle = cc.glBlendFunc;"; }

}  // namespace mote
