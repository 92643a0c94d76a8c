#pragma once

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

}  // namespace mote
