#include <fmt/ranges.h>
#include <gif_lib.h>
#include <webp/demux.h>

#include "core/analysis/looping.h"
#include "core/bake/baker.h"
#include "core/bake/flipbook_files.h"
#include "core/compile/compile.h"
#include "core/gl/renderer.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/presets.h"
#include "core/io/sprite_sheet.h"
#include "core/io/text/json_text.h"
#include "core/model/timing.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

constexpr std::array kGrounds{Color{0, 0, 0, 1}, Color{1, 1, 1, 1}, Color{0.2f, 0.5f, 0.7f, 1}};

Flipbook baked(const Effect& effect, const BakeSettings& settings) {
    useOpenGl();
    return bake(planBake(effect, settings));
}

std::vector<Color> drawnOn(const DrawList& list, const Camera& camera, PixelSize size, const Color& ground,
                           Framebuffer::Depth depth = Framebuffer::Depth::Floats) {
    useOpenGl();
    static Renderer& renderer = *new Renderer;
    Framebuffer picture(depth);
    picture.begin(size, ground);
    renderer.draw(list, camera, picture);
    return picture.readFloats();
}

DrawList liveAt(const BakePlan& plan, int frame) {
    EffectPlayer player(compile(plan.effect), plan.options);
    player.seek(plan.stepOf(frame));
    DrawList list;
    player.draw(list);
    return list;
}

float levelsApart(const std::vector<Color>& a, const std::vector<Color>& b) {
    float most = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t c = 0; c < 3; ++c)
            most = std::max(most, std::abs(std::min(a[i][c], 1.f) - std::min(b[i][c], 1.f)));
    }
    return most * 255;
}

float offLive(const Flipbook& flipbook, int frame, const Color& ground) {
    const BakePlan& plan = flipbook.plan;
    DrawList sprites;
    flipbook.draw(frame, sprites);
    return levelsApart(drawnOn(sprites, plan.camera, plan.settings.frameSize, ground),
                       drawnOn(liveAt(plan, frame), plan.camera, plan.settings.frameSize, ground));
}

Effect blended(std::string_view name, BlendPair blend) {
    Effect effect = preset(name);
    for (Layer& layer : effect.layers) layer.particles.blend = blend;
    return effect;
}

// Smoke over a fire that is far brighter than white, under sparks.
Effect mixed() {
    Effect effect = blended("fire", kAdditiveBlend);
    effect.layers[0].particles.maxParticles *= 3;
    for (const char* name : {"smoke", "sparks"}) {
        effect.layers.push_back(preset(name).layers[0]);
        effect.layers.back().id = static_cast<int>(effect.layers.size());
    }
    effect.layers.back().particles.blend = kAdditiveBlend;
    return effect;
}

double meanDifference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.rgba.size(); ++i) sum += std::abs(a.rgba[i] - b.rgba[i]);
    return sum / static_cast<double>(a.rgba.size());
}

struct Animation {
    std::vector<Image> frames;
    std::vector<int> delays;
};

Animation readGif(const Path& path) {
    GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
    REQUIRE(DGifSlurp(gif) == GIF_OK);
    Animation animation;
    Image canvas{.size = {gif->SWidth, gif->SHeight},
                 .rgba = std::vector<std::uint8_t>(static_cast<std::size_t>(gif->SWidth * gif->SHeight) * 4)};
    for (int i = 0; i < gif->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, i, &control);
        for (std::size_t pixel = 0; pixel < canvas.rgba.size() / 4; ++pixel) {
            const int index = gif->SavedImages[i].RasterBits[pixel];
            const GifColorType color = gif->SColorMap->Colors[index];
            if (index != control.TransparentColor)
                std::ranges::copy(std::array<std::uint8_t, 4>{color.Red, color.Green, color.Blue, 255},
                                  &canvas.rgba[pixel * 4]);
        }
        animation.frames.push_back(canvas);
        animation.delays.push_back(control.DelayTime);
    }
    DGifCloseFile(gif, nullptr);
    return animation;
}

}  // namespace

