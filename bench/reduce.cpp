// Halves the overdraw of each effect below some folders in two ways, by Reduce and by halving Particles, and compares
// their errors. The pictures are others than the search saw: larger, at other moments and with other seeds.
#include <fmt/format.h>

#include <chrono>
#include <numeric>

#include "core/analysis/survey.h"
#include "core/base/error.h"
#include "core/gl/context.h"
#include "core/io/load.h"
#include "core/reduce/look_meter.h"
#include "core/reduce/reducer.h"
#include "core/transform/reduction.h"

using namespace mote;

namespace {

constexpr double kGoal = 0.7;
constexpr int kSeeds = 48;
constexpr int kMoments = 6;
constexpr int kFewestParticles = 10;  // fewer cannot be halved well, which would flatter Reduce

struct Figures {
    std::vector<double> looks;
    std::vector<double> pixels;
    std::vector<double> seconds;
};

std::vector<float> meanPictures(LookMeter& meter, const Effect& effect) {
    std::vector<float> mean;
    for (int seed = 0; seed < kSeeds; ++seed) {
        std::vector<std::uint8_t> levels;
        for (const Image& picture : meter.picturesOf(effect, seed))
            levels.insert(levels.end(), picture.rgba.begin(), picture.rgba.end());
        mean.resize(levels.size());
        for (std::size_t i = 0; i < levels.size(); ++i) mean[i] += static_cast<float>(levels[i]) / kSeeds;
    }
    return mean;
}

double distance(const std::vector<float>& a, const std::vector<float>& b) {
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                        [](double x, double y) { return (x - y) * (x - y); }));
}

void compare(const Path& file, Figures& figures) {
    const Effect effect = loadEffect(file).effect;
    if (costToReduce(effect).peak.particles < kFewestParticles) throw Error("it has too few particles");
    Effect halved = effect;
    for (Layer& layer : halved.layers) layer = withFewerParticles(layer, 0.5f);
    // As when a layer is one large particle. There is then no cost in common to compare them at.
    if (costToReduce(halved).peak.pixels > 0.6 * costToReduce(effect).peak.pixels)
        throw Error("halving its particles leaves over 60% of its overdraw");
    const auto start = std::chrono::steady_clock::now();
    const Reduced reduced = reduce(effect, {});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;

    Sampling sampling{.bounds = survey(effect).bounds, .seeds = kSeeds, .firstSeed = 100, .side = 96};
    for (int i = 1; i <= kMoments; ++i)
        sampling.frames.push_back(1 + static_cast<int>(settlingTime(effect) * 60) * i / (kMoments + 1));
    LookMeter meter(effect, sampling);
    const double ofHalving = meter.errorOf(halved);
    if (ofHalving < 0.01) throw Error("halving it changes nothing that can be seen");
    const std::vector<float> original = meanPictures(meter, effect);
    figures.looks.push_back(std::sqrt(std::max(0.0, meter.errorOf(reduced.effect)) / ofHalving));
    figures.pixels.push_back(distance(original, meanPictures(meter, reduced.effect)) /
                             distance(original, meanPictures(meter, halved)));
    figures.seconds.push_back(took.count());
    fmt::print("{:.2f} {:.2f} {:4.1f} s  {}: {}\n", figures.looks.back(), figures.pixels.back(), took.count(),
               toText(file.filename()), reduced.summary());
}

// Returns the mean.
double summarise(std::string_view what, std::vector<double> values) {
    std::ranges::sort(values);
    const double mean = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    fmt::print("{}: mean {:.2f}, median {:.2f}, worst {:.2f}\n", what, mean, values[values.size() / 2], values.back());
    return mean;
}

}  // namespace

int main(int argc, char** argv) {
    const Context context = Context::headless();
    Figures figures;
    for (const char* argument : std::span(argv + 1, argv + argc)) {
        const Path path = toPath(argument);
        for (const Path& file : isFolder(path) ? listEffectFiles(path) : std::vector{path}) {
            try {
                compare(file, figures);
            } catch (const Error& error) {
                fmt::print("left out  {}: {}\n", toText(file.filename()), error.what());
            }
            std::fflush(stdout);
        }
    }
    if (figures.looks.empty()) return 2;
    fmt::print("{} effects. The goal is a mean error of {} of that from halving Particles.\n", figures.looks.size(),
               kGoal);
    const double worse = std::max(summarise("Error in colour and contrast", figures.looks),
                                  summarise("Error in the mean pictures", figures.pixels));
    summarise("Seconds", figures.seconds);
    return worse <= kGoal ? 0 : 1;
}
