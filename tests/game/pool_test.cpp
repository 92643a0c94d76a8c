#include "core/io/mote_json.h"
#include "core/model/limits.h"
#include "mote/game.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"

using namespace mote;
using namespace mote::test;

namespace {

game::Effect loaded(const Effect& effect) { return game::Effect::parse(mote_json::write(effect)); }

void run(game::Pool& pool, int frames) {
    for (int frame = 0; frame < frames; ++frame) pool.step(1.f / 60);
}

Vec2 centerOf(std::span<const game::Vertex> corners) {
    return Vec2{corners[0].position.x + corners[3].position.x, corners[0].position.y + corners[3].position.y} * 0.5f;
}

}  // namespace

TEST_CASE("a game gets the editor's quads, at its own point") {
    for (const char* name : {"fire", "explosion", "fireworks", "butterflies", "gpu-cannon"}) {
        INFO(name);
        Effect effect = preset(name);
        for (Layer& layer : effect.layers) layer.path = {};
        game::Pool pool(limits::kParticles);
        pool.play(loaded(effect), {300, -20});
        run(pool, 30);
        const std::vector<Quad> quads = quadsAt(effect, 30);
        REQUIRE(quads.size() == pool.liveParticles());
        std::size_t next = 0;
        float worst = 0;
        for (const game::Batch& batch : pool.draw()) {
            for (std::size_t i = 0; i < batch.vertices.size(); i += 4) {
                const Quad& quad = quads.at(next++);
                const Vec2 side{batch.vertices[i + 1].position.x - batch.vertices[i].position.x,
                                batch.vertices[i + 1].position.y - batch.vertices[i].position.y};
                worst = std::max(
                    {worst,
                     (centerOf(batch.vertices.subspan(i)) - quad.center - Vec2{300, -20} + homeOf(effect)).length(),
                     std::abs(side.length() - std::abs(quad.size)),
                     static_cast<float>(std::abs(batch.vertices[i].alpha - quad.color[3]))});
            }
        }
        CHECK(next == quads.size());
        CHECK(worst < 0.05f);
    }
}

TEST_CASE("a quad turns clockwise, shows its frame of a sheet, and a ribbon's pieces meet") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p = {.maxParticles = 20,
         .lifespan = {1, 0},
         .angle = {0, 0},
         .endSize = {32, 0},
         .startSpin = {90, 0},
         .endSpin = {90, 0}};
    p.extensions.looks = {.sheet = {2, 2}, .frameOrder = FrameOrder::OverLife};
    game::Pool pool;
    pool.play(loaded(effect), {});
    run(pool, 40);
    const std::span<const game::Vertex> quad = pool.draw()[0].vertices;
    CHECK((Vec2{quad[0].position.x, quad[0].position.y} - centerOf(quad) - Vec2{-16, 16}).length() < 0.01f);
    CHECK(Vec2{quad[0].u, quad[0].v} == Vec2{0, 1});
    CHECK(Vec2{quad[3].u, quad[3].v} == Vec2{0.5f, 0.5f});

    p.extensions.looks = {.ribbon = true};
    pool.clear();
    pool.play(loaded(effect), {});
    run(pool, 40);
    const std::span<const game::Vertex> ribbon = pool.draw()[0].vertices;
    CHECK(ribbon.size() == 4 * (pool.liveParticles() - 1));
    CHECK(ribbon[1].position.x == ribbon[4].position.x);
    CHECK(std::abs(ribbon[0].position.y - ribbon[2].position.y) == within(0.01, 32));
}

TEST_CASE("the oldest copies make room in a full pool, and each copy differs") {
    const game::Effect effect = loaded(newEffect());
    game::Pool pool(250);
    const std::array copies{pool.play(effect, {}), pool.play(effect, {}), pool.play(effect, {})};
    run(pool, 200);
    CHECK_FALSE(pool.isPlaying(copies[0]));
    CHECK(pool.isPlaying(copies[1]));
    CHECK(static_cast<double>(pool.liveParticles()) == within(4, 198));
    const std::span<const game::Batch> batches = pool.draw();
    CHECK(batches[0].texture.id == batches[1].texture.id);
    CHECK(centerOf(batches[0].vertices) != centerOf(batches[1].vertices));
    CHECK(game::Pool(99).play(effect, {}) == game::Copy::None);
    pool.move(copies[0], {1, 1});
    pool.clear(copies[1]);
    CHECK(pool.draw().size() == 1);
}

TEST_CASE("a stopped copy lets its particles die, and a moved one leaves them behind") {
    for (const char* name : {"fire", "fireworks"}) {
        game::Pool pool;
        const game::Copy copy = pool.play(loaded(preset(name)), {});
        run(pool, 60);
        pool.move(copy, {5000, 0});
        run(pool, 1);
        CHECK(std::abs(centerOf(pool.draw()[0].vertices).x) < 1000);
        pool.stop(copy);
        run(pool, 10);
        CHECK(pool.liveParticles() > 0);
        run(pool, 240);
        CHECK_FALSE(pool.isPlaying(copy));
    }
}

TEST_CASE("each bounce is reported once, with its place and speed") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p = {.lifespan = {1.3f, 0}, .gravityMotion = {.speed = {}, .gravity = {0, -800}}};
    p.extensions.emission.bursts = {{.count = 3}};
    p.extensions.collisions = {.edges = {{.at = -100}}, .bounce = 0.6f};
    game::Pool pool;
    const game::Copy copy = pool.play(loaded(effect), {40, 500});
    std::vector<float> speeds;
    for (int frame = 0; frame < 30; ++frame) {
        pool.step(0.05f);
        for (const game::Collision& hit : pool.collisions()) {
            CHECK(hit.copy == copy);
            CHECK(hit.layer == "Layer");
            CHECK(Vec2{hit.position.x, hit.position.y} == Vec2{40, 400});
            speeds.push_back(hit.speed);
        }
    }
    REQUIRE(speeds.size() == 6);
    CHECK(speeds[0] == within(14, 400));
    CHECK(speeds[5] == within(20, 240));
}

TEST_CASE("a file that does not load gives a standard exception that names it") {
    CHECK_THROWS_WITH_AS(game::Effect::load("absent.mote.json"), doctest::Contains("absent.mote.json"),
                         std::runtime_error);
}
