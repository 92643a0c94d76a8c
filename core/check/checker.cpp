#include "core/check/checker.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/check/rules.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/model/property.h"
#include "core/transform/for_engine.h"
#include "core/transform/nearest_plain.h"

namespace mote {
namespace {

enum class Scope {
    Effect,
    Layer,
    PlainLayer,
    Cocos,       // a plain layer, in a cocos engine; a mere note for a file that is meant for Starling or Solar2D
    CocosImage,  // the same, if it has its image
};

struct Rule {
    std::string_view id;
    Scope scope;
    void (*find)(RuleInput&);
};

// What will not load, then what draws nothing, then what looks different.
constexpr auto kRules = std::to_array<Rule>({
    {"opening", Scope::Effect, findOpeningFaults},
    {"file-form", Scope::Effect, findFileForm},
    {"broken-xml", Scope::Effect, findFileForm},
    {"text-encoding", Scope::Effect, findFileForm},
    {"texture-missing", Scope::Layer, findMissingTexture},
    {"texture-gpu", Scope::Layer, findGpuTexture},
    {"texture-damaged", Scope::Layer, findDamagedTexture},
    {"texture-form", Scope::Layer, findTextureForm},
    {"texture-name", Scope::Layer, findTextureName},
    {"needed-key", Scope::PlainLayer, findNeededKeys},
    {"blend-as-text", Scope::PlainLayer, findBlendAsText},
    {"too-many", Scope::Cocos, findTooMany},
    {"nothing-emitted", Scope::PlainLayer, findNothingEmitted},
    {"hidden-burst", Scope::PlainLayer, findHiddenBurst},
    {"invisible", Scope::PlainLayer, findInvisible},
    {"overridden", Scope::Effect, findOverride},
    {"misread-number", Scope::Layer, findMisreadNumbers},
    {"misspelt-key", Scope::Layer, findMisspeltKeys},
    {"texture-conflict", Scope::Layer, findTextureConflict},
    {"texture-shared-name", Scope::Layer, findSharedTextureName},
    {"texture-stretched", Scope::CocosImage, findStretchedTexture},
    {"texture-grey", Scope::CocosImage, findGreyTexture},
    {"blend-invalid", Scope::Layer, findInvalidBlend},
    {"blend-replaced", Scope::CocosImage, findReplacedBlend},
    {"blend-straight", Scope::CocosImage, findStraightBlend},
    {"blend-halo", Scope::CocosImage, findHalo},
    {"blend-no-fade", Scope::PlainLayer, findIdleFade},
    {"blend-destination-alpha", Scope::PlainLayer, findDestinationAlpha},
    {"flip", Scope::Cocos, findFlip},
    {"emission-rate", Scope::Cocos, findEmissionRate},
    {"short-burst", Scope::Cocos, findShortBurst},
    {"truncated", Scope::Cocos, findTruncation},
    {"end-radius-variance", Scope::Cocos, findEndRadiusVariance},
    {"clamped", Scope::PlainLayer, findClampedMotion},
    {"loose-flag", Scope::PlainLayer, findLooseFlag},
    {"colour-range", Scope::Cocos, findColorRange},
    {"colour-stall", Scope::Cocos, findColorStall},
    {"colour-steps", Scope::Cocos, findSteppedFade},
    {"position-type", Scope::PlainLayer, findPositionType},
    {"source-position", Scope::PlainLayer, findSourcePosition},
    {"budget-particles", Scope::Effect, findParticleExcess},
    {"budget-overdraw", Scope::Effect, findOverdrawExcess},
    {"budget-texture", Scope::Layer, findTextureExcess},
});

bool covers(Scope scope, const RuleInput& s) {
    if (scope == Scope::Effect) return s.layer.id == s.effect.layers[0].id;
    if (scope == Scope::CocosImage && !s.layer.texture.image) return false;
    return s.layer.visible && (scope == Scope::Layer || !s.played.extended);
}

void checkLayer(const Effect& effect, const Layer& layer, const CheckContext& context, StopToken stop,
                Problems& problems) {
    const EngineProfile& engine = profileOf(isExtended(layer, effect) ? kMoteRules : effect.target);
    const Layer shipped =
        isShownAdapted(layer, engine) ? adaptedFor(withNumbersWithin(layer, limits::kMagnitude), engine) : layer;
    RuleInput subject{effect, shipped, context, resolve(shipped, effect), keysOf(layer), stop, problems};
    for (const Rule& rule : kRules) {
        if (!covers(rule.scope, subject) || stop.isStopped()) continue;
        subject.rule = rule.id;
        subject.layerId = rule.scope == Scope::Effect ? 0 : layer.id;
        const std::size_t earlier = problems.size();
        rule.find(subject);
        if (rule.scope < Scope::Cocos || !subject.isForeign()) continue;
        for (Problem& problem : std::span(problems).subspan(earlier)) problem.severity = Severity::Note;
    }
}

bool hasSame(const Problems& problems, const Finding& finding) {
    return std::ranges::any_of(problems, [&](const Problem& other) { return isSameFault(other, finding); });
}

Effect withFixIfPossible(const Effect& effect, const Problem& problem, const Fix& fix) try {
    return withFix(effect, problem, fix);
} catch (const Error&) {
    return effect;
}

// The export dialog lists how the nearest plists differ. Here, only those that the game cannot play count.
void checkNearestPlain(const Effect& effect, CheckContext context, StopToken stop, Problems& problems) {
    const Effect exported = nearestPlain(effect);
    context.budget = {};
    Problems found;
    for (const Layer& layer : exported.layers) checkLayer(exported, layer, context, stop, found);
    for (Problem& problem : found) {
        if (problem.severity != Severity::Error || hasSame(problems, problem)) continue;
        problem.message = tr("In an export: {}", problem.message);
        problem.fixes.clear();
        problems.push_back(std::move(problem));
    }
}

}  // namespace

Problem& RuleInput::report(Severity severity, std::string_view key, std::string message) {
    return problems.emplace_back(Problem{{severity, std::string(key), std::move(message), layerId, rule}});
}

std::vector<std::string_view> ruleIds() {
    std::vector<std::string_view> ids;
    std::ranges::transform(kRules, std::back_inserter(ids), &Rule::id);
    return ids;
}

bool isWorse(const Finding& a, const Finding& b) {
    if (a.severity != b.severity) return a.severity > b.severity;
    return std::ranges::find(kRules, a.rule, &Rule::id) < std::ranges::find(kRules, b.rule, &Rule::id);
}

Problems checkEffect(const Effect& effect, const CheckContext& context, StopToken stop) {
    Problems problems;
    for (const Layer& layer : effect.layers) checkLayer(effect, layer, context, stop, problems);
    if (profileOf(effect.target).playsPlists() && !isPlain(effect)) checkNearestPlain(effect, context, stop, problems);
    std::ranges::stable_sort(problems, isWorse);
    return problems;
}

Effect withFix(Effect effect, const Problem& problem, const Fix& fix) {
    for (Layer& layer : effect.layers) {
        if (layer.id == problem.layerId && fix.apply) layer = fix.apply(layer);
    }
    return effect;
}

void noteSideEffects(Problems& problems, Effect effect, CheckContext context, Target other) {
    effect.target = other;
    context.budget = {};
    const auto faultsOf = [&](const Effect& checked) {
        Problems faults = checkEffect(checked, context);
        std::erase_if(faults, [](const Problem& fault) { return fault.severity == Severity::Note; });
        return faults;
    };
    const Problems before = faultsOf(effect);
    for (Problem& problem : problems) {
        for (Fix& fix : problem.fixes) {
            const Problems after = faultsOf(withFixIfPossible(effect, problem, fix));
            const auto added = std::ranges::find_if(after, [&](const Problem& now) { return !hasSame(before, now); });
            if (added != after.end())
                fix.sideEffect = tr("\"{}\" would harm {}: {}", fix.label, profileOf(other).label, added->message);
        }
    }
}

// One at a time, since a fix may cure other problems, or bring one to light.
FixedEffect fixAll(Effect effect, CheckContext context) {
    context.budget = {};
    FixedEffect result{std::move(effect)};
    for (;;) {
        const Problems problems = checkEffect(result.effect, context);
        const auto next = std::ranges::find_if(problems, [&](const Problem& problem) {
            return problem.automaticFix() != nullptr && (!hasSame(result.fixed, problem) || problem.key.empty());
        });
        if (next == problems.end()) return result;
        result.effect = withFix(std::move(result.effect), *next, *next->automaticFix());
        result.fixed.push_back(*next);
        std::erase_if(context.opening, [&](const Finding& finding) { return isSameFault(finding, *next); });
    }
}

}  // namespace mote
