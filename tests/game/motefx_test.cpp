#include "core/motefx/motefx.h"

#include <random>

#include "core/base/limits.h"
#include "core/image/image_codec.h"
#include "core/io/formats/motefx/game_program.h"
#include "core/io/presets.h"
#include "tests/fuzz/harnesses.h"
#include "tests/support/effects.h"
#include "tests/support/process.h"
#include "tests/support/runtime.h"

using namespace mote;
using namespace mote::test;

namespace {

MoteResult resultOf(const std::string& bytes) {
    MoteEffect* effect = nullptr;
    const MoteResult result = moteLoad(bytes.data(), bytes.size(), &effect);
    CHECK((effect != nullptr) == (result == MOTE_OK));
    moteRelease(effect);
    return result;
}

Image atlasOf(const RuntimeEffect& effect) {
    const MoteInfo* info = moteInfo(effect.get());
    return decodeImage({info->atlas, info->atlas + info->atlasBytes});
}

// What the first quad's middle makes of a grey screen, by the batch's blend.
std::array<double, 3> overGrey(const Effect& effect) {
    const RuntimeEffect loaded = exported(effect);
    RuntimePool pool;
    pool.play(loaded);
    pool.run(1);
    const MoteFrame* frame = moteDraw(pool);
    REQUIRE(frame->quadCount == 1);
    REQUIRE(frame->batches[0].blendSource == factor::kOne);
    REQUIRE(frame->batches[0].blendDestination == factor::kOneMinusSourceAlpha);
    const Image atlas = atlasOf(loaded);
    const MoteVertex& first = frame->vertices[0];
    const auto x = static_cast<int>((first.u + frame->vertices[3].u) / 2 * static_cast<float>(atlas.size.width));
    const auto y = static_cast<int>((first.v + frame->vertices[3].v) / 2 * static_cast<float>(atlas.size.height));
    const std::span texel = std::span(atlas.rgba).subspan(4 * static_cast<std::size_t>(y * atlas.size.width + x), 4);
    const double under = 0.25 * 255 * (1 - texel[3] * first.alpha / 65025.0);
    return {texel[0] * first.red / 255.0 + under, texel[1] * first.green / 255.0 + under,
            texel[2] * first.blue / 255.0 + under};
}

}  // namespace

TEST_CASE("a .motefx holds all of each preset's program") {
    for (const std::string_view name : presetNames()) {
        INFO(name);
        CompiledEffect compiled = compileForGame(preset(name));
        compiled.atlasSize = {1, 1};
        CompiledEffect read;
        REQUIRE(readMotefx(writeMotefx(compiled), read) == MotefxFault::None);
        EffectPlayer before(compiled.variants.back().program);
        EffectPlayer after(read.variants.back().program);
        for (const int frame : {20, 100}) {
            before.seek(frame);
            after.seek(frame);
            CHECK((bitsOf(quadsOf(before)) == bitsOf(quadsOf(after))));
        }
    }
}

TEST_CASE("a .motefx of version 1 loads and plays") {
    const RuntimeEffect effect = loadMotefx(readFile(dataPath("versions/1.motefx")));
    CHECK(std::string(moteName(effect.get(), MOTE_VARIANTS, 1)) == "Blue");
    CHECK(moteName(effect.get(), MOTE_VARIANTS, 2) == nullptr);
    RuntimePool pool;
    const MoteCopy copy = pool.play(effect, {}, "Blue");
    CHECK(std::string(pool.run(300).at(0).name) == "launch");
    CHECK(pool.centerOf(pool.vertices().size() / 4 - 1).x == within(1, 560));
    CHECK(moteFire(pool, copy, "hit"));
    const std::vector<MoteEvent> events = pool.run(200);
    CHECK(std::string(events.at(0).name) == "impact");
    CHECK(events.back().kind == MOTE_FINISHED);
}

TEST_CASE("other, newer, cut and changed bytes each give their result") {
    const std::string bytes = motefxOf(preset("fire"));
    CHECK(resultOf(bytes) == MOTE_OK);
    CHECK(resultOf("") == MOTE_NOT_AN_EFFECT);
    CHECK(resultOf(cleanPlist()) == MOTE_NOT_AN_EFFECT);
    std::string changed = bytes;
    ++changed[4];
    CHECK(resultOf(changed) == MOTE_NEWER);
    for (std::size_t at = 8; at < bytes.size(); at += 97) {
        changed = bytes;
        changed[at] ^= 1;
        CHECK(resultOf(changed) == MOTE_DAMAGED);
        CHECK(resultOf(bytes.substr(0, at)) == MOTE_DAMAGED);
    }
    // As a checkout with Windows line ends would have it.
    CHECK(resultOf(replacedAll(bytes, "\n", "\r\n")) == MOTE_DAMAGED);
}

