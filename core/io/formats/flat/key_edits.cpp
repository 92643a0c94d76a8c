#include "core/io/formats/flat/key_edits.h"

#include <algorithm>
#include <ranges>

#include "core/base/error.h"
#include "core/io/formats.h"
#include "core/io/text/text_encoding.h"
#include "core/model/property.h"

namespace mote {
namespace {

Layer readValues(const Source& source) {
    Findings ignored;
    return layerFromKeys(keysOf(source), *formatOf(source).flat, source.axes, ignored);
}

// As a save would leave it.
Source savedSource(const Layer& layer) {
    Losses ignored;
    Source source = *layer.source;
    const Changes edits = changesSince(source, layer, ignored);
    if (!edits.empty()) source.text = changedText(source, edits);
    return source;
}

}  // namespace

Changes changesSince(const Source& source, const Layer& layer, Losses& losses) {
    Losses already;
    const Layer opened = readValues(source);
    const Scalars before = formatOf(source).flat->keysFor(opened, source.axes, already);
    Changes changes;
    Losses now;
    for (const auto& [key, value] : formatOf(source).flat->keysFor(layer, source.axes, now)) {
        if (value.asReal() != before.at(key).asReal()) changes[key] = value;
    }
    std::ranges::copy_if(now, std::back_inserter(losses),
                         [&](const Loss& loss) { return std::ranges::find(already, loss) == already.end(); });
    if (opened.hasConfigName && !layer.hasConfigName) changes["configName"] = std::nullopt;
    return changes;
}

std::string changedText(const Source& source, const Changes& changes) {
    if (changes.empty()) return source.text;
    const FlatFormat& format = *formatOf(source).flat;
    std::string text = format.change(source.text, changes);
    if (source.guessedEncoding.empty()) return text;
    // With a stray byte in its name, a key is read as one that the writer cannot find.
    const Scalars meant =
        format.readKeys(format.change(convertText(source.text, source.guessedEncoding).text, changes));
    const Scalars written = format.readKeys(convertText(text, source.guessedEncoding).text);
    for (const std::string& name : std::views::keys(changes)) {
        const auto numberIn = [&](const Scalars& keys) {
            return keys.contains(name) ? std::optional(keys.at(name).asReal()) : std::nullopt;
        };
        if (numberIn(written) != numberIn(meant)) throw Error("its encoding is in doubt");
    }
    return text;
}

Scalars keysOf(const Layer& layer) try {
    return layer.source ? keysOf(savedSource(layer)) : Scalars();
} catch (const Error&) {
    return keysOf(*layer.source);  // it cannot be rewritten, which a save will say
}

Layer withKeys(Layer layer, const Changes& changes) {
    if (!layer.source) return layer;
    Source source = savedSource(layer);
    source.text = changedText(source, changes);
    layer.source = Shared(withUnreadValues(source, keysOf(source)));
    const Layer read = readValues(*layer.source);
    for (const auto& [key, value] : changes) {
        if (const Property* property = propertyWithPlistKey(key)) property->set(layer, property->get(read));
    }
    return layer;
}

}  // namespace mote
