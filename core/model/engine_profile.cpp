#include "core/model/engine_profile.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace mote {
namespace {

using enum Quirk;

constexpr int kMostQuads = 10'922;  // 65,536 indices, six to a quad

constexpr Quirks kAllCreators{IgnoresFlip,          ReadsEmissionRate, WantsExactFlags,       ColorsAreBytes,
                              ReplacesZeroFactors,  KeepsNormalBlend,  PremultipliesNothing,  KeepsAspect,
                              CountsInDoubles,      CapsLongFrames,    AimsAtBirth,           PushesAtUnitDistance,
                              EmbedsOnlyPngAndTiff, NeedsNumbers,      IgnoresSourcePosition, FindsImagesByUuid};
constexpr Quirks kCreator3 = kAllCreators.with(
    {PrefersEmbedded, HasOwnBlendNumbers, DecodesOnCanvas, NeedsNumericBlend, HidesFirstStepBurst, LacksZlibAndLzw});
constexpr Quirks kBeyondCocos{IgnoresFlip, IgnoresFaceDirection, PushesAtUnitDistance, EmbedsNothing};

constexpr auto kProfiles = std::to_array<EngineProfile>({
    {.target = kCocos2dX,
     .label = "cocos2d-x",
     .version = "3.17",
     .wasRun = true,
     .evidence = "Checked against the running particle code of cocos2d-x 3.17.2.",
     .comparedWith = kCreator,
     .generator = Generator::Cocos,
     .removal = Removal::CocosSwap,
     .mostParticles = kMostQuads,
     .quirks = {TruncatesWithConfigName, CrashesWithoutTexture, IgnoresPositionType, LoadsGpuTextures}},
    {.target = {"axmol"},
     .label = "Axmol",
     .version = "2.3",
     .evidence = "Modelled from the source of Axmol 2.3.1, and never checked against the running engine.",
     .generator = Generator::Hashed,
     .removal = Removal::CocosSwap,
     .mostParticles = kMostQuads,
     .quirks = {TruncatesWithConfigName, ReplacesInvalidFactors, PremultipliesAll, LacksTiff, CrashesWithoutTexture,
                IgnoresPositionType, LoadsGpuTextures}},
    {.target = kCreator,
     .label = "Cocos Creator",
     .version = "3.8.5",
     .wasRun = true,
     .evidence = "Checked against recordings of the running engine of Cocos Creator 3.8.5. Its editor's import is "
                 "modelled from source.",
     .exportFormats = {"prefab", "plist"},
     .playsRuntimePrefabs = true,
     .codeLanguage = "ts",
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .colorSteps = ColorSteps::Rounded,
     .quirks = kCreator3.with({RoundsColors})},
    {.target = kTruncatingCreator,
     .label = "Cocos Creator 3.0 to 3.8.3",
     .wasRun = true,
     .evidence = "Checked against recordings of the running engine of Cocos Creator 3.8.0. The other versions, and the "
                 "editor's import, are modelled from source.",
     .exportFormats = {"prefab", "plist"},
     .codeLanguage = "ts",
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .colorSteps = ColorSteps::Truncated,
     .quirks = kCreator3},
    {.target = kCreator2,
     .label = "Cocos Creator 2.4",
     .evidence = "Modelled from published facts and real projects, and never checked against the running engine.",
     .codeLanguage = "js",
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .quirks = kAllCreators.with({CachesByName, KeepsTextureFolder})},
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
    {.target = {"starling"},
     .label = "Starling",
     .evidence = "Modelled from the source of its particle extension, and never checked against the running engine.",
     .exportFormats = {"pex"},
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .mostParticles = 16'383,
     .quirks = kBeyondCocos.with({KeepsNormalBlend, PremultipliesAll, AlwaysPremultipliesColor, KeepsWidth,
                                  EmitsOneFewer, OrbitsFollow, NeedsEveryElement, HasClearBackBuffer})},
    {.target = {"solar2d"},
     .label = "Solar2D",
     .evidence = "Modelled from its source, and never checked against the running engine.",
     .exportFormats = {"solar2d"},
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .quirks = kBeyondCocos.with({KeepsNormalBlend, PremultipliesAll, ClampsMotion})},
    {.target = {"urho3d"},
     .label = "Urho3D",
     .evidence = "Modelled from its source, and never checked against the running engine.",
     .exportFormats = {"pex"},
     .axes = Axes::Urho3d,
     .generator = Generator::Hashed,
     .removal = Removal::Swap,
     .quirks = kBeyondCocos.with({KeepsNormalBlend, PremultipliesNothing, HasFewBlends, SharesColorVariance})},
    {.target = kMoteRules,
     .label = "Mote",
     .evidence = "Mote's own rules, for a game that plays .mote.json: good random numbers, and no lost particles.",
     .generator = Generator::Hashed,
     .removal = Removal::KeepOrder,
     .quirks = {}},
});

}  // namespace

Vec2 EngineProfile::proportionsOf(PixelSize image) const {
    const Vec2 sides = toVec2(image);
    if (has(KeepsAspect)) return sides * (1 / std::max(sides.x, sides.y));
    return {1, has(KeepsWidth) ? sides.y / sides.x : 1};
}

std::span<const EngineProfile> engineProfiles() { return kProfiles; }

const EngineProfile& profileOf(Target target) { return *std::ranges::find(kProfiles, target, &EngineProfile::target); }

const EngineProfile* findProfile(std::string_view name) {
    const auto found = std::ranges::find(kProfiles, Target{name}, &EngineProfile::target);
    return found == kProfiles.end() ? nullptr : &*found;
}

const EngineProfile& engineLoading(std::string_view format, Target preferred) {
    if (profileOf(preferred).loads(format)) return profileOf(preferred);
    return *std::ranges::find_if(kProfiles, [&](const EngineProfile& engine) { return engine.loads(format); });
}

const EngineProfile& profileNamed(std::string_view name) {
    if (const EngineProfile* profile = findProfile(name)) return *profile;
    std::string names;
    for (const EngineProfile& profile : kProfiles)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", profile.target.name);
    throw Error("there is no target called \"{}\"; the targets are {}", name, names);
}

}  // namespace mote
