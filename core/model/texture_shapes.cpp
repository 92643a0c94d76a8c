#include "core/model/texture_shapes.h"

#include <cmath>
#include <numbers>

#include "core/model/hash.h"

namespace mote {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

float unit(float value) { return std::clamp(value, 0.f, 1.f); }
float square(float value) { return value * value; }

// 0 at `from` and 1 at `to`, eased at both ends.
float ease(float from, float to, float value) {
    const float t = unit((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// Coverage at a signed distance from an outline (negative inside), blurred inward by up to `blur`.
float fill(const Brush& brush, float distance, float blur) {
    return ease(brush.pixel * 0.7f, -brush.pixel * 0.7f - blur * brush.recipe.softness, distance);
}

float distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const Vec2 offset = point - from;
    const float t = unit((offset.x * along.x + offset.y * along.y) / square(along.length()));
    return (offset - along * t).length();
}

Vec2 turned(Vec2 point, float angleRad) {
    const float c = std::cos(angleRad);
    const float s = std::sin(angleRad);
    return {point.x * c - point.y * s, point.x * s + point.y * c};
}

// Folds the plane into half of one of `arms` equal sectors, about the +y axis.
Vec2 folded(Vec2 point, int arms) {
    const float sector = 2 * kPi / static_cast<float>(arms);
    const float angle = std::abs(std::remainder(std::atan2(point.x, point.y), sector));
    return Vec2{std::sin(angle), std::cos(angle)} * point.length();
}

// From -1 to 1.
float lattice(int x, int y, int seed) {
    const std::uint32_t cell = hashPair(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y));
    return static_cast<float>(hashPair(cell, static_cast<std::uint32_t>(seed)) >> 8) / 8388608.f - 1;
}

float noise(Vec2 point, int seed) {
    const int x = static_cast<int>(std::floor(point.x));
    const int y = static_cast<int>(std::floor(point.y));
    const float u = ease(0, 1, point.x - static_cast<float>(x));
    const float v = ease(0, 1, point.y - static_cast<float>(y));
    return std::lerp(std::lerp(lattice(x, y, seed), lattice(x + 1, y, seed), u),
                     std::lerp(lattice(x, y + 1, seed), lattice(x + 1, y + 1, seed), u), v);
}

// Four octaves, each turned so that no grid shows. About -1 to 1.
float clouds(Vec2 point, int seed) {
    float sum = 0;
    for (const float weight : {0.62f, 0.33f, 0.17f, 0.08f}) {
        point = Vec2{point.x * 0.8f - point.y * 0.6f + 3.7f, point.x * 0.6f + point.y * 0.8f + 1.3f};
        sum += weight * noise(point, seed);
        point = point * 2.03f;
    }
    return sum;
}

// Light

Texel disc(const Brush& b) { return {fill(b, b.point.length() - 1 + b.pixel, 1 - b.pixel * 2)}; }

Texel glow(const Brush& b) {
    const float r = b.point.length();
    const float core = std::lerp(0.08f, 0.45f, b.recipe.softness);
    return {ease(1, 0.25f, r) * 1.05f / std::sqrt(1 + square(r / core) * (1 + r))};
}

Texel ring(const Brush& b) {
    const float half = std::lerp(0.015f, 0.35f, b.recipe.thickness);
    return {fill(b, std::abs(b.point.length() - (0.97f - half)) - half, half)};
}

Texel shockwave(const Brush& b) {
    const float r = b.point.length();
    const float wake = std::exp((std::min(r, 0.9f) - 0.9f) / std::lerp(0.03f, 0.3f, b.recipe.thickness));
    return {wake * fill(b, r - 0.97f, 0.15f) * ease(0, 0.4f, r)};
}

Texel sparkle(const Brush& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float r = b.point.length();
    const float width = std::lerp(0.02f, 0.2f, b.recipe.thickness) * square(unit(1 - r)) + b.pixel * 0.6f;
    const float ray = std::exp(-square(p.x / width)) * ease(1, 0.3f, r);
    const float halo = std::pow(unit(1 - r), std::lerp(9.f, 2.2f, b.recipe.softness)) * 1.15f;
    return {1 - (1 - ray) * (1 - unit(halo))};
}

// Points along +x, where Face direction turns it to lead.
Texel spark(const Brush& b) {
    const float body = ease(-1, 0.6f, b.point.x) * std::sqrt(unit(1 - square(unit((b.point.x - 0.6f) / 0.38f))));
    const float width = std::lerp(0.03f, 0.4f, b.recipe.thickness) * body + b.pixel * 0.5f;
    return {ease(1, 0.8f - 0.8f * b.recipe.softness, std::abs(b.point.y) / width) * std::sqrt(body)};
}

Texel streak(const Brush& b) {
    const float width = std::lerp(0.015f, 0.5f, square(b.recipe.thickness)) + b.pixel;
    const float across = ease(1, 0.8f - 0.8f * b.recipe.softness, std::abs(b.point.y) / width);
    return {across * ease(1, 0.1f, std::abs(b.point.x))};
}

Texel crescent(const Brush& b) {
    const float depth = std::lerp(0.06f, 0.6f, b.recipe.thickness);
    const float inside = (b.point + Vec2{depth, 0}).length() - 0.95f;
    return {fill(b, b.point.length() - 0.95f, 0.03f) * fill(b, -inside, depth * 0.8f)};
}

Texel bolt(const Brush& b) {
    constexpr int kJoints = 14;
    const auto joint = [&](int i) {
        const float t = static_cast<float>(i) / kJoints;
        const float wander = 0.22f * noise({t * 3.5f, 0.5f}, b.recipe.seed) + 0.09f * lattice(i, 7, b.recipe.seed);
        return Vec2{t * 1.8f - 0.9f, wander * std::sqrt(unit(std::sin(t * kPi)))};
    };
    float distance = 2;
    for (int i = 0; i < kJoints; ++i) distance = std::min(distance, distanceToSegment(b.point, joint(i), joint(i + 1)));
    const float width = std::lerp(0.006f, 0.05f, b.recipe.thickness) * (1.2f - square(b.point.x));
    const float halo = 0.7f * b.recipe.softness * std::exp(-distance / 0.09f);
    return {std::max(ease(width + b.pixel * 1.5f, width, distance), halo) * ease(1, 0.8f, b.point.length())};
}

// Gas

Texel smoke(const Brush& b) {
    const float r = b.point.length();
    const float billow = clouds(b.point * 2.1f, b.recipe.seed);
    const float density = ease(0.95f, 0.6f - 0.75f * b.recipe.softness, r - 0.3f * billow) * ease(1, 0.7f, r);
    return {density * unit(0.88f + 0.3f * billow), 0.86f + 0.2f * clouds(b.point * 2.6f, b.recipe.seed ^ 1)};
}

// A heap of round puffs, lit from above.
Texel cloud(const Brush& b) {
    const auto depthAt = [&](Vec2 point) {
        return 0.72f - Vec2{point.x, point.y * 1.15f}.length() + 0.26f * clouds(point * 2.7f, b.recipe.seed);
    };
    const float depth = depthAt(b.point);
    const float light = depth - depthAt(b.point + Vec2{-0.05f, 0.14f});
    return {ease(-0.05f, 0.04f + 0.5f * b.recipe.softness, depth) * ease(1, 0.85f, b.point.length()),
            0.9f + 0.45f * light + 0.06f * b.point.y};
}

Texel flame(const Brush& b) {
    const Vec2 stretched{b.point.x * 2.6f, b.point.y * 1.3f};
    const float height = (b.point.y + 1) / 2;
    const float x = b.point.x + 0.34f * height * clouds(stretched, b.recipe.seed);
    const float width = std::lerp(0.45f, 1.3f, b.recipe.thickness) * std::sqrt(height) * (1 - height) * 1.7f;
    const float body = ease(1, 0.6f - 0.9f * b.recipe.softness, std::abs(x) / (width + 0.001f));
    const float tongues = unit(0.85f + 0.5f * clouds(stretched * 1.6f, b.recipe.seed ^ 1) * (0.3f + height));
    return {body * tongues * ease(0, 0.3f, height) * ease(1, 0.7f, height) * ease(1, 0.8f, std::abs(b.point.x))};
}

// Nature

// A pointed blade from the origin along +y: the signed distance, roughly.
float blade(Vec2 p, float length, float width) {
    const float t = unit(p.y / length);
    const float half = width * std::sin(kPi * std::pow(t, 0.8f)) * (1 - 0.3f * t);
    return std::max({(std::abs(p.x) - half) * 0.85f + 0.004f, -p.y, p.y - length});
}

float veins(const Brush& b, Vec2 p) {
    const float rib = ease(0.012f + b.pixel, 0, std::abs(p.x));
    const float side = ease(0.012f + b.pixel, 0, std::abs(std::remainder(p.y - std::abs(p.x) * 0.9f, 0.24f)));
    return std::max(rib, side * 0.45f);
}

Texel leaf(const Brush& b) {
    const Vec2 p{b.point.x + 0.12f * square(b.point.y), b.point.y + 0.62f};
    const float body = blade(p, 1.56f, std::lerp(0.25f, 0.7f, b.recipe.thickness));
    const float stem = distanceToSegment(p, {0, -0.3f}, {0, 0.1f}) - 0.022f;
    const float fold = 0.88f + 0.09f * ease(-0.02f, 0.02f, p.x) + 0.07f * clouds(b.point * 3, 0);
    return {fill(b, std::min(body, stem), 0.2f), body < 0 ? fold - 0.22f * veins(b, p) : 0.6f};
}

Texel maple(const Brush& b) {
    struct Lobe {
        float angleRad, length, width;
    };
    const Vec2 p{std::abs(b.point.x), b.point.y + 0.3f};
    float body = 1;
    float vein = 0;
    for (const Lobe lobe : {Lobe{0, 1.24f, 0.31f}, Lobe{0.8f, 1.1f, 0.27f}, Lobe{1.65f, 0.8f, 0.21f}}) {
        const Vec2 along = turned(p, lobe.angleRad);
        const float tooth = (along.y + std::abs(along.x)) * 4.2f;
        const float edge = blade(along, lobe.length, lobe.width * (0.86f + 0.26f * (tooth - std::floor(tooth))));
        if (edge < body) vein = veins(b, along);
        body = std::min(body, edge);
    }
    const float stem = distanceToSegment(b.point, {0.07f, -0.92f}, {0, -0.28f}) - 0.022f;
    const float skin = 0.97f - 0.14f * p.length() + 0.05f * ease(-0.02f, 0.02f, b.point.x);
    return {fill(b, std::min(body, stem), 0.2f),
            body < 0 ? skin + 0.08f * clouds(b.point * 3, 0) - 0.25f * vein : 0.6f};
}

Texel petal(const Brush& b) {
    const float t = unit((b.point.y + 0.9f) / 1.8f);
    const float x = std::abs(b.point.x - 0.1f * std::sin(t * kPi));
    const float half =
        std::lerp(0.35f, 0.8f, b.recipe.thickness) * std::pow(unit(std::sin(kPi * std::pow(t, 1.3f))), 0.6f);
    const float notch = b.point.y - 0.66f - x * 1.2f;
    return {fill(b, std::max({(x - half) * 0.8f, notch * 0.6f, std::abs(b.point.y) - 0.9f}), 0.3f), 0.78f + 0.26f * t};
}

Texel flake(const Brush& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float distance =
        std::min({distanceToSegment(p, {0, 0}, {0, 0.88f}), distanceToSegment(p, {0, 0.36f}, {0.21f, 0.54f}),
                  distanceToSegment(p, {0, 0.62f}, {0.14f, 0.75f}), p.length() - 0.12f});
    const float halo = 0.5f * b.recipe.softness * ease(1, 0, p.length());
    return {std::max(fill(b, distance - std::lerp(0.015f, 0.09f, b.recipe.thickness), 0.04f), halo)};
}

Texel bubble(const Brush& b) {
    const float r = b.point.length() / 0.95f;
    const float rim = 0.08f + 0.8f * std::pow(unit(r), std::lerp(14.f, 3.f, b.recipe.thickness));
    const float glint = ease(0.2f, 0.07f, (b.point - Vec2{-0.36f, 0.44f}).length());
    const float bounce = 0.3f * ease(0.4f, 0, (b.point - Vec2{0.36f, -0.48f}).length());
    return {unit(rim + glint + bounce) * fill(b, (r - 1) * 0.95f, 0.1f)};
}

// Solids

Texel ball(const Brush& b) {
    const float r = b.point.length() / 0.95f;
    const float facing = -0.4f * b.point.x + 0.5f * b.point.y + 0.77f * std::sqrt(unit(1 - r * r));
    return {fill(b, (r - 1) * 0.95f, 0.3f), 0.35f + 0.68f * unit(facing)};
}

Texel star(const Brush& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float half = kPi / static_cast<float>(b.recipe.points);
    const Vec2 tip{0, 0.92f};
    const Vec2 notch = Vec2{std::sin(half), std::cos(half)} * std::lerp(0.15f, 0.7f, b.recipe.thickness);
    const float side = (notch.x - tip.x) * (p.y - tip.y) - (notch.y - tip.y) * (p.x - tip.x);
    const float distance = std::copysign(distanceToSegment(p, tip, notch), side) - 0.03f;
    const float halo = b.recipe.softness * square(ease(1, 0, p.length())) * 0.9f;
    return {std::max(fill(b, distance, 0.06f), halo)};
}

Texel box(const Brush& b) {
    const float height = std::lerp(0.1f, 0.9f, b.recipe.thickness);
    return {fill(b, std::max(std::abs(b.point.x) - 0.9f, std::abs(b.point.y) - height), height)};
}

Texel plus(const Brush& b) {
    const Vec2 p = folded(b.point, 4);
    const float body = fill(b, std::max(p.x - std::lerp(0.06f, 0.32f, b.recipe.thickness), p.y - 0.62f), 0.08f);
    return {std::max(body, 0.8f * b.recipe.softness * ease(1, 0, p.length()))};
}

Texel heart(const Brush& b) {
    const Vec2 p{std::abs(b.point.x), b.point.y};
    const float lobe = (p - Vec2{0.41f, 0.32f}).length() - 0.5f;
    const float flank = std::max((p.x - p.y - 0.797f) * 0.707f, std::min(p.x + p.y - 0.73f, p.y - 0.32f) * 0.707f);
    const float point = std::max(flank, (p.x + p.y - 0.73f) * 0.707f);
    return {fill(b, std::min(lobe, point), 0.3f),
            0.84f + 0.2f * ease(0.7f, 0, (b.point - Vec2{-0.42f, 0.45f}).length())};
}

Texel shard(const Brush& b) {
    const float half = std::lerp(0.12f, 0.6f, b.recipe.thickness);
    const float taper = b.point.x > 0.25f ? (0.95f - b.point.x) / 0.7f : (b.point.x + 0.95f) / 1.2f;
    const float facet = (b.point.y > 0 ? 0.9f : 0.64f) + (b.point.x > 0.25f ? 0.1f : 0);
    return {fill(b, (std::abs(b.point.y) - half * taper) * 0.85f, 0.2f), facet};
}

Texel coin(const Brush& b) {
    const float r = b.point.length();
    const float groove = ease(0.07f, 0.01f, std::abs(r - 0.7f));
    const float emblem = ease(0.5f, 0.44f, std::abs(b.point.x) * 1.6f + std::abs(b.point.y));
    const float sheen = 0.1f * (b.point.y - b.point.x);
    return {fill(b, r - 0.94f, 0.2f), (r > 0.7f ? 0.92f : 0.76f) + sheen - 0.22f * groove + 0.22f * emblem};
}

}  // namespace

std::span<const TextureShape> textureShapes() {
    static const std::vector<TextureShape> kShapes{
        {"Soft disc", {.shape = "disc"}, disc},
        {"Glow", {.shape = "glow", .softness = 0.6f}, glow},
        {"Sparkle", {.shape = "sparkle", .softness = 0.5f, .points = 4}, sparkle, true, true},
        {"Star", {.shape = "star", .softness = 0.4f}, star, true, true},
        {"Ring", {.shape = "ring", .size = 128, .thickness = 0.3f}, ring, true},
        {"Shockwave", {.shape = "shockwave", .size = 256, .softness = 0.5f}, shockwave, true},
        {"Spark", {.shape = "spark", .thickness = 0.3f}, spark, true},
        {"Streak", {.shape = "streak", .thickness = 0.3f}, streak, true},
        {"Crescent", {.shape = "crescent", .size = 256}, crescent, true},
        {"Bolt", {.shape = "bolt", .size = 256, .softness = 0.7f, .thickness = 0.3f}, bolt, true, false, true},
        {"Flame", {.shape = "flame", .size = 128, .softness = 0.7f}, flame, true, false, true},
        {"Smoke", {.shape = "smoke", .size = 128, .softness = 0.7f}, smoke, false, false, true},
        {"Cloud", {.shape = "cloud", .size = 128, .softness = 0.4f}, cloud, false, false, true},
        {"Maple leaf", {.shape = "maple", .size = 128, .softness = 0}, maple},
        {"Leaf", {.shape = "leaf", .size = 128, .softness = 0}, leaf, true},
        {"Petal", {.shape = "petal", .softness = 0}, petal, true},
        {"Snowflake", {.shape = "flake", .softness = 0.3f, .points = 6}, flake, true, true},
        {"Bubble", {.shape = "bubble", .softness = 0.2f}, bubble, true},
        {"Ball", {.shape = "ball", .softness = 0}, ball},
        {"Box", {.shape = "box", .size = 32, .softness = 0, .thickness = 1}, box, true},
        {"Plus", {.shape = "plus", .softness = 0.4f}, plus, true},
        {"Heart", {.shape = "heart", .softness = 0}, heart},
        {"Shard", {.shape = "shard", .softness = 0}, shard, true},
        {"Coin", {.shape = "coin", .softness = 0}, coin},
    };
    return kShapes;
}

const TextureShape* findTextureShape(std::string_view name) {
    for (const TextureShape& shape : textureShapes()) {
        if (shape.defaults.shape == name) return &shape;
    }
    return nullptr;
}

}  // namespace mote
