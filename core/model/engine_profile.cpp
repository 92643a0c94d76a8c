#include "core/model/engine_profile.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace mote {
namespace {

using enum Quirk;

constexpr auto kProfiles = std::to_array<EngineProfile>({
    {.target = kCocos2dX,
     .label = "cocos2d-x",
     .version = "3.17",
     .wasRun = true,
     .evidence = "Checked against the running particle code of cocos2d-x 3.17.2.",
     .comparedWith = {"creator"},
     .generator = Generator::Cocos,
     .removal = Removal::CocosSwap,
     .quirks = {TruncatesWithConfigName, CrashesWithoutTexture, CapsQuads, IgnoresPositionType}},
    {.target = {"axmol"},
     .label = "Axmol",
     .version = "2.3",
     .evidence = "Modelled from the source of Axmol 2.3.1, and never checked against the running engine.",
     .generator = Generator::Cocos,
     .removal = Removal::CocosSwap,
     .quirks = {TruncatesWithConfigName, ReplacesInvalidFactors, PremultipliesAll, LacksTiff, CrashesWithoutTexture,
                CapsQuads, IgnoresPositionType}},
    {.target = {"creator"},
     .label = "Cocos Creator",
     .version = "3.8",
     .evidence = "Modelled from the source of Cocos Creator 3.8.5, and never checked against the running engine. What "
                 "its editor changes on import is not known.",
     .codeLanguage = "ts",
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .quirks = {IgnoresFlip, ReadsEmissionRate, WantsExactFlags, ColorsAreBytes, ReplacesZeroFactors, KeepsNormalBlend,
                PremultipliesNothing, KeepsAspect, CountsInDoubles, CapsLongFrames, AimsAtBirth, EmbedsOnlyPngAndTiff,
                KeepsTextureFolder, NeedsNumbers, StallsColors, IgnoresSourcePosition}},
    {.target = {"cocos2d-js"},
     .label = "Cocos2d-JS",
     .version = "3.17",
     .wasRun = true,
     .evidence = "Checked against Cocos2d-JS 3.17, running with WebGL in a browser.",
     .codeLanguage = "js",
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .quirks = {IgnoresFlip, IgnoresEndRadiusVariance, WantsExactFlags, ColorsAreBytes, ForcesSourceAlpha,
                PremultipliesAll, PrefersEmbedded, CountsInDoubles, EmbedsOnlyPngAndTiff, HasOwnDecoders,
                ParsesLikeABrowser, CachesByName, KeepsTextureFolder, NeedsEveryKey, NeedsNumbers, OverflowsColors,
                IgnoresPositionType}},
    {.target = kMoteRules,
     .label = "Mote",
     .evidence = "Mote's own rules, for a game that plays .mote.json: good random numbers, and no lost particles.",
     .generator = Generator::Hashed,
     .removal = Removal::KeepOrder,
     .quirks = {}},
});

}  // namespace

std::span<const EngineProfile> engineProfiles() { return kProfiles; }

const EngineProfile& profileOf(Target target) { return *std::ranges::find(kProfiles, target, &EngineProfile::target); }

const EngineProfile& profileNamed(std::string_view name) {
    std::string names;
    for (const EngineProfile& profile : kProfiles) {
        if (profile.target.name == name) return profile;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", profile.target.name);
    }
    throw Error("there is no target called \"{}\"; the targets are {}", name, names);
}

}  // namespace mote
