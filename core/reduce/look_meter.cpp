#include "core/reduce/look_meter.h"

#include "core/compile/compile.h"
#include "core/sim/effect_player.h"

namespace mote {
namespace {

constexpr std::size_t kBlock = 3;  // pixels a side
constexpr std::array<Color, 2> kGrounds{{{0.06f, 0.07f, 0.08f, 1}, {0.4f, 0.6f, 0.75f, 1}}};

PixelSize pictureSizeOf(const Sampling& sampling) {
    const float stretch = std::sqrt(std::clamp(sampling.bounds.size().x / sampling.bounds.size().y, 0.25f, 4.f));
    const auto inBlocks = [&](float factor) {
        return static_cast<int>(kBlock * static_cast<std::size_t>(static_cast<float>(sampling.side) * factor / kBlock));
    };
    return {inBlocks(stretch), inBlocks(1 / stretch)};
}

// The mean and the standard deviation of each colour in the block that has that corner.
void addBlock(const Image& picture, std::size_t left, std::size_t top, std::vector<float>& features) {
    const auto width = static_cast<std::size_t>(picture.size.width);
    for (std::size_t channel = 0; channel < 3; ++channel) {
        float sum = 0;
        float squares = 0;
        for (std::size_t i = 0; i < kBlock * kBlock; ++i) {
            const float level = picture.rgba[4 * ((top + i / kBlock) * width + left + i % kBlock) + channel];
            sum += level;
            squares += level * level;
        }
        const float mean = sum / (kBlock * kBlock);
        features.push_back(mean);
        features.push_back(std::sqrt(std::max(0.f, squares / (kBlock * kBlock) - mean * mean)));
    }
}

}  // namespace

LookMeter::LookMeter(const Effect& original, Sampling sampling, ProgressCallback progress)
    : sampling_(std::move(sampling)), progress_(std::move(progress)) {
    for (int seed = 0; seed < sampling_.seeds; ++seed) original_.push_back(featuresOf(original, seed));
}

std::vector<Image> LookMeter::picturesOf(const Effect& effect, int seed) {
    const PixelSize size = pictureSizeOf(sampling_);
    EffectPlayer player(compile(effect), {.seedShift = 1009 * (sampling_.firstSeed + seed)});
    DrawList list;
    std::vector<Image> pictures;
    for (const int frame : sampling_.frames) {
        progress_(0);
        player.seek(frame);
        player.draw(list);
        picture_.begin(size, kGrounds.at(pictures.size() % kGrounds.size()));
        renderer_.draw(list, Camera::fitting(sampling_.bounds, size), picture_);
        pictures.push_back(picture_.read());
    }
    return pictures;
}

std::vector<float> LookMeter::featuresOf(const Effect& effect, int seed) {
    std::vector<float> features;
    for (const Image& picture : picturesOf(effect, seed)) {
        for (std::size_t top = 0; top < static_cast<std::size_t>(picture.size.height); top += kBlock) {
            for (std::size_t left = 0; left < static_cast<std::size_t>(picture.size.width); left += kBlock)
                addBlock(picture, left, top, features);
        }
    }
    return features;
}

// Differences are multiplied only between seeds, never with themselves. So where single particles happen to be
// cancels out, and a blur or a dimmer effect gains nothing by being less random.
double LookMeter::errorOf(const Effect& effect) {
    std::vector<float> earlier(original_[0].size());  // the sum of the differences so far
    double products = 0;
    for (int seed = 0; const std::vector<float>& original : original_) {
        const std::vector<float> features = featuresOf(effect, seed++);
        for (std::size_t i = 0; i < features.size(); ++i) {
            const float difference = features[i] - original[i];
            products += difference * earlier[i];
            earlier[i] += difference;
        }
    }
    renderer_.dropUnused();
    const int pairs = sampling_.seeds * (sampling_.seeds - 1) / 2;
    return products / pairs / static_cast<double>(earlier.size());
}

}  // namespace mote
