#include "core/io/formats/flat/key_edits.h"

#include <algorithm>

#include "core/io/formats.h"
#include "core/model/property.h"

namespace mote {
namespace {

Layer readValues(const Source& source) {
    Findings ignored;
    return layerFromScalars(infoOf(source.format).read(source.text), source.format, source.axes, ignored);
}

std::string savedText(const Layer& layer) {
    Losses ignored;
    const Changes edits = changesSince(*layer.source, layer, ignored);
    return edits.empty() ? layer.source->text : infoOf(layer.source->format).change(layer.source->text, edits);
}

}  // namespace

Changes changesSince(const Source& source, const Layer& layer, Losses& losses) {
    Losses already;
    const Layer opened = readValues(source);
    const Scalars before = scalarsOfLayer(opened, source.format, source.axes, already);
    Changes changes;
    Losses now;
    for (const auto& [key, value] : scalarsOfLayer(layer, source.format, source.axes, now)) {
        if (value.asReal() != before.at(key).asReal()) changes[key] = value;
    }
    std::ranges::copy_if(now, std::back_inserter(losses),
                         [&](const Loss& loss) { return std::ranges::find(already, loss) == already.end(); });
    if (opened.hasConfigName && !layer.hasConfigName) changes["configName"] = std::nullopt;
    return changes;
}

Scalars keysOf(const Layer& layer) {
    return layer.source ? infoOf(layer.source->format).read(savedText(layer)) : Scalars();
}

Layer withKeys(Layer layer, const Changes& changes) {
    if (!layer.source) return layer;
    const Source& old = *layer.source;
    const FormatInfo& format = infoOf(old.format);
    const std::string text = format.change(savedText(layer), changes);
    layer.source = Shared(makeSource(old.format, text, format.read(text), old.textureFingerprint, old.axes));
    const Layer read = readValues(*layer.source);
    for (const auto& [key, value] : changes) {
        if (const Property* property = propertyWithPlistKey(key)) property->set(layer, property->get(read));
    }
    return layer;
}

}  // namespace mote
