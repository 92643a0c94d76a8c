#include "core/gl/saturation.h"

#include "core/compile/compile.h"
#include "core/gl/renderer.h"
#include "core/sim/effect_player.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// A fountain so dense that most of it is burnt out.
Batch denseFountain(const Color& tint) {
    Effect effect = newEffect();
    effect.layers[0].particles = {.maxParticles = 40'000, .startColor = {tint}, .endColor = {tint}};
    effect.layers[0].particles.endSpin.variance = 90;
    EffectPlayer player(compile(effect));
    player.seek(90);
    DrawList list;
    player.draw(list);
    return std::move(list.batches[0]);
}

// Each piece is too small for any of its quads to be left out.
void drawInPieces(Renderer& renderer, Batch& batch, const Camera& camera, const Framebuffer& picture) {
    constexpr std::size_t kPiece = 500;
    for (std::size_t left = batch.count; left > 0; left -= batch.count) {
        batch.count = std::min(kPiece, left);
        renderer.draw({&batch, 1}, camera, picture);
        batch.columns.slide(static_cast<std::ptrdiff_t>(batch.count));
    }
}

}  // namespace

TEST_CASE("leaving out the quads that only light saturated pixels changes no pixel") {
    useOpenGl();
    Batch batch = denseFountain({1, 1, 1, 1});
    SUBCASE("white") {}
    SUBCASE("a tint with no blue") { batch = denseFountain({1, 0.5f, 0, 0.8f}); }
    SUBCASE("straight alpha") { batch.premultiplyTexture = false; }
    SUBCASE("a blend that ignores alpha") { batch.blend.source = factor::kOne; }
    SUBCASE("a stretched and sheared node") { batch.transform = {{1.5f, 0.4f}, {-0.2f, 0.7f}}; }
    SUBCASE("a tall texture") { batch.style.proportions = {0.6f, 1.3f}; }
    const Camera camera{.center = {10.3f, 70}, .zoom = 1.7f};
    Renderer renderer;
    Framebuffer picture;
    picture.begin({200, 300}, {0.1f, 0.1f, 0.2f, 1});
    REQUIRE(Saturation::appliesTo(batch, picture));
    renderer.draw({&batch, 1}, camera, picture);
    const std::vector<std::uint8_t> whole = picture.readAsStored();

    const Saturation saturation(batch, camera, picture);
    std::size_t hidden = 0;
    for (std::size_t i = 0; i < batch.count; ++i) hidden += saturation.hides(batch.quad(i)) ? 1 : 0;
    CHECK(hidden > batch.count / 4);

    picture.begin({200, 300}, {0.1f, 0.1f, 0.2f, 1});
    drawInPieces(renderer, batch, camera, picture);
    CHECK((picture.readAsStored() == whole));
}

TEST_CASE("no quad is left out of a layer that covers, or of a picture that can be brighter than white") {
    useOpenGl();
    Batch batch;
    batch.blend = {factor::kSourceAlpha, factor::kOne};
    CHECK(Saturation::appliesTo(batch, Framebuffer()));
    CHECK_FALSE(Saturation::appliesTo(batch, Framebuffer(Framebuffer::Depth::Floats)));
    batch.blend = kNormalBlend;
    CHECK_FALSE(Saturation::appliesTo(batch, Framebuffer()));
}
