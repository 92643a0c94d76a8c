#include "core/gl/renderer.h"

#include "core/analysis/survey.h"
#include "core/gl/drawing_pace.h"
#include "core/gl/shader.h"
#include "core/image/image_codec.h"
#include "core/io/presets.h"
#include "core/io/text/json_text.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// OpenGL's factor for one colour channel, over an opaque background.
float weight(int number, float source, float sourceAlpha, float destination) {
    const std::array<float, 9> weights{source,          1 - source, sourceAlpha, 1 - sourceAlpha, 1, 0, destination,
                                       1 - destination, 0};
    return number < 2 ? static_cast<float>(number)
                      : weights.at(static_cast<std::size_t>(number - factor::kSourceColor));
}

}  // namespace

TEST_CASE("pictures are those of cocos2d-x's vertices, and of Cocos2d-JS's screen") {
    const std::vector<Path> cases = listFolder(dataPath("pixels"));
    REQUIRE(cases.size() == 8);
    for (const Path& folder : cases) {
        INFO(toText(folder.filename()));
        const Color background =
            parseHexColor(parseJson(readFile(folder / "shot.json"))["background"].get<std::string>()).value();
        Effect effect = loadEffect(folder / "effect.plist").effect;
        for (const auto& [target, file] : {std::pair(kCocos2dX, "cocos2d-x.png"), {kCocos2dJs, "cocos2d-js.png"}}) {
            effect.target = target;
            const Image picture = pictureOf(effect, 75, {320, 480}, {160, 240}, background);
            CHECK(pixelsDiffering(picture, decodeImage(readFile(folder / file)), 8) <= 30);
        }
    }
}

TEST_CASE("Cocos Creator keeps a texture's shape, with the size as its longer side") {
    Effect effect = newEffect();
    effect.layers[0].texture.image = Shared(Image{.size = {1, 4}, .rgba = std::vector<std::uint8_t>(16, 255)});
    effect.layers[0].particles = {
        .maxParticles = 1, .lifespan = {1, 0}, .gravityMotion = {.speed = {}}, .endSize = {32, 0}};
    const auto covered = [&] {
        return pixelsDiffering(pictureOf(effect, 70, {64, 64}, {}), pictureOf({}, 0, {64, 64}, {}), 10);
    };
    CHECK(covered() == 32 * 32);
    effect.target = kCreator;
    CHECK(covered() == 32 * 32);  // as an export gives it
    effect.layers[0].madeFor = kCreator;
    CHECK(covered() == 8 * 32);
}

TEST_CASE("every blend pair follows OpenGL's equation") {
    Effect effect = newEffect();
    Layer& layer = effect.layers[0];
    layer.texture.image = Shared(Image{.size = {1, 1}, .rgba = {255, 255, 255, 255}});
    const VariedColor color{{0.8f, 0.8f, 0.8f, 0.4f}};
    layer.particles = {
        .maxParticles = 1, .lifespan = {1, 0}, .gravityMotion = {.speed = {}}, .startColor = color, .endColor = color};
    for (const BlendFactor& source : blendFactors()) {
        for (const BlendFactor& destination : blendFactors()) {
            INFO(source.number, ", ", destination.number);
            layer.particles.blend = {source.number, destination.number};
            const float red = layer.particles.blend == kNormalBlend ? 0.8f * 0.4f : 0.8f;
            const float expected =
                red * weight(source.number, red, 0.4f, 0.2f) + 0.2f * weight(destination.number, red, 0.4f, 0.2f);
            CHECK(pictureOf(effect, 70, {1, 1}, {}, {0.2f, 0.2f, 0.2f, 1}).rgba[0] ==
                  within(2, std::min(1.f, expected) * 255));
        }
    }
}

TEST_CASE("a shader that the driver rejects is named, with the driver's reason") {
    useOpenGl();
    const std::string message =
        errorOf([] { linkShaders(bundledShader("quad.vert"), {"broken.frag", "void main() { oops; }"}); });
    CHECK_CONTAINS(message, "broken.frag");
    CHECK_CONTAINS(message, "oops");
}

TEST_CASE("every preset opens clean, and shows at its best moment without burning out") {
    for (const std::string_view name : presetNames()) {
        INFO(name);
        const Loaded loaded = loadPreset(name).value();
        CHECK(listed(loaded.findings) == "");
        CHECK(loaded.effect.unknownFields == "");
        for (const Layer& layer : loaded.effect.layers) CHECK(layer.unknownFields == "");
        const Survey seen = survey(loaded.effect);
        const int frame = static_cast<int>(std::lround(seen.bestTime * 60));
        const Image picture =
            pictureOf(loaded.effect, frame, {256, 256}, seen.bounds.center(), loaded.effect.background);
        CHECK(pixelsDiffering(picture, pictureOf({}, 0, {256, 256}, {}, loaded.effect.background), 10) > 100);
        CHECK(pixelsDiffering(picture, pictureOf({}, 0, {256, 256}, {}, {1, 1, 1, 1}), 5) > 256 * 256 * 3 / 4);
    }
}

TEST_CASE("a batch that is drawn in slices gives the picture of its quads in order, and a stride leaves some out") {
    useOpenGl();
    constexpr std::size_t kQuads = 3000;
    Batch batch{.kind = Batch::Kind::Sprites,
                .image = Shared(Image{.size = {1, 1}, .rgba = {255, 255, 255, 255}}),
                .blend = {factor::kOne, factor::kOne},
                .askedBlend = {},
                .transform = {},
                .style = {},
                .columns = {},
                .gpu = {}};
    batch.columns.reserve(Batch::ColumnCount, kQuads, 0);
    for (std::size_t i = 0; i < kQuads; ++i) batch.addSprite({}, {64, 64});
    REQUIRE(drawingWorkOf(batch, {}, {64, 64}) == within(1, kQuads * (64 * 64 + 100)));
    Renderer renderer;
    Framebuffer picture(Framebuffer::Depth::Floats);
    for (const std::size_t stride : {1U, 7U}) {
        picture.begin({64, 64}, {});
        renderer.draw({&batch, 1}, {}, picture, Paint::Colors, stride);
        const std::size_t drawn = kQuads / stride;
        CHECK(picture.readFloats()[0][0] == static_cast<float>(drawn));
    }
    DrawingPace pace;
    CHECK(pace.drawWithin(0.05, 1e3, [](std::size_t) {}) == 1);
    CHECK(pace.drawWithin(0.05, 1e12, [](std::size_t) {}) > 100);
}

TEST_CASE("many large textures are uploaded a few at a time") {
    std::vector<Batch> batches(20);
    for (Batch& batch : batches) {
        batch.image = Shared(Image{.size = {512, 512}, .rgba = std::vector<std::uint8_t>(1 << 20, 255)});
        batch.showOne({}, {8, 8});
    }
    Renderer renderer;
    for (const std::size_t ready : {8U, 16U, 20U, 20U}) CHECK(renderer.uploadSome(batches).size() == ready);
}

TEST_CASE("shaders have only the characters that every GLSL compiler takes") {
    for (const Path& file : listFolder(sourceFolder() / "shaders")) {
        INFO(toText(file));
        CHECK(std::ranges::all_of(readFile(file), [](unsigned char c) { return c < 128; }));
    }
}
