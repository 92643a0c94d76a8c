#include "core/io/formats/flat/flat_saving.h"

#include <fmt/ranges.h>

#include <set>

#include "core/base/text.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/losses.h"
#include "core/io/texture_output.h"
#include "core/model/property_field.h"
#include "core/transform/for_engine.h"
#include "core/transform/nearest_plain.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

// The keys of an imported file that no property reads.
std::vector<std::string> otherKeysOf(const Source& source) {
    Losses ignored;
    const Scalars own = formatOf(source).flat->keysFor({}, source.axes, ignored);
    std::vector<std::string> keys;
    for (const auto& [key, value] : keysOf(source)) {
        const bool known = propertyWithPlistKey(key) != nullptr || key.starts_with("textureFile") ||
                           key.starts_with("textureImage") || key == kMadeForKey || own.contains(key);
        if (!known) keys.push_back(excerpt(key));
    }
    return keys;
}

// The layer as one file holds it.
Layer plainLayer(const Layer& layer, const Effect& effect, const Format& format, SaveStyle style, Losses& losses) {
    const auto holds = [&](const Property& property) {
        if (property.reach == Reach::OwnRate) return style != SaveStyle::Plain || format.forCocos;
        return property.reach == Reach::Manifest && effect.layers.size() > 1;
    };
    listUnheld(layer, style, holds, losses);
    Layer plain = nearestPlain(withPoseApplied(layer));
    if (style == SaveStyle::ForEngine) return adaptedFor(std::move(plain), profileOf(effect.target));
    // Only Creator reads a rate.
    return style == SaveStyle::Portable && plain.particles.ownRate != 0
               ? adaptedFor(std::move(plain), profileOf(kCocos2dX))
               : plain;
}

Changes allValues(const Layer& layer, const Format& format, SaveStyle style, Losses& losses) {
    const Layer written = style == SaveStyle::Plain ? layer : withQuirksFolded(layer, losses);
    const EngineProfile& engine = profileOf(layer.madeFor);
    const bool isForIt =
        style != SaveStyle::Portable && engine.loads(format.id) && (style == SaveStyle::ForEngine || format.forCocos);
    const Scalars scalars =
        format.flat->keysFor(written, isForIt && format.flat->hasAnyAxes() ? engine.axes : format.flat->axes, losses);
    Changes changes(scalars.begin(), scalars.end());
    if (isForIt && engine.target != engineLoading(format.id).target)
        changes[std::string(kMadeForKey)] = Scalar::string(std::string(engine.target.name));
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
    if (layer.particles.ownRate != 0 && format.forCocos)
        changes["emissionRate"] = Scalar::real(layer.particles.ownRate);
    changes.merge(planTexture(layer, source, path, format, style, plan));

    plan.files.push_back(
        {path, source ? changedText(*source, changes) : format.flat->change(format.flat->blank, changes)});

    plan.emitters.push_back({path, layer});

    const bool readsPositionType =
        style == SaveStyle::ForEngine && !profileOf(layer.madeFor).has(Quirk::IgnoresPositionType);
    if (style != SaveStyle::Plain && !readsPositionType && format.forCocos &&
        layer.particles.positionType != PositionType::Free) {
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
        if (isWrittenAsEmitter(layer, effect, style == SaveStyle::Plain, plan.losses)) {
            const std::string stem = unusedSlug(layer.name, stems);
            const std::string name = fmt::format("{}-{}{}", stemOf(path), stem, format.extension);
            const Layer plain = plainLayer(layer, effect, format, style, plan.losses);
            planLayer(plain, path.parent_path() / toPath(name), format, style, plan);
            entries.push_back(manifestEntry(plain, name, format));
        }
        nameLayerIn(plan.losses, earlier, layer);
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
        const Layer plain = plainLayer(effect.layers[0], effect, format, style, plan.losses);
        if (plain.delay != effect.layers[0].delay) plan.losses.push_back({"the wait before the first burst"});
        planLayer(plain, path, format, style, plan);
    } else {
        planLayers(effect, path, format, style, plan);
    }
    listUnheld(effect, style, plan.losses);
    return plan;
}

}  // namespace mote
