#include "core/analysis/close_up.h"

#include <vector>

namespace mote {
namespace {

constexpr float kLeastCovered = 0.05f;  // of the picture
constexpr float kNearest = 9;           // a picture's side, in usual samples
constexpr float kZoomStep = 0.75f;
constexpr std::size_t kPlacesToTry = 64;
constexpr std::size_t kFewestInAnOutline = 24;

float usualSize(std::span<const Sample> samples) {
    std::vector<Sample> sorted(samples.begin(), samples.end());
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, middle, {}, &Sample::size);
    return middle->size;
}

// The samples in a square, as one that lies in their middle.
Sample gathered(std::span<const Sample> samples, Vec2 center, float side) {
    Vec2 moment{};
    float area = 0;
    for (const Sample& sample : samples) {
        const Vec2 arm = sample.center - center;
        if (std::max(std::abs(arm.x), std::abs(arm.y)) > side / 2) continue;
        moment = moment + arm * sample.area;
        area += sample.area;
    }
    return {area > 0 ? center + moment * (1 / area) : center, side, area};
}

Sample fullest(std::span<const Sample> samples, float side) {
    Sample best{samples[0].center, side, 0};
    for (std::size_t i = 0; i < samples.size(); i += samples.size() / kPlacesToTry + 1)
        best = std::ranges::max(best, gathered(samples, samples[i].center, side), {}, &Sample::area);
    return best;
}

}  // namespace

std::optional<Rect> closeUpOf(std::span<const Sample> samples, const Rect& whole) {
    if (samples.empty()) return std::nullopt;
    const float nearest = std::max(1.f, usualSize(samples) * kNearest);
    std::optional<Rect> closeUp;
    Sample part = gathered(samples, whole.center(), std::max(whole.size().x, whole.size().y));
    // An outline, such as a ring, is known by its whole shape.
    if (samples.size() >= kFewestInAnOutline && gathered(samples, part.center, part.size / 3).area == 0)
        return std::nullopt;
    while (part.area < kLeastCovered * part.size * part.size && part.size * kZoomStep > nearest &&
           std::isfinite(part.size)) {
        part = fullest(samples, part.size * kZoomStep);
        const Vec2 half{part.size / 2, part.size * 0.4f};
        closeUp = {part.center - half, part.center + half};
    }
    return closeUp;
}

}  // namespace mote
