#include "core/analysis/cost.h"
#include "core/compile/compile.h"
#include "core/image/image_edits.h"
#include "core/io/presets.h"
#include "core/model/direction/groups.h"
#include "core/model/timing.h"
#include "core/transform/hue.h"
#include "core/transform/rescaling.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

Effect each(Effect effect, Layer (*change)(Layer, float), float amount) {
    forLayersAndGroups(effect, [&](Layer& layer) { layer = change(layer, amount); });
    return effect;
}

// The share of quads that are not where, or as large as, `expected` times `scale` says.
double shareAstray(const std::vector<Quad>& quads, const std::vector<Quad>& expected, float scale) {
    if (quads.size() != expected.size()) return 1;
    double astray = 0;
    for (std::size_t i = 0; i < quads.size(); ++i) {
        const float miss = (quads[i].center - expected[i].center * scale).length() +
                           std::abs(quads[i].size - expected[i].size * scale);
        astray += miss > 1 + 0.01f * expected[i].center.length() ? 1 : 0;
    }
    return astray / static_cast<double>(std::max<std::size_t>(1, quads.size()));
}

Image dotAt(PixelSize size, int x, int y) {
    Image image{.size = size,
                .rgba = std::vector<std::uint8_t>(static_cast<std::size_t>(size.width * size.height) * 4)};
    std::fill_n(&image.rgba[static_cast<std::size_t>(y * size.width + x) * 4], 4, 255);
    return image;
}

}  // namespace

TEST_CASE("every preset, scaled by two, plays as the same picture at twice the size") {
    for (const std::string_view name : presetNames()) {
        Effect effect = preset(name);
        // Pixel art rounds to whole points, and the position is no part of the effect.
        for (Layer& layer : effect.layers)
            layer.particles.sourcePosition = {}, layer.particles.extensions.looks.pixelArt = false;
        INFO(name);
        CHECK(shareAstray(quadsAt(each(effect, scaled, 2), 40), quadsAt(effect, 40), 2) < 0.02);
    }
}

TEST_CASE("every preset, retimed by two, plays at 30 frames a second as it did at 60") {
    for (const std::string_view name : presetNames()) {
        const Effect effect = preset(name);
        EffectPlayer slow(compile(each(effect, retimed, 2)), {.fps = 30});
        slow.seek(40);
        INFO(name);
        CHECK(shareAstray(quadsOf(slow), quadsAt(effect, 40), 1) < 0.02);
    }
}

TEST_CASE("scaling keeps the words that stand for -1, and switches no feature on") {
    Layer layer;
    layer.particles.endSize.base = kSameAsStart;
    const Layer changed = retimed(scaled(layer, 1.5f), 0.7f);
    CHECK(changed.particles.endSize.base == kSameAsStart);
    CHECK(changed.particles.duration == kEndless);
    CHECK(changed.particles.extensions == Extensions());
    CHECK(changed.particles.lifespan.base == 1.05f);
    CHECK(spread(layer, 2).particles.startSize == layer.particles.startSize);
    CHECK(resized(layer, 2).particles.gravityMotion == layer.particles.gravityMotion);
}

TEST_CASE("a hue shift of 120 degrees takes red to green, in colours, variances, gradients and curves") {
    Layer layer;
    layer.particles.startColor = {{1, 0.5f, 0, 0.3f}, {0.2f, 0, 0, 0.1f}};
    layer.particles.extensions.life.gradients.picks = {{{0, {1, 0, 0, 1}}}};
    layer.particles.extensions.life.red.points = {{0, 1}, {1, 0}};
    const ParticleDescription p = hueShifted(layer, 120).particles;
    CHECK(p.startColor == VariedColor{{0, 1, 0.5f, 0.3f}, {0, 0.2f, 0, 0.1f}});
    CHECK(p.endColor == layer.particles.endColor);
    CHECK(p.extensions.life.gradients.picks[0][0].color == Color{0, 1, 0, 1});
    CHECK(p.extensions.life.green.points == layer.particles.extensions.life.red.points);
    CHECK(hueShifted(Color{1, 0, 0, 1}, -60) == Color{1, 0, 1, 1});
}

TEST_CASE("trimming keeps the middle and the shape, and padding centres the image") {
    CHECK(trimmed(dotAt({20, 10}, 12, 4)) == dotAt({8, 4}, 6, 1));
    CHECK(trimmed(dotAt({20, 10}, 0, 4)).size == PixelSize{20, 10});
    CHECK(padded(dotAt({6, 2}, 1, 1)) == dotAt({6, 6}, 1, 3));
    CHECK(turned(dotAt({3, 2}, 2, 0)) == dotAt({2, 3}, 0, 0));
}

TEST_CASE("scaling an image down does not darken its edge") {
    CHECK(resampled(dotAt({2, 2}, 0, 0), {1, 1}).rgba == std::vector<std::uint8_t>{255, 255, 255, 64});
}

TEST_CASE("the cost of a burst is its count, its area and its texture") {
    Effect effect = newEffect();
    effect.layers[0].delay = 0.5f;
    effect.layers[0].particles = {.lifespan = {1, 0}, .startSize = {10, 0}, .endSize = {kSameAsStart, 0}};
    effect.layers[0].particles.extensions.emission.bursts = {{.count = 30}};
    const Cost cost = measureCost(effect, 120);
    CHECK(cost.peak.particles == 30);
    CHECK(cost.peak.pixels == within(0.1, 3000));
    CHECK(cost.textureBytes == 64 * 64 * 4);
    CHECK(cost.counts.at(20) + cost.counts.at(100) == 0);
    CHECK(lengthOf(effect) == 1.5f);
}
