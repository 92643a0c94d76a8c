#include "core/model/effect.h"

#include <cstdint>
#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"

namespace mote {
namespace {

bool triggers(const Layer& parent, const Layer& child) {
    const std::vector<SubEmitter>& rows = parent.particles.extensions.subEmitters;
    return std::ranges::find(rows, child.id, &SubEmitter::layer) != rows.end();
}

}  // namespace

Effect newEffect() {
    Effect effect{.name = "Untitled"};
    effect.layers.emplace_back().texture = generateTexture({});
    return effect;
}

const Layer* findLayer(const Effect& effect, int id) {
    const auto found = std::ranges::find(effect.layers, id, &Layer::id);
    return found == effect.layers.end() ? nullptr : &*found;
}

const Layer* parentOf(const Effect& effect, const Layer& layer) {
    const auto found = std::ranges::find_if(effect.layers, [&](const Layer& other) { return triggers(other, layer); });
    return found == effect.layers.end() ? nullptr : &*found;
}

const Layer& rootOf(const Effect& effect, const Layer& layer) {
    const Layer* root = &layer;
    while (const Layer* parent = parentOf(effect, *root)) root = parent;
    return *root;
}

void requireTextures(const Effect& effect) {
    for (const Layer& layer : effect.layers) {
        if (layer.visible && !layer.texture.image)
            throw Error("the texture of {} is missing or damaged; relink it first", excerpt(layer.name));
    }
}

bool plays(const Layer& layer) { return layer.visible || !layer.particles.extensions.subEmitters.empty(); }

std::vector<std::size_t> triggerOrder(const Effect& effect) {
    enum class Mark { New, Open, Done };
    const std::vector<Layer>& layers = effect.layers;
    std::vector<Mark> marks(layers.size(), Mark::New);
    std::vector<std::size_t> order;
    const auto visit = [&](const auto& self, std::size_t i) -> void {
        if (marks[i] == Mark::Open)
            throw Error("the layer \"{}\" would trigger itself, through its sub-emitters", excerpt(layers[i].name));
        if (marks[i] == Mark::Done) return;
        marks[i] = Mark::Open;
        for (std::size_t parent = 0; parent < layers.size(); ++parent) {
            if (triggers(layers[parent], layers[i])) self(self, parent);
        }
        marks[i] = Mark::Done;
        order.push_back(i);
    };
    for (std::size_t i = 0; i < layers.size(); ++i) visit(visit, i);
    return order;
}

int unusedLayerId(const std::vector<Layer>& layers, const std::vector<Layer>& groups) {
    int id = 1;
    while (std::ranges::count(layers, id, &Layer::id) + std::ranges::count(groups, id, &Layer::id) > 0) ++id;
    return id;
}

void checkLayerCount(std::size_t count) {
    if (count > limits::kLayers) throw Error("it has {} layers; the limit is {}", count, limits::kLayers);
}

void checkLimits(const Effect& effect) {
    checkLayerCount(effect.layers.size());
    triggerOrder(effect);
    checkGroups(effect);
    checkDirection(effect);
    std::int64_t particles = 0;
    std::size_t decodedBytes = 0;
    std::set<const void*> images;
    for (const Layer& layer : effect.layers) {
        particles += std::max(0, layer.particles.maxParticles);
        for (const TextureImage* image : {&layer.texture.image, &layer.spawnImage.image}) {
            if (images.insert(image->identity()).second)
                decodedBytes += static_cast<std::size_t>(image->size().width * image->size().height) * 4;
        }
    }
    if (particles > limits::kParticles) {
        throw Error("it asks for {} particles; the limit is {}", particles, limits::kParticles);
    }
    if (decodedBytes > limits::kDecodedBytes) {
        throw Error("its images take more than the limit of {} MiB", limits::kDecodedBytes / limits::kMebibyte);
    }
}

int shiftedSeed(int seed, int shift) {
    return static_cast<int>(static_cast<std::uint32_t>(seed) + static_cast<std::uint32_t>(shift));
}

Vec2 anchorOf(const Effect& effect) {
    return effect.layers.empty() ? Vec2{} : effect.layers[0].particles.sourcePosition;
}

}  // namespace mote
