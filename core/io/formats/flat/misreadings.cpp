#include "core/io/formats/flat/misreadings.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/model/property.h"

namespace mote {
namespace {

using Kind = Scalar::Kind;

std::optional<std::string> misreadNumber(const Scalar& value, const Property& property) {
    if (value.kind == Kind::True || value.kind == Kind::False) return std::nullopt;
    const Value like = property.defaultValue();
    if (std::holds_alternative<bool>(like)) return std::nullopt;
    const bool whole = holdsWholeNumbers(like);
    const double read = whole ? value.asInteger() : value.asReal();
    const std::optional<double> meant = value.asMeant();
    const std::string text = excerpt(trimmed(value.text));
    if (std::abs(read) > limits::kMagnitude) {
        return tr("\"{}\" is too large to simulate; Mote plays it as {:g}.", text,
                  std::copysign(limits::kMagnitude, read));
    }
    if (!meant) return tr("\"{}\" is not a number, and is read as {:g}.", text, read);
    if (std::abs((whole ? std::trunc(*meant) : *meant) - read) < 1e-6) return std::nullopt;
    return tr("\"{}\" is read as {:g}. It was probably meant as {:g}.", text, read, *meant);
}

Changes respelt(const std::string& key, const Scalar& value) {
    const std::optional<double> meant = value.asMeant();
    if (!meant || std::abs(*meant) > limits::kMagnitude) return {};
    return {{key, Scalar::real(static_cast<float>(*meant))}};
}

// A key that no property has, and that differs from `key` only in case or in its last few letters.
Scalars::const_iterator findMisspelling(const Scalars& scalars, std::string_view key) {
    const std::string wanted = lowercase(key);
    const std::size_t slack = wanted.size() / 7;
    return std::ranges::find_if(scalars, [&](const auto& entry) {
        const std::string other = lowercase(trimmed(entry.first));
        // The last letter is all that tells gravityx from gravityy.
        const bool namesAxis = (wanted.ends_with('x') || wanted.ends_with('y')) && !other.ends_with(wanted.back());
        return !namesAxis && other.size() + slack >= wanted.size() && other.size() <= wanted.size() + slack &&
               other.starts_with(wanted.substr(0, wanted.size() - slack)) &&
               propertyWithPlistKey(entry.first) == nullptr;
    });
}

}  // namespace

std::vector<Misreading> findMisreadings(const Scalars& scalars, const Layer& layer) {
    std::vector<Misreading> findings;
    for (const Property& property : properties()) {
        const Severity severity = property.appliesTo(layer) ? Severity::Warning : Severity::Note;
        for (const std::string_view name : property.plistKeys) {
            const std::string key(name);
            if (const auto found = scalars.find(key); found != scalars.end()) {
                if (auto message = misreadNumber(found->second, property))
                    findings.push_back(
                        {{severity, key, *message, layer.id, "misread-number"}, respelt(key, found->second)});
            } else if (const auto other = findMisspelling(scalars, key); other != scalars.end()) {
                findings.push_back(
                    {{other->second.asReal() != 0 ? severity : Severity::Note, key,
                      tr("The key \"{}\" is ignored. It was probably meant as \"{}\".", excerpt(other->first), key),
                      layer.id, "misspelt-key"},
                     other->second.kind == Kind::Other ? Changes()
                                                       : Changes{{other->first, std::nullopt}, {key, other->second}}});
            }
        }
    }
    return findings;
}

}  // namespace mote
