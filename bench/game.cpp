// What a game pays through mote/runtime.h: a step and its vertices beside the baseline's, and a play().
#include <fmt/format.h>

#include <chrono>

#include "bench/baseline.h"
#include "core/io/formats/motefx/motefx_export.h"
#include "core/io/presets.h"
#include "core/io/texture_lookup.h"
#include "mote/runtime.h"

using namespace mote;

namespace {

constexpr float kFrame = 1.f / 60;

double nanosecondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

MoteEffect* exported(const Effect& effect) {
    Losses losses;
    const std::string bytes = motefxOf(effect, losses);
    MoteEffect* loaded = nullptr;
    moteLoad(bytes.data(), bytes.size(), &loaded);
    return loaded;
}

Effect baselineEffect(int particles) {
    Effect effect = newEffect();
    effect.layers[0].particles = {.maxParticles = particles, .lifespan = {2, 0.5f}, .angle = {90, 180}};
    ParticleDescription& p = effect.layers[0].particles;
    p.spawnArea = {20, 10};
    p.gravityMotion = {.speed = {120, 40}, .gravity = {10, -90}, .radialAccel = {30, 15}, .tangentialAccel = {40, 20}};
    p.startSize = {32, 6.4f};
    p.endSize = {8, 1.6f};
    p.startSpin = {45, 9};
    p.endSpin = {360, 72};
    p.startColor = {{0.8f, 0.5f, 0.3f, 0.8f}, {0.16f, 0.1f, 0.06f, 0.16f}};
    p.endColor = {{0.2f, 0.3f, 0.6f, 0.2f}, {0.04f, 0.06f, 0.12f, 0.04f}};
    return effect;
}

// `frame` takes one, and gives the number of particles.
double costOfAParticle(const auto& frame) {
    std::vector<double> costs;
    for (int i = 0; i < 40; ++i) {
        std::size_t count = 0;
        const double cost = nanosecondsFor([&] { count = frame(); });
        costs.push_back(cost / static_cast<double>(count));
    }
    return median(costs);
}

void compare(int particles, int copies, float fps) {
    MoteEffect* effect = exported(baselineEffect(particles / copies));
    MotePool* pool = moteCreatePool(static_cast<std::uint32_t>(particles), MOTE_Y_UP);
    for (int i = 0; i < copies; ++i) motePlay(pool, effect, nullptr, static_cast<float>(i), 0);
    Baseline baseline(static_cast<std::size_t>(particles));
    for (int i = 0; i < 300; ++i) {
        baseline.step();
        moteStep(pool, kFrame);
    }
    std::vector<double> theirs;
    std::vector<double> ours;
    for (int turn = 0; turn < 15; ++turn) {
        theirs.push_back(costOfAParticle([&] {
            baseline.step();
            baseline.buildVertices();
            return baseline.count();
        }));
        ours.push_back(costOfAParticle([&] {
            moteStep(pool, 1 / fps);
            return moteDraw(pool)->quadCount;
        }));
    }
    fmt::print("{:>9} {:>6} {:>4} {:>8.1f} {:>6.1f} {:>5.1f}x\n", particles, copies, fps, median(theirs), median(ours),
               median(theirs) / median(ours));
    moteDestroyPool(pool);
    moteRelease(effect);
}

struct Slowest {
    double nanoseconds = 0;
    std::string_view preset;

    void note(double cost, std::string_view name) {
        if (cost > nanoseconds) *this = {cost, name};
    }
};

void timePlays() {
    Slowest play;
    Slowest firstStep;
    std::vector<double> firstSteps;
    for (const std::string_view name : presetNames()) {
        MoteEffect* effect = exported(loadPreset(name).value().effect);
        MotePool* pool = moteCreatePool(moteInfo(effect)->particles, MOTE_Y_UP);
        std::vector<double> plays;
        std::vector<double> steps;
        for (int i = 0; i < 11; ++i) {
            plays.push_back(nanosecondsFor([&] { motePlay(pool, effect, nullptr, 0, 0); }));
            steps.push_back(nanosecondsFor([&] { moteStep(pool, kFrame); }));
            moteClearAll(pool);
        }
        play.note(median(plays), name);
        firstStep.note(firstSteps.emplace_back(median(steps)), name);
        moteDestroyPool(pool);
        moteRelease(effect);
    }
    fmt::print("play(), once warm: at most {:.2f} us ({})\n", play.nanoseconds / 1000, play.preset);
    fmt::print("its first step, with any warm-up: median {:.1f} us, at most {:.0f} us ({})\n",
               median(firstSteps) / 1000, firstStep.nanoseconds / 1000, firstStep.preset);
}

}  // namespace

int main() {
    fmt::print("A step and its vertices, in ns a particle\nparticles copies  fps baseline   Mote   lead\n");
    compare(1000, 1, 60);
    compare(10'000, 1, 60);
    compare(10'000, 200, 60);
    compare(10'000, 1, 90);
    compare(100'000, 1, 60);
    timePlays();
}
