#include <algorithm>
#include <cmath>

#include "core/check/rules.h"
#include "core/io/game_code.h"
#include "core/model/property.h"
#include "core/model/property_field.h"
#include "core/transform/byte_fade.h"

namespace mote {
namespace {

using namespace factor;

constexpr std::string_view kSourceKey = "blendFuncSource";
constexpr std::string_view kDestinationKey = "blendFuncDestination";
constexpr float kLevel = 1.f / 255;

// What a texture's pixels amount to. All are from 0 to 1.
struct PixelStats {
    float mostAlpha = 0;
    float mostLight = 0;   // on black
    float softLight = 0;   // the share of its light that applying alpha once more would take
    float strayLight = 0;  // the mean light that alpha hides
};

PixelStats statsOf(const Image& image) {
    PixelStats stats;
    double light = 0;
    double soft = 0;
    double stray = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const float alpha = static_cast<float>(image.rgba[i + 3]) * kLevel;
        const float shade =
            static_cast<float>(std::max({image.rgba[i], image.rgba[i + 1], image.rgba[i + 2]})) * kLevel;
        stats.mostAlpha = std::max(stats.mostAlpha, alpha);
        stats.mostLight = std::max(stats.mostLight, alpha * shade);
        light += alpha * shade;
        soft += alpha * shade * (1 - alpha);
        stray += shade * (1 - alpha);
    }
    stats.softLight = light > 0 ? static_cast<float>(soft / light) : 0;
    stats.strayLight = static_cast<float>(stray * 4 / static_cast<double>(image.rgba.size()));
    return stats;
}

float mostOf(const VariedColor& color, std::size_t channel) {
    return std::clamp(color.base[channel] + std::abs(color.variance[channel]), 0.f, 1.f);
}

float brightnessOf(const VariedColor& color) {
    return std::max({mostOf(color, 0), mostOf(color, 1), mostOf(color, 2)});
}

float brightnessOf(const ParticleDescription& p) {
    return std::max(brightnessOf(p.startColor), brightnessOf(p.endColor));
}

float leastOpacity(const ParticleDescription& p) { return std::min(p.startColor.base[3], p.endColor.base[3]); }

float largest(Varied size) { return size.base + std::abs(size.variance); }

float endSizeOf(const ParticleDescription& p) {
    return largest(p.endSize.base == kSameAsStart ? p.startSize : p.endSize);
}

Fix blendFix(BlendPair pair, bool safe = true) {
    const BlendMode* mode = findBlendMode(pair);
    return valueFix(
        mode ? tr("Use the blend \"{}\"", tr(mode->label)) : tr("Use source alpha"),
        [pair](ParticleDescription& p) { p.blend = pair; }, safe);
}

// The pair that covers what is behind, with no rim, in this engine.
BlendPair coveringBlend(const RuleInput& s) { return s.has(Quirk::KeepsNormalBlend) ? kStraightBlend : kNormalBlend; }

}  // namespace

void findInvisible(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    const PixelStats stats = statsOf(*s.played.image);
    const bool keepsBackground = p.blend.destination == kOne || p.blend.destination == kOneMinusSourceAlpha;
    const bool needsAlpha = keepsBackground && (p.blend.source == kSourceAlpha || s.played.premultiplyColor);
    if (std::max(largest(p.startSize), endSizeOf(p)) <= 0) {
        s.report(Severity::Error, "startParticleSize", tr("The particles have no size, so nothing shows."));
    } else if (needsAlpha && std::max(mostOf(p.startColor, 3), mostOf(p.endColor, 3)) < kLevel) {
        s.report(Severity::Error, "startColorAlpha",
                 tr("The particles are clear from birth to death, so nothing shows."));
    } else if (needsAlpha && stats.mostAlpha == 0) {
        s.report(Severity::Error, "textureImageData", tr("Every pixel of the image is clear, so nothing shows."));
    } else if (p.blend.destination == kOne && (p.blend.source == kZero || brightnessOf(p) * stats.mostLight < kLevel)) {
        s.report(Severity::Error, kDestinationKey,
                 tr("This adds black to the screen, so nothing shows. Use a colour, or a blend that covers."))
            .fixes = {blendFix(coveringBlend(s), false)};
    }
}

void findGreyTexture(RuleInput& s) {
    const Image& image = *s.played.image;
    if (!s.shipsAsIs() || image.premultipliedOnLoad || !s.played.premultiplyTexture ||
        s.layer.particles.blend == kNormalBlend || statsOf(image).softLight < 0.2f)
        return;
    s.report(
        Severity::Warning, "textureImageData",
        tr("{} multiplies this grey image by its alpha and cocos2d-x does not, so it looks dimmer here.", s.engine()));
}

