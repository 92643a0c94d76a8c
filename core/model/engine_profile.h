#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "core/base/geometry.h"
#include "core/model/source.h"
#include "core/model/values/engine_rules.h"

namespace mote {

// Names a row of engineProfiles().
struct Target {
    std::string_view name;  // on the command line and in .mote.json

    bool operator==(const Target&) const = default;
};

// The engine whose reading of a plist is the reference, and Mote's own rules.
constexpr Target kCocos2dX{"cocos2d-x"};
constexpr Target kMoteRules{"mote"};

// A way in which some engine treats a plist. docs/engines.md says what each does to the picture.
enum class Quirk {
    // The preview shows these.
    TruncatesWithConfigName,
    IgnoresFlip,
    ReadsEmissionRate,
    IgnoresEndRadiusVariance,
    WantsExactFlags,
    ColorsAreBytes,
    ReplacesZeroFactors,
    ReplacesInvalidFactors,
    KeepsNormalBlend,
    ForcesSourceAlpha,
    PremultipliesAll,
    PremultipliesNothing,
    KeepsAspect,
    PrefersEmbedded,
    CountsInDoubles,
    CapsLongFrames,
    AimsAtBirth,
    RoundsColors,
    HasOwnBlendNumbers,
    HasFewBlends,
    AlwaysPremultipliesColor,
    KeepsWidth,
    DecodesOnCanvas,
    PushesAtUnitDistance,
    EmitsOneFewer,
    OrbitsFollow,
    ClampsMotion,
    SharesColorVariance,
    IgnoresFaceDirection,
    // Only the checker knows of these.
    LacksTiff,
    EmbedsOnlyPngAndTiff,
    HasOwnDecoders,
    ParsesLikeABrowser,
    CachesByName,
    KeepsTextureFolder,
    CrashesWithoutTexture,
    NeedsEveryKey,
    NeedsNumbers,
    OverflowsColors,
    NeedsEveryElement,
    NeedsNumericBlend,
    HidesFirstStepBurst,
    EmbedsNothing,
    LacksZlibAndLzw,
    LoadsGpuTextures,
    FindsImagesByUuid,
    HasClearBackBuffer,
    IgnoresPositionType,
    IgnoresSourcePosition,
};

class Quirks {
public:
    constexpr Quirks(std::initializer_list<Quirk> quirks) {
        for (const Quirk quirk : quirks) bits_ |= std::uint64_t{1} << static_cast<int>(quirk);
    }

    constexpr Quirks with(Quirks more) const {
        more.bits_ |= bits_;
        return more;
    }

    constexpr bool contains(Quirk quirk) const { return (bits_ >> static_cast<int>(quirk) & 1) != 0; }

private:
    std::uint64_t bits_ = 0;
};

// All that differs between engines. The simulator and the checker have no other knowledge of them.
struct EngineProfile {
    Target target;
    std::string_view label;
    std::string_view version{};
    bool wasRun = false;                                     // tests hold the profile to the engine itself
    std::string_view evidence;                               // the same, in words
    std::array<std::string_view, 2> exportFormats{"plist"};  // ids of rows of formats(), the usual one first
    bool playsRuntimePrefabs = false;
    Axes axes = Axes::YDown;                // of an export, if its format may have any
    std::string_view codeLanguage = "cpp";  // the id of a row of codeLanguages()
    Target comparedWith = kCocos2dX;        // at first, side by side
    Generator generator;
    Removal removal;
    ColorSteps colorSteps = ColorSteps::Exact;
    int mostParticles = 0;  // alive at once; 0 if no limit is known
    Quirks quirks;

    bool has(Quirk quirk) const { return quirks.contains(quirk); }

    // Whether it multiplies an image by its alpha, given whether cocos2d-x does.
    bool premultiplies(bool premultipliedOnLoad) const {
        return !has(Quirk::PremultipliesNothing) && (premultipliedOnLoad || has(Quirk::PremultipliesAll));
    }

    // The sides of a particle with this image, as shares of its size.
    Vec2 proportionsOf(PixelSize image) const;

    // Whether it plays a layer's ownRate.
    bool takesRates() const { return has(Quirk::ReadsEmissionRate) || !playsPlists(); }

    bool loads(std::string_view format) const { return playsPlists() && std::ranges::count(exportFormats, format) > 0; }
    // Whether a game in it gets an export, as it does in all but Mote's own rules.
    bool playsPlists() const { return target != kMoteRules; }
};

// The versions that a Creator project may be for. The first stands in if it does not say.
constexpr Target kCreator{"creator"};
constexpr Target kTruncatingCreator{"creator-3.8.0"};
constexpr Target kCreator2{"creator-2.4"};

std::span<const EngineProfile> engineProfiles();
const EngineProfile& profileOf(Target target);

// `preferred`, if it loads exports in that format; otherwise the first that does, of which there must be one.
const EngineProfile& engineLoading(std::string_view format, Target preferred = kCocos2dX);

// Null if there is none.
const EngineProfile* findProfile(std::string_view name);
// Throws Error, listing the names, if there is none.
const EngineProfile& profileNamed(std::string_view name);

}  // namespace mote