TEST_CASE("baked frames over black, white and a colour are within 3 levels of a live render in floats") {
    using enum SheetBlend;
    const std::vector<std::pair<Effect, std::vector<SheetBlend>>> cases{
        {blended("fire", kAdditiveBlend), {Additive}},
        {preset("smoke"), {Normal}},
        {preset("fallen-leaves"), {Normal}},
        {blended("smoke", kStraightBlend), {Normal}},
        {blended("sparks", {factor::kOne, factor::kOneMinusSourceColor}), {Screen}},
        {mixed(), {Additive, Normal, Additive}},
        {preset("explosion"), {Normal, Additive}}};
    for (const auto& [effect, blends] : cases) {
        INFO(effect.name);
        const Flipbook flipbook = baked(effect, {.fps = 10, .length = 1, .frameSize = {96, 96}, .supersampling = 1});
        CHECK(std::ranges::equal(flipbook.sequences, blends, {}, &FrameSequence::blend));
        CHECK_FALSE(flipbook.clipped);
        for (const Color& ground : kGrounds) {
            for (const int frame : {1, 4, 9}) CHECK(offLive(flipbook, frame, ground) <= 3);
        }
    }
}

TEST_CASE("one sheet for a mixed effect is right on black, and its stated error is its true one") {
    const Flipbook flipbook =
        baked(mixed(), {.fps = 2, .length = 1, .frameSize = {96, 96}, .supersampling = 1, .oneSheet = true});
    REQUIRE(flipbook.sequences.size() == 1);
    float worst = 0;
    for (const int frame : {0, 1}) {
        CHECK(offLive(flipbook, frame, kGrounds[0]) <= 3);
        worst =
            std::max({worst, offLive(flipbook, frame, {0.5f, 0.5f, 0.5f, 1}), offLive(flipbook, frame, kGrounds[1])});
    }
    CHECK(worst > 20);
    CHECK(flipbook.error == within(3, worst));
}

TEST_CASE("white particles bake to white at every opacity, and around their edges too") {
    Effect effect = newEffect();
    effect.layers[0].particles.blend = kNormalBlend;
    const Image frame = *baked(effect, {.fps = 1, .length = 1}).sequences[0].frames[0];
    int soft = 0;
    for (std::size_t i = 4; i < frame.rgba.size(); i += 4) {
        if (frame.rgba[i + 3] < 24 && frame.rgba[i - 1] < 24) continue;
        soft += frame.rgba[i + 3] < 128 ? 1 : 0;
        REQUIRE(frame.rgba[i] > 200);
    }
    CHECK(soft > 1000);
}

TEST_CASE("every endless preset, played one period further, gives its first frame again within 1 level") {
    int endless = 0;
    for (const std::string_view name : presetNames()) {
        if (!isEndless(preset(name))) continue;
        INFO(name);
        ++endless;
        const BakePlan plan = planBake(preset(name), {.frameSize = {128, 128}});
        const auto picture = [&](int frame) {
            return drawnOn(liveAt(plan, frame), plan.camera, {128, 128}, kGrounds[2]);
        };
        CHECK(plan.loops);
        CHECK(fmt::format("{}", fmt::join(plan.warnings, " ")) == "");
        CHECK(fmt::format("{}", fmt::join(planBake(preset(name), {.fps = 25, .length = 4}).warnings, " ")) == "");
        CHECK(levelsApart(picture(0), picture(plan.frames)) <= 1);
        CHECK(levelsApart(picture(0), picture(plan.frames / 3 + 1)) > 5);
    }
    CHECK(endless > 40);
}

TEST_CASE("a loop is as full as the live effect from its first frame, and its seam is a step like any other") {
    const Flipbook flipbook = baked(preset("fire"), {.length = 1, .frameSize = {64, 64}});
    CHECK(static_cast<double>(liveAt(flipbook.plan, 0).batches[0].count) == within(12, 128));
    const std::vector<Shared<Image>>& frames = flipbook.sequences[0].frames;
    REQUIRE(frames.size() == 30);
    double largestStep = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        largestStep = std::max(largestStep, meanDifference(*frames[i - 1], *frames[i]));
    CHECK(meanDifference(*frames.back(), *frames.front()) <= largestStep);
}

