#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/cost.h"
#include "core/base/limits.h"
#include "core/check/rules.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/model/timing.h"
#include "core/transform/exact_burst.h"
#include "core/transform/for_engine.h"

namespace mote {
namespace {

constexpr float kFrame = 1.f / 60;

Cost costOf(const Effect& effect, StopToken stop) { return measureCost(effect, framesToMeasure(effect), 60, stop); }

Layer withoutRateKey(Layer layer) {
    if (!layer.source || layer.source->emissionRate == 0) return layer;
    return withKeys(std::move(layer), {{"emissionRate", std::nullopt}});
}

Fix burstFix(const RuleInput& s, std::string label, std::size_t count, bool safe) {
    const float shortest = s.has(Quirk::HidesFirstStepBurst) ? kShortestDrawnDuration : 0;
    return {std::move(label),
            [count, shortest](Layer layer) {
                layer.particles = emittingExactly(layer.particles, static_cast<int>(count), shortest);
                return withoutRateKey(std::move(layer));
            },
            safe};
}

}  // namespace

void findTooMany(RuleInput& s) {
    const auto limit = static_cast<std::size_t>(s.played.engine->mostParticles);
    const ParticleDescription& p = s.played.particles;
    if (limit == 0 || std::cmp_less_equal(p.maxParticles, limit)) return;
    const bool burst = p.duration != kEndless && p.duration < p.lifespan.base;
    const std::size_t most = burst ? birthsOf(s.played, 60) : static_cast<std::size_t>(p.maxParticles);
    if (most <= limit) return;
    const int pool = static_cast<int>(static_cast<std::size_t>(p.maxParticles) * limit / (most + (burst ? 1 : 0)));
    s.report(Severity::Error, "maxParticles",
             tr("Up to {} particles are alive at once. {} draws {} at most; past that it shows garbage or crashes.",
                most, s.engine(), limit))
        .fixes = {
        valueFix(tr("Lower Particles to {}", pool), [pool](ParticleDescription& d) { d.maxParticles = pool; })};
}

void findNothingEmitted(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    if (s.layer.particles.maxParticles < 0) return;
    if (p.maxParticles == 0) {
        s.report(Severity::Error, "maxParticles", tr("There is room for no particle, so nothing is emitted."));
    } else if (p.lifespan.base < 0 || p.longestLife() <= kFrame) {
        s.report(Severity::Error, "particleLifespan", tr("No particle lives long enough to be drawn."));
    } else if (p.duration != kEndless && birthsOf(s.played, 60) == 0) {
        s.report(Severity::Error, "duration",
                 tr("The emitter stops before its first particle is due, so nothing is emitted."))
            .fixes = {
            burstFix(s, tr("Emit exactly {}", p.maxParticles), static_cast<std::size_t>(p.maxParticles), false),
            valueFix(tr("Make it endless"), [](ParticleDescription& d) { d.duration = kEndless; }, false)};
    }
}

void findEmissionRate(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    const float written = s.layer.source ? s.layer.source->emissionRate : 0;
    const float derived = p.emissionRate();
    if (s.isMadeForTarget() || written <= 0 || !std::isfinite(derived) ||
        std::abs(written - derived) <= 0.02f * derived)
        return;
    const bool honoured = s.has(Quirk::ReadsEmissionRate);
    Problem& problem =
        s.report(warningIf(std::max(written, derived) > 1.2f * std::min(written, derived)), "emissionRate",
                 honoured ? tr("{} emits {:g} a second, as this key says. cocos2d-x ignores it, and emits {:.4g}.",
                               s.engine(), written, derived)
                          : tr("{} ignores this rate of {:g} a second, and emits Particles ÷ Lifespan: {:.4g}.",
                               s.engine(), written, derived));
    const int pool = static_cast<int>(std::clamp<float>(std::round(written * p.lifespan.base), 1, limits::kParticles));
    // Above its pool's own rate, an engine that reads the key is held back by the pool, so the author never saw that
    // many.
    problem.fixes = {{tr("Set Particles to {}, for that rate in every engine", pool),
                      [pool](Layer layer) {
                          layer.particles.maxParticles = pool;
                          return withoutRateKey(std::move(layer));
                      },
                      written < derived},
                     {tr("Remove the key"), withoutRateKey, false}};
}

void findHiddenBurst(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    if (!s.has(Quirk::HidesFirstStepBurst) || p.duration == kEndless || p.duration >= 2 * kFrame) return;
    const std::size_t born = birthsOf(s.played, 60);
    if (born == 0) return;
    const Fix prolong =
        valueFix(tr("Keep {} at every frame rate", born), [](ParticleDescription& d) { d = withBurstProlonged(d); });
    s.report(Severity::Error, "duration",
             p.duration < kFrame
                 ? tr("{} never draws an emitter that stops during its first frame, as this one does.", s.engine())
                 : tr("{} never draws an emitter that stops during its first frame, as this one does at 30 frames a "
                      "second.",
                      s.engine()))
        .fixes = {p.ownRate > 0 ? prolong : burstFix(s, prolong.label, born, true)};
}

void findShortBurst(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    // With a rate of its own, Particles is only a limit.
    if (s.isMadeForTarget() && p.extensions.emission.rate != kAutomaticRate) return;
    if (p.duration == kEndless || p.duration > 0.5f || p.lifespan.base <= kFrame || isExactBurst(p)) return;
    const auto asked = static_cast<std::size_t>(p.maxParticles);
    const std::size_t born = birthsOf(s.played, 60);
    if (born == 0 || born * 10 >= asked * 9) return;
    const std::size_t slow = birthsOf(s.played, 30);
    const std::size_t fast = birthsOf(s.played, 120);
    const bool steady = slow == born && fast == born;
    s.report(warningIf(p.duration < kFrame), "duration",
             steady ? tr("Only {} of the {} particles are emitted.", born, asked)
                    : tr("Only {} of the {} particles are emitted: {} at 30 frames a second, and {} at 120.", born,
                         asked, slow, fast))
        .fixes = {burstFix(s, steady ? tr("Keep {}", born) : tr("Keep {} at every frame rate", born), born, true),
                  burstFix(s, tr("Emit exactly {}", asked), asked, false)};
}

void findParticleExcess(RuleInput& s) {
    const int most = s.context.budget.particles;
    if (most <= 0) return;
    if (const std::size_t peak = costOf(s.effect, s.stop).peak.particles; peak > static_cast<std::size_t>(most))
        s.report(Severity::Warning, "maxParticles",
                 tr("Up to {} particles are alive at once. The budget is {}.", peak, most));
}

void findOverdrawExcess(RuleInput& s) {
    const float most = s.context.budget.overdraw;
    if (most <= 0) return;
    const PixelSize screen = screenOf(s.effect);
    if (const double screens = overdrawOf(costOf(s.effect, s.stop).peak, screen); screens > most) {
        s.report(Severity::Warning, "startParticleSize",
                 tr("The particles cover up to {:.2f} screens of {} × {}. The budget is {:g}.", screens, screen.width,
                    screen.height, most));
    }
}

void findTextureExcess(RuleInput& s) {
    const int most = s.context.budget.textureSide;
    const PixelSize size = s.played.image->size;
    if (most <= 0 || !s.layer.texture.image || std::max(size.width, size.height) <= most) return;
    s.report(Severity::Warning, "textureFileName",
             tr("The image is {} × {}. The budget is {} a side.", size.width, size.height, most));
}

}  // namespace mote
