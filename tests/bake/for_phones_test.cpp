#include <bit>

#include "core/bake/baker.h"
#include "core/bake/sheet_layout.h"
#include "core/image/image_edits.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

const std::string kGrowingLight = R"("bursts": [{"count": 1}], "lifespan": {"value": 1}, "startSize": {"value": 60},
    "endSize": {"value": 300}, "blend": {"source": 770, "destination": 1},
    "startColor": {"value": [1, 0, 0, 1]}, "endColor": {"value": [1, 0, 0, 1]})";

Flipbook lightBaked(const BakeSettings& settings, const std::string& more = "") {
    useOpenGl();
    BakeSettings fewFrames = settings;
    fewFrames.fps = 10;
    return bake(planBake(effectWith({kGrowingLight}, more), fewFrames));
}

std::array<int, 4> pixelAt(const Image& image, int x, int y) {
    const std::vector<std::uint8_t> bytes = cropped(image, x, y, {1, 1}).rgba;
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

}  // namespace

TEST_CASE("a sheet uses most of its memory budget and no more, and keeps its size in the game") {
    const Flipbook full = lightBaked({});
    for (const BakeOutput output : {BakeOutput::PackedSheet, BakeOutput::GridSheet}) {
        for (const bool powerOfTwo : {false, true}) {
            const Flipbook small = lightBaked({.output = output, .memory = 0.25f, .powerOfTwo = powerOfTwo});
            const std::vector<Image> pages = layOut(small.sequences.at(0), small.plan.settings).pages;
            REQUIRE(pages.size() == 1);
            CHECK(pages[0].rgba.size() <= 256 * 1024);
            CHECK(pages[0].rgba.size() > 200 * 1024);
            if (powerOfTwo) CHECK(pages[0].rgba.size() == 256 * 1024);
            CHECK_FALSE(small.clipped);
            CHECK(toVec2(small.frameSize()).x / small.plan.settings.scale == within(20, full.frameSize().width));
        }
    }
    const Effect pixelArt = effectWith({kGrowingLight + std::string(R"(, "pixelArt": true)")});
    CHECK_CONTAINS(errorOf([&] { bake(planBake(pixelArt, {.memory = 0.25f})); }), "would blur");
    CHECK(lightBaked({.memory = 64}).frameSize() == full.frameSize());
    CHECK_CONTAINS(errorOf([] { lightBaked({.memory = 0.001f}); }), "lower the frame rate or the length");
}

TEST_CASE("pages that are powers of two stay within the largest page") {
    const Flipbook flipbook = lightBaked({.scale = 1, .largestPage = 700, .powerOfTwo = true});
    const std::vector<Image> pages = layOut(flipbook.sequences.at(0), flipbook.plan.settings).pages;
    CHECK(pages.size() > 1);
    for (const Image& page : pages) {
        for (const int side : {page.size.width, page.size.height})
            CHECK((std::has_single_bit(static_cast<unsigned>(side)) && side <= 512));
    }
}

TEST_CASE("an additive effect as an alpha sheet is clear around its light, which is the same on black") {
    const Image added = *lightBaked({}).sequences.at(0).frames.at(5);
    const Flipbook flipbook = lightBaked({.alphaSheet = true});
    CHECK(flipbook.sequences.at(0).blend == SheetBlend::Normal);
    CHECK(pixelAt(*flipbook.sequences[0].frames.at(5), 0, 0)[3] == 0);
    CHECK(pixelsDiffering(premultiplied(*flipbook.sequences[0].frames[5]), added, 2) == 0);
}

TEST_CASE("an animation shows the backdrop under each variant, side by side") {
    Effect effect = effectWith({kGrowingLight}, R"("variants": [{"name": "Blue", "hue": 240}])");
    effect.scene.backdrop = {Shared(Image{.size = {1, 1}, .rgba = {0, 90, 0, 255}}), {}, 1000};
    useOpenGl();
    for (const BakeOutput output : {BakeOutput::Gif, BakeOutput::WebP}) {
        const Flipbook flipbook = bake(planBake(
            effect, {.output = output, .fps = 4, .frameSize = {100, 100}, .withBackdrop = true, .allVariants = true}));
        const Image& frame = *flipbook.sequences.at(0).frames.at(1);
        CHECK(frame.size == PixelSize{200, 122});
        CHECK(pixelAt(frame, 1, 1) == std::array{0, 90, 0, 255});
        CHECK(pixelAt(frame, 101, 1) == std::array{0, 90, 0, 255});
        CHECK(pixelAt(frame, 50, 50)[0] > 200);
        CHECK(pixelAt(frame, 150, 50)[2] > 200);
        CHECK(cropped(frame, 0, 100, {100, 22}) != cropped(frame, 100, 100, {100, 22}));
        CHECK_FALSE(flipbook.clipped);
    }
}