TEST_CASE("a loop snaps to a burst's period and keeps every burst, and says what cannot loop") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.lifespan = {0.3f, 0};
    for (const float time : {0.f, 0.2f, 0.698f}) {
        p.extensions.emission.bursts = {{.time = time, .count = 10, .every = 0.7f}};
        const BakePlan plan = planBake(effect, {.length = 1.5f});
        CHECK(plan.frames == 42);
        CHECK_CONTAINS(plan.notes.at(0), "1.40 s long");
        std::size_t shown = 0;
        for (int frame = 0; frame < plan.frames; ++frame) shown += liveAt(plan, frame).batches[0].count;
        CHECK(static_cast<double>(shown) == within(10, 2 * 10 * 8.5));
    }
    effect.layers.push_back(preset("hit").layers[0]);
    effect.layers[1].id = 2;
    CHECK(contains(planBake(effect, {}).notes.at(0), "plays only once"));
    effect.layers[0].particles.lifespan.base = 1000;
    CHECK_CONTAINS(errorOf([&] { planBake(effect, {}); }), "it cannot loop");
}

TEST_CASE("a loop keeps the rate that a full pool or rare births give, or says that it does not") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.maxParticles = 20;
    p.lifespan = {1, 0};
    p.extensions.emission.rate = 600;
    CHECK(static_cast<double>(liveAt(planBake(effect, {}), 7).batches[0].count) == within(2, 20));

    p.extensions.collisions.edges = {{.at = -5000, .contact = Contact::Kill}};
    CHECK_CONTAINS(planBake(effect, {}).warnings.at(0), "and the effect 20.");

    p.extensions.emission.rate = 0.2f;
    CHECK(planBake(effect, {}).frames == 150);
    CHECK_CONTAINS(planBake(effect, {.length = 1}).notes.at(0), "emits 1 a second in place of 0.2");
}

TEST_CASE("a loop is as full as its effect when many lifespans fall below 0") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.maxParticles = 1000;
    for (const Varied lifespan : {Varied{0.2f, 2.2f}, Varied{0, -1}, Varied{3, 9}}) {
        p.lifespan = lifespan;
        CHECK(static_cast<double>(liveAt(planBake(effect, {}), 7).batches[0].count) == within(150, 1000));
    }
}

TEST_CASE("blends that are plain ones in disguise are baked, and look as they do on a screen") {
    for (const BlendPair blend : {BlendPair{770, 772}, BlendPair{772, 772}, BlendPair{775, 1}}) {
        CAPTURE(blend.source);
        Effect effect = blended("smoke", blend);
        effect.layers[0].particles.maxParticles = 8;
        const Flipbook flipbook =
            baked(effect, {.fps = 10, .length = 1, .frameSize = {64, 64}, .supersampling = 1, .loops = false});
        DrawList sprites;
        flipbook.draw(9, sprites);
        const auto onScreen = [&](const DrawList& list) {
            return drawnOn(list, flipbook.plan.camera, {64, 64}, kGrounds[2], Framebuffer::Depth::Bytes);
        };
        CHECK(levelsApart(onScreen(sprites), onScreen(liveAt(flipbook.plan, 9))) <= 3);
        CHECK(levelsApart(onScreen(sprites), onScreen({})) > 10);
    }
}

TEST_CASE("a layer that both covers and adds light is right on black, and its error elsewhere is given") {
    for (const BlendPair blend : {BlendPair{772, 771}, BlendPair{768, 771}}) {
        CAPTURE(blend.source);
        const Flipbook flipbook =
            baked(blended("smoke", blend), {.fps = 10, .length = 1, .frameSize = {64, 64}, .supersampling = 1});
        CHECK(offLive(flipbook, 9, kGrounds[0]) <= 3);
        CHECK(flipbook.error > 3);
        for (const Color& ground : kGrounds)
            CHECK(offLive(flipbook, 9, ground) <= static_cast<float>(flipbook.error + 3));
    }
    CHECK(baked(preset("smoke"), {.fps = 10, .length = 1, .frameSize = {64, 64}}).error <= 1);
}

