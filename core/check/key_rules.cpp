#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/check/rules.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/io/formats/flat/misreadings.h"
#include "core/model/property.h"

namespace mote {
namespace {

Fix keyFix(std::string label, const Changes& changes) {
    return {std::move(label), [changes](Layer layer) { return withKeys(std::move(layer), changes); }};
}

// Removing a key first keeps its old element from holding the new value.
Fix rewriteFix(std::string label, const Changes& changes) {
    Changes removals = changes;
    for (auto& [key, value] : removals) value.reset();
    return {std::move(label), [=](Layer layer) { return withKeys(withKeys(std::move(layer), removals), changes); }};
}

void reportMisreadings(RuleInput& s, const std::string& label) {
    // The several emitters of a Solar2D scene keep no source, so what was found on opening is all there is.
    for (const Finding& finding : s.context.opening) {
        if (!s.layer.source && finding.rule == s.rule && finding.layerId == s.layerId) s.problems.push_back({finding});
    }
    for (const Misreading& misreading : findMisreadings(s.keys, s.layer)) {
        if (misreading.finding.rule != s.rule) continue;
        Problem& problem = s.problems.emplace_back(Problem{misreading.finding});
        if (!misreading.meant.empty()) problem.fixes = {keyFix(label, misreading.meant)};
    }
}

// As JavaScript's parseFloat() sees it.
bool startsAsNumber(const Scalar& value) {
    std::string_view text = trimmed(value.text);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("+-.")));
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

// Whether the engine would compute with NaN.
bool givesNaN(const RuleInput& s, const Property& property, std::string_view key) {
    if (!property.appliesTo(s.layer) || property.keyNeed == KeyNeed::None) return false;
    // As a byte, NaN is 0.
    if (std::holds_alternative<VariedColor>(property.defaultValue())) return false;
    if (key == "minRadiusVariance" && s.has(Quirk::IgnoresEndRadiusVariance)) return false;
    const auto found = s.keys.find(key);
    if (s.has(Quirk::NeedsEveryElement)) {
        constexpr auto kOptional =
            std::to_array<std::string_view>({"duration", "minRadiusVariance", "sourcePositionx", "sourcePositiony"});
        return found == s.keys.end() && std::ranges::count(kOptional, key) == 0;
    }
    if (found == s.keys.end()) return s.has(Quirk::NeedsEveryKey) && property.keyNeed != KeyNeed::NumberIfPresent;
    const Scalar& value = found->second;
    const bool falsy = value.kind == Scalar::Kind::False || (value.kind != Scalar::Kind::True && value.text.empty());
    return !startsAsNumber(value) && (s.has(Quirk::NeedsEveryKey) || !falsy);
}

}  // namespace

void findOpeningFaults(RuleInput& s) {
    for (const Finding& finding : s.context.opening) {
        if (finding.rule == s.rule && !finding.key.starts_with("texture")) s.problems.push_back({finding});
    }
}

void findFileForm(RuleInput& s) {
    const bool inDoubt = std::ranges::any_of(s.context.opening, &Finding::encodingInDoubt);
    for (const Finding& finding : s.context.opening) {
        if (finding.rule != s.rule) continue;
        const Fix save{tr(inDoubt ? "Save it as well-formed XML" : "Save it as well-formed UTF-8"), nullptr};
        const Fix choose{.label = tr("Choose the encoding…"), .apply = nullptr, .safe = false, .asksEncoding = true};
        Problem& problem = s.problems.emplace_back(Problem{finding, {finding.encodingInDoubt ? choose : save}});
        if (!s.has(Quirk::ParsesLikeABrowser) || s.isForeign()) continue;
        if (s.rule == "broken-xml") problem.severity = Severity::Error;
        if (s.rule == "text-encoding" && !inDoubt) problem.severity = Severity::Note;
    }
}

void findMisreadNumbers(RuleInput& s) { reportMisreadings(s, tr("Write the number that was meant")); }

void findMisspeltKeys(RuleInput& s) { reportMisreadings(s, tr("Correct the spelling")); }

void findNeededKeys(RuleInput& s) {
    if (!s.shipsAsIs() || (!s.has(Quirk::NeedsNumbers) && !s.has(Quirk::NeedsEveryElement))) return;
    const Scalars read = plistKeysOf(s.layer);
    std::vector<std::string_view> keys;
    Changes changes;
    bool fatal = false;
    for (const Property& property : properties()) {
        for (const std::string_view key : property.plistKeys) {
            if (!givesNaN(s, property, key)) continue;
            keys.push_back(key);
            changes.emplace(key, read.find(key)->second);
            fatal = fatal || property.group != Group::Spin;
        }
    }

    // A spin that is no number counts as none.
    const bool spins = s.layer.particles.startSpin != Varied{} || s.layer.particles.endSpin != Varied{};
    if (keys.empty() || (!fatal && !spins)) return;
    const std::string listed = fmt::format("{}", fmt::join(keys, ", "));
    Problem& problem =
        fatal ? s.report(Severity::Error, keys[0],
                         tr("{} needs a number for {}, or it draws nothing or the wrong thing.", s.engine(), listed))
              : s.report(Severity::Warning, keys[0],
                         tr("{} needs a number for {}, or nothing spins.", s.engine(), listed));
    problem.fixes = {rewriteFix(tr("Write the numbers that cocos2d-x assumes"), changes)};
}

void findBlendAsText(RuleInput& s) {
    if (!s.shipsAsIs() || !s.has(Quirk::NeedsNumericBlend)) return;
    const Scalars read = plistKeysOf(s.layer);
    Changes changes;
    for (const char* key : {"blendFuncDestination", "blendFuncSource"}) {
        const auto found = s.keys.find(key);
        if (found != s.keys.end() && found->second.kind == Scalar::Kind::String && !found->second.text.empty())
            changes.emplace(key, read.at(key));
    }
    if (changes.empty()) return;
    s.report(Severity::Error, changes.rbegin()->first,
             tr("This blend factor is written as a string. {} converts only numbers, and draws nothing.", s.engine()))
        .fixes = {rewriteFix(tr("Write it as a number"), changes)};
}

void findLooseFlag(RuleInput& s) {
    const ParticleDescription& p = s.layer.particles;
    if (!s.layer.source || !s.layer.source->hasLooseFlag || !p.gravityMotion.faceDirection ||
        p.mode != EmitterMode::Gravity)
        return;
    const std::string text = excerpt(textAt(s.keys, "rotationIsDir"));
    const bool meansNo = text.empty() || lowercase(text) == "no" || lowercase(text) == "false";
    if (meansNo == s.has(Quirk::WantsExactFlags)) return;
    s.report(Severity::Warning, "rotationIsDir",
             meansNo ? tr("{} takes \"{}\" for yes, and turns each particle to its direction.", s.engine(), text)
                     : tr("{} takes \"{}\" for no, and does not turn particles to their direction.", s.engine(), text))
        .fixes = {
        keyFix(tr("Write it so that every engine agrees"), {{"rotationIsDir", Scalar::integer(meansNo ? 0 : 1)}})};
}

}  // namespace mote
