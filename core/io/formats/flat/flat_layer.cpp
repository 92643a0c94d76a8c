#include "core/io/formats/flat/flat_layer.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/io/text/text_encoding.h"
#include "core/io/texture_lookup.h"
#include "core/model/property.h"

namespace mote {
namespace {

double numberAt(const Scalars& keys, std::string_view key, const Value& like) {
    const auto found = keys.find(key);
    if (found == keys.end()) return key == "yCoordFlipped" ? 1 : 0;
    if (std::holds_alternative<bool>(like)) return found->second.asBool() ? 1 : 0;
    return holdsWholeNumbers(like) ? found->second.asInteger() : found->second.asReal();
}

void foldFlipIntoForces(ParticleDescription& p, Losses& losses) {
    GravityMotion& motion = p.gravityMotion;
    const auto flip = static_cast<float>(p.yFlip);
    if (flip < 0) p.angle.base += p.angle.base < 180 ? 180 : -180;
    scale(motion.speed, std::abs(flip));
    scale(motion.radialAccel, flip);
    scale(motion.tangentialAccel, flip);
    motion.gravity = motion.gravity * flip;
    if (motion.faceDirection && flip <= 0)
        losses.push_back({"which way Face direction turns the texture under this Flip"});
}

void foldFlipIntoOrbit(ParticleDescription& p, Losses& losses) {
    if (p.yFlip < 0) {
        scale(p.angle, -1);
        scale(p.radiusMotion.orbitSpeed, -1);
    }
    if (p.yFlip != -1) losses.push_back({tr("a Flip of {}, which squashes or stretches the orbit", p.yFlip)});
}

}  // namespace

Layer layerOfPlistKeys(const Scalars& keys, Findings& findings) {
    Layer layer;
    for (const Property& property : properties()) {
        if (property.reach != Reach::Plist) continue;
        Value value = property.get(layer);
        std::vector<double> numbers;
        for (const std::string_view key : property.plistKeys) numbers.push_back(numberAt(keys, key, value));
        if (!property.options.empty() &&
            (numbers[0] < 0 || numbers[0] >= static_cast<double>(property.options.size()))) {
            const bool fatal = property.keyNeed == KeyNeed::Valid;
            findings.push_back(
                {fatal ? Severity::Error : Severity::Note, std::string(property.plistKeys[0]),
                 tr("{} is not a value for {}{}. Mote shows {}.", numbers[0], tr(property.label),
                    fatal ? tr(", and cocos2d-x refuses the file") : "", tr(property.options[0].label))});
            numbers[0] = 0;
        }
        assignNumbers(value, numbers);
        property.set(layer, value);
    }
    if (layer.particles.maxParticles < 0) {
        findings.push_back(
            {Severity::Error, "maxParticles", tr("The particle count is negative, and cocos2d-x refuses the file.")});
    }
    return layer;
}

Scalars plistKeysOf(const Layer& layer) {
    Scalars keys;
    for (const Property& property : properties()) {
        const Value value = property.get(layer);
        const std::vector<double> numbers = numbersOf(value);
        for (std::size_t i = 0; i < property.plistKeys.size(); ++i) {
            Scalar& scalar = keys[std::string(property.plistKeys[i])];
            if (const bool* flag = std::get_if<bool>(&value)) {
                scalar = {*flag ? Scalar::Kind::True : Scalar::Kind::False};
            } else {
                scalar = holdsWholeNumbers(value) ? Scalar::integer(static_cast<int>(numbers[i]))
                                                  : Scalar::real(static_cast<float>(numbers[i]));
            }
        }
    }
    return keys;
}

Layer layerFromKeys(const Scalars& keys, const FlatFormat& format, Axes axes, Findings& findings) {
    Layer layer = layerOfPlistKeys(keys, findings);
    format.adopt(layer, keys, axes, findings);
    return layer;
}

Layer withQuirksFolded(Layer layer, Losses& losses) {
    ParticleDescription& p = layer.particles;
    p = valuesReadBy(profileOf(kCocos2dX), layer);
    layer.hasConfigName = false;
    if (p.yFlip == 1) return layer;
    (p.mode == EmitterMode::Gravity ? foldFlipIntoForces : foldFlipIntoOrbit)(p, losses);
    p.yFlip = 1;
    return withNumbersWithin(layer, std::numeric_limits<float>::max());
}

Target likeliestEngine(const Scalars& keys, const Format& format, Axes axes) {
    if (format.forCocos) {
        const BlendPair blend{static_cast<int>(numberAt(keys, "blendFuncSource", 0)),
                              static_cast<int>(numberAt(keys, "blendFuncDestination", 0))};
        return keys.contains(kSpriteFrameKey) || fromCreatorNumbers(blend) != blend ? kCreator : kCocos2dX;
    }
    for (const EngineProfile& engine : engineProfiles()) {
        if (engine.loads(format.id) && engine.axes == axes) return engine.target;
    }
    return engineLoading(format.id).target;
}

Scalars keysOf(const Source& source) {
    const FlatFormat& format = *formatOf(source).flat;
    if (source.guessedEncoding.empty()) return format.readKeys(source.text);
    return format.readKeys(convertText(source.text, source.guessedEncoding).text);
}

Source withUnreadValues(Source source, const Scalars& keys) {
    if (!formatOf(source).forCocos) return source;
    source.hasLooseFlag = false;
    source.keysWithNoNumber.clear();
    for (const auto& [key, value] : keys) {
        const Property* property = value.kind == Scalar::Kind::True ? propertyWithPlistKey(key) : nullptr;
        if (property && std::holds_alternative<VariedColor>(property->defaultValue()))
            source.keysWithNoNumber.push_back(key);
    }
    source.emissionRate = static_cast<float>(
        std::clamp<double>(numberAt(keys, "emissionRate", 0.f), -limits::kMagnitude, limits::kMagnitude));
    if (const auto flag = keys.find("rotationIsDir"); flag != keys.end()) {
        const Scalar& value = flag->second;
        const bool exact = value.kind == Scalar::Kind::String ? lowercase(value.text) == "true" || value.text == "1"
                                                              : value.asReal() == 1;
        source.hasLooseFlag = value.asBool() && !exact;
    }
    return source;
}

}  // namespace mote