TEST_CASE("a hidden layer does not turn pixel art off, and files left from a longer bake are named") {
    Effect effect = preset("pixel-puff");
    effect.layers.push_back({.id = 99, .visible = false});
    CHECK(isPixelArt(effect));

    const Scratch folder;
    const auto framesAt = [&](float fps) {
        return filesOf(baked(preset("hit"), {.output = BakeOutput::NumberedPngs, .fps = fps, .frameSize = {32, 32}}),
                       folder / "hit.png");
    };
    const BakedFiles longer = framesAt(30);
    writeFiles(longer.files);
    CHECK(framesAt(30).findings == longer.findings);
    CHECK_CONTAINS(framesAt(10).findings.at(0).message, "no part of this flipbook");
}

TEST_CASE("by default nothing of a finite preset is cut off, in space or in time") {
    for (const std::string_view name : presetNames()) {
        if (isEndless(preset(name))) continue;
        INFO(name);
        const BakePlan plan = planBake(preset(name), {.fps = 15, .frameSize = {48, 48}});
        useOpenGl();
        CHECK_FALSE(bake(plan).clipped);
        const auto ink = [&](const DrawList& list) {
            return levelsApart(drawnOn(list, plan.camera, {48, 48}, kGrounds[2]),
                               drawnOn({}, plan.camera, {48, 48}, kGrounds[2]));
        };
        CHECK(ink(liveAt(plan, plan.frames)) == 0);
        if (plan.firstStep >= plan.stepsAFrame) CHECK(ink(liveAt(plan, -1)) == 0);
    }
    CHECK(baked(preset("explosion"), {.fps = 5, .frameSize = {32, 32}, .scale = 1}).clipped);
}

TEST_CASE("the pivot is the emitter's origin") {
    Effect effect = newEffect();
    effect.layers[0].particles = {.maxParticles = 1,
                                  .lifespan = {0.5f, 0},
                                  .sourcePosition = {160, 240},
                                  .gravityMotion = {.speed = {}},
                                  .endSize = {32, 0}};
    effect.layers[0].offset = {50, 20};
    const Flipbook flipbook = baked(effect, {.fps = 4, .scale = 2});
    const Vec2 dot = flipbook.plan.pivot + Vec2{100, -40};
    CHECK((dot - toVec2(flipbook.plan.settings.frameSize) * 0.5f).length() < 1);
    CHECK(flipbook.plan.settings.frameSize.width == within(4, 66));
}

TEST_CASE("a sheet's plists give back every frame, over as many pages as it takes") {
    for (const BakeOutput output : {BakeOutput::PackedSheet, BakeOutput::GridSheet}) {
        const Scratch folder;
        const Flipbook flipbook = baked(
            preset("confetti"), {.output = output, .fps = 10, .frameSize = {61, 50}, .largestPage = 140, .padding = 3});
        writeFiles(filesOf(flipbook, folder / "a&b.png").files);
        const Json sheet = parseJson(readFile(folder / "a&b.json"))["sheets"][0];
        CHECK(sheet["pages"].size() > 1);
        CHECK((sheet["blend"]["mode"] == "normal"));
        REQUIRE(sheet["frames"].size() == flipbook.sequences[0].frames.size());
        for (std::size_t i = 0; const Json& frame : sheet["frames"]) {
            const SpriteSheet page(folder /
                                   sheet["pages"][frame["page"].get<std::size_t>()]["plist"].get<std::string>());
            CHECK(std::max(page.image()->size.width, page.image()->size.height) <= 140);
            CHECK((premultiplied(*page.texture(frame["name"].get<std::string>()).image) ==
                   premultiplied(*flipbook.sequences[0].frames[i++])));
        }
        CHECK_CONTAINS(readFile(folder / "a&b-animation.plist"), "<string>a&amp;b-page2.plist</string>");
    }
}

