#include "core/model/blend.h"

#include <algorithm>
#include <array>

namespace mote {
namespace {

using namespace factor;

constexpr auto kFactors = std::to_array<BlendFactor>({
    {kZero, "Zero"},
    {kOne, "One"},
    {kSourceColor, "Source colour"},
    {kOneMinusSourceColor, "1 − source colour"},
    {kSourceAlpha, "Source alpha"},
    {kOneMinusSourceAlpha, "1 − source alpha"},
    {kDestinationAlpha, "Destination alpha"},
    {kOneMinusDestinationAlpha, "1 − destination alpha"},
    {kDestinationColor, "Destination colour"},
    {kOneMinusDestinationColor, "1 − destination colour"},
    {kSourceAlphaSaturate, "Source alpha, saturated"},
});

constexpr auto kModes = std::to_array<BlendMode>({
    {kAdditiveBlend, "Additive", "Adds light, so overlaps glow. For fire, sparks and magic."},
    {kNormalBlend, "Normal", "Covers what is behind. For smoke, leaves and debris."},
    {{kOne, kOneMinusSourceColor}, "Screen", "Brightens without burning out. Fade it to black: opacity is ignored."},
    {{kDestinationColor, kOneMinusSourceAlpha}, "Multiply", "Tints and darkens what is behind."},
    {{kOne, kOne}, "Additive, no opacity", "Adds light and ignores opacity. Fade it to black."},
    {kStraightBlend, "Normal, dark edges", "For textures that are not premultiplied. Others get a dark rim."},
    {{kOne, kZero}, "Opaque", "No blending: each particle is a solid square."},
});

// By Creator's number.
constexpr std::array kCreatorFactors{kZero,
                                     kOne,
                                     kSourceAlpha,
                                     kDestinationAlpha,
                                     kOneMinusSourceAlpha,
                                     kOneMinusDestinationAlpha,
                                     kSourceColor,
                                     kDestinationColor,
                                     kOneMinusSourceColor,
                                     kOneMinusDestinationColor};

}  // namespace

std::span<const BlendFactor> blendFactors() { return kFactors; }
std::span<const BlendMode> blendModes() { return kModes; }

const BlendFactor* findBlendFactor(int number) {
    const auto found = std::ranges::find(blendFactors(), number, &BlendFactor::number);
    return found == blendFactors().end() ? nullptr : &*found;
}

const BlendMode* findBlendMode(BlendPair pair) {
    const auto found = std::ranges::find(blendModes(), pair, &BlendMode::pair);
    return found == blendModes().end() ? nullptr : &*found;
}

BlendPair fromCreatorNumbers(BlendPair pair) {
    for (int* number : {&pair.source, &pair.destination}) {
        if (*number >= 0 && *number < std::ssize(kCreatorFactors))
            *number = kCreatorFactors[static_cast<std::size_t>(*number)];
    }
    return pair;
}

BlendPair toCreatorNumbers(BlendPair pair) {
    for (int* number : {&pair.source, &pair.destination}) {
        if (const auto found = std::ranges::find(kCreatorFactors, *number); found != kCreatorFactors.end())
            *number = static_cast<int>(found - kCreatorFactors.begin());
    }
    return pair;
}

BlendPair asDrawn(BlendPair pair) {
    return findBlendFactor(pair.source) && findBlendFactor(pair.destination) ? pair : kNormalBlend;
}

BlendPair onOpaque(BlendPair pair) {
    using namespace factor;
    if (pair.destination == kDestinationAlpha) pair.destination = kOne;
    if (pair.source == kDestinationAlpha) pair.source = kOne;
    return pair == BlendPair{kOneMinusDestinationColor, kOne} ? BlendPair{kOne, kOneMinusSourceColor} : pair;
}

}  // namespace mote
