#include "core/analysis/close_up.h"

#include <vector>

namespace mote {
namespace {

constexpr float kLeastCovered = 0.05f;  // of the picture
constexpr float kNearest = 9;           // a picture's side, in usual specks
constexpr float kZoomStep = 0.75f;
constexpr std::size_t kPlacesToTry = 64;
constexpr std::size_t kFewestInAnOutline = 24;

float usualSize(std::span<const Speck> specks) {
    std::vector<Speck> sorted(specks.begin(), specks.end());
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle, {}, &Speck::size);
    return middle->size;
}

// The specks in a square, as one that lies in their middle.
Speck gathered(std::span<const Speck> specks, Vec2 center, float side) {
    Vec2 moment{};
    float area = 0;
    for (const Speck& speck : specks) {
        const Vec2 arm = speck.center - center;
        if (std::max(std::abs(arm.x), std::abs(arm.y)) > side / 2) continue;
        moment = moment + arm * speck.area;
        area += speck.area;
    }
    return {area > 0 ? center + moment * (1 / area) : center, side, area};
}

Speck fullest(std::span<const Speck> specks, float side) {
    Speck best{specks[0].center, side, 0};
    for (std::size_t i = 0; i < specks.size(); i += specks.size() / kPlacesToTry + 1)
        best = std::ranges::max(best, gathered(specks, specks[i].center, side), {}, &Speck::area);
    return best;
}

}  // namespace

std::optional<Rect> closeUpOf(std::span<const Speck> specks, const Rect& whole) {
    if (specks.empty()) return std::nullopt;
    const float nearest = std::max(1.f, usualSize(specks) * kNearest);
    std::optional<Rect> closeUp;
    Speck part = gathered(specks, whole.center(), std::max(whole.size().x, whole.size().y));
    // An outline, such as a ring, is known by its whole shape.
    if (specks.size() >= kFewestInAnOutline && gathered(specks, part.center, part.size / 3).area == 0)
        return std::nullopt;
    while (part.area < kLeastCovered * part.size * part.size && part.size * kZoomStep > nearest &&
           std::isfinite(part.size)) {
        part = fullest(specks, part.size * kZoomStep);
        const Vec2 half{part.size / 2, part.size * 0.4f};
        closeUp = {part.center - half, part.center + half};
    }
    return closeUp;
}

}  // namespace mote
