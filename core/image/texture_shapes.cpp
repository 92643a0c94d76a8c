#include "core/image/texture_shapes.h"

#include "core/image/painting.h"

namespace mote {
namespace {

using namespace painting;

// Light

Texel disc(const PixelToPaint& b) { return {fill(b, b.point.length() - 1 + b.pixel, 1 - b.pixel * 2)}; }

Texel glow(const PixelToPaint& b) {
    const float r = b.point.length();
    const float core = std::lerp(0.08f, 0.45f, b.recipe.softness);
    return {ease(1, 0.25f, r) * 1.05f / std::sqrt(1 + square(r / core) * (1 + r))};
}

// A hard point of light in a wide, faint halo.
Texel orb(const PixelToPaint& b) {
    const float r = b.point.length();
    const float core = std::lerp(0.04f, 0.4f, b.recipe.thickness);
    const float halo = std::lerp(0.3f, 0.8f, b.recipe.softness) * std::pow(unit((1 - r) / (1 - core * 0.5f)), 1.5f);
    return {std::lerp(halo, 1.f, ease(core * 1.4f + b.pixel, core * 0.6f, r))};
}

Texel ring(const PixelToPaint& b) {
    const float half = std::lerp(0.015f, 0.35f, b.recipe.thickness);
    return {fill(b, std::abs(b.point.length() - (0.97f - half)) - half, half)};
}

Texel shockwave(const PixelToPaint& b) {
    const float r = b.point.length();
    const float wake = std::exp((std::min(r, 0.9f) - 0.9f) / std::lerp(0.03f, 0.3f, b.recipe.thickness));
    return {wake * fill(b, r - 0.97f, 0.15f) * ease(0, 0.4f, r)};
}

Texel sparkle(const PixelToPaint& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float r = b.point.length();
    const float width = std::lerp(0.02f, 0.2f, b.recipe.thickness) * square(unit(1 - r)) + b.pixel * 0.6f;
    const float ray = std::exp(-square(p.x / width)) * ease(1, 0.3f, r);
    const float halo = std::pow(unit(1 - r), std::lerp(9.f, 2.2f, b.recipe.softness)) * 1.15f;
    return {1 - (1 - ray) * (1 - unit(halo))};
}

// Spikes of uneven length about a bright middle.
Texel rays(const PixelToPaint& b) {
    const float r = b.point.length();
    const float sector = 2 * kPi / static_cast<float>(b.recipe.points);
    const float turn = (std::atan2(b.point.y, b.point.x) + kPi) / sector;
    const int index = static_cast<int>(turn) % b.recipe.points;
    const float across = std::abs(turn - std::floor(turn) - 0.5f + 0.15f * lattice(index, 1, b.recipe.seed)) * sector;
    const float left = unit(1 - r / (0.76f + 0.23f * lattice(index, 0, b.recipe.seed)));
    // Hard spikes come to a point; soft ones fan out as shafts of light.
    const float width =
        sector * std::lerp(0.08f, 0.5f, b.recipe.thickness) * std::lerp(left * 0.45f, r, square(b.recipe.softness));
    const float ray = ease(width + b.pixel, width * (1 - b.recipe.softness), across * r);
    return {std::lerp(ray * ease(0, 0.05f + b.recipe.softness, left), 1.f, ease(0.36f, 0.04f, r))};
}

// Points along +x, where Face direction turns it to lead.
Texel spark(const PixelToPaint& b) {
    const float body = ease(-1, 0.6f, b.point.x) * std::sqrt(unit(1 - square(unit((b.point.x - 0.6f) / 0.38f))));
    const float width = std::lerp(0.03f, 0.4f, b.recipe.thickness) * body + b.pixel * 0.5f;
    return {ease(1, 0.8f - 0.8f * b.recipe.softness, std::abs(b.point.y) / width) * std::sqrt(body)};
}

Texel streak(const PixelToPaint& b) {
    const float width = std::lerp(0.015f, 0.5f, square(b.recipe.thickness)) + b.pixel;
    const float across = ease(1, 0.8f - 0.8f * b.recipe.softness, std::abs(b.point.y) / width);
    return {across * ease(1, 0.1f, std::abs(b.point.x))};
}

Texel crescent(const PixelToPaint& b) {
    const float depth = std::lerp(0.06f, 0.6f, b.recipe.thickness);
    const float inside = (b.point + Vec2{depth, 0}).length() - 0.95f;
    return {fill(b, b.point.length() - 0.95f, 0.03f) * fill(b, -inside, depth * 0.8f)};
}

// A jagged line along x that starts at the origin, ends at `length` and thins as it goes.
float boltStrand(const PixelToPaint& b, Vec2 p, float length, float width, int seed) {
    constexpr float kStep = 0.045f;
    const auto course = [&](float x) { return 0.17f * noise({x * 2.6f, 0}, seed) * ease(0, 0.3f, x); };
    const auto joint = [&](int i) {
        const float x = static_cast<float>(i) * kStep;
        const float kink =
            std::lerp(lattice(i / 3, 3, seed), lattice(i / 3 + 1, 3, seed), static_cast<float>(i % 3) / 3);
        return Vec2{x, course(x) + (0.055f * kink + 0.02f * lattice(i, 7, seed)) * ease(0, 0.1f, x)};
    };
    const float x = std::clamp(p.x, 0.f, length);
    const float away = (p - Vec2{x, course(x)}).length();
    const float strength = ease(length * 1.02f, length * 0.7f, x);
    const float halo = 0.55f * b.recipe.softness * ease(0.26f, -0.05f, away) * strength * std::sqrt(length / 1.7f);
    if (away > 0.15f) return halo;
    const int near = static_cast<int>(x / kStep);
    float distance = 1;
    for (int i = std::max(0, near - 1); i <= near + 1; ++i) {
        distance = std::min(distance, distanceToSegment(p, joint(i), joint(i + 1)));
    }
    const float half = width * (1 - 0.75f * x / length);
    const float core = std::max(ease(half + b.pixel * 1.5f, half * 0.5f, distance), 0.4f * ease(0.05f, 0, distance));
    return std::lerp(halo, 1.f, core * strength);
}

// Strikes along +x, forking on the way.
Texel bolt(const PixelToPaint& b) {
    const float width = std::lerp(0.004f, 0.04f, b.recipe.thickness);
    const Vec2 p = b.point + Vec2{0.9f, 0};
    float light = boltStrand(b, p, 1.85f, width, b.recipe.seed);
    for (int fork = 1; fork <= 3; ++fork) {
        // A fork leaves from one of the trunk's kinks, which fall on every third joint.
        const int at = 3 + fork * 6;
        const float x = static_cast<float>(at) * 0.045f;
        const Vec2 root{x, 0.17f * noise({x * 2.6f, 0}, b.recipe.seed) + 0.055f * lattice(at / 3, 3, b.recipe.seed)};
        const float heading = (fork % 2 ? 0.55f : -0.6f) + 0.2f * lattice(fork, 9, b.recipe.seed);
        light = std::max(light,
                         0.85f * boltStrand(b, turned(p - root, heading), 0.75f, width * 0.4f, b.recipe.seed ^ fork));
    }
    return {light * ease(-1, -0.8f, b.point.x) * ease(1, 0.9f, b.point.length())};
}

// Magic

// Spiral arms that trail when it turns counter-clockwise.
Texel swirl(const PixelToPaint& b) {
    const float r = b.point.length();
    const Vec2 unwound = turned(b.point, 2.6f * std::log(r + 0.08f));
    const float wave = 0.5f + 0.5f * std::cos(std::atan2(unwound.y, unwound.x) * static_cast<float>(b.recipe.points));
    const float arm = std::pow(wave, std::lerp(7.f, 0.5f, b.recipe.thickness));
    const float fibres = unit(0.75f + 0.6f * clouds(unwound * (3.5f / (r + 0.35f)), b.recipe.seed));
    const float body = std::lerp(arm, 1.f, 0.3f * b.recipe.softness) * fibres;
    return {std::lerp(body, 1.f, ease(0.25f, 0, r)) * ease(1, 0.4f, r)};
}

// A globe of hexagons, brightest at its rim.
Texel hexes(const PixelToPaint& b) {
    const float r = b.point.length() / 0.96f;
    const Vec2 p = b.point * (3.6f * std::asin(unit(r)) / std::max(r, 0.001f));
    const auto edgeOf = [](Vec2 q) {
        const float x = std::abs(std::remainder(q.x, 1.f));
        return 0.5f - std::max(x, x * 0.5f + std::abs(std::remainder(q.y, 1.732f)) * 0.866f);
    };
    const float edge = std::max(edgeOf(p), edgeOf(p + Vec2{0.5f, 0.866f}));
    const float line = ease(std::lerp(0.01f, 0.1f, b.recipe.thickness) + b.pixel * 4, 0, edge);
    const float cell = std::max(line, 0.5f * b.recipe.softness * ease(0.4f, 0, edge));
    return {std::lerp(cell * (0.25f + 0.7f * r * r), 1.f, std::pow(unit(r), 14.f)) * fill(b, (r - 1) * 0.96f, 0.03f)};
}

// Gas

Texel smoke(const PixelToPaint& b) {
    const float r = b.point.length();
    const float billow = clouds(b.point * 2.1f, b.recipe.seed);
    const float density = ease(0.95f, 0.6f - 0.75f * b.recipe.softness, r - 0.3f * billow) * ease(1, 0.7f, r);
    return {density * unit(0.88f + 0.3f * billow), 0.86f + 0.2f * clouds(b.point * 2.6f, b.recipe.seed ^ 1)};
}

// A heap of round puffs, lit from above.
Texel cloud(const PixelToPaint& b) {
    const auto depthAt = [&](Vec2 point) {
        return 0.72f - Vec2{point.x, point.y * 1.15f}.length() + 0.26f * clouds(point * 2.7f, b.recipe.seed);
    };
    const float depth = depthAt(b.point);
    const float light = depth - depthAt(b.point + Vec2{-0.05f, 0.14f});
    return {ease(-0.05f, 0.04f + 0.5f * b.recipe.softness, depth) * ease(1, 0.85f, b.point.length()),
            0.86f + 0.6f * light + 0.16f * b.point.y};
}

// Threads of vapour, curled about one another.
Texel wisp(const PixelToPaint& b) {
    const Vec2 curl{noise(b.point * 1.7f + Vec2{9, 4}, b.recipe.seed), noise(b.point * 1.7f, b.recipe.seed ^ 1)};
    const float field = clouds((b.point + curl * 0.4f) * 1.25f, b.recipe.seed ^ 2);
    const float thread = std::exp(-std::abs(field) / std::lerp(0.04f, 0.4f, b.recipe.thickness));
    return {std::lerp(thread, 1.f, 0.45f * b.recipe.softness) * ease(1, 0.25f, b.point.length() + 0.1f * unit(curl.x))};
}

// Many droplets in one particle, in a faint mist.
Texel spray(const PixelToPaint& b) {
    float drops = 0;
    for (int i = 0; i < 18; ++i) {
        const float n = static_cast<float>(i);
        const Vec2 nudge{lattice(i, 0, b.recipe.seed), lattice(i, 1, b.recipe.seed)};
        const Vec2 center = turned({0.17f * std::sqrt(n), 0}, n * 2.4f) + nudge * 0.12f;
        const float radius =
            std::lerp(0.02f, 0.12f, b.recipe.thickness) * (0.65f + 0.35f * lattice(i, 2, b.recipe.seed));
        drops = std::max(drops, ease(radius + b.pixel, radius * 0.4f, (b.point - center).length()));
    }
    return {std::lerp(0.45f * b.recipe.softness * ease(1, 0, b.point.length()), 1.f, drops)};
}

// A round base that splits into licking tongues.
Texel flame(const PixelToPaint& b) {
    const float height = (b.point.y + 1) / 2;
    const float sway = noise({b.point.x * 1.5f + 5, b.point.y * 2.4f}, b.recipe.seed);
    const float x = (b.point.x + 0.24f * height * sway) / std::lerp(0.3f, 0.95f, b.recipe.thickness);
    const float outline =
        1 - Vec2{x * (0.85f + 0.5f * height), (height - 0.36f) / (height < 0.36f ? 0.36f : 0.66f)}.length();
    const float tongues = clouds({x * 2.6f, b.point.y * 0.9f}, b.recipe.seed ^ 1);
    const float heat = outline + tongues * (0.12f + 0.75f * height) * ease(-0.15f, 0.3f, outline) - 0.12f;
    const float body = ease(0, 0.06f + 0.6f * b.recipe.softness, heat);
    return {body * unit(0.72f + 0.35f * heat) * ease(0, 0.1f + 0.3f * b.recipe.softness, height) *
            ease(1, 0.9f, height)};
}

// Nature

// A pointed blade from the origin along +y: the signed distance, roughly.
float blade(Vec2 p, float length, float width) {
    const float t = unit(p.y / length);
    const float half = width * std::sin(kPi * std::pow(t, 0.8f)) * (1 - 0.3f * t);
    return std::max({(std::abs(p.x) - half) * 0.85f + 0.004f, -p.y, p.y - length});
}

float veins(const PixelToPaint& b, Vec2 p) {
    const float rib = ease(0.012f + b.pixel, 0, std::abs(p.x));
    const float side = ease(0.012f + b.pixel, 0, std::abs(std::remainder(p.y - std::abs(p.x) * 0.9f, 0.24f)));
    return std::max(rib, side * 0.45f);
}

Texel leaf(const PixelToPaint& b) {
    const Vec2 p{b.point.x + 0.12f * square(b.point.y), b.point.y + 0.62f};
    const float body = blade(p, 1.56f, std::lerp(0.25f, 0.7f, b.recipe.thickness));
    const float stem = distanceToSegment(p, {0, -0.3f}, {0, 0.1f}) - 0.022f;
    const float fold = 0.88f + 0.09f * ease(-0.02f, 0.02f, p.x) + 0.07f * clouds(b.point * 3, 0);
    return {fill(b, std::min(body, stem), 0.2f), body < 0 ? fold - 0.22f * veins(b, p) : 0.6f};
}

Texel maple(const PixelToPaint& b) {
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

Texel petal(const PixelToPaint& b) {
    const float t = unit((b.point.y + 0.9f) / 1.8f);
    const float x = b.point.x - 0.22f * std::sin(t * kPi) + 0.12f;
    const float half =
        std::lerp(0.35f, 0.8f, b.recipe.thickness) * std::pow(unit(std::sin(kPi * std::pow(t, 1.3f))), 0.6f);
    const float notch = b.point.y - 0.7f - std::abs(x) * 1.3f;
    const float curl = 0.1f * ease(0.1f, 0.7f, -x / (half + 0.01f));
    return {fill(b, std::max({(std::abs(x) - half) * 0.8f, notch * 0.6f, std::abs(b.point.y) - 0.9f}), 0.3f),
            0.8f + 0.26f * t - curl};
}

Texel flake(const PixelToPaint& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float distance =
        std::min({distanceToSegment(p, {0, 0}, {0, 0.88f}), distanceToSegment(p, {0, 0.36f}, {0.21f, 0.54f}),
                  distanceToSegment(p, {0, 0.62f}, {0.14f, 0.75f}), p.length() - 0.12f});
    const float halo = 0.5f * b.recipe.softness * ease(1, 0, p.length());
    return {std::max(fill(b, distance - std::lerp(0.015f, 0.09f, b.recipe.thickness), 0.04f), halo)};
}

Texel bubble(const PixelToPaint& b) {
    const float r = b.point.length() / 0.95f;
    const float rim = 0.08f + 0.8f * std::pow(unit(r), std::lerp(14.f, 3.f, b.recipe.thickness));
    const float glint = ease(0.2f, 0.07f, (b.point - Vec2{-0.36f, 0.44f}).length());
    const float bounce = 0.3f * ease(0.4f, 0, (b.point - Vec2{0.36f, -0.48f}).length());
    return {unit(rim + glint + bounce) * fill(b, (r - 1) * 0.95f, 0.1f)};
}

// Solids

Texel ball(const PixelToPaint& b) {
    const float r = b.point.length() / 0.95f;
    const float facing = -0.4f * b.point.x + 0.5f * b.point.y + 0.77f * std::sqrt(unit(1 - r * r));
    return {fill(b, (r - 1) * 0.95f, 0.3f), 0.35f + 0.68f * unit(facing)};
}

Texel star(const PixelToPaint& b) {
    const Vec2 p = folded(b.point, b.recipe.points);
    const float half = kPi / static_cast<float>(b.recipe.points);
    const Vec2 tip{0, 0.92f};
    const Vec2 notch = Vec2{std::sin(half), std::cos(half)} * std::lerp(0.15f, 0.7f, b.recipe.thickness);
    const float side = (notch.x - tip.x) * (p.y - tip.y) - (notch.y - tip.y) * (p.x - tip.x);
    const float distance = std::copysign(distanceToSegment(p, tip, notch), side) - 0.03f;
    const float halo = b.recipe.softness * square(ease(1, 0, p.length())) * 0.9f;
    // Each arm is a ridge, with one side lit.
    const bool lit = std::remainder(std::atan2(b.point.x, b.point.y), 2 * half) < 0;
    return {std::max(fill(b, distance, 0.06f), halo), lit || distance > 0 ? 1 : 0.8f + 0.2f * b.recipe.softness};
}

Texel box(const PixelToPaint& b) {
    const float height = std::lerp(0.1f, 0.9f, b.recipe.thickness);
    return {fill(b, std::max(std::abs(b.point.x) - 0.9f, std::abs(b.point.y) - height), height)};
}

Texel plus(const PixelToPaint& b) {
    const Vec2 p = folded(b.point, 4);
    const float body = fill(b, std::max(p.x - std::lerp(0.06f, 0.32f, b.recipe.thickness), p.y - 0.62f), 0.08f);
    return {std::max(body, 0.8f * b.recipe.softness * ease(1, 0, p.length()))};
}

// Points along +x.
Texel chevron(const PixelToPaint& b) {
    const float across = std::abs(b.point.y);
    const float half = std::lerp(0.05f, 0.25f, b.recipe.thickness);
    const float distance = std::max(std::abs(b.point.x + across * 0.8f - 0.28f) * 0.78f - half, across - 0.66f);
    return {std::max(fill(b, distance, 0.04f),
                     0.7f * b.recipe.softness * ease(0.3f, -0.1f, distance) * ease(1, 0.6f, b.point.length()))};
}

Texel heart(const PixelToPaint& b) {
    const Vec2 p{std::abs(b.point.x), b.point.y};
    // Each half is a disc that narrows to the tip.
    const Vec2 tip{0, -0.8f};
    const Vec2 axis = Vec2{0.41f, 0.34f} - tip;
    const Vec2 q = turned(p - tip, std::atan2(axis.x, axis.y));
    const float t = unit((q.y + std::abs(q.x) * 0.39f) / axis.length());
    const float distance = (q - Vec2{0, t * axis.length()}).length() - std::lerp(0.06f, 0.5f, t);
    const float glint = ease(0.26f, 0.12f, (b.point - Vec2{-0.5f, 0.48f}).length());
    return {fill(b, distance, 0.3f), 0.92f - 0.2f * square((b.point - Vec2{-0.2f, 0.3f}).length()) + 0.14f * glint};
}

Texel shard(const PixelToPaint& b) {
    const float half = std::lerp(0.12f, 0.6f, b.recipe.thickness);
    const float taper = b.point.x > 0.25f ? (0.95f - b.point.x) / 0.7f : (b.point.x + 0.95f) / 1.2f;
    const float facet = (b.point.y > 0 ? 0.9f : 0.64f) + (b.point.x > 0.25f ? 0.1f : 0);
    return {fill(b, (std::abs(b.point.y) - half * taper) * 0.85f, 0.2f), facet};
}

Texel coin(const PixelToPaint& b) {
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
        {"Orb", {.shape = "orb", .softness = 0.6f, .thickness = 0.3f}, orb, true},
        {"Sparkle", {.shape = "sparkle", .softness = 0.5f, .points = 4}, sparkle, true, true},
        {"Rays", {.shape = "rays", .size = 256, .softness = 0.3f, .points = 14}, rays, true, true, true},
        {"Star", {.shape = "star", .softness = 0.4f}, star, true, true},
        {"Ring", {.shape = "ring", .size = 128, .thickness = 0.3f}, ring, true},
        {"Shockwave", {.shape = "shockwave", .size = 256, .softness = 0.5f}, shockwave, true},
        {"Spark", {.shape = "spark", .thickness = 0.3f}, spark, true},
        {"Streak", {.shape = "streak", .thickness = 0.3f}, streak, true},
        {"Crescent", {.shape = "crescent", .size = 256}, crescent, true},
        {"Bolt", {.shape = "bolt", .size = 256, .softness = 0.7f, .thickness = 0.3f}, bolt, true, false, true},
        {"Swirl", {.shape = "swirl", .size = 256, .softness = 0.4f, .points = 3}, swirl, true, true, true},
        {"Hex globe", {.shape = "hexes", .size = 256, .softness = 0.6f}, hexes, true},
        {"Flame", {.shape = "flame", .size = 128, .softness = 0.7f}, flame, true, false, true},
        {"Smoke", {.shape = "smoke", .size = 128, .softness = 0.7f}, smoke, false, false, true},
        {"Wisp", {.shape = "wisp", .size = 128, .softness = 0.4f}, wisp, true, false, true},
        {"Spray", {.shape = "spray", .softness = 0.4f}, spray, true, false, true},
        {"Cloud", {.shape = "cloud", .size = 128, .softness = 0.4f}, cloud, false, false, true},
        {"Maple leaf", {.shape = "maple", .size = 128, .softness = 0}, maple},
        {"Leaf", {.shape = "leaf", .size = 128, .softness = 0}, leaf, true},
        {"Petal", {.shape = "petal", .softness = 0}, petal, true},
        {"Snowflake", {.shape = "flake", .softness = 0.3f, .points = 6}, flake, true, true},
        {"Bubble", {.shape = "bubble", .softness = 0.2f}, bubble, true},
        {"Ball", {.shape = "ball", .softness = 0}, ball},
        {"Box", {.shape = "box", .size = 32, .softness = 0, .thickness = 1}, box, true},
        {"Plus", {.shape = "plus", .softness = 0.4f}, plus, true},
        {"Chevron", {.shape = "chevron", .softness = 0.4f}, chevron, true},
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
