#pragma once

#include <span>
#include <string_view>

namespace mote {

// OpenGL's numbers for the blend factors, which plists store as they are.
namespace factor {
constexpr int kZero = 0;
constexpr int kOne = 1;
constexpr int kSourceColor = 768;
constexpr int kOneMinusSourceColor = 769;
constexpr int kSourceAlpha = 770;
constexpr int kOneMinusSourceAlpha = 771;
constexpr int kDestinationAlpha = 772;
constexpr int kOneMinusDestinationAlpha = 773;
constexpr int kDestinationColor = 774;
constexpr int kOneMinusDestinationColor = 775;
constexpr int kSourceAlphaSaturate = 776;
}  // namespace factor

// Any two numbers: real files hold invalid ones, and those are kept.
struct BlendPair {
    int source = factor::kSourceAlpha;
    int destination = factor::kOne;

    bool operator==(const BlendPair&) const = default;
};

constexpr BlendPair kAdditiveBlend{factor::kSourceAlpha, factor::kOne};
constexpr BlendPair kNormalBlend{factor::kOne, factor::kOneMinusSourceAlpha};
constexpr BlendPair kStraightBlend{factor::kSourceAlpha, factor::kOneMinusSourceAlpha};

struct BlendFactor {
    int number;
    std::string_view label;
};

struct BlendMode {
    BlendPair pair;
    std::string_view label;
    std::string_view help;
};

std::span<const BlendFactor> blendFactors();
std::span<const BlendMode> blendModes();

// Null for a number that is no factor, and for a pair with no name.
const BlendFactor* findBlendFactor(int number);
const BlendMode* findBlendMode(BlendPair pair);

// A game's driver refuses an invalid pair and keeps the last one, which is usually that of a sprite.
BlendPair asDrawn(BlendPair pair);

// The plainest pair that draws the same on an opaque screen.
BlendPair onOpaque(BlendPair pair);

}  // namespace mote
