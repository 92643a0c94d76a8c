#include "core/analysis/cost.h"
#include "core/compile/compile.h"
#include "core/transform/exact_burst.h"
#include "core/transform/for_engine.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

Effect played(Target target, std::string_view entries = "") {
    Effect effect = openText(cleanPlistWith(fmt::format("<key>angleVariance</key><real>0</real>{}", entries))).effect;
    effect.target = target;
    return effect;
}

std::string real(std::string_view key, double number) {
    return fmt::format("<key>{}</key><real>{}</real>", key, number);
}

ResolvedLayer resolved(Target target, std::string_view entries) {
    const Effect effect = played(target, entries);
    return resolve(effect.layers[0], effect);
}

std::vector<Quad> rehearsed(const Effect& effect, const GameScenario& scenario, int frame) {
    EffectPlayer player(compile(effect), {.scenario = scenario});
    player.seek(frame);
    return quadsOf(player);
}

}  // namespace

TEST_CASE("each engine reads its own keys") {
    CHECK(quadsAt(played(kCreator, real("emissionRate", 9)), 30).size() == 4);
    CHECK(quadsAt(played(kCocos2dJs, real("emissionRate", 9)), 31).size() == 25);

    const std::string orbit =
        "<key>configName</key><string>a</string>" + real("maxRadius", 7.5) + real("minRadiusVariance", 3);
    CHECK(resolved(kAxmol, orbit).particles.radiusMotion.startRadius.base == 7);
    CHECK(resolved(kCreator, orbit).particles.radiusMotion == RadiusMotion{{7.5f, 0}, {0, 3}, {}});
    CHECK(resolved(kCocos2dJs, orbit).particles.radiusMotion == RadiusMotion{{7.5f, 0}, {}, {}});

    const std::string yes = "<key>rotationIsDir</key><string>YES</string>";
    CHECK(resolved(kCocos2dX, yes).particles.gravityMotion.faceDirection);
    CHECK_FALSE(resolved(kCreator, yes).particles.gravityMotion.faceDirection);
    CHECK(resolved(kCreator, "<key>rotationIsDir</key><string>True</string>").particles.gravityMotion.faceDirection);
    CHECK(resolved(kCreator, real("startColorVarianceRed", -1)).particles.startColor.variance[0] == 0);
}

TEST_CASE("each engine has its own blends") {
    const auto pair = [](int source, int destination) {
        return real("blendFuncSource", source) + real("blendFuncDestination", destination);
    };
    CHECK(resolved(kCreator, pair(0, 0)).particles.blend == kStraightBlend);
    CHECK(resolved(kAxmol, pair(2, 771)).particles.blend == kNormalBlend);
    CHECK(resolved(kAxmol, pair(1, 771)).premultiplyColor);
    CHECK_FALSE(resolved(kCreator, pair(1, 771)).premultiplyColor);
    CHECK(resolved(kCreator, pair(1, 771)).particles.blend == kNormalBlend);
    CHECK(resolved(kCocos2dJs, pair(1, 1)).particles.blend == kAdditiveBlend);
}

TEST_CASE("JavaScript's engines count births and deaths as a loop over doubles does") {
    for (const int pool : {10, 30, 60, 90}) {
        for (const double lifespan : {0.1, 0.3, 0.5, 1.0, 1.2, 2.0}) {
            INFO(pool, " living for ", lifespan);
            std::vector<double> lives;
            std::vector<std::size_t> counts{0};
            double saved = 0;
            const double interval = 1 / (pool / lifespan);
            for (int frame = 0; frame < 300; ++frame) {
                if (std::ssize(lives) < pool) saved += 1.0 / 60;
                for (; std::ssize(lives) < pool && saved > interval; saved -= interval) lives.push_back(lifespan);
                for (double& life : lives) life -= 1.0 / 60;
                std::erase_if(lives, [](double life) { return life <= 0; });
                counts.push_back(lives.size());
            }
            const Effect effect = played(kCocos2dJs, real("maxParticles", pool) + real("particleLifespan", lifespan));
            CHECK((measureCost(effect, 300).counts == counts));
        }
    }
}

TEST_CASE("an exact burst gives its count in every engine, at 30, 60 and 120 frames a second") {
    for (const EngineProfile& engine : engineProfiles()) {
        for (const auto& [count, lifespan, duration] :
             {std::tuple(1, 0.05f, 0.f), {30, 1.f, 0.01f}, {65, 0.3f, 0.2f}, {777, 2.5f, 0.5f}}) {
            Effect effect = played(engine.target, real("particleLifespan", lifespan) + real("duration", duration));
            effect.layers[0].particles = emittingExactly(effect.layers[0].particles, count);
            if (engine.has(Quirk::EmitsOneFewer)) effect.layers[0] = adaptedFor(effect.layers[0], engine);
            for (const float fps : {30.f, 60.f, 120.f}) CHECK(measureCost(effect, 120, fps).peak.particles == count);
        }
    }
}

TEST_CASE("a long frame is taken whole, but for two frames in Cocos Creator") {
    constexpr GameScenario kHang{.longFrame = 0.5f, .longFrameAt = 0.1f};
    for (const auto& [target, steps] : {std::pair(kCocos2dX, 30), {kCreator, 2}}) {
        const float before = quadsAt(played(target), 6).at(0).center.y;
        CHECK(rehearsed(played(target), kHang, 35).at(0).center.y == before);
        CHECK(rehearsed(played(target), kHang, 36).at(0).center.y - before == within(0.01, 100.0 * steps / 60));
    }
}

TEST_CASE("a turning node takes living particles with it, but only aims newborns in Cocos Creator") {
    constexpr GameScenario kTurn{.mover = GameScenario::Mover::Emitter, .turnDeg = 180};
    // The first is born in step 2, at 6°, and has flown for 29 steps when the node is at 90°.
    const Vec2 turned = rehearsed(played(kCocos2dX), kTurn, 30).at(0).center;
    CHECK((turned - Vec2{48.333f, 0}).length() < 0.01f);
    const Vec2 aimed = rehearsed(played(kCreator), kTurn, 30).at(0).center;
    CHECK((aimed - Vec2{0.104528f, 0.994522f} * 48.333f).length() < 0.01f);
}

TEST_CASE("a parent carries its layers round, and only free particles stay behind") {
    Effect effect = played(kCocos2dX, real("speed", 0));
    effect.layers[0].offset = {100, 0};
    GameScenario turn{.turnDeg = 180, .positionType = PositionType::Relative};
    CHECK((rehearsed(effect, turn, 30).at(0).center - Vec2{0, -100}).length() < 0.01f);
    turn.positionType = PositionType::Free;
    CHECK((rehearsed(effect, turn, 30).at(0).center - Vec2{99.452f, -10.453f}).length() < 0.01f);
}

TEST_CASE("a burst of one comes as early as an exact count allows, and in Creator on the first frame") {
    Effect effect = newEffect();
    ParticleDescription& p = effect.layers[0].particles;
    p.duration = 0.2f;
    p = emittingExactly(p, 1);
    // Any earlier, and one step at 30 frames a second would give two.
    CHECK(quadsAt(effect, 2).size() == 1);
    effect.target = kCreator;
    CHECK(quadsAt(effect, 1).size() == 1);
    CHECK(quadsAt(effect, 30).size() == 1);
}
