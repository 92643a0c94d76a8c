#pragma once

#include "core/base/translation.h"
#include "core/check/checker.h"
#include "core/compile/resolve.h"
#include "core/io/text/scalar.h"

// One function a fault. A warning means that the game visibly differs from what the author meant, or from cocos2d-x.
namespace mote {

// What a rule looks at.
struct RuleInput {
    const Effect& effect;
    const Layer& layer;  // as the target gets it
    const CheckContext& context;
    ResolvedLayer played;  // by the target
    Scalars keys;          // of the file that the layer came from
    StopToken stop;
    Problems& problems;
    std::string_view rule{};
    int layerId = 0;

    Problem& report(Severity severity, std::string_view key, std::string message);

    bool has(Quirk quirk) const { return played.engine->has(quirk); }

    std::string_view engine() const { return played.engine->label; }

    // Whether the file is for another kind of engine than the target.
    bool isForeign() const {
        return context.format->isExported() && !context.format->forCocos && !played.engine->loads(context.format->id);
    }

    // Whether the game loads the very file. Anything else reaches it as an export, which is written afresh.
    bool shipsAsIs() const { return layer.source && played.engine->loads(context.format->id); }

    // Whether its author saw it in the target, so that differing from cocos2d-x is no fault.
    bool isMadeForTarget() const { return layer.madeFor != kCocos2dX && layer.madeFor == played.engine->target; }
};

inline Severity warningIf(bool visible) { return visible ? Severity::Warning : Severity::Note; }

// A fix that changes only values.
template <class Change>
Fix valueFix(std::string label, Change change, bool safe = true) {
    return {std::move(label),
            [change](Layer layer) {
                change(layer.particles);
                return layer;
            },
            safe};
}

// key_rules.cpp
void findOpeningFaults(RuleInput& s);
void findFileForm(RuleInput& s);
void findNeededKeys(RuleInput& s);
void findMisreadNumbers(RuleInput& s);
void findMisspeltKeys(RuleInput& s);
void findLooseFlag(RuleInput& s);
void findBlendAsText(RuleInput& s);

// project_rules.cpp
void findOverride(RuleInput& s);
// Adds where else in the project the missing image is, and the fixes.
void offerImagesOfProject(const RuleInput& s, Problem& problem);

// texture_rules.cpp
void findMissingTexture(RuleInput& s);
void findGpuTexture(RuleInput& s);
void findDamagedTexture(RuleInput& s);
void findTextureForm(RuleInput& s);
void findTextureName(RuleInput& s);
void findTextureConflict(RuleInput& s);
void findSharedTextureName(RuleInput& s);
void findStretchedTexture(RuleInput& s);

// color_rules.cpp
void findInvisible(RuleInput& s);
void findGreyTexture(RuleInput& s);
void findInvalidBlend(RuleInput& s);
void findReplacedBlend(RuleInput& s);
void findStraightBlend(RuleInput& s);
void findHalo(RuleInput& s);
void findIdleFade(RuleInput& s);
void findColorRange(RuleInput& s);
void findColorStall(RuleInput& s);
void findSteppedFade(RuleInput& s);
void findDestinationAlpha(RuleInput& s);

// motion_rules.cpp
void findFlip(RuleInput& s);
void findTruncation(RuleInput& s);
void findEndRadiusVariance(RuleInput& s);
void findClampedMotion(RuleInput& s);
void findPositionType(RuleInput& s);
void findSourcePosition(RuleInput& s);

// count_rules.cpp
void findTooMany(RuleInput& s);
void findNothingEmitted(RuleInput& s);
void findEmissionRate(RuleInput& s);
void findHiddenBurst(RuleInput& s);
void findShortBurst(RuleInput& s);
void findParticleExcess(RuleInput& s);
void findOverdrawExcess(RuleInput& s);
void findTextureExcess(RuleInput& s);

}  // namespace mote