void findInvalidBlend(RuleInput& s) {
    const BlendPair written = s.layer.particles.blend;
    const BlendPair translated = fromCreatorNumbers(written);
    const BlendPair pair = s.has(Quirk::HasOwnBlendNumbers) ? translated : written;
    if (pair != translated && findBlendFactor(translated.source) && findBlendFactor(translated.destination)) {
        s.report(Severity::Warning, pair.source != translated.source ? kSourceKey : kDestinationKey,
                 tr("{}, {} is Cocos Creator's spelling of {}, {}. {} does not know it.", pair.source, pair.destination,
                    translated.source, translated.destination, s.engine()))
            .fixes = {valueFix(tr("Write it so that every engine agrees"),
                               [translated](ParticleDescription& p) { p.blend = translated; })};
        return;
    }
    const bool badSource = findBlendFactor(pair.source) == nullptr;
    const bool badDestination =
        findBlendFactor(pair.destination) == nullptr || pair.destination == kSourceAlphaSaturate;
    if (badSource || badDestination) {
        s.report(Severity::Warning, badSource ? kSourceKey : kDestinationKey,
                 tr("Phones do not take {} as this blend factor, so the look depends on what was drawn before.",
                    badSource ? pair.source : pair.destination))
            .fixes = {blendFix(coveringBlend(s), false), blendFix(kAdditiveBlend, false)};
    } else if (s.played.particles.blend == BlendPair{kZero, kZero}) {
        s.report(Severity::Warning, kSourceKey,
                 tr("Both blend factors are zero or absent, so each particle is a black square."))
            .fixes = {blendFix(coveringBlend(s), false), blendFix(kAdditiveBlend, false)};
    }
}

void findReplacedBlend(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    const BlendPair used = s.played.particles.blend;
    if (s.has(Quirk::ReplacesZeroFactors) && (p.blend.source == kZero || p.blend.destination == kZero)) {
        s.report(warningIf(p.blend != BlendPair{kZero, kZero}), p.blend.source == kZero ? kSourceKey : kDestinationKey,
                 tr("{} takes a blend factor of zero for none, and uses {}, {}.", s.engine(), used.source,
                    used.destination));
    }
    if (!s.has(Quirk::ForcesSourceAlpha) || used.source == p.blend.source || !findBlendFactor(p.blend.source)) return;
    const bool dims = statsOf(*s.played.image).softLight > 0.1f || leastOpacity(p) < 0.9f;
    if (p.blend.source == kOne && (!dims || brightnessOf(p) < 0.1f)) return;
    s.report(Severity::Warning, kSourceKey,
             tr("{} uses source alpha in place of this source factor, so the effect is darker than in cocos2d-x.",
                s.engine()))
        .forProgrammer = sourceFactorCode();
}

void findStraightBlend(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    if (!s.has(Quirk::PremultipliesNothing) || p.blend.source != kOne || p.blend.destination == kZero) return;
    const bool squares = s.played.image->premultipliedOnLoad && statsOf(*s.played.image).strayLight > 0.05f;
    const bool glows = p.blend == kNormalBlend && leastOpacity(p) < 0.75f;
    if ((!squares && !glows) || brightnessOf(p) < 0.1f) return;
    s.report(
         Severity::Warning, kSourceKey,
         tr("{} does not multiply colours by their opacity, so under this blend clear parts show and nothing fades.",
            s.engine()))
        .fixes = {blendFix({kSourceAlpha, p.blend.destination})};
}

void findHalo(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    if (p.blend != kStraightBlend || !s.played.premultiplyTexture) return;
    const PixelStats stats = statsOf(*s.played.image);
    const float darkening = stats.softLight * stats.mostLight * brightnessOf(p);
    if (darkening < 0.05f) return;
    // Where the source factor is forced, no pair is better.
    const bool curable = !s.has(Quirk::ForcesSourceAlpha);
    if (!curable && s.isMadeForTarget()) return;
    Problem& problem =
        s.report(warningIf(curable && darkening >= 0.15f), kSourceKey,
                 tr("{} applies the image's alpha twice under this blend, which leaves a dark rim.", s.engine()));
    if (curable) problem.fixes = {blendFix(kNormalBlend)};
}

void findIdleFade(RuleInput& s) {
    if (s.played.premultiplyColor) return;
    const ParticleDescription& p = s.played.particles;
    if (p.blend.source != kOne || (p.blend.destination != kOne && p.blend.destination != kOneMinusSourceColor)) return;
    const bool fades = p.startColor.base[3] - p.endColor.base[3] > 0.25f && p.endColor.base[3] < 0.25f;
    const Color& end = p.endColor.base;
    if (!fades || std::max({end[0], end[1], end[2]}) < 0.25f || endSizeOf(p) < 2) return;
    const Fix toBlack = valueFix(tr("Fade to black"), [](ParticleDescription& particles) {
        std::fill_n(particles.endColor.base.begin(), 3, 0);
        std::fill_n(particles.endColor.variance.begin(), 3, 0);
    });
    s.report(Severity::Warning, kSourceKey, tr("This blend ignores opacity, so particles do not fade: they pop out."))
        .fixes = {p.blend.destination == kOne ? blendFix(kAdditiveBlend) : toBlack};
}

