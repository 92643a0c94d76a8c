#include "core/io/formats/flat/flat_saving.h"

#include <fmt/ranges.h>

#include <set>

#include "core/base/text.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/texture_output.h"
#include "core/model/property_field.h"
#include "core/transform/nearest_plain.h"

namespace mote {
namespace {

// The keys of an imported file that no property reads.
std::vector<std::string> otherKeysOf(const Source& source) {
    Losses ignored;
    const Scalars own = formatOf(source).flat->keysFor({}, source.axes, ignored);
    std::vector<std::string> keys;
    for (const auto& [key, value] : keysOf(source)) {
        const bool known = propertyWithPlistKey(key) != nullptr || key.starts_with("textureFile") ||
                           key.starts_with("textureImage") || own.contains(key);
        if (!known) keys.push_back(excerpt(key));
    }
    return keys;
}

void listUnheld(const Layer& layer, bool hasManifest, SaveStyle style, Losses& losses) {
    for (const Property* feature : featuresOf(layer)) {
        losses.push_back({fmt::format("{}: {}", tr(feature->label),
                                      tr(feature->inPlist.empty() ? "is dropped" : feature->inPlist))});
    }
    for (const Property& property : properties()) {
        const bool held = property.reach == Reach::Plist || property.reach == Reach::Extension ||
                          (property.reach == Reach::Manifest && hasManifest);
        const bool expected = property.reach == Reach::Preview && style == SaveStyle::Portable;
        if (held || expected || !property.appliesTo(layer) || property.get(layer) == property.defaultValue()) continue;
        losses.push_back({std::string(property.label), property.reach != Reach::Preview});
    }
    if (!layer.unknownFields.empty()) losses.push_back({"fields of the .mote.json that Mote does not know", false});
}

Changes allValues(const Layer& layer, const Format& format, SaveStyle style, Losses& losses) {
    const Layer written = style == SaveStyle::Portable ? withQuirksFolded(layer, losses) : layer;
    const Scalars scalars = format.flat->keysFor(written, format.flat->axes, losses);
    Changes changes(scalars.begin(), scalars.end());
    if (!layer.particles.gravityMotion.faceDirection) changes.erase("rotationIsDir");
    if (written.hasConfigName && format.forCocos) changes["configName"] = Scalar::string(slug(layer.name));
    if (const auto others = layer.source ? otherKeysOf(*layer.source) : std::vector<std::string>(); !others.empty()) {
        losses.push_back(
            {tr("keys that Mote does not use: {}", excerpt(fmt::format("{}", fmt::join(others, ", ")))), false});
    }
    return changes;
}

void planLayer(const Layer& layer, const Path& path, const Format& format, SaveStyle style, SavePlan& plan) {
    const bool splices = style == SaveStyle::Plain && layer.source && layer.source->format == format.id;
    const Source* source = splices ? layer.source.get() : nullptr;
    Changes changes = source ? changesSince(*source, layer, plan.losses) : allValues(layer, format, style, plan.losses);
    changes.merge(planTexture(layer.texture, source, path, format, style, plan));

    const std::string_view text = source ? source->text : format.flat->blank;
    plan.files.push_back({path, changes.empty() ? std::string(text) : format.flat->change(text, changes)});
    plan.emitters.push_back({path, layer});

    if (style == SaveStyle::Portable && format.forCocos && layer.particles.positionType != PositionType::Free) {
        plan.notes.push_back(tr(
            "cocos2d-x ignores positionType: call setPositionType(ParticleSystem::PositionType::{}) on {}",
            layer.particles.positionType == PositionType::Grouped ? "GROUPED" : "RELATIVE", toText(path.filename())));
    }
}

Json manifestEntry(const Layer& layer, const std::string& file, const Format& format) {
    // The manifest's axes are those of the files that it lists.
    const float up = format.flat->axes == Axes::YUp ? 1 : -1;
    return {{"name", layer.name},
            {"file", file},
            {"visible", layer.visible},
            {"delay", jsonNumber(layer.delay)},
            {"offset", {{"x", jsonNumber(layer.offset.x)}, {"y", jsonNumber(layer.offset.y * up)}}},
            {"positionType", propertyToJson(propertyOf<&ParticleDescription::positionType>(), layer)}};
}

void planLayers(const Effect& effect, const Path& path, const Format& format, SaveStyle style, SavePlan& plan) {
    Json entries = Json::array();
    std::set<std::string> stems;
    for (const Layer& layer : effect.layers) {
        const std::size_t earlier = plan.losses.size();
        if (const Layer* parent = parentOf(effect, layer)) {
            plan.losses.push_back({tr("dropped whole, since only {} makes it emit", excerpt(parent->name))});
        } else if (layer.visible || style == SaveStyle::Plain) {
            std::string stem = slug(layer.name);
            for (int copy = 2; !stems.insert(stem).second; ++copy) stem = fmt::format("{}-{}", slug(layer.name), copy);
            const std::string name = fmt::format("{}-{}{}", stemOf(path), stem, format.extension);
            listUnheld(layer, true, style, plan.losses);
            const Layer plain = nearestPlain(layer);
            planLayer(plain, path.parent_path() / toPath(name), format, style, plan);
            entries.push_back(manifestEntry(plain, name, format));
        } else {
            plan.losses.push_back({tr("the hidden layer {}", excerpt(layer.name)), false});
        }
        for (Loss& loss : std::span(plan.losses).subspan(earlier)) {
            if (loss.showsInGame) loss.what = fmt::format("{}: {}", excerpt(layer.name), tr(loss.what));
        }
    }
    if (entries.empty()) throw Error("every layer is hidden or a sub-emitter, so there is nothing to export");
    constexpr std::array<std::string_view, 5> kOrder{"version", "name", "file", "offset", "delay"};
    plan.files.push_back({path.parent_path() / toPath(stemOf(path) + ".manifest.json"),
                          printJson({{"version", 1}, {"name", effect.name}, {"emitters", entries}}, kOrder)});
}

}  // namespace

SavePlan planFlatFiles(const Effect& effect, const Path& path, SaveStyle style, const Format& format) {
    SavePlan plan;
    if (effect.layers.size() == 1) {
        listUnheld(effect.layers[0], false, style, plan.losses);
        const Layer plain = nearestPlain(effect.layers[0]);
        if (plain.delay != effect.layers[0].delay) plan.losses.push_back({"the wait before the first burst"});
        planLayer(plain, path, format, style, plan);
    } else {
        planLayers(effect, path, format, style, plan);
    }
    if (effect.target == kMoteRules)
        plan.losses.push_back({"Mote's own rules: the game will use its own random numbers and draw order", false});
    if (style == SaveStyle::Plain && effect.background != Effect().background)
        plan.losses.push_back({"the background colour", false});
    if (style == SaveStyle::Plain && effect.scene != Scene())
        plan.losses.push_back({"the backdrop and the guides", false});
    if (!effect.unknownFields.empty())
        plan.losses.push_back({"fields of the .mote.json that Mote does not know", false});
    std::set<std::string> listed;
    std::erase_if(plan.losses, [&](const Loss& loss) { return !listed.insert(loss.what).second; });
    return plan;
}

}  // namespace mote
