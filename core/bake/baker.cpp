#include "core/bake/baker.h"

#include <algorithm>
#include <cmath>

#include "core/bake/sheet_layout.h"
#include "core/bake/variant_grid.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/compile/compile.h"
#include "core/gl/renderer.h"
#include "core/image/image_edits.h"

namespace mote {
namespace {

std::vector<Color> shrunk(const std::vector<Color>& samples, PixelSize size, std::size_t side) {
    const auto width = static_cast<std::size_t>(size.width);
    const auto height = static_cast<std::size_t>(size.height);
    const float weight = 1 / static_cast<float>(side * side);
    std::vector<Color> pixels(width * height);
    for (std::size_t y = 0; y < height * side; ++y) {
        const Color* sample = &samples[y * width * side];
        for (std::size_t x = 0; x < width; ++x) {
            Color& pixel = pixels[y / side * width + x];
            for (std::size_t i = 0; i < side; ++i, ++sample) {
                for (std::size_t c = 0; c < 4; ++c) pixel[c] += std::min((*sample)[c], 1.f) * weight;
            }
        }
    }
    return pixels;
}

float drawnOver(float behind, const Color& pixel, std::size_t channel, SheetBlend blend) {
    const float through = blend == SheetBlend::Screen ? 1 - pixel[channel] : pixel[3];
    return std::min(1.f, pixel[channel] + through * behind);
}

Image toImage(const std::vector<Color>& pixels, PixelSize size, bool opaque) {
    Image image{.size = size, .rgba = std::vector<std::uint8_t>(pixels.size() * 4)};
    for (auto out = image.rgba.begin(); const Color& pixel : pixels) {
        const std::uint8_t alpha = opaque ? 255 : toByte(1 - pixel[3]);
        // By the alpha as it is stored, so that multiplying gives the light back.
        for (std::size_t c = 0; c < 3; ++c)
            *out++ = alpha == 0 ? 0 : toByte(pixel[c] * 255 / static_cast<float>(alpha));
        *out++ = alpha;
    }
    return opaque ? image : withColorsBled(std::move(image));
}

bool reachesEdge(const std::vector<Color>& pixels, PixelSize size, const std::vector<Color>& ground) {
    constexpr float kFaint = 2.f / 255;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += y == 0 || y == size.height - 1 ? 1 : std::max(1, size.width - 1)) {
            const auto i = static_cast<std::size_t>(y * size.width + x);
            if (!std::ranges::equal(pixels[i], ground[i], [](float a, float b) { return std::abs(a - b) < kFaint; }))
                return true;
        }
    }
    return false;
}

class Baker {
public:
    explicit Baker(BakePlan plan);

    bool isDone() const { return done_ == flipbook_.plan.frames; }
    float share() const { return static_cast<float>(done_) / static_cast<float>(flipbook_.plan.frames); }
    // Or only seeks toward it, if that is far.
    void bakeFrame();
    const Flipbook& flipbook() const { return flipbook_; }

private:
    // For each pixel: the light that a run adds, and the share of what is behind that it lets through.
    using Pixels = std::vector<Color>;

    Pixels drawOnGround(std::span<const Batch> batches);
    Pixels drawRun(const Run& run);
    Pixels merge(std::span<const Run> runs, std::span<const Pixels> drawn);

    Flipbook flipbook_;
    bool merges_;
    EffectPlayer player_;
    DrawList list_;
    Renderer renderer_;
    Framebuffer picture_{Framebuffer::Depth::Floats};
    Batch backdrop_;
    Pixels ground_;  // with no particle on it
    int done_ = 0;
};

Baker::Baker(BakePlan plan)
    : flipbook_{std::move(plan)},
      merges_(flipbook_.plan.merges()),
      player_(compile(flipbook_.plan.effect), flipbook_.plan.options) {
    for (const Run& run : flipbook_.plan.runs) flipbook_.sequences.push_back({run.blend});
    if (merges_) flipbook_.sequences = {{SheetBlend::Normal}};
    const BakeSettings& settings = flipbook_.plan.settings;
    if (settings.withBackdrop && settings.isOpaque()) showBackdrop(backdrop_, flipbook_.plan.effect.scene.backdrop);
    ground_ = drawOnGround({});
}

void Baker::bakeFrame() {
    const BakePlan& plan = flipbook_.plan;
    if (!seekToward(player_, plan.stepOf(done_))) return;
    player_.draw(list_);
    std::vector<Pixels> runs;
    std::ranges::transform(plan.runs, std::back_inserter(runs), [&](const Run& run) { return drawRun(run); });
    if (merges_) runs = {merge(plan.runs, runs)};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        FrameSequence& sequence = flipbook_.sequences[i];
        const bool opaque = sequence.blend != SheetBlend::Normal || plan.settings.isOpaque();
        // A run that covers may add light too, where its colour is not multiplied by its alpha.
        if (!opaque && !merges_) runs[i] = merge({&plan.runs[i], 1}, {&runs[i], 1});
        sequence.frames.emplace_back(toImage(runs[i], plan.settings.frameSize, opaque));
    }
    ++done_;
}

