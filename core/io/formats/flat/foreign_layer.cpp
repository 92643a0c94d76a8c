#include "core/io/formats/flat/foreign_layer.h"

#include "core/base/text.h"
#include "core/io/formats/flat/axes.h"

namespace mote {
namespace {

void spellOutSentinel(Varied& end, Varied start, std::string_view what, Losses& losses) {
    if (end.base != kSameAsStart) return;
    end = start;
    if (start.variance != 0)
        losses.push_back({tr("{0} \"same as start\": the start and end {0} now vary apart", lowercase(tr(what)))});
}

}  // namespace

void adoptForeign(ParticleDescription& p, Axes axes, Findings& findings) {
    p.yFlip = 1;
    p.gravityMotion.faceDirection = false;
    p.positionType = PositionType::Free;
    if (p.endSize.base == kSameAsStart) {
        p.endSize.base = 0;
        findings.push_back(
            {Severity::Note, "finishParticleSize",
             tr("In this format an end size of -1 does not mean \"same as start\": particles shrink to nothing.")});
    }
    if (p.radiusMotion.endRadius.base == kSameAsStart) p.radiusMotion.endRadius.base = 0;
    convertAxes(p, axes);
}

Scalars foreignKeysFor(const Layer& layer, Axes axes, Losses& losses, bool holdsGrouped,
                       void (*fit)(ParticleDescription& p, Losses& losses)) {
    Layer foreign = withQuirksFolded(layer, losses);
    ParticleDescription& p = foreign.particles;
    const bool orbits = p.mode == EmitterMode::Radius;
    spellOutSentinel(p.endSize, p.startSize, "Size", losses);
    if (orbits) spellOutSentinel(p.radiusMotion.endRadius, p.radiusMotion.startRadius, "Radius", losses);
    if (p.gravityMotion.faceDirection && !orbits) losses.push_back({"Face direction"});
    if (p.positionType == PositionType::Relative || (p.positionType == PositionType::Grouped && !holdsGrouped)) {
        losses.push_back({"particles that follow the emitter or its parent"});
    }
    if (p.blend == kNormalBlend && !profileOf(layer.madeFor).has(Quirk::KeepsNormalBlend)) {
        losses.push_back(
            {"fading under the Normal blend: this engine may not multiply colour by opacity as cocos2d-x does"});
    }
    fit(p, losses);
    convertAxes(p, axes);
    p.yFlip = axes == Axes::YUp ? 1 : -1;  // no engine reads it here, but editors do
    Scalars keys = plistKeysOf(foreign);
    keys.erase("rotationIsDir");
    keys.erase("positionType");
    return keys;
}

}  // namespace mote
