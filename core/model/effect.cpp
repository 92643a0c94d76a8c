#include "core/model/effect.h"

#include <cstdint>
#include <set>

#include "core/model/error.h"
#include "core/model/limits.h"

namespace mote {

Effect newEffect() { return {.name = "Untitled", .layers = {Layer{.texture = generateTexture({})}}}; }

bool isEndless(const Effect& effect) {
    return std::ranges::any_of(
        effect.layers, [](const Layer& layer) { return layer.visible && layer.particles.duration == kEndless; });
}

int unusedLayerId(const std::vector<Layer>& layers) {
    int id = 1;
    while (std::ranges::find(layers, id, &Layer::id) != layers.end()) ++id;
    return id;
}

void checkLayerCount(std::size_t count) {
    if (count > limits::kLayers) throw Error("it has {} layers; the limit is {}", count, limits::kLayers);
}

void checkLimits(const Effect& effect) {
    checkLayerCount(effect.layers.size());
    std::int64_t particles = 0;
    std::size_t decodedBytes = 0;
    std::set<const Image*> images;
    for (const Layer& layer : effect.layers) {
        particles += std::max(0, layer.particles.maxParticles);
        const Image* image = layer.texture.image.get();
        if (image != nullptr && images.insert(image).second) decodedBytes += image->rgba.size();
    }
    if (particles > limits::kParticles) {
        throw Error("it asks for {} particles; the limit is {}", particles, limits::kParticles);
    }
    if (decodedBytes > limits::kDecodedBytes) {
        throw Error("its images take more than the limit of {} MiB", limits::kDecodedBytes / limits::kMebibyte);
    }
}

}  // namespace mote