Baker::Pixels Baker::drawOnGround(std::span<const Batch> batches) {
    const BakePlan& plan = flipbook_.plan;
    const BakeSettings& settings = plan.settings;
    const int side = settings.supersampling;
    const Camera camera{plan.camera.center, plan.camera.zoom * static_cast<float>(side)};
    picture_.begin({settings.frameSize.width * side, settings.frameSize.height * side},
                   settings.isOpaque() ? settings.background.value_or(Color{}) : Color{});
    renderer_.draw({&backdrop_, 1}, camera, picture_);
    renderer_.draw(batches, camera, picture_);
    return shrunk(picture_.readFloats(), settings.frameSize, static_cast<std::size_t>(side));
}

Baker::Pixels Baker::drawRun(const Run& run) {
    Pixels pixels = drawOnGround(std::span(list_.batches).subspan(run.firstBatch, run.batches));
    flipbook_.clipped = flipbook_.clipped || reachesEdge(pixels, flipbook_.plan.settings.frameSize, ground_);
    return pixels;
}

// Right on black. Light that is added must hide as much of what is behind as it is bright.
Baker::Pixels Baker::merge(std::span<const Run> runs, std::span<const Pixels> drawn) {
    Pixels merged(drawn[0].size());
    float worst = 0;
    for (std::size_t i = 0; i < merged.size(); ++i) {
        const auto over = [&](float behind, std::size_t channel) {
            for (std::size_t run = 0; run < runs.size(); ++run)
                behind = drawnOver(behind, drawn[run][i], channel, runs[run].blend);
            return behind;
        };
        Color& pixel = merged[i] = {over(0, 0), over(0, 1), over(0, 2), 1};
        for (std::size_t run = 0; run < runs.size(); ++run)
            pixel[3] *= runs[run].blend == SheetBlend::Normal ? drawn[run][i][3] : 1;
        pixel[3] = std::min(pixel[3], 1 - std::max({pixel[0], pixel[1], pixel[2]}));
        for (std::size_t channel = 0; pixel[3] < 1 && channel < 3; ++channel) {
            for (const float behind : {0.5f, 1.f})
                worst = std::max(
                    worst, std::abs(over(behind, channel) - drawnOver(behind, pixel, channel, SheetBlend::Normal)));
        }
    }
    flipbook_.error = std::max<int>(flipbook_.error, toByte(worst));
    return merged;
}

Flipbook drawFrames(BakePlan plan, const ProgressCallback& progress) {
    Baker baker(std::move(plan));
    for (; !baker.isDone(); baker.bakeFrame()) progress(baker.share());
    return baker.flipbook();
}

Flipbook drawWithVariants(BakePlan plan, const ProgressCallback& progress) {
    std::vector<std::pair<std::string, Effect>> shown = std::exchange(plan.variants, {});
    shown.insert(shown.begin(), {tr("Original"), plan.effect});
    VariantGrid grid(plan, shown.size());
    const auto count = static_cast<float>(shown.size());
    Flipbook all{.plan = plan};
    for (float done = 0; const auto& [name, effect] : shown) {
        BakePlan own = plan;
        own.effect = effect;
        const Flipbook tile = drawFrames(std::move(own), partOf(progress, done / count, (done + 1) / count));
        grid.add(name, tile.sequences[0].frames);
        all.clipped = all.clipped || tile.clipped;
        all.error = std::max(all.error, tile.error);
        ++done;
    }
    all.sequences = {{SheetBlend::Normal, grid.takeFrames()}};
    return all;
}

// The first bake only tells how much of each frame can be trimmed.
Flipbook drawWithinMemory(BakePlan plan, const ProgressCallback& progress) {
    const double budget = double{plan.settings.memory} * limits::kMebibyte;
    Flipbook flipbook = drawFrames(plan, partOf(progress, 0, 0.7f));
    if (pageBytesOf(flipbook) <= budget) return flipbook;
    if (isPixelArt(plan.effect)) {
        throw Error(
            "its pixel art takes {:.2f} MiB, and would blur at a smaller size; lower the frame rate or the length",
            pageBytesOf(flipbook) / limits::kMebibyte);
    }
    for (float margin = 1; pageBytesOf(flipbook) > budget; margin = 0.97f) {
        plan = shrunkBy(std::move(plan), margin * shareThatFits(flipbook, budget));
        flipbook = drawFrames(plan, partOf(progress, 0.7f, 1));
    }
    flipbook.plan.notes.push_back(
        tr("It is baked at {:.0f}% to fit {:g} MiB, and the game scales it back up. Fewer frames would be sharper.",
           100 * plan.settings.scale, plan.settings.memory));
    return flipbook;
}

}  // namespace

Flipbook bake(BakePlan plan, const ProgressCallback& progress) {
    if (!plan.variants.empty()) return drawWithVariants(std::move(plan), progress);
    const bool hasBudget = plan.settings.memory > 0 && !plan.settings.isAnimation();
    return (hasBudget ? drawWithinMemory : drawFrames)(std::move(plan), progress);
}

}  // namespace mote
