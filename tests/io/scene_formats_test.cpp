// Egret's JSON, and the scenes of CocosBuilder and Cocos Studio.
#include "core/base/limits.h"
#include "core/model/property.h"
#include "tests/fuzz/harnesses.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {
namespace scenes {

Loaded openBesideSamples(std::string text) { return readEffect(std::move(text), dataPath("formats/made")); }

std::string failureOf(const std::string& text) {
    return errorOf([&] { openBesideSamples(text); });
}

// The last of duplicate keys wins.
std::string egretWith(std::string_view fields) {
    return replaced(readFile(dataPath("formats/leaf.json")), R"("oneMinusSourceAlpha")",
                    fmt::format(R"("oneMinusSourceAlpha", {})", fields));
}

std::string reals(std::initializer_list<double> numbers) {
    std::string text = "<array>";
    for (const double number : numbers) text += fmt::format("<real>{}</real>", number);
    return text + "</array>";
}

std::string property(std::string_view name, std::string_view value) {
    return fmt::format("<dict><key>name</key><string>{}</string><key>value</key>{}</dict>", name, value);
}

std::string ccbNode(std::string_view kind, std::string_view properties, std::string_view children = "",
                    std::string_view more = "") {
    return fmt::format(
        "<dict><key>baseClass</key><string>{0}</string><key>displayName</key><string>{0}</string>"
        "<key>properties</key><array>{1}</array><key>children</key><array>{2}</array>{3}</dict>",
        kind, properties, children, more);
}

std::string ccbEmitter(std::string_view properties, std::string_view more = "") {
    return ccbNode("CCParticleSystemQuad", properties, "", more);
}

// On a stage of 480 by 320, at a scale of 2.
std::string ccbScene(std::string_view root) {
    return fmt::format(
        "<plist><dict><key>fileType</key><string>CocosBuilder</string><key>nodeGraph</key>{}"
        "<key>resolutions</key><array><dict><key>width</key><integer>480</integer><key>height</key>"
        "<integer>320</integer><key>scale</key><real>2</real></dict></array></dict></plist>",
        root);
}

std::string csdEmitter(std::string_view attributes = "", std::string_view elements = "",
                       std::string_view plist = "jet.plist") {
    return fmt::format(R"(<AbstractNodeData Name="jet" {} ctype="ParticleObjectData">{})"
                       R"(<FileData Type="Normal" Path="{}"/></AbstractNodeData>)",
                       attributes, elements, plist);
}

std::string csdPanel(std::string_view attributes, std::string_view elements, std::string_view children) {
    return fmt::format(R"(<AbstractNodeData {} ctype="PanelObjectData"><Children>{}</Children>{}</AbstractNodeData>)",
                       attributes, children, elements);
}

std::string csdScene(std::string_view nodes, std::string_view timelines = "") {
    return fmt::format(
        "<GameFile><Content><Content><Animation>{}</Animation><ObjectData><Children>{}</Children>"
        "</ObjectData></Content></Content></GameFile>",
        timelines, nodes);
}

Layer firstLayerOf(std::string text) { return openBesideSamples(std::move(text)).effect.layers.at(0); }

std::string findingsOf(std::string text) { return listed(openBesideSamples(std::move(text)).findings); }

TEST_CASE("Egret's milliseconds become seconds, and its y is turned up") {
    const Loaded leaf = loadEffect(dataPath("formats/leaf.json"));
    CHECK(listed(leaf.findings) == "");
    CHECK(leaf.format == &kMoteFormat);
    CHECK(isPlain(leaf.effect));
    CHECK(leaf.effect.layers[0].texture.name == "leaf.png");

    const ParticleDescription p =
        firstLayerOf(egretWith(R"("lifespanVariance": 250, "duration": 500, "emitter": {"x": 3, "y": 4},
                                  "tangentialAcceleration": 7, "radialAcceleration": 8, "endRotation": 45)"))
            .particles;
    CHECK(p.maxParticles == 30);
    CHECK(p.lifespan == Varied{1.5f, 0.25f});
    CHECK(p.duration == 0.5f);
    CHECK(p.sourcePosition == Vec2{3, -4});
    CHECK(p.spawnArea == Vec2{10, 0});
    CHECK(p.angle == Varied{-270, 20});
    CHECK(p.gravityMotion == GravityMotion{{120, 10}, {0, -60}, {8, 0}, {-7, 0}});
    CHECK(p.endSpin.base == 45);
    CHECK(p.endColor.base == Color{1, 1, 1, 0});
    CHECK(p.blend == kNormalBlend);
}

TEST_CASE("what Egret ignores is not shown, and a finding says so") {
    const Loaded loaded = openBesideSamples(
        egretWith(R"("startRed": 0, "emitterType": 1, "blendFactorDestination": "one", "useEmitterRect": true,
                     "Speed": 5)"));
    const ParticleDescription& p = loaded.effect.layers[0].particles;
    CHECK(p.startColor.base == Color{1, 1, 1, 1});
    CHECK(p.mode == EmitterMode::Gravity);
    CHECK(p.blend == kNormalBlend);
    for (const char* part : {"colours", "gravity mode", "blend factors", "emitterRect", "keys: Speed."})
        CHECK_CONTAINS(listed(loaded.findings), part);
    CHECK(firstLayerOf(egretWith(R"("blendMode": 1)")).particles.blend == kAdditiveBlend);
    CHECK_CONTAINS(findingsOf(egretWith(R"("blendMode": "add")")), "warning blendMode");
}

TEST_CASE("an Egret particle keeps the shape of its image, and its size is the width") {
    const ParticleDescription p = firstLayerOf(egretWith(R"("texture": "dot.png")")).particles;  // 4 by 2
    CHECK(p.startSize.base == 30);
    CHECK(p.extensions.life.size.points.at(0).y == 0.5f);
    CHECK(p.extensions.life.width.points.at(0).y == 2);
}

TEST_CASE("an Egret file that names no texture takes the image of its own name") {
    const Loaded loaded = readEffect(egretWith(R"("texture": "")"), dataPath("formats/leaf.json"));
    CHECK(loaded.effect.layers[0].texture.source == TextureSource::File);
}

TEST_CASE("an Egret value that is no number is refused by name") {
    CHECK_CONTAINS(failureOf(egretWith(R"("speed": "120")")), "speed");
    CHECK_CONTAINS(failureOf(egretWith(R"("gravity": [0, 1])")), "gravity");
}

TEST_CASE("a name that ends in .json is still saved for Solar2D") { CHECK(formatOfName("a.json")->id == "solar2d"); }

TEST_CASE("a CocosBuilder emitter opens with its values, and its own rate") {
    const Loaded loaded = loadEffect(dataPath("formats/sparks.ccb"));
    CHECK(listed(loaded.findings) == "");
    const Layer& layer = loaded.effect.layers.at(0);
    CHECK(layer.name == "sparks");
    CHECK(layer.texture.source == TextureSource::File);
    const ParticleDescription& p = layer.particles;
    CHECK(p.maxParticles == 300);
    CHECK(p.emissionRate() == 15);
    CHECK(p.duration == kEndless);
    CHECK(p.lifespan == Varied{2, 0});
    CHECK(p.spawnArea == Vec2{6, 6});
    CHECK(p.gravityMotion == GravityMotion{{90, 10}, {0, -20}});
    CHECK(p.startSize == Varied{28, 4});
    CHECK(p.startColor.base == Color{1, 0.8f, 0.2f, 1});
    CHECK(p.blend == kAdditiveBlend);

    const std::string text = readFile(dataPath("formats/sparks.ccb"));
    CHECK(isPlain(openBesideSamples(replaced(text, "<real>15.0<", "<real>150<")).effect));
}

TEST_CASE("a CocosBuilder position counts from a corner of its parent, in per cent, or by the resolution") {
    const std::vector<Vec2> expected{{10, 25}, {10, 295}, {470, 295}, {470, 25}, {48, 80}, {20, 50}};
    for (std::size_t unit = 0; unit < expected.size(); ++unit) {
        const std::string emitter = ccbEmitter(property("position", reals({10, 25, static_cast<double>(unit)})));
        const std::string root = ccbNode("CCLayer", property("contentSize", reals({100, 100, 1})), emitter);
        CHECK(firstLayerOf(ccbScene(root)).offset == expected[unit]);
    }
}

TEST_CASE("a CocosBuilder node is placed by its parent's anchor, unless the parent ignores it") {
    const std::string box = property("contentSize", reals({100, 40, 0})) + property("anchorPoint", reals({0.5, 0.5})) +
                            property("position", reals({200, 100, 0}));
    const std::string emitter = ccbEmitter("");
    CHECK(firstLayerOf(ccbScene(ccbNode("CCNode", box, emitter))).offset == Vec2{150, 80});
    const std::string ignores = property("ignoreAnchorPointForPosition", "<true/>");
    CHECK(firstLayerOf(ccbScene(ccbNode("CCNode", box + ignores, emitter))).offset == Vec2{200, 100});
    CHECK_CONTAINS(findingsOf(ccbScene(ccbNode("CCSprite", "", emitter))), "size of a parent's image");
}

TEST_CASE("a CocosBuilder node has its base value, and not that of the editor's place on the timeline") {
    const std::string position = property("position", reals({1, 2, 5}) + "<key>baseValue</key>" + reals({30, 40}));
    CHECK(firstLayerOf(ccbScene(ccbEmitter(position))).offset == Vec2{60, 80});
}

TEST_CASE("a hidden CocosBuilder node is a hidden layer, unless a timeline shows it") {
    const std::string hidden = property("visible", "<false/>");
    CHECK_FALSE(firstLayerOf(ccbScene(ccbNode("CCNode", hidden, ccbEmitter("")))).visible);
    const std::string shown =
        ccbScene(ccbEmitter(hidden,
                            "<key>animatedProperties</key><dict><key>0</key><dict><key>visible</key>"
                            "<dict><key>keyframes</key><array><dict/></array></dict></dict></dict>"));
    CHECK(firstLayerOf(shown).visible);
    CHECK_CONTAINS(findingsOf(shown), "does not play timelines");
}

TEST_CASE("a CocosBuilder texture is found from the project's resource paths, in any of its sizes") {
    const Scratch folder;
    folder.write("game.ccbproj",
                 "<plist><dict><key>resourcePaths</key><array><dict><key>path</key><string>art</string></dict>"
                 "</array></dict></plist>");
    folder.write("art/fx/resources-auto/dot.png", readFile(dataPath("formats/dot.png")));
    const Path scene =
        folder.write("scenes/a/b.ccb", ccbScene(ccbEmitter(property("texture", "<string>fx/dot.png</string>"))));
    CHECK(loadEffect(scene).effect.layers[0].texture.source == TextureSource::File);
}

TEST_CASE("a damaged CocosBuilder scene says what is wrong") {
    CHECK_CONTAINS(failureOf(ccbScene(ccbEmitter(property("life", reals({1}))))), "the property life");
    CHECK_CONTAINS(failureOf(ccbScene(ccbEmitter(property("duration", "<string>long</string>")))), "duration");
    CHECK_CONTAINS(findingsOf(ccbScene(ccbEmitter(""))), "has no emitterMode");
    const std::string text = readFile(dataPath("formats/sparks.ccb"));
    CHECK(openBesideSamples(text.substr(0, text.find("<string>texture"))).findings.at(0).cutShort);
    CHECK_CONTAINS(failureOf(text.substr(0, text.find("<key>baseClass"))), "cut short");
}

TEST_CASE("a Cocos Studio node plays its plist, grouped, with the node's blend and at the node's place") {
    const Loaded loaded = loadEffect(dataPath("formats/stage.csd"));
    Layer plist = loadEffect(dataPath("formats/jet.plist")).effect.layers[0];
    plist.particles.blend = kNormalBlend;
    plist.particles.positionType = PositionType::Grouped;
    CHECK(loaded.effect.layers.at(0).particles == plist.particles);
    CHECK(loaded.effect.layers[0].texture == plist.texture);
    CHECK_CONTAINS(listed(loaded.findings), "jet: The node's blend replaces");

    const Layer layer = firstLayerOf(csdScene(csdEmitter("", R"(<Position Y="2,5"/><BlendFunc Src="770" Dst="1"/>)")));
    CHECK(layer.offset == Vec2{0, 2.5f});
    CHECK(layer.particles.blend == kAdditiveBlend);
}

TEST_CASE("a parent's anchor, scale and rotation reach the place and the values of a layer") {
    const Scratch folder;
    std::string plist = readFile(dataPath("formats/jet.plist"));
    plist =
        replaced(plist, "</dict>",
                 "<key>gravityy</key><real>-10</real><key>sourcePositionVariancex</key><real>5</real>"
                 "<key>sourcePositionx</key><real>160</real><key>tangentialAcceleration</key><real>3</real></dict>");
    folder.write("jet.plist", plist);
    const auto under = [&](std::string_view attributes) {
        const std::string panel = csdPanel(attributes,
                                           R"(<Size X="20" Y="20"/><AnchorPoint ScaleX="0.5" ScaleY="0.5"/>)"
                                           R"(<Position X="100" Y="100"/><Scale ScaleX="2" ScaleY="2"/>)",
                                           csdEmitter("", R"(<Position X="15" Y="10"/>)"));
        return loadEffect(folder.write("a.csd", csdScene(panel))).effect.layers.at(0);
    };

    const Layer turned = under(R"(RotationSkewX="90" RotationSkewY="90")");  // clockwise: up becomes right
    CHECK(turned.offset == Vec2{100, 90});
    CHECK(turned.particles.sourcePosition == Vec2{});
    CHECK(turned.particles.angle.base == 0);
    CHECK(turned.particles.gravityMotion == GravityMotion{{240, 0}, {-20, 0}, {}, {6, 0}});
    CHECK(turned.particles.spawnArea == Vec2{0, 10});
    CHECK(turned.particles.startSize.base == 72);
    CHECK(turned.particles.startSpin.base == 90);

    const Layer mirrored = under(R"(FlipY="True")");
    CHECK(mirrored.offset == Vec2{110, 100});
    CHECK(std::remainder(mirrored.particles.angle.base, 360) == -90);
    CHECK(mirrored.particles.gravityMotion == GravityMotion{{240, 0}, {0, 20}, {}, {-6, 0}});
}

TEST_CASE("what a Cocos Studio scene has and Mote cannot show gets a finding") {
    const std::string findings = findingsOf(
        csdScene(csdPanel(R"(ClipAble="True")", "", csdEmitter("", R"(<Scale ScaleX="3" ScaleY="1"/>)")) +
                 R"(<AbstractNodeData ctype="ProjectNodeObjectData"><FileData Path="inner.csd"/></AbstractNodeData>)" +
                 csdEmitter("", "", "gone.plist") + csdEmitter("", "", "sheet.plist")));
    for (const char* part : {"stretches", "clips", "inner.csd: Mote leaves out an included scene", "1 other node",
                             "\"gone.plist\" was not found", "sprite sheet"})
        CHECK_CONTAINS(findings, part);
}

TEST_CASE("a hidden Cocos Studio node is a hidden layer, unless a timeline shows it") {
    const std::string panel = csdPanel(R"(ActionTag="7" VisibleForFrame="False")", "", csdEmitter());
    CHECK_FALSE(firstLayerOf(csdScene(panel)).visible);
    CHECK(firstLayerOf(csdScene(panel, R"(<Timeline ActionTag="7" Property="VisibleForFrame">)"
                                       R"(<BoolFrame FrameIndex="5" Value="True"/></Timeline>)"))
              .visible);
    CHECK(firstLayerOf(csdScene(csdEmitter(R"(Visible="False")"))).visible);
    CHECK_FALSE(firstLayerOf(csdScene(csdEmitter("", R"(<Scale ScaleX="0"/>)"))).visible);
}

TEST_CASE("Cocos Studio's layers are in z order") {
    const std::string nodes =
        csdEmitter(R"(ZOrder="1")", R"(<Position X="1"/>)") + csdEmitter("", R"(<Position X="2"/>)");
    CHECK(firstLayerOf(csdScene(nodes)).offset.x == 2);
}

TEST_CASE("a plist is found from the cocosstudio folder, and its texture beside the plist") {
    const Scratch folder;
    const std::string plist = readFile(dataPath("formats/jet.plist"));
    folder.write("cocosstudio/fx/jet.plist", plist);
    folder.write("cocosstudio/fx/dot16x16.png", readFile(dataPath("formats/leaf.png")));
    folder.write("cocosstudio/ui/fx/jet.plist", replaced(plist, ">24<", ">99<"));
    const Path scene = folder.write("cocosstudio/ui/a.csd", csdScene(csdEmitter("", "", "fx/jet.plist")));
    const Layer layer = loadEffect(scene).effect.layers.at(0);
    CHECK(layer.particles.maxParticles == 24);
    CHECK(layer.texture.source == TextureSource::File);
}

TEST_CASE("a damaged Cocos Studio scene says what is wrong") {
    CHECK_CONTAINS(failureOf(csdScene(csdEmitter("", R"(<Position X="left"/>)"))), "line 1: X is \"left\"");
    CHECK_CONTAINS(failureOf(csdScene(csdEmitter("", "", "gone.plist"))), "\"gone.plist\" was not found");
    CHECK_CONTAINS(failureOf(csdScene(csdEmitter("", "", "stage.csd"))), "it is not a plist");
}

TEST_CASE("a scene with no emitter is no effect") {
    CHECK_THROWS_AS(openBesideSamples(ccbScene(ccbNode("CCLayer", ""))), NotAnEffect);
    CHECK_THROWS_AS(openBesideSamples(csdScene("")), NotAnEffect);
    CHECK_CONTAINS(failureOf(csdScene("")), "a Cocos Studio scene with no particle node");
}

TEST_CASE("a scene is held to the limits on layers, nesting and numbers") {
    std::string inStudio;
    std::string inBuilder;
    for (std::size_t i = 0; i <= limits::kLayers; ++i) {
        inStudio += csdEmitter();
        inBuilder += ccbEmitter("");
    }
    CHECK_CONTAINS(failureOf(csdScene(inStudio)), "257 layers");
    CHECK_CONTAINS(failureOf(ccbScene(ccbNode("CCNode", "", inBuilder))), "257 layers");

    const auto nested = [](int depth) {
        std::string node = csdEmitter();
        for (int i = 0; i < depth; ++i)
            node = csdPanel("", R"(<Position X="1e30"/><Scale ScaleX="1e30" ScaleY="1e30"/>)", node);
        return csdScene(node);
    };
    CHECK(firstLayerOf(nested(20)).offset.x == limits::kMagnitude);
    CHECK_CONTAINS(failureOf(nested(limits::kNesting)), "nested deeper");
}

TEST_CASE("the harness of each of these readers gets through its sample") {
    CHECK(exercise("egret", readFile(dataPath("formats/leaf.json"))));
    CHECK(exercise("ccb", readFile(dataPath("formats/sparks.ccb"))));
    CHECK(exercise("csd", readFile(dataPath("formats/stage.csd"))));
}

}  // namespace scenes
}  // namespace
