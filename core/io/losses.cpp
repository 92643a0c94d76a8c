#include "core/io/losses.h"

#include <set>
#include "core/base/text.h"
#include "core/model/direction/keying.h"

namespace mote {
namespace {

void listDrivers(const Layer& layer, Losses& losses) {
    for (const Track& track : layer.particles.extensions.tracks)
        losses.push_back({tr("{}: its keys become one steady value", tr(propertyWith(track.setting).label))});
    for (const Binding& binding : layer.particles.extensions.bindings)
        losses.push_back({tr("{}: the game cannot set it through \"{}\"", tr(propertyWith(binding.setting).label),
                             excerpt(binding.parameter))});
}

}  // namespace

void listDirection(const Effect& effect, Losses& losses) {
    for (const Layer& group : effect.groups) {
        const std::size_t earlier = losses.size();
        if (group.particles.extensions.travel.path.exists())
            losses.push_back({tr("it stays at the start of its path")});
        listDrivers(group, losses);
        nameLayerIn(losses, earlier, group);
        losses.push_back(
            {tr("the group {}, whose place, delay, turn, scale and opacity go to its layers", excerpt(group.name)),
             false});
    }
    const Direction& direction = effect.direction;
    for (const Phase& phase : direction.phases)
        losses.push_back({tr("the loop until \"{}\", which plays once", excerpt(phase.trigger))});
    for (const Marker& marker : direction.markers) losses.push_back({tr("the marker \"{}\"", excerpt(marker.name))});
    for (const EffectParameter& parameter : direction.parameters)
        losses.push_back({tr("the parameter \"{}\"", excerpt(parameter.name))});
    for (const Variant& variant : direction.variants)
        losses.push_back({tr("the variant \"{}\", which is exported apart", excerpt(variant.name))});
    if (!direction.qualityLevels.empty())
        losses.push_back({"the quality levels, among which only Mote's runtime chooses"});
}

void listUnheld(const Layer& layer, SaveStyle style, const std::function<bool(const Property&)>& holds,
                Losses& losses) {
    for (const Property* feature : featuresOf(layer)) {
        losses.push_back({fmt::format("{}: {}", tr(feature->label),
                                      tr(feature->inPlist.empty() ? "is dropped" : feature->inPlist))});
    }
    listDrivers(layer, losses);
    const EmissionExtensions& emission = layer.particles.extensions.emission;
    if (emission.sweep != Sweep::None) losses.push_back({fmt::format("{}: {}", tr("Sweep"), tr("is dropped"))});
    if (emission.takesColors) losses.push_back({"the colours of the spawn image"});
    for (const Property& property : properties()) {
        const bool held = property.reach == Reach::Plist || property.reach == Reach::Extension || holds(property);
        const bool expected = property.reach == Reach::Preview && style != SaveStyle::Plain;
        if (held || expected || !property.appliesTo(layer) || property.get(layer) == property.defaultValue()) continue;
        losses.push_back({std::string(property.label), property.reach != Reach::Preview});
    }
    if (!layer.unknownFields.empty()) losses.push_back({"fields of the .mote.json that Mote does not know", false});
}

void listUnheld(const Effect& effect, SaveStyle style, Losses& losses) {
    if (effect.target == kMoteRules)
        losses.push_back({"Mote's own rules: the game will use its own random numbers and draw order", false});
    if (style == SaveStyle::Plain && effect.background != Effect().background)
        losses.push_back({"the background colour", false});
    if (style == SaveStyle::Plain && effect.scene != Scene()) losses.push_back({"the backdrop and the guides", false});
    if (!effect.unknownFields.empty()) losses.push_back({"fields of the .mote.json that Mote does not know", false});
    std::set<std::string> listed;
    std::erase_if(losses, [&](const Loss& loss) { return !listed.insert(loss.what).second; });
}

bool isWrittenAsEmitter(const Layer& layer, const Effect& effect, bool evenIfHidden, Losses& losses) {
    if (const Layer* parent = parentOf(effect, layer)) {
        losses.push_back({tr("dropped whole, since only {} makes it emit", excerpt(parent->name))});
        return false;
    }
    if (!layer.visible && !evenIfHidden) losses.push_back({tr("the hidden layer {}", excerpt(layer.name)), false});
    return layer.visible || evenIfHidden;
}

void nameLayerIn(Losses& losses, std::size_t first, const Layer& layer) {
    for (Loss& loss : std::span(losses).subspan(first)) {
        if (loss.showsInGame) loss.what = fmt::format("{}: {}", excerpt(layer.name), tr(loss.what));
    }
}

}  // namespace mote
