// Plays two copies of an effect for a second, and draws them to a PPM picture with a renderer of its own.
#include <mote/game.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <vector>

using namespace mote::game;

namespace {

constexpr int kSide = 400;  // pixels and points
using Pixel = std::array<float, 3>;

// The blend factors that the presets use.
float factor(int number, float alpha) {
    if (number == 770) return alpha;
    return number == 771 ? 1 - alpha : static_cast<float>(number == 1);
}

// A quad is a parallelogram, but for the pieces of a ribbon, which are nearly that.
void drawQuad(const Batch& batch, const Vertex* corners, std::vector<Pixel>& screen) {
    const Vertex& first = corners[0];
    const Point right{corners[1].position.x - first.position.x, corners[1].position.y - first.position.y};
    const Point up{corners[2].position.x - first.position.x, corners[2].position.y - first.position.y};
    const float area = right.x * up.y - right.y * up.x;
    const Texture& texture = batch.texture;
    for (std::size_t i = 0; area != 0 && i < screen.size(); ++i) {
        const std::size_t row = i / kSide;
        const float x = static_cast<float>(i % kSide) + 0.5f - first.position.x;
        const float y = kSide - static_cast<float>(row) - 0.5f - first.position.y;
        const float s = (x * up.y - y * up.x) / area;
        const float t = (y * right.x - x * right.y) / area;
        if (s < 0 || s >= 1 || t < 0 || t >= 1) continue;
        const auto texelAt = [](float share, int size) {
            return std::min(size - 1, static_cast<int>(share * static_cast<float>(size)));
        };
        const int texel = texelAt(first.v + t * (corners[2].v - first.v), texture.height) * texture.width +
                          texelAt(first.u + s * (corners[1].u - first.u), texture.width);
        const std::array tint{first.red, first.green, first.blue, first.alpha};
        const auto drawn = [&](std::size_t c) {
            return static_cast<float>(texture.rgba[static_cast<std::size_t>(texel) * 4 + c] * tint[c]) / 65025;
        };
        for (std::size_t c = 0; c < 3; ++c)
            screen[i][c] = std::min(1.f, drawn(c) * factor(batch.blendSource, drawn(3)) +
                                             screen[i][c] * factor(batch.blendDestination, drawn(3)));
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: example EFFECT OUT.ppm");
    const Effect effect = Effect::load(argv[1]);
    Pool pool(20'000);
    pool.play(effect, {120, 200});
    const Copy second = pool.play(effect, {200, 250});

    std::size_t bounces = 0;
    for (int frame = 0; frame < 60; ++frame) {
        pool.move(second, {200 + static_cast<float>(frame), 250});
        pool.step(1.f / 60);
        bounces += pool.collisions().size();  // a game would play a sound for each
    }

    std::vector<Pixel> screen(std::size_t{kSide} * kSide);
    for (const Batch& batch : pool.draw()) {
        for (std::size_t i = 0; i < batch.vertices.size(); i += 4) drawQuad(batch, &batch.vertices[i], screen);
    }
    std::ofstream file(argv[2], std::ios::binary);
    file << "P6 " << kSide << ' ' << kSide << " 255\n";
    for (const Pixel& pixel : screen) {
        for (const float channel : pixel) file.put(static_cast<char>(static_cast<int>(channel * 255)));
    }
    std::cout << pool.liveParticles() << " particles, " << bounces << " bounces\n";
    return file.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
