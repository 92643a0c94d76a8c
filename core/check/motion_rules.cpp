#include <cmath>

#include "core/check/rules.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/game_code.h"
#include "core/transform/for_engine.h"

namespace mote {
namespace {

constexpr float kPlainToSee = 4;  // pt

// About how far a flip of -1 takes a particle from where it would be.
float flipDistance(const ParticleDescription& p) {
    const float life = p.longestLife();
    const bool allRound = std::abs(p.angle.variance) >= 180;
    if (p.mode == EmitterMode::Radius) {
        const RadiusMotion& motion = p.radiusMotion;
        const bool alike = allRound && motion.orbitSpeed.base == 0;
        return alike ? 0 : std::max(std::abs(motion.startRadius.base), std::abs(motion.endRadius.base));
    }
    const GravityMotion& motion = p.gravityMotion;
    const float push =
        motion.gravity.length() + std::abs(motion.radialAccel.base) + std::abs(motion.tangentialAccel.base);
    return (allRound ? 0 : std::abs(motion.speed.base)) * life + push * life * life / 2;
}

}  // namespace

void findFlip(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    if (p.yFlip == 1) return;
    const Fix reset = valueFix(tr("Set Flip to 1"), [](ParticleDescription& particles) { particles.yFlip = 1; });
    const Fix fold{tr("Move as in cocos2d-x, in every engine"), [](Layer layer) {
                       Losses ignored;
                       const bool named = std::exchange(layer.hasConfigName, false);
                       layer = withQuirksFolded(std::move(layer), ignored);
                       layer.hasConfigName = named;
                       return layer;
                   }};
    const bool moves = flipDistance(p) > kPlainToSee || (p.yFlip != -1 && p.gravityMotion.speed != Varied{});
    if (s.has(Quirk::IgnoresFlip)) {
        // Nobody means particles not to move.
        s.report(warningIf(moves && p.yFlip != 0), "yCoordFlipped",
                 tr("{} ignores a Flip of {}, so particles go another way than in cocos2d-x.", s.engine(), p.yFlip))
            .fixes = {p.yFlip == 0 ? reset : fold};
    } else if (p.yFlip == 0) {
        s.report(warningIf(moves), "yCoordFlipped",
                 p.mode == EmitterMode::Gravity
                     ? tr("{} multiplies all movement by this 0, so nothing moves.", s.engine())
                     : tr("{} multiplies heights by this 0, so the orbit is a line.", s.engine()))
            .fixes = {reset};
    } else if (s.shipsAsIs() && moves) {
        s.report(Severity::Note, "yCoordFlipped",
                 tr("Only cocos2d-x and Axmol act on a Flip of {}. Elsewhere particles go another way.", p.yFlip))
            .fixes = {fold};
    }
}

void findTruncation(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    if (!s.has(Quirk::TruncatesWithConfigName) || p.mode != EmitterMode::Radius) return;
    const RadiusMotion& meant = p.radiusMotion;
    const RadiusMotion& read = s.played.particles.radiusMotion;
    const bool becomesWord = read.endRadius.base == kSameAsStart && meant.endRadius.base != kSameAsStart;
    const float lag = std::abs(meant.orbitSpeed.base - read.orbitSpeed.base) * kRadPerDeg * p.longestLife() *
                      std::max(meant.startRadius.base, meant.endRadius.base);
    if (!becomesWord && lag < 1) return;
    const float was = becomesWord ? meant.endRadius.base : meant.orbitSpeed.base;
    const bool noticeable = lag > kPlainToSee && std::abs(was) < 10;
    s.report(warningIf(becomesWord || noticeable), becomesWord ? "minRadius" : "rotatePerSecond",
             tr("The file has a configName, so {} cuts {:g} to {:g}.", s.engine(), was, std::trunc(was)))
        .fixes = {{tr("Remove configName"), [](Layer layer) {
                       layer.hasConfigName = false;
                       return layer;
                   }}};
}

void findEndRadiusVariance(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    const Varied radius = p.radiusMotion.endRadius;
    if (!s.has(Quirk::IgnoresEndRadiusVariance) || p.mode != EmitterMode::Radius || radius.variance == 0 ||
        radius.base == kSameAsStart)
        return;
    s.report(warningIf(std::abs(radius.variance) >= kPlainToSee), "minRadiusVariance",
             tr("{} ignores this variance, so all particles end on one circle.", s.engine()))
        .fixes = {valueFix(
        tr("Set it to 0, for every engine"),
        [](ParticleDescription& particles) { particles.radiusMotion.endRadius.variance = 0; }, false)};
}

void findClampedMotion(RuleInput& s) {
    if (!s.has(Quirk::ClampsMotion)) return;
    const ParticleDescription& p = s.layer.particles;
    const auto dipsBelowZero = [](Varied value) { return value.base - std::abs(value.variance) < -1; };
    const bool orbits = p.mode == EmitterMode::Radius;
    const RadiusMotion& radii = p.radiusMotion;
    if (!(orbits ? dipsBelowZero(radii.startRadius) : dipsBelowZero(p.gravityMotion.speed))) return;
    s.report(Severity::Warning, orbits ? "maxRadius" : "speed",
             tr("Part of this range is below 0. {} makes that 0, so those particles stay at the emitter.", s.engine()))
        .fixes = {
        valueFix(tr("Keep the range above 0"), [](ParticleDescription& d) { d = withMotionAboveZero(d); }, false)};
}

void findPositionType(RuleInput& s) {
    const PositionType type = s.layer.particles.positionType;
    if (!s.has(Quirk::IgnoresPositionType) || type == PositionType::Free || !s.shipsAsIs()) return;
    s.report(Severity::Note, "positionType",
             tr("{} does not read this from the file. Unless the game's code sets it, particles stay behind when the "
                "emitter moves.",
                s.engine()))
        .forProgrammer = positionTypeCode(type, usualLanguage(s.effect.target), "effect");
}

void findSourcePosition(RuleInput& s) {
    if (!s.has(Quirk::IgnoresSourcePosition) || !s.shipsAsIs()) return;
    // Nearly every file has one, and every game places its effects. It is worth a word only to someone who has just
    // moved it.
    Findings ignored;
    if (layerOfPlistKeys(keysOf(*s.layer.source), ignored).particles.sourcePosition == s.layer.particles.sourcePosition)
        return;
    s.report(Severity::Note, "sourcePositionx",
             tr("{} ignores this. The effect stands where its node is put.", s.engine()));
}

}  // namespace mote
