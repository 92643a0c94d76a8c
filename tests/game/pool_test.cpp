#include "core/base/limits.h"
#include "core/io/formats/mote/mote_json.h"
#include "core/io/texture_lookup.h"
#include "mote/game.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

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
                     (centerOf(batch.vertices.subspan(i)) - quad.center - Vec2{300, -20} + anchorOf(effect)).length(),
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

TEST_CASE("a batch, drawn as the header says, gives the editor's pixel") {
    for (const BlendPair blend : {kNormalBlend, kAdditiveBlend, BlendPair{12345, 7}}) {
        for (const bool flat : {false, true}) {
            Effect effect = newEffect();
            Layer& layer = effect.layers[0];
            layer.texture = embeddedTexture({.size = {1, 1}, .rgba = {200, 100, 50, 128}});
            const VariedColor tint{.base = {0.5f, 1, 0.8f, 0.6f}};
            layer.particles = {.maxParticles = 1,
                               .lifespan = {9, 0},
                               .gravityMotion = {.speed = {}},
                               .startColor = tint,
                               .endColor = tint,
                               .blend = blend};
            layer.particles.extensions.emission.bursts = {{.count = 1}};
            layer.particles.extensions.looks.flatTint = flat;
            const game::Effect played = loaded(effect);
            game::Pool pool;
            const game::Copy copy = pool.play(played, {});
            run(pool, 5);
            const game::Batch batch = pool.draw()[0];
            CHECK((batch.copy == copy && batch.layer == "Layer" && batch.texture.id == played.textures()[0].id));
            const game::Vertex vertex = batch.vertices[0];
            const std::array color{vertex.red, vertex.green, vertex.blue, vertex.alpha};
            const auto drawn = [&](std::size_t c) { return batch.texture.rgba[c] * color[c] / 65025.0; };
            const std::map<int, double> factors{{1, 1}, {770, drawn(3)}, {771, 1 - drawn(3)}};
            const Image picture = pictureOf(effect, 5, {1, 1}, {}, {0.2f, 0.2f, 0.2f, 1});
            for (std::size_t c = 0; c < 3; ++c)
                CHECK(picture.rgba[c] == within(2, 255 * (drawn(c) * factors.at(batch.blendSource) +
                                                          0.2 * factors.at(batch.blendDestination))));
        }
    }
}

TEST_CASE("copies that are over make room first, then those that will end, and collisions outlast them") {
    Effect hit = newEffect();
    ParticleDescription& p = hit.layers[0].particles;
    p = {.lifespan = {0.6f, 0}, .gravityMotion = {.speed = {}, .gravity = {0, -800}}};
    p.extensions.emission.bursts = {{.count = 3}};
    p.extensions.collisions.edges = {{.at = -1}};
    hit.layers.push_back({.id = 9, .visible = false});
    game::Pool pool(300);
    const game::Copy torch = pool.play(loaded(newEffect()), {});
    const game::Copy older = pool.play(loaded(hit), {});
    const game::Copy newer = pool.play(loaded(hit), {});
    while (pool.collisions().empty()) run(pool, 1);
    std::size_t heard = 0;
    for (const game::Collision& collision : pool.collisions()) {
        pool.play(loaded(hit), collision.position);
        heard += collision.layer == "Layer" ? 1 : 0;
    }
    CHECK(heard == 6);
    CHECK(pool.isPlaying(torch));
    CHECK_FALSE((pool.isPlaying(older) || pool.isPlaying(newer)));

    game::Pool two(200);
    const game::Copy stopped = two.play(loaded(newEffect()), {});
    const game::Copy over = two.play(loaded(hit), {});
    while (two.isPlaying(over)) run(two, 1);
    two.stop(stopped);
    two.play(loaded(hit), {});
    CHECK(two.isPlaying(stopped));
}

TEST_CASE("a pool ignores another's copies, points that are not finite, and most of a long pause") {
    const game::Effect effect = loaded(newEffect());
    game::Pool pool;
    game::Pool twin;
    const game::Copy copy = pool.play(effect, {});
    CHECK_FALSE(pool.isPlaying(twin.play(effect, {})));
    CHECK(pool.play(effect, {NAN, 0}) == game::Copy::None);
    pool.move(copy, {0, INFINITY});
    pool.step(100);
    run(twin, 15);
    CHECK(pool.liveParticles() == twin.liveParticles());
    CHECK(centerOf(pool.draw()[0].vertices) == centerOf(twin.draw()[0].vertices));
}

TEST_CASE("a file that does not load gives a standard exception that names it") {
    CHECK_THROWS_WITH_AS(game::Effect::load("absent.mote.json"), doctest::Contains("absent.mote.json"),
                         std::runtime_error);
    CHECK_THROWS_WITH_AS(game::Effect::load(dataPath("inputs/no_texture.plist")), doctest::Contains("no_texture.plist"),
                         std::runtime_error);
    const std::string plist = readFile(dataPath("inputs/clean.plist"));
    CHECK_THROWS_AS(game::Effect::parse(plist.substr(0, plist.size() - 200)), std::runtime_error);
}

TEST_CASE("a game sets the target and counts the arrivals") {
    game::Pool pool;
    const game::Copy copy = pool.play(loaded(preset("coin-collect")), {500, 100});
    pool.setTarget(copy, {40, 900});
    int counter = 0;
    for (int frame = 0; frame < 300; ++frame) {
        run(pool, 1);
        for (const game::Event& event : pool.events())
            counter +=
                event.name == "arrive" && event.layer == "Coins" && event.position.x == 40 && event.position.y == 900
                    ? 1
                    : 0;
    }
    CHECK(counter == 10);
    CHECK_FALSE(pool.isPlaying(copy));
}

TEST_CASE("a game chooses a variant, ends a phase and sets a parameter") {
    game::Pool pool;
    const game::Copy fireball = pool.play(loaded(preset("fireball")).variant("Blue"), {});
    run(pool, 600);
    const game::Vertex head = pool.draw().back().vertices[0];
    CHECK(head.blue > head.red);
    pool.fire(fireball, "hit");
    run(pool, 1);
    REQUIRE(pool.events().size() == 1);
    CHECK(pool.events()[0].name == "impact");
    run(pool, 120);
    CHECK_FALSE(pool.isPlaying(fireball));

    const game::Copy border = pool.play(loaded(preset("button-border")), {});
    CHECK(pool.setParameter(border, "size", 600, 100));
    CHECK_FALSE(pool.setParameter(border, "width", 600));
    run(pool, 90);
    const std::span<const game::Vertex> line = pool.draw()[0].vertices;
    CHECK(std::ranges::max(line, {}, [](const game::Vertex& vertex) { return vertex.position.x; }).position.x ==
          within(8, 300));
}
