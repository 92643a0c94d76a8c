#pragma once

#include <string>

#include "core/sim/program.h"

namespace mote {

using Name = std::basic_string<char, std::char_traits<char>, HeapAllocator<char>>;

// How a layer's quads take their texels and their colours.
struct Skin {
    // The first frame's top left corner and its size, and the way to the next column and row; as shares of the texture.
    Vec2 corner{};
    Vec2 size{1, 1};
    Vec2 pitch{1, 1};
    BlendPair blend{};
    bool isNearest = false;          // the texture is sampled unfiltered
    bool multipliesByAlpha = false;  // each vertex's colour, in place of the blend
    bool dropsAlpha = false;         // after that, so that a covering blend adds
};

struct CompiledVariant {
    Name name{};
    Shared<Program> program{};
    List<Skin> skins{};  // one for each of its layers
};

// All that a game needs of an effect. Its programs hold no names, since those would not be on the game's heap.
struct CompiledEffect {
    // The original first, with no name; then all of them again for each quality level. All have the same layers,
    // phases, markers and parameters.
    List<CompiledVariant> variants{};
    List<Name> layers{};  // these three are in the programs' order
    List<Name> markers{};
    List<Name> parameters{};
    List<Name> triggers{};
    List<std::uint8_t> atlas{};  // a PNG
    PixelSize atlasSize{};
    float seconds = 0;              // until its last particle dies, if each phase plays once; 0 if that is never
    bool isEndless = false;         // unless it is stopped, or its triggers are fired
    std::size_t qualityLevels = 0;  // below the full effect

    std::size_t variantsALevel() const { return variants.size() / (qualityLevels + 1); }
};

// What a Phase holds in place of its trigger's name. It is too short to allocate.
inline std::string triggerKey(std::size_t index) { return {static_cast<char>(index)}; }
inline std::size_t triggerIndex(const std::string& key) { return static_cast<unsigned char>(key[0]); }

inline std::size_t particlesOf(const Program& program) {
    std::size_t sum = 0;
    for (const LayerProgram& layer : program.layers) sum += layer.particles.maxParticles;
    return sum;
}

// Of its largest variant, since a copy may become any.
inline std::size_t particlesOf(const CompiledEffect& effect) {
    std::size_t most = 0;
    for (const CompiledVariant& variant : effect.variants) most = std::max(most, particlesOf(*variant.program));
    return most;
}

}  // namespace mote
