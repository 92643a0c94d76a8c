#include "core/io/game_code.h"

#include <fmt/ranges.h>

#include <cmath>

#include "core/base/text.h"
#include "core/io/formats/flat/flat_format.h"
#include "core/io/text/text_encoding.h"
#include "core/io/texture_lookup.h"
#include "core/model/timing.h"

namespace mote {
namespace {

constexpr std::string_view kPrefabImports = "import {{ Node, Prefab, Vec3, instantiate, resources }} from \"cc\";\n\n";
constexpr std::string_view kPrefabOpen =
    "export function playEffect(parent: Node, where: Vec3): Node {{\n"
    "    const effect = new Node();\n"
    "    resources.load({stem}, Prefab, (error, prefab) => {{\n"
    "        if (error) throw error;\n"
    "        if (effect.isValid) effect.addChild(instantiate(prefab));\n";
constexpr std::string_view kCreatorClose =
    "    }});\n"
    "    effect.setPosition(where);\n"
    "    parent.addChild(effect);\n"
    "    return effect;\n"
    "}}\n";

constexpr auto kLanguages = std::to_array<CodeLanguage>({
    {.id = "cpp",
     .label = "C++",
     .escapes = Escapes::Octal,
     .engines = "cocos2d-x and Axmol",
     .imports = "#include \"cocos2d.h\"  // Axmol: \"axmol.h\"\n"
                "using namespace cocos2d;  // Axmol: ax\n\n"
                "// In a method of a node:\n",
     .open = "auto effect = Node::create();\n",
     .create = "auto {0} = ParticleSystemQuad::create({file});\n",
     .positionType = "{0}->setPositionType(ParticleSystem::PositionType::{type});\n",
     .place = "{0}->setPosition({x}, {y});\n",
     .delay = "{0}->stopSystem();\n"
              "{0}->runAction(Sequence::create(DelayTime::create({delay}),\n"
              "    CallFunc::create([=] {{ {0}->resetSystem(); }}), nullptr));\n",
     .add = "effect->addChild({0});\n",
     .close = "effect->setPosition(where);\naddChild(effect);\n"},
    {.id = "lua",
     .label = "Lua",
     .comment = "--",
     .escapes = Escapes::Decimal,
     .engines = "cocos2d-x and Axmol",
     .open = "local effect = cc.Node:create()\n",
     .create = "local {0} = cc.ParticleSystemQuad:create({file})\n",
     .positionType = "{0}:setPositionType(cc.POSITION_TYPE_{type})\n",
     .place = "{0}:setPosition({x}, {y})\n",
     .delay = "{0}:stopSystem()\n"
              "{0}:runAction(cc.Sequence:create(cc.DelayTime:create({delay}),\n"
              "    cc.CallFunc:create(function() {0}:resetSystem() end)))\n",
     .add = "effect:addChild({0})\n",
     .close = "effect:setPosition(where)\nself:addChild(effect)\n"},
    {.id = "ts",
     .label = "TypeScript",
     .engines = "Cocos Creator 3, with the files in assets/resources",
     .imports = "import {{ Node, ParticleAsset, ParticleSystem2D, Vec3, resources }} from \"cc\";\n\n",
     .open = "export function playEffect(parent: Node, where: Vec3): Node {{\n"
             "    const effect = new Node();\n"
             "    resources.load([{stems}], ParticleAsset, (error) => {{\n"
             "        if (error) throw error;\n"
             "        if (!effect.isValid) return;\n",
     .indent = "        ",
     .create = "const {0} = new Node().addComponent(ParticleSystem2D);\n"
               "{0}.file = resources.get({stem}, ParticleAsset);\n"
               "{0}.node.layer = parent.layer;\n",
     .positionType = "{0}.positionType = ParticleSystem2D.PositionType.{type};\n",
     .place = "{0}.node.setPosition({x}, {y});\n",
     .delay = "{0}.playOnLoad = false;\n"
              "{0}.scheduleOnce(() => {0}.resetSystem(), {delay});\n",
     .add = "effect.addChild({0}.node);\n",
     .close = kCreatorClose},
    {.id = "js",
     .label = "JavaScript",
     .engines = "Cocos2d-JS",
     .open = "const effect = new cc.Node();\n",
     .create = "const {0} = new cc.ParticleSystem({file});\n",
     .positionType = "{0}.setPositionType(cc.ParticleSystem.TYPE_{type});\n",
     .place = "{0}.setPosition({x}, {y});\n",
     .delay = "{0}.stopSystem();\n"
              "{0}.runAction(cc.sequence(cc.delayTime({delay}), cc.callFunc(() => {0}.resetSystem())));\n",
     .add = "effect.addChild({0});\n",
     .close = "effect.setPosition(where);\nthis.addChild(effect);\n"},
});

// Code that the artist does not choose.
struct FixedCode {
    std::string_view loadingCode;  // as in a Format
    std::string_view engine;       // a target's name; empty for any
    CodeLanguage language;         // with an id, it only stands in for the language of that id
};

// The first row that fits is used.
constexpr auto kFixedCodes = std::to_array<FixedCode>({
    {"prefab",
     "",
     {.engines = "Cocos Creator 3, with the files in assets/resources",
      .imports = kPrefabImports,
      .open = kPrefabOpen,
      .close = kCreatorClose}},
    {"",
     "creator-2.4",
     {.id = "js",
      .engines = "Cocos Creator 2.4, with the files in assets/resources",
      .open = "export function playEffect(parent, where) {{\n"
              "    const effect = new cc.Node();\n"
              "    cc.resources.load([{stems}], cc.ParticleAsset, (error) => {{\n"
              "        if (error) throw error;\n"
              "        if (!effect.isValid) return;\n",
      .indent = "        ",
      .create = "const {0} = new cc.Node().addComponent(cc.ParticleSystem);\n"
                "{0}.file = cc.resources.get({stem}, cc.ParticleAsset);\n",
      .positionType = "{0}.positionType = cc.ParticleSystem.PositionType.{type};\n",
      .place = "{0}.node.setPosition({x}, {y});\n",
      .delay = "{0}.playOnLoad = false;\n"
               "{0}.scheduleOnce(() => {0}.resetSystem(), {delay});\n",
      .add = "effect.addChild({0}.node);\n",
      .close = kCreatorClose}},
    {"pex",
     "urho3d",
     {.escapes = Escapes::Octal,
      .engines = "Urho3D, with the files in a resource folder",
      .imports = "#include <Urho3D/Resource/ResourceCache.h>\n"
                 "#include <Urho3D/Scene/Node.h>\n"
                 "#include <Urho3D/Scene/ValueAnimation.h>\n"
                 "#include <Urho3D/Urho2D/ParticleEffect2D.h>\n"
                 "#include <Urho3D/Urho2D/ParticleEmitter2D.h>\n"
                 "using namespace Urho3D;\n\n"
                 "// In a function, where `parent` is a node of the scene:\n",
      .open = "auto* cache = parent->GetSubsystem<ResourceCache>();\n"
              "Node* effect = parent->CreateChild();\n",
      .create = "auto* {0} = effect->CreateChild()->CreateComponent<ParticleEmitter2D>();\n"
                "{0}->SetEffect(cache->GetResource<ParticleEffect2D>({file}));\n"
                "{0}->SetOrderInLayer({index});\n",
      .place = "{0}->GetNode()->SetPosition2D(Vector2({x}, {y}) * PIXEL_SIZE);\n",
      .delay = "auto* {0}Start = new ValueAnimation(parent->GetContext());\n"
               "{0}Start->SetKeyFrame(0, false);\n"
               "{0}Start->SetKeyFrame({delay}, true);\n"
               "{0}->SetEnabled(false);\n"
               "{0}->SetAttributeAnimation(\"Is Enabled\", {0}Start, WM_ONCE);\n",
      .close = "effect->SetPosition2D(where);\n"}},
    // Starling shows nothing until it is told to start, and then ignores the file's duration.
    {"pex",
     "",
     {.engines = "Starling, with the files beside the class",
      .imports = "import starling.core.Starling;\n"
                 "import starling.display.Sprite;\n"
                 "import starling.extensions.PDParticleSystem;\n"
                 "import starling.textures.Texture;\n\n"
                 "// In the class:\n",
      .declare = "[Embed(source={file}, mimeType=\"application/octet-stream\")]\n"
                 "private static const {0}Config:Class;\n"
                 "[Embed(source={image})]\n"
                 "private static const {0}Image:Class;\n",
      .open = "\n// In a method of a sprite that is on the stage:\n"
              "var effect:Sprite = new Sprite();\n",
      .create = "var {0}:PDParticleSystem = new PDParticleSystem(\n"
                "    XML(new {0}Config()), Texture.fromEmbeddedAsset({0}Image));\n",
      .place = "{0}.emitterX = {x};\n{0}.emitterY = {yDown};\n",
      .start = "{0}.start({duration});\n",
      .delay = "Starling.juggler.delayCall(function():void {{ {0}.start({duration}); }}, {delay});\n",
      .add = "Starling.juggler.add({0});\neffect.addChild({0});\n",
      .close = "effect.x = where.x;\neffect.y = where.y;\naddChild(effect);\n"}},
    // decodeFile returns several values, and newEmitter would take a second one for a folder.
    {"solar2d",
     "",
     {.comment = "--",
      .escapes = Escapes::Decimal,
      .engines = "Solar2D, with the files beside main.lua",
      .imports = "local json = require(\"json\")\n\n",
      .open = "local effect = display.newGroup()\n",
      .create = "local {0}Params = json.decodeFile(system.pathForFile({file}))\n"
                "local {0} = display.newEmitter({0}Params)\n",
      .place = "{0}.x, {0}.y = {x}, {yDown}\n",
      .delay = "{0}:stop()\n"
               "timer.performWithDelay({milliseconds}, function() if {0}.start then {0}:start() end end)\n",
      .add = "effect:insert({0})\n",
      .close = "effect.x, effect.y = where.x, where.y\n"}},
});

// Code that plays an export for Mote's runtime.
struct RuntimeCode {
    std::string_view loadingCode;           // as in a Format
    std::array<std::string_view, 4> parts;  // TypeScript
    // Each follows those, if the effect has that control.
    std::string_view target;
    std::string_view trigger;
    std::string_view quality;
};

constexpr auto kRuntimeCodes = std::to_array<RuntimeCode>({
    {"mote-prefab",
     {"// For Cocos Creator 3.8. Drag the prefab into a scene, or with the\n"
      "// files in assets/resources, play it at the point `where`:\n",
      kPrefabImports, kPrefabOpen, kCreatorClose},
     "// Give its MoteEffect a target node, and listen for MoteEventType.Arrival.\n",
     "// To end a phase, call its MoteEffect's fire({}).\n",
     "// On a slow phone, set MoteEffect.quality = 1.\n"},
    {"motefx",
     {"// For any web game. docs/runtime.md has PixiJS, Phaser, cocos2d-x and C.\n"
      "import {{ fetchBytes, loadRuntime }} from \"mote-runtime\";\n\n"
      "const runtime = await loadRuntime();\n"
      "const effect = runtime.load(await fetchBytes({file}));\n"
      "const pool = runtime.createPool({{ particles: 10 * effect.particles }});\n"
      "const copy = pool.play(effect, x, y);\n\n"
      "// In each frame:\n"
      "pool.step(seconds);\n"
      "draw(pool.draw());\n"},
     "\npool.setTarget(copy, targetX, targetY);\n"
     "pool.onEvent = (event) => { if (event.kind === \"arrival\") count++; };\n",
     "pool.fire(copy, {});  // when that phase should end\n",
     "pool.setQuality(1);  // on a slow phone\n"},
});

// Empty if the export needs none.
std::string runtimeCode(const SavePlan& plan) {
    const auto row = std::ranges::find(kRuntimeCodes, plan.format->loadingCode, &RuntimeCode::loadingCode);
    if (row == kRuntimeCodes.end()) return "";
    const Path& path = plan.files.back().path;
    const std::string pattern = fmt::format("{}", fmt::join(row->parts, ""));
    std::string code =
        fmt::format(fmt::runtime(pattern), fmt::arg("file", stringLiteral(toText(path.filename()), Escapes::Unicode)),
                    fmt::arg("stem", stringLiteral(toText(path.stem()), Escapes::Unicode)));
    if (plan.controls.target) code += row->target;
    for (const std::string& trigger : plan.controls.triggers)
        code += fmt::format(fmt::runtime(row->trigger), stringLiteral(trigger, Escapes::Unicode));
    if (plan.controls.quality) code += row->quality;
    return code;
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

// The image's name in the file as it will be written, which may not be the layer's own name for it.
std::string imageNameOf(const SavePlan& plan, const Path& path) {
    const auto file = std::ranges::find(plan.files, path, &OutputFile::path);
    if (file == plan.files.end() || !plan.format->isFlat()) return "";
    return std::string(textAt(plan.format->flat->readKeys(decodeText(file->bytes).utf8), kNameKey));
}

class CodeWriter {
public:
    CodeWriter(const SavePlan& plan, const CodeLanguage& language) : plan_(plan), language_(language) {
        for (const PlannedEmitter& emitter : plan.emitters) {
            effect_.layers.push_back(emitter.layer);
            stems_ += (stems_.empty() ? "" : ", ") + stringLiteral(stemOf(emitter.path), language.escapes);
        }
    }

    std::string write() const {
        std::string code = fmt::format("{0} For {1}. `where` is the point at which it plays.\n{0} {2}\n",
                                       language_.comment, language_.engines, ending());
        code += fill(language_.imports, 0);
        for (std::size_t i = 0; i < effect_.layers.size(); ++i) code += fill(language_.declare, i);
        code += fill(language_.open, 0);
        for (std::size_t i = 0; i < effect_.layers.size(); ++i) {
            for (const char c : layerCode(i)) {
                if (code.ends_with('\n')) code += language_.indent;
                code += c;
            }
        }
        return code + fill(language_.close, 0);
    }

private:
    std::string ending() const {
        Effect late = effect_;
        // A delay ends on a whole frame, so up to one late.
        for (Layer& layer : late.layers) layer.delay += layer.delay > 0 ? 1.f / 30 : 0;
        const float length = std::ceil(lengthOf(late) * 100 - 0.01f) / 100;
        return std::isinf(length) ? "It plays until it is removed."
                                  : fmt::format("It is over after {:.2f} s, and can then be removed.", length);
    }

    // From the point of the effect that the game places.
    Vec2 placeOf(const Layer& layer) const { return layer.offset + layer.particles.sourcePosition - anchorOf(effect_); }

    std::string layerCode(std::size_t index) const {
        const Layer& layer = effect_.layers[index];
        std::string code = fill(language_.create, index);
        if (layer.particles.positionType != PositionType::Free)
            code += positionTypeCode(layer.particles.positionType, language_, variableOf(plan_, index));
        if (placeOf(layer) != Vec2{} || layer.particles.sourcePosition != Vec2{}) code += fill(language_.place, index);
        return code + fill(layer.delay > 0 ? language_.delay : language_.start, index) + fill(language_.add, index);
    }

    // {0} is the layer's variable. Names come only as literals, so that none can become code or end a comment.
    std::string fill(std::string_view pattern, std::size_t index) const {
        const auto& [path, layer] = plan_.emitters[index];
        const Vec2 place = placeOf(layer);
        const float duration = layer.particles.duration;
        const bool namesImage = pattern.find("{image}") != std::string_view::npos;
        return fmt::format(
            fmt::runtime(pattern), variableOf(plan_, index), fmt::arg("index", index),
            fmt::arg("file", stringLiteral(toText(path.filename()), language_.escapes)),
            fmt::arg("stem", stringLiteral(stemOf(path), language_.escapes)), fmt::arg("stems", stems_),
            fmt::arg("image", namesImage ? stringLiteral(imageNameOf(plan_, path), language_.escapes) : ""),
            fmt::arg("x", place.x), fmt::arg("y", place.y), fmt::arg("yDown", 0 - place.y),
            fmt::arg("delay", layer.delay), fmt::arg("milliseconds", std::round(layer.delay * 1000)),
            fmt::arg("duration", duration < 0 ? "" : fmt::format("{}", duration)));
    }

    const SavePlan& plan_;
    const CodeLanguage& language_;
    Effect effect_;      // of the plan's layers
    std::string stems_;  // of all files, as a list of literals
};

}  // namespace

std::span<const CodeLanguage> codeLanguages() { return kLanguages; }

const CodeLanguage* findCodeLanguage(std::string_view id) {
    const auto found = std::ranges::find(codeLanguages(), id, &CodeLanguage::id);
    return found == codeLanguages().end() ? nullptr : &*found;
}

const CodeLanguage& usualLanguage(Target target) { return *findCodeLanguage(profileOf(target).codeLanguage); }

std::string positionTypeCode(PositionType type, const CodeLanguage& language, std::string_view variable) {
    constexpr std::array kNames{"FREE", "RELATIVE", "GROUPED"};
    return fmt::format(fmt::runtime(language.positionType), variable,
                       fmt::arg("type", kNames.at(static_cast<std::size_t>(type))));
}

std::string gameCode(const SavePlan& plan, const CodeLanguage& language, Target engine) {
    if (plan.format != nullptr && plan.format->isForRuntime()) return runtimeCode(plan);
    if (plan.emitters.empty()) return "";
    const auto fixed = std::ranges::find_if(kFixedCodes, [&](const FixedCode& row) {
        return row.loadingCode == plan.format->loadingCode && (row.engine.empty() || row.engine == engine.name) &&
               (row.language.id.empty() || row.language.id == language.id);
    });
    return CodeWriter(plan, fixed == kFixedCodes.end() ? language : fixed->language).write();
}

std::string sourceFactorCode() { return "cc.glBlendFuncForParticle = cc.glBlendFunc;"; }

}  // namespace mote