void findDestinationAlpha(RuleInput& s) {
    const BlendPair pair = s.played.particles.blend;
    const auto readsAlpha = [](int number) {
        return number == kDestinationAlpha || number == kOneMinusDestinationAlpha;
    };
    if (!s.has(Quirk::HasClearBackBuffer) || (!readsAlpha(pair.source) && !readsAlpha(pair.destination))) return;
    s.report(Severity::Warning, readsAlpha(pair.source) ? kSourceKey : kDestinationKey,
             tr("This blend reads the screen's alpha, so it looks as it does here only on an opaque back buffer. {}'s "
                "may be clear.",
                s.engine()))
        .fixes = {valueFix(tr("Use the pair that looks so everywhere"),
                           [](ParticleDescription& p) { p.blend = onOpaque(p.blend); })};
}

void findSteppedFade(RuleInput& s) {
    const ColorSteps steps = s.played.engine->colorSteps;
    if (steps == ColorSteps::Exact || s.played.particles.blend.source != kSourceAlpha) return;
    const auto [leftOver, shareSeen] = fadeOutcome(s.played.particles, steps);
    const Fix fit{tr("Fit the fade to this engine"),
                  [steps](Layer layer) { return withColorsFitted(std::move(layer), steps); }, false};
    const auto fitted = [&] { return fadeOutcome(withColorsFitted(s.layer, steps).particles, steps); };
    if (leftOver > 0.1f) {
        Problem& problem = s.report(Severity::Warning, "finishColorAlpha",
                                    tr("{} rounds opacity to a byte after every frame, so this fade stops at up to "
                                       "{:.0f}%, and particles pop out.",
                                       s.engine(), leftOver * 100));
        if (fitted().leftOver < leftOver) problem.fixes = {fit};
    } else if (shareSeen < 0.75f && steps == ColorSteps::Truncated) {
        // No fade can last longer than 255 frames.
        if (s.isMadeForTarget() && fitted().shareSeen < 0.75f) return;
        s.report(Severity::Warning, "finishColorAlpha",
                 tr("{} rounds opacity down after every frame, so particles are clear after {:.0f}% of their life.",
                    s.engine(), shareSeen * 100))
            .fixes = {fit};
    }
}

void findColorRange(RuleInput& s) {
    if (!s.has(Quirk::OverflowsColors) && !s.has(Quirk::ColorsAreBytes)) return;
    using P = ParticleDescription;
    for (const auto& [field, member] :
         {std::pair(kField<&P::startColor>, &P::startColor), {kField<&P::endColor>, &P::endColor}}) {
        const Property& property = propertyWith(field);
        const std::vector<double> numbers = numbersOf(property.get(s.layer));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            // Clamping a channel itself is what cocos2d-x does too.
            const bool outside = s.has(Quirk::OverflowsColors) ? numbers[i] <= -kLevel || numbers[i] >= 1 + kLevel
                                                               : i >= 4 && numbers[i] < -0.05;
            if (!outside) continue;
            const auto mend = [i, color = member](ParticleDescription& p) {
                float& number = i < 4 ? (p.*color).base[i] : (p.*color).variance[i - 4];
                number = std::clamp(i < 4 ? number : std::abs(number), 0.f, 1.f);
            };
            s.report(Severity::Warning, property.plistKeys[i],
                     tr("{:g} is outside 0 to 1, so {} shows other colours than cocos2d-x.", numbers[i], s.engine()))
                .fixes = {valueFix(tr("Bring it within 0 to 1"), mend)};
        }
    }
}

void findColorStall(RuleInput& s) {
    const ParticleDescription& p = s.played.particles;
    if (s.played.engine->colorSteps != ColorSteps::Rounded) return;
    float stalled = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const float change = std::abs(p.endColor.base[i] - p.startColor.base[i]);
        if (change / kLevel < 0.5f * 60 * p.lifespan.base) stalled = std::max(stalled, change);
    }
    if (stalled < 0.1f) return;
    s.report(warningIf(stalled >= 0.3f), "particleLifespan",
             tr("A colour changes by under half a level a frame, which {} rounds away, so it never changes. Keep the "
                "lifespan under {:.1f} s.",
                s.engine(), stalled / kLevel / 30));
}

}  // namespace mote