TEST_CASE("a .motefx that was changed and given a right checksum is refused or plays") {
    std::mt19937 random(1);
    int played = 0;
    int refused = 0;
    for (const std::string& sample : motefxSamples()) {
        for (int round = 0; round < 6; ++round) {
            std::string bytes = sample;
            for (int i = 0; i <= round; ++i) bytes[16 + random() % (bytes.size() - 16)] = static_cast<char>(random());
            ++(exerciseMotefx(bytes) ? played : refused);
        }
    }
    CHECK(played > 50);
    CHECK(refused > 50);
}

TEST_CASE("Normal and Additive layers share one blend, and give the editor's pixel with it") {
    for (const BlendPair blend : {BlendPair{770, 771}, BlendPair{770, 1}, BlendPair{1, 771}, BlendPair{1, 1}}) {
        INFO(blend.source, " ", blend.destination);
        Effect effect = effectWith({R"("maxParticles": 1, "ownRate": 600, "startSize": {"value": 64},
            "startColor": {"value": [0.8, 0.4, 0.2, 0.6]}, "endColor": {"value": [0.8, 0.4, 0.2, 0.6]})"});
        effect.layers[0].particles.blend = blend;
        Image image{.size = {4, 4}};
        for (int i = 0; i < 16; ++i) image.rgba.insert(image.rgba.end(), {200, 250, 150, 180});
        effect.layers[0].texture = {.source = TextureSource::Embedded, .image = Shared(decodeImage(encodePng(image)))};
        useOpenGl();
        const Image picture = pictureOf(effect, 1, {2, 2}, anchorOf(effect), {0.25f, 0.25f, 0.25f, 1});
        for (std::size_t i = 0; i < 3; ++i) CHECK(overGrey(effect)[i] == within(2, picture.rgba[i]));
    }
}

TEST_CASE("200 explosions are one draw call") {
    const Effect explosion = preset("explosion");
    CHECK(std::ranges::any_of(explosion.layers,
                              [](const Layer& one) { return one.particles.blend.destination == factor::kOne; }));
    CHECK(std::ranges::any_of(explosion.layers,
                              [](const Layer& one) { return one.particles.blend.destination != factor::kOne; }));
    const RuntimeEffect effect = exported(explosion);
    RuntimePool pool;
    for (int i = 0; i < 200; ++i) motePlay(pool, effect.get(), nullptr, static_cast<float>(i), 0);
    pool.run(12);
    const MoteFrame* frame = moteDraw(pool);
    REQUIRE(frame->batchCount == 1);
    CHECK(frame->batches[0].quadCount == moteLiveParticles(pool));
    CHECK(frame->quadCount > 5000);
}

TEST_CASE("an export for the runtime names a texture that is missing") {
    Effect effect = preset("explosion");
    effect.layers[1].texture = {.source = TextureSource::File};
    CHECK_CONTAINS(errorOf([&] { planSave(effect, "a.motefx", SaveStyle::Plain); }),
                   "a.motefx: The texture of " + effect.layers[1].name);
}

TEST_CASE("the runtime takes memory only from the host, and none for a preset that it has played before") {
    const Scratch folder;
    std::vector<std::string> command{toText(programPath().parent_path() / "mote_runtime_alone")};
    for (const std::string_view name : presetNames())
        command.push_back(toText(folder.write(name, motefxOf(preset(name)))));
    CHECK(Process(command).wait().out == fmt::format("{} played\n", presetNames().size()));
}

TEST_CASE("a .motefx that understates its longest life can be sought, and one with too many attractors is refused") {
    const auto changed = [](const auto& change) {
        CompiledEffect compiled = compileForGame(effectWith({R"("lifespan": {"value": 8, "variance": 2})"}));
        compiled.atlasSize = {1, 1};
        Program program = *compiled.variants[0].program;
        change(program.layers[0].particles);
        compiled.variants[0].program = Shared(std::move(program));
        const List<std::uint8_t> bytes = writeMotefx(compiled);
        return std::string(bytes.begin(), bytes.end());
    };
    const RuntimeEffect effect = loadMotefx(changed([](ParticleProgram& p) { p.longestLife = 0.1f; }));
    RuntimePool pool;
    moteSeek(pool, pool.play(effect), 10);
    CHECK_FALSE(pool.vertices().empty());
    CHECK(resultOf(changed([](ParticleProgram& p) { p.extended = true, p.forces.attractors.resize(5000); })) ==
          MOTE_DAMAGED);
}

TEST_CASE("an effect of any length exports") {
    CHECK(moteInfo(exported(effectWith({R"("duration": 1e30)"})).get())->seconds == limits::kMagnitude);
}
