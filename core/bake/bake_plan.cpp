#include "core/bake/bake_plan.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/analysis/extent.h"
#include "core/analysis/looping.h"
#include "core/analysis/survey.h"
#include "core/base/error.h"
#include "core/base/job_queue.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/compile/compile.h"
#include "core/model/timing.h"
#include "core/transform/variants.h"

namespace mote {
namespace {

constexpr int kMostFrames = 3600;
constexpr double kMostBytes = 1024 * limits::kMebibyte;
constexpr float kAnimationSide = 480;       // pixels, by default
constexpr float kMargin = 1;                // pixels, left clear on each side
constexpr float kAround = 2 * kMargin + 1;  // one more, for putting the pivot on a whole pixel

std::optional<SheetBlend> sheetBlendOf(BlendPair pair) {
    using namespace factor;
    pair = onOpaque(asDrawn(pair));
    if (pair == BlendPair{kOne, kOneMinusSourceColor}) return SheetBlend::Screen;
    const bool ofItself = pair.source == kZero || pair.source == kOne ||
                          (pair.source >= kSourceColor && pair.source <= kOneMinusSourceAlpha);
    if (ofItself && pair.destination == kOne) return SheetBlend::Additive;
    const bool covers = pair.destination == kOneMinusSourceAlpha || pair.destination == kZero;
    return ofItself && covers ? std::optional(SheetBlend::Normal) : std::nullopt;
}

void findRuns(BakePlan& plan) {
    const bool opaque = plan.settings.isOpaque();
    std::size_t batch = 0;
    for (const Layer& layer : plan.effect.layers) {
        if (!layer.visible) continue;
        const std::optional<SheetBlend> blend =
            opaque ? SheetBlend::Normal : sheetBlendOf(resolve(layer, plan.effect).particles.blend);
        if (!blend) {
            throw Error(
                "the blend of {} depends on what is behind it, as Multiply does, so only a GIF, or a WebP with the "
                "backdrop, can hold it",
                excerpt(layer.name));
        }
        if (plan.runs.empty() || plan.runs.back().blend != blend) plan.runs.push_back({*blend, batch, 0});
        ++plan.runs.back().batches;
        ++batch;
    }
}

void checkSize(const BakePlan& plan, double frames, Vec2 size) {
    const BakeSettings& settings = plan.settings;
    if (!(frames <= kMostFrames)) throw Error("it would have {:.0f} frames; the limit is {}", frames, kMostFrames);
    const double side = std::max(size.x, size.y);
    if (side * std::max(1, settings.supersampling) > limits::kImageSide) {
        throw Error("a frame would be drawn at {:.0f} × {:.0f} pixels; the limit is {} a side",
                    size.x * static_cast<float>(std::max(1, settings.supersampling)),
                    size.y * static_cast<float>(std::max(1, settings.supersampling)), limits::kImageSide);
    }
    if (settings.isSheet() && side + 2 * settings.padding > settings.largestPage)
        throw Error("a frame of {:.0f} × {:.0f} pixels does not fit on a page of {}", size.x, size.y,
                    settings.largestPage);
    const std::size_t sequences = (plan.merges() ? 1 : plan.runs.size()) + plan.variants.size();
    const double bytes = 4.0 * frames * size.x * size.y * static_cast<double>(sequences);
    if (bytes > kMostBytes) {
        throw Error("{:.0f} frames of {:.0f} × {:.0f} pixels would take {:.0f} MiB; the limit is {:.0f}", frames,
                    size.x, size.y, bytes / limits::kMebibyte, kMostBytes / limits::kMebibyte);
    }
}

// Sets the steps to look through. For a finite effect they are more than it needs.
void chooseTime(BakePlan& plan) {
    const BakeSettings& settings = plan.settings;
    plan.stepsAFrame = std::max(1, static_cast<int>(std::lround(60 / settings.fps)));
    plan.options = {.fps = settings.fps * static_cast<float>(plan.stepsAFrame), .workers = sharedWorkers()};
    const float length = lengthOf(plan.effect);
    plan.options.waitsForTriggers = !settings.phase.empty();
    plan.loops = plan.options.waitsForTriggers || (std::isinf(length) && settings.loops);
    double frames = std::ceil(double{std::isinf(length) ? 3 : length} * settings.fps) + 1;
    if (settings.length > 0)
        frames = std::min(std::isinf(length) ? HUGE_VAL : frames,
                          std::max(1.0, std::round(double{settings.length} * settings.fps)));
    if (plan.loops) {
        Loop loop = settings.phase.empty() ? makeLoop(plan.effect, settings.fps, settings.length)
                                           : makePhaseLoop(plan.effect, settings.fps, settings.phase);
        frames = loop.frames;
        plan.effect = std::move(loop.effect);
        plan.notes = std::move(loop.notes);
        plan.warnings = std::move(loop.warnings);
        plan.options.loopSteps = loop.frames * plan.stepsAFrame;
        plan.firstStep = loop.firstFrame * plan.stepsAFrame + loop.settling * plan.options.loopSteps;
    } else if (std::isinf(length)) {
        plan.notes.push_back(tr("This is the start of an endless effect, and does not loop."));
    } else if (settings.length > 0 && settings.length < length) {
        plan.warnings.push_back(tr("The effect lasts for up to {:.2f} s, and is cut short.", length));
    }
    if (settings.phase.empty() && !plan.effect.direction.phases.empty())
        plan.notes.push_back(tr("Each phase plays once. One can be baked by itself, as a loop."));
    findRuns(plan);
    checkSize(plan, frames, toVec2(settings.frameSize));
    plan.frames = static_cast<int>(frames);
}

std::vector<Vec2> centersIn(const DrawList& list) {
    std::vector<Vec2> centers;
    for (const Batch& batch : list.batches) {
        for (std::size_t i = 0; i < batch.count; ++i) centers.push_back(batch.quad(i).center);
    }
    return centers;
}

struct Seen {
    Rect bounds;
    double meanCount;  // of particles alive in a frame
};

// A finite effect is cut to the frames from its first particle to its last.
Seen playThrough(BakePlan& plan, const ProgressCallback& progress) {
    EffectPlayer player(compile(plan.effect), plan.options);
    DrawList list;
    ExtentFinder finder;
    const auto extentAt = [&](int step) {
        player.seek(step);
        player.draw(list);
        return finder.extentOf(list);
    };
    while (!seekToward(player, plan.firstStep)) progress(0);
    const auto latestStart = static_cast<int>(std::min(lengthOf(plan.effect), 120.f) * plan.options.fps);
    for (; !plan.loops && plan.firstStep < latestStart && !extentAt(plan.firstStep); ++plan.firstStep) progress(0);

    std::optional<Rect> bounds;
    std::vector<Vec2> first;
    int last = 0;
    double counted = 0;
    for (int frame = 0; frame < plan.frames; ++frame) {
        progress(static_cast<float>(frame) / static_cast<float>(plan.frames));
        if (const std::optional<Rect> extent = extentAt(plan.stepOf(frame))) {
            bounds = bounds.value_or(*extent).including(extent->min).including(extent->max);
            last = frame;
        }
        if (frame == 0) first = centersIn(list);
        counted += static_cast<double>(player.count());
    }
    if (!bounds) throw Error("it shows nothing");
    if (!plan.loops) {
        plan.frames = last + 1;
        return {*bounds, counted / plan.frames};
    }
    extentAt(plan.stepOf(plan.frames));
    if (!std::ranges::equal(first, centersIn(list), [](Vec2 a, Vec2 b) { return (a - b).length() < 0.01f; }))
        plan.warnings.push_back(
            tr("It does not loop exactly, so there is a jump after the last frame. More Particles may help."));
    return {*bounds, counted / plan.frames};
}

// How many particles are alive, on average, in the plan's frames.
double meanCount(const Effect& effect, const PlayOptions& options, const BakePlan& plan,
                 const ProgressCallback& progress) {
    EffectPlayer player(compile(effect), options);
    double sum = 0;
    for (int frame = 0; frame < plan.frames; ++frame) {
        do progress(1);
        while (!seekToward(player, plan.stepOf(frame)));
        sum += static_cast<double>(player.count());
    }
    return sum / plan.frames;
}

// A loop has room for every birth, where the effect itself may turn many away.
void compareWithLive(BakePlan& plan, const Effect& effect, double looped, const ProgressCallback& progress) {
    PlayOptions once = plan.options;
    once.loopSteps = 0;
    const double live = meanCount(effect, once, plan, progress);

    if (std::max(live, looped) > 1.5 * std::min(live, looped) + 5)
        plan.warnings.push_back(tr("The loop has about {:.0f} particles alive, and the effect {:.0f}.", looped, live));
}

// They take the original's frames, and the bounds of all. Returns those.
Rect addVariants(BakePlan& plan, const Effect& effect, Rect bounds, const ProgressCallback& progress) {
    BakeSettings settings = plan.settings;
    if (plan.loops && settings.phase.empty()) settings.length = static_cast<float>(plan.frames) / settings.fps;
    for (const Variant& variant : effect.direction.variants) {
        BakePlan own{.settings = settings, .effect = withVariant(effect, variant.name)};
        chooseTime(own);
        const Rect seen = playThrough(own, progress).bounds;
        bounds = bounds.including(seen.min).including(seen.max);
        plan.frames = std::max(plan.frames, own.frames);
        plan.variants.emplace_back(variant.name, std::move(own.effect));
    }
    return bounds;
}

// The largest, up to 1, at which a sheet's frames fit on one page.
float usualScale(const BakePlan& plan, Vec2 extent) {
    const BakeSettings& settings = plan.settings;
    if (settings.isAnimation()) return std::min(1.f, kAnimationSide / std::max(extent.x, extent.y));
    const auto page = static_cast<float>(settings.largestPage - settings.padding);
    const float around = static_cast<float>(settings.padding) + 2 * kMargin + 2;
    float best = 0;
    for (int columns = 1; columns <= plan.frames; ++columns) {
        const int rows = (plan.frames + columns - 1) / columns;
        best = std::max(best, std::min((page / static_cast<float>(columns) - around) / extent.x,
                                       (page / static_cast<float>(rows) - around) / extent.y));
    }
    return std::clamp(std::floor(best * 100) / 100, std::min(1.f, 64 / std::max(extent.x, extent.y)), 1.f);
}

void chooseFrame(BakePlan& plan, Rect bounds) {
    BakeSettings& settings = plan.settings;
    plan.bounds = bounds;
    if (const std::optional<Rect> view = cameraView(plan.effect)) {
        const auto within = [&](Vec2 p) {
            return Vec2{std::clamp(p.x, view->min.x, view->max.x), std::clamp(p.y, view->min.y, view->max.y)};
        };
        bounds = {within(bounds.min), within(bounds.max)};
    }
    const Vec2 extent{std::max(1.f, bounds.size().x), std::max(1.f, bounds.size().y)};
    const bool sized = settings.frameSize != PixelSize{};
    Vec2 size = toVec2(settings.frameSize);
    if (settings.scale == 0 && sized) {
        settings.scale =
            std::min(std::max(1.f, size.x - kAround) / extent.x, std::max(1.f, size.y - kAround) / extent.y);
    } else if (settings.scale == 0) {
        settings.scale = isPixelArt(plan.effect) ? 1 : usualScale(plan, extent);
    }
    if (!sized) size = {std::ceil(extent.x * settings.scale + kAround), std::ceil(extent.y * settings.scale + kAround)};
    if (settings.supersampling == 0) {
        const float wanted =
            isPixelArt(plan.effect) && settings.scale >= 1 ? 1 : std::clamp(std::ceil(1 / settings.scale), 2.f, 4.f);
        settings.supersampling = static_cast<int>(std::clamp(2048 / std::max(size.x, size.y), 1.f, wanted));
    }
    checkSize(plan, plan.frames, size);
    settings.frameSize = {static_cast<int>(size.x), static_cast<int>(size.y)};

    const Vec2 anchor = anchorOf(plan.effect);
    const Vec2 fromMiddle = (anchor - bounds.center()) * settings.scale;
    plan.pivot = {std::round(size.x / 2 + fromMiddle.x), std::round(size.y / 2 - fromMiddle.y)};
    plan.camera = {anchor + Vec2{size.x / 2 - plan.pivot.x, plan.pivot.y - size.y / 2} * (1 / settings.scale),
                   settings.scale};
}

}  // namespace

bool BakePlan::merges() const {
    if (settings.isAnimation()) return !settings.isOpaque();
    if (runs.size() > 1) return settings.oneSheet || settings.alphaSheet;
    return settings.alphaSheet && std::ranges::count(runs, SheetBlend::Normal, &Run::blend) == 0;
}

bool seekToward(EffectPlayer& player, int step) {
    constexpr int kStride = 30;
    player.seek(std::min(step, player.frame() + kStride));
    return player.frame() == step;
}

bool isPixelArt(const Effect& effect) {
    return std::ranges::all_of(
        effect.layers, [](const Layer& layer) { return !layer.visible || layer.particles.extensions.looks.pixelArt; });
}

BakePlan shrunkBy(BakePlan plan, float share) {
    BakeSettings& settings = plan.settings;
    const Vec2 inside = (toVec2(settings.frameSize) - Vec2{kAround, kAround}) * share;
    settings.frameSize = {static_cast<int>(std::ceil(inside.x + kAround)),
                          static_cast<int>(std::ceil(inside.y + kAround))};
    settings.scale *= share;
    settings.supersampling = 0;
    chooseFrame(plan, plan.bounds);
    return plan;
}

BakePlan planBake(const Effect& effect, BakeSettings settings, const ProgressCallback& progress) {
    if (settings.fps > settings.mostFps()) throw Error("a GIF or a WebP plays at up to 50 frames a second");
    requireTextures(effect);
    settings.background = settings.background.value_or(effect.background);
    if (settings.powerOfTwo)
        settings.largestPage = static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.largestPage)));
    BakePlan plan{.settings = settings, .effect = effect};
    chooseTime(plan);
    const Seen seen = playThrough(plan, progress);
    const bool withVariants = settings.allVariants && settings.isAnimation();
    chooseFrame(plan, withVariants ? addVariants(plan, effect, seen.bounds, progress) : seen.bounds);
    if (plan.loops) compareWithLive(plan, effect, seen.meanCount, progress);
    plan.settings.length = static_cast<float>(plan.frames) / settings.fps;
    return plan;
}

}  // namespace mote
