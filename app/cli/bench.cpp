#include <algorithm>
#include <chrono>

#include "app/cli/command.h"
#include "core/base/job_queue.h"
#include "core/compile/compile.h"
#include "core/sim/effect_player.h"

namespace mote::cli {
namespace {

constexpr int kSeekFrames = 600;

template <class Work>
double nanosecondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> values) {
    if (values.empty()) return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

int bench(const Arguments& arguments) {
    const Effect effect = loadArgument(arguments).effect;
    const PlayOptions options{.gpu = true, .workers = sharedWorkers(arguments.wholeNumber("--threads", 1, 1, 256))};
    // Generated textures are painted when they are first needed, which is no part of a seek.
    compile(effect);
    std::optional<EffectPlayer> player;
    std::vector<double> seeks;
    // A quick seek is repeated, each time from nothing, since the first also pays for loading the program's code.
    while (seeks.empty() || (seeks.size() < 9 && seeks[0] < 50e6)) {
        player.reset();
        seeks.push_back(nanosecondsFor([&] { player.emplace(compile(effect), options).seek(kSeekFrames); }));
    }

    // About three million particle-frames. An effect that is over starts again.
    const std::size_t frames = std::clamp<std::size_t>(3'000'000 / (player->count() + 1), 21, 3000);
    DrawList list;
    std::vector<double> perParticle;
    std::vector<double> perFrame;
    std::vector<double> counts;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        if (player->isSpent()) player->restart();
        const double cost = nanosecondsFor([&] { player->step(), player->draw(list); });
        if (player->count() == 0) continue;
        perFrame.push_back(cost);
        counts.push_back(static_cast<double>(player->count()));
        perParticle.push_back(cost / counts.back());
    }

    fmt::print(
        fmt::runtime(arguments.has("--json")
                         ? R"({{"particles": {:.0f}, "nsPerParticle": {:.4f}, "frameMs": {:.5f}, "seekMs": {:.4f}}})"
                         : "{:.0f} particles, {:.2f} ns a particle, {:.4f} ms a frame, {:.2f} ms to seek to 10 s"),
        medianOf(counts), medianOf(perParticle), medianOf(perFrame) / 1e6, medianOf(seeks) / 1e6);
    fmt::print("\n");
    return kDone;
}

}  // namespace

Command benchCommand() {
    return {"bench",
            "Time the simulator on an effect",
            {fileParameter(),
             {.name = "--threads", .help = "To spread the layers over (default: 1)", .placeholder = "N"},
             {"--json", "Print JSON", Parameter::Kind::Flag},
             targetParameter(),
             axesParameter(),
             encodingParameter()},
            bench};
}

}  // namespace mote::cli
