#include "core/compile/compile.h"
#include "core/gl/renderer.h"
#include "core/io/presets.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

// Draws every frame through one renderer, as the editor does.
class Screen {
public:
    Image show(EffectPlayer& player, Camera camera = {}) {
        player.draw(list);
        picture_.begin({320, 320}, {0, 0, 0, 1});
        renderer.draw(list, camera, picture_);
        return picture_.read();
    }

    Renderer renderer;
    DrawList list;

private:
    Framebuffer picture_;
};

// One still, white, square particle.
Effect oneQuad(float size) {
    Effect effect = newEffect();
    effect.layers[0].texture.image = Shared(Image{.size = {1, 1}, .rgba = {255, 255, 255, 255}});
    effect.layers[0].particles = {
        .gravityMotion = {.speed = {}}, .startSize = {size, 0}, .endSize = {size, 0}, .endColor = {}};
    effect.layers[0].particles.extensions.emission.bursts = {{0, 1, 0}};
    return effect;
}

std::array<int, 3> colorAt(const Image& image, int x, int y) {
    const auto pixel = static_cast<std::size_t>((160 - y) * 320 + 160 + x) * 4;
    return {image.rgba[pixel], image.rgba[pixel + 1], image.rgba[pixel + 2]};
}

int litPixels(const Image& image) {
    return pixelsDiffering(image, {.size = image.size, .rgba = std::vector<std::uint8_t>(image.rgba.size())}, 10);
}

}  // namespace

TEST_CASE("the GPU path draws what the CPU path does, in 3D and in 2D") {
    useOpenGl();
    std::vector<Effect> effects{preset("gpu-cannon"), preset("gpu-billow"), preset("gpu-pulse"), preset("gpu-ring"),
                                preset("fallen-leaves")};
    Layer& leaves = effects.back().layers[0];
    leaves.path.shape = PathShape::Circle;
    leaves.particles.lifespan = {1.2f, 0.9f};
    leaves.particles.gravityMotion.tangentialAccel = {};
    leaves.particles.extensions = {
        .life = {.growth = 9, .fadeIn = 0.2f}, .forces = {.forceX = {20, 50}}, .space = {.onGpu = true}};
    for (const Effect& effect : effects) {
        INFO(effect.name);
        Screen gpuScreen;
        Screen cpuScreen;
        EffectPlayer gpu(compile(effect), {.gpu = true});
        EffectPlayer cpu(compile(effect));
        for (const int frame : {20, 70, 215, 260, 420, 30}) {
            gpu.seek(frame);
            cpu.seek(frame);
            const Image expected = cpuScreen.show(cpu, {.zoom = 0.3f});
            CHECK(gpu.count() == cpu.count());
            CHECK(litPixels(expected) > 0);
            CHECK(pixelsDiffering(gpuScreen.show(gpu, {.zoom = 0.3f}), expected, 3) <= 2 + litPixels(expected) / 200);
            CHECK(gpuScreen.list.batches[0].kind == Batch::Kind::Stateless);
        }
    }
}

TEST_CASE("the GPU path uploads only new particles, into slots that it reuses") {
    useOpenGl();
    Screen screen;
    EffectPlayer player(compile(preset("gpu-pulse")), {.gpu = true});
    player.seek(600);
    screen.show(player);
    const std::uint64_t before = screen.renderer.gpuPath().uploadedParticles();
    for (int frame = 0; frame < 60; ++frame) {
        player.step();
        screen.show(player);
    }
    CHECK(screen.renderer.gpuPath().uploadedParticles() - before == 200);
    CHECK(screen.list.batches[0].gpu.ring->slots.size() <= 1050);
}

TEST_CASE("pixel art stays on the grid, with hard edges, however far it is magnified") {
    useOpenGl();
    Effect effect = oneQuad(9);
    effect.layers[0].texture = generateTexture({});
    effect.layers[0].offset = {0.3f, -0.4f};
    effect.layers[0].particles.startSpin.base = 25;
    effect.layers[0].particles.extensions.looks.pixelArt = true;
    EffectPlayer player(compile(effect));
    player.step();
    const Image picture = Screen().show(player, {.zoom = 16});
    CHECK(litPixels(picture) > 16 * 16 * 9);
    int unlikeItsBlock = 0;
    for (int y = -159; y <= 160; ++y) {
        for (int x = -160; x < 160; ++x) {
            const int red = colorAt(picture, x, y)[0];
            unlikeItsBlock += (red != 0 && red != 255) ||
                                      red != colorAt(picture, (x + 160) / 16 * 16 - 160, 160 - (160 - y) / 16 * 16)[0]
                                  ? 1
                                  : 0;
        }
    }
    CHECK(unlikeItsBlock == 0);
}

TEST_CASE("a sprite frame shows alone, and a flat tint ignores its colours") {
    useOpenGl();
    Effect effect = oneQuad(100);
    LookExtensions& looks = effect.layers[0].particles.extensions.looks;
    effect.layers[0].texture.image =
        Shared(Image{.size = {2, 2}, .rgba = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 9, 9, 255}});
    looks = {.sheet = {2, 2}, .frameOrder = FrameOrder::OverLife};
    CHECK(colorAt(pictureOf(effect, 30, {320, 320}, {}), -45, -45) == std::array{0, 255, 0});
    CHECK(colorAt(pictureOf(effect, 50, {320, 320}, {}), 45, 45) == std::array{0, 0, 255});
    looks.flatTint = true;
    CHECK(colorAt(pictureOf(effect, 80, {320, 320}, {}), 0, 0) == std::array{255, 255, 255});
}

TEST_CASE("a ribbon joins the particles of each burst, and not one burst to the next") {
    Effect effect = oneQuad(10);
    ParticleDescription& p = effect.layers[0].particles;
    p.spawnArea = {100, 0};
    p.angle = {90, 0};
    p.gravityMotion.speed = {120, 0};
    p.extensions.emission = {.bursts = {{0, 3, 0.5f}}, .shape = SpawnShape::Line, .evenSpacing = true};
    p.extensions.looks.ribbon = true;
    CHECK(litPixels(pictureOf(effect, 45, {320, 320}, {})) == 2 * 200 * 10);
}
