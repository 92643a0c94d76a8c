#pragma once

#include "core/base/translation.h"
#include "core/check/checker.h"
#include "core/io/text/scalar.h"
#include "core/model/resolve.h"

// One function a fault. A warning means that the game visibly differs from what the author meant, or from cocos2d-x.
namespace mote {

// What a rule looks at.
struct Subject {
    const Effect& effect;
    const Layer& layer;
    const Checkup& checkup;
    ResolvedLayer played;  // by the target
    Scalars keys;          // of the file that the layer came from
    const std::stop_token& stop;
    Problems& problems;
    std::string_view rule{};
    int layerId = 0;

    Problem& report(Severity severity, std::string_view key, std::string message);

    bool has(Quirk quirk) const { return played.engine->has(quirk); }

    std::string_view engine() const { return played.engine->label; }

    bool isForeign() const { return checkup.format == Format::Pex || checkup.format == Format::Solar2d; }

    // Whether the game loads the very file. Anything else reaches it as an export, which is written afresh.
    bool shipsAsIs() const { return checkup.format == Format::Plist && layer.source && played.engine->playsPlists(); }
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
void findOpeningFaults(Subject& s);
void findFileForm(Subject& s);
void findNeededKeys(Subject& s);
void findMisreadNumbers(Subject& s);
void findMisspeltKeys(Subject& s);
void findLooseFlag(Subject& s);

// texture_rules.cpp
void findMissingTexture(Subject& s);
void findDamagedTexture(Subject& s);
void findTextureForm(Subject& s);
void findTextureName(Subject& s);
void findTextureConflict(Subject& s);
void findSharedTextureName(Subject& s);
void findStretchedTexture(Subject& s);

// colour_rules.cpp
void findInvisible(Subject& s);
void findGreyTexture(Subject& s);
void findInvalidBlend(Subject& s);
void findReplacedBlend(Subject& s);
void findStraightBlend(Subject& s);
void findHalo(Subject& s);
void findIdleFade(Subject& s);
void findColorRange(Subject& s);
void findColorStall(Subject& s);

// motion_rules.cpp
void findFlip(Subject& s);
void findTruncation(Subject& s);
void findEndRadiusVariance(Subject& s);
void findPositionType(Subject& s);
void findSourcePosition(Subject& s);

// count_rules.cpp
void findTooMany(Subject& s);
void findNothingEmitted(Subject& s);
void findEmissionRate(Subject& s);
void findShortBurst(Subject& s);
void findParticleExcess(Subject& s);
void findOverdrawExcess(Subject& s);
void findTextureExcess(Subject& s);

}  // namespace mote
