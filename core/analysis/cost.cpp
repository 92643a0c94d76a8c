#include "core/analysis/cost.h"

#include "core/analysis/survey.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/compile/compile.h"
#include "core/model/timing.h"
#include "core/sim/effect_player.h"
#include "core/sim/plain/emission_clock.h"

namespace mote {
namespace {

constexpr std::size_t kSamples = 1024;  // of a batch's quads

double coveredBy(const Batch& batch) {
    const std::size_t stride = batch.count / kSamples + 1;
    double area = 0;
    for (std::size_t i = 0; i < batch.count; i += stride)
        area += batch.areaOf(i) * static_cast<double>(std::min(stride, batch.count - i));
    const double scale = batch.transform.xAxis.length();
    area *= batch.kind == Batch::Kind::Strips ? scale : scale * scale;
    return std::isfinite(area) ? area * batch.style.proportions.x * batch.style.proportions.y : 0;
}

std::size_t textureBytesOf(const Effect& effect) {
    std::vector<TextureImage> counted;
    std::size_t bytes = 0;
    for (const Layer& layer : effect.layers) {
        const TextureImage& image = layer.texture.image;
        if (!layer.visible || !image || std::ranges::find(counted, image) != counted.end()) continue;
        counted.push_back(image);
        bytes += image->rgba.size();
    }
    return bytes;
}

void raisePeak(Peak& peak, const Peak& now) {
    peak.particles = std::max(peak.particles, now.particles);
    if (now.pixels > peak.pixels) peak = {peak.particles, now.pixels, now.frame};
}

}  // namespace

std::string describePeak(const Peak& peak, PixelSize screen) {
    const double screens = overdrawOf(peak, screen);
    return tr("{}, {:.{}f} screens", counted(peak.particles, "{} particle", "{} particles"), screens,
              screens < 0.1 ? 3 : 2);
}

std::string describeShares(CostShares shares) {
    std::string overdraw = tr("{:.0f}% of the overdraw", 100 * shares.overdraw);
    std::string particles = tr("{:.0f}% of the particles", 100 * shares.particles);
    if (shares.particles == 1) return overdraw;
    return shares.overdraw == 1 ? particles : fmt::format("{}, {}", overdraw, particles);
}

PixelSize screenOf(const Effect& effect) {
    const PixelSize chosen = effect.scene.screen;
    return chosen.width > 0 && chosen.height > 0 ? chosen : PixelSize{1280, 720};
}

int framesToMeasure(const Effect& effect, float fps) {
    float seconds = std::max(kEndlessSeconds, settlingTime(effect));
    for (const Layer& layer : effect.layers) seconds = std::max(seconds, 2 * layer.particles.longestLife());
    return static_cast<int>(std::min({lengthOf(effect), seconds, 60.f}) * fps) + 1;
}

Cost measureCost(const Effect& effect, int frames, float fps, StopToken stop) {
    Cost cost{.textureBytes = textureBytesOf(effect)};
    EffectPlayer player(compile(effect), {.fps = fps}, {}, stop);
    DrawList list;
    for (int frame = 0; frame <= frames && !stop.isStopped(); ++frame) {
        player.seek(frame);
        player.draw(list);
        double pixels = 0;
        for (const Batch& batch : list.batches) {
            const double covered = coveredBy(batch);
            raisePeak(cost.layers[batch.layerId], {batch.count, covered, frame});
            pixels += covered;
        }
        cost.counts.push_back(player.count());
        raisePeak(cost.peak, {player.count(), pixels, frame});
    }
    return cost;
}

std::size_t birthsOf(const ResolvedLayer& layer, float fps) {
    constexpr int kMostSteps = 1'000'000;
    const ParticleProgram p = compileParticles(layer);
    EmissionClock clock;
    std::size_t born = 0;
    for (int step = 0; step < kMostSteps && clock.isActive() && born < p.maxParticles; ++step)
        born += clock.take(p, 1 / fps, p.maxParticles - born);
    return born;
}

}  // namespace mote