TEST_CASE("a GIF lasts as long as the loop, keeps its background, and is near to its frames") {
    const Scratch folder;
    const Flipbook flipbook =
        baked(mixed(),
              {.output = BakeOutput::Gif, .length = 1, .frameSize = {80, 80}, .background = parseHexColor("203041")});
    writeFiles(filesOf(flipbook, folder / "a.gif").files);
    CHECK_CONTAINS(readFile(folder / "a.gif"), "NETSCAPE2.0");
    const Animation gif = readGif(folder / "a.gif");
    REQUIRE(gif.frames.size() == 30);
    CHECK(std::accumulate(gif.delays.begin(), gif.delays.end(), 0) == 100);
    for (std::size_t i = 0; i < 30; ++i) {
        const Image& wanted = *flipbook.sequences[0].frames[i];
        CHECK(meanDifference(gif.frames[i], wanted) < 0.5);
        CHECK(std::ranges::equal(std::span(gif.frames[i].rgba).first(3), std::array{0x20, 0x30, 0x41}));
    }
}

TEST_CASE("a WebP keeps its alpha and its length") {
    const Flipbook flipbook =
        baked(preset("smoke"), {.output = BakeOutput::WebP, .fps = 12, .length = 1, .frameSize = {48, 64}});
    const std::string bytes = filesOf(flipbook, "a.webp").files.at(0).bytes;
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    WebPAnimDecoder* decoder = WebPAnimDecoderNew(&data, nullptr);
    int end = 0;
    for (const Shared<Image>& frame : flipbook.sequences[0].frames) {
        std::uint8_t* pixels = nullptr;
        REQUIRE(WebPAnimDecoderGetNext(decoder, &pixels, &end) != 0);
        bool sameAlpha = true;
        for (std::size_t i = 3; i < frame->rgba.size(); i += 4) sameAlpha = sameAlpha && pixels[i] == frame->rgba[i];
        CHECK(sameAlpha);
    }
    WebPAnimDecoderDelete(decoder);
    CHECK(end == 1000);
}

TEST_CASE("what cannot be baked is refused with the reason, before anything is simulated") {
    const auto refusal = [](const Effect& effect, const BakeSettings& settings) {
        return errorOf([&] { planBake(effect, settings, [](float) { throw Error("simulated"); }); });
    };
    const Effect multiply = blended("smoke", {factor::kDestinationColor, factor::kOneMinusSourceAlpha});
    CHECK_CONTAINS(refusal(multiply, {}), "as Multiply does");
    CHECK(refusal(multiply, {.output = BakeOutput::Gif}) == "simulated");
    CHECK_CONTAINS(refusal(preset("fire"), {.length = 10, .frameSize = {2000, 2000}}),
                   "300 frames of 2000 × 2000 pixels would take 4578 MiB");
    CHECK_CONTAINS(refusal(preset("fire"), {.frameSize = {600, 100}, .largestPage = 512}),
                   "does not fit on a page of 512");
    CHECK_CONTAINS(refusal(preset("fire"), {.output = BakeOutput::Gif, .fps = 60}), "up to 50");
}

TEST_CASE("a loop holds a whole period of a formula of the birth count, or warns that it cannot") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.maxParticles = 60;
    p.lifespan = {1, 0};
    p.extensions.formulas.x = "100 * sin(t)";
    CHECK(makeLoop(effect, 30, 0).frames == 30);
    p.extensions.formulas.x = "100 * sin(2 * pi * i / 120) + 5 * r1";
    CHECK(makeLoop(effect, 30, 0).frames == 60);
    CHECK(makeLoop(effect, 30, 0).warnings.empty());
    CHECK_CONTAINS(makeLoop(effect, 30, 1).notes.at(0), "a formula that repeats every 2 s");
    p.extensions.formulas.x = "i";
    CHECK_CONTAINS(makeLoop(effect, 30, 0).warnings.at(0), "does not repeat");
}
