#include "core/io/formats/flat/flat_layer.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/io/formats.h"
#include "core/model/property.h"

namespace mote {
namespace {

// Between a plist's signs and those of `axes`, either way.
void convertAxes(ParticleDescription& p, Axes axes) {
    if (axes == Axes::YUp) return;
    if (axes == Axes::YDown || p.mode == EmitterMode::Radius) p.angle.base = -p.angle.base;
    for (float* value :
         {&p.gravityMotion.gravity.y, &p.gravityMotion.tangentialAccel.base, &p.radiusMotion.orbitSpeed.base}) {
        *value = 0 - *value;
    }
}

double numberAt(const Scalars& scalars, std::string_view key, const Value& like) {
    const auto found = scalars.find(key);
    if (found == scalars.end()) return key == "yCoordFlipped" ? 1 : 0;
    if (std::holds_alternative<bool>(like)) return found->second.asBool() ? 1 : 0;
    return holdsWholeNumbers(like) ? found->second.asInteger() : found->second.asReal();
}

Layer readTable(const Scalars& scalars, Findings& findings) {
    Layer layer;
    for (const Property& property : properties()) {
        if (property.reach != Reach::Plist) continue;
        Value value = property.get(layer);
        std::vector<double> numbers;
        for (const std::string_view key : property.plistKeys) numbers.push_back(numberAt(scalars, key, value));
        if (!property.options.empty() &&
            (numbers[0] < 0 || numbers[0] >= static_cast<double>(property.options.size()))) {
            const bool fatal = property.id == "mode";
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

Scalars writeTable(const Layer& layer) {
    Scalars scalars;
    for (const Property& property : properties()) {
        const Value value = property.get(layer);
        const std::vector<double> numbers = numbersOf(value);
        for (std::size_t i = 0; i < property.plistKeys.size(); ++i) {
            Scalar& scalar = scalars[std::string(property.plistKeys[i])];
            if (const bool* flag = std::get_if<bool>(&value)) {
                scalar = {*flag ? Scalar::Kind::True : Scalar::Kind::False};
            } else {
                scalar = holdsWholeNumbers(value) ? Scalar::integer(static_cast<int>(numbers[i]))
                                                  : Scalar::real(static_cast<float>(numbers[i]));
            }
        }
    }
    return scalars;
}

// Starling, Urho3D and Solar2D read fewer keys than cocos2d-x, and have no sentinels for size and radius.
void adoptForeign(ParticleDescription& p, const Scalars& scalars, Format format, Axes axes, Findings& findings) {
    p.yFlip = 1;
    p.gravityMotion.faceDirection = false;
    p.positionType = PositionType::Free;
    if (format == Format::Solar2d) {
        p.sourcePosition = {};
        // Despite its name, true makes particles follow the emitter.
        if (numberAt(scalars, "absolutePosition", false) != 0) p.positionType = PositionType::Grouped;
    } else if (p.duration < 0 || !scalars.contains("duration") || (p.duration == 0 && axes == Axes::Urho3d)) {
        p.duration = kEndless;
    }
    if (p.endSize.base == kSameAsStart) {
        p.endSize.base = 0;
        findings.push_back(
            {Severity::Note, "finishParticleSize",
             tr("In this format an end size of -1 does not mean \"same as start\": particles shrink to nothing.")});
    }
    if (p.radiusMotion.endRadius.base == kSameAsStart) p.radiusMotion.endRadius.base = 0;
    convertAxes(p, axes);
}

void spellOutSentinel(Varied& end, Varied start, std::string_view what, Losses& losses) {
    if (end.base != kSameAsStart) return;
    end = start;
    if (start.variance != 0)
        losses.push_back({tr("{0} \"same as start\": the start and end {0} now vary apart", lowercase(tr(what)))});
}

void fitToForeign(ParticleDescription& p, Format format, Losses& losses) {
    const bool orbits = p.mode == EmitterMode::Radius;
    spellOutSentinel(p.endSize, p.startSize, "Size", losses);
    if (orbits) spellOutSentinel(p.radiusMotion.endRadius, p.radiusMotion.startRadius, "Radius", losses);
    if (p.gravityMotion.faceDirection && !orbits) losses.push_back({"Face direction"});
    if (p.positionType == PositionType::Relative ||
        (p.positionType == PositionType::Grouped && format == Format::Pex)) {
        losses.push_back({"particles that follow the emitter or its parent"});
    }
    if (p.blend == kNormalBlend) {
        losses.push_back(
            {"fading under the Normal blend: this engine may not multiply colour by opacity as cocos2d-x does"});
    }
    // Only -1 is endless in a plist, but any negative duration is in a pex.
    if (format == Format::Pex && p.duration < 0 && p.duration != kEndless) p.duration = 0;
    if (format != Format::Solar2d) return;
    if (p.sourcePosition != Vec2{}) losses.push_back({"the emitter's position", false});
    if (!orbits && p.gravityMotion.speed.base < std::abs(p.gravityMotion.speed.variance)) {
        losses.push_back({"negative speeds, which Solar2D makes 0"});
    }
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

Axes guessAxes(const Scalars& scalars, Format format) {
    const bool saysUp = scalars.contains("yCoordFlipped") && numberAt(scalars, "yCoordFlipped", 0) == 1;
    return format == Format::Plist || saysUp ? Axes::YUp : Axes::YDown;
}

Layer layerFromScalars(const Scalars& scalars, Format format, Axes axes, Findings& findings) {
    Layer layer = readTable(scalars, findings);
    if (format == Format::Plist) {
        layer.hasConfigName = !textAt(scalars, "configName").empty();
    } else {
        adoptForeign(layer.particles, scalars, format, axes, findings);
    }
    return layer;
}

Scalars scalarsOfLayer(const Layer& layer, Format format, Axes axes, Losses& losses) {
    if (format == Format::Plist) return writeTable(layer);
    Layer foreign = withQuirksFolded(layer, losses);
    fitToForeign(foreign.particles, format, losses);
    convertAxes(foreign.particles, axes);
    foreign.particles.yFlip = axes == Axes::YUp ? 1 : -1;  // no engine reads it here, but editors do
    Scalars scalars = writeTable(foreign);
    scalars.erase("rotationIsDir");
    scalars.erase("positionType");
    if (format == Format::Solar2d) {
        scalars.erase("sourcePositionx");
        scalars.erase("sourcePositiony");
        const bool follows = layer.particles.positionType == PositionType::Grouped;
        scalars["absolutePosition"] = {follows ? Scalar::Kind::True : Scalar::Kind::False};
    }
    return scalars;
}

Layer withQuirksFolded(Layer layer, Losses& losses) {
    ParticleDescription& p = layer.particles;
    p = valuesReadBy(profileOf(Target::Cocos2dX), layer);
    layer.hasConfigName = false;
    if (p.yFlip == 1) return layer;
    (p.mode == EmitterMode::Gravity ? foldFlipIntoForces : foldFlipIntoOrbit)(p, losses);
    p.yFlip = 1;
    return withNumbersWithin(layer, std::numeric_limits<float>::max());
}

Layer withAxes(Layer layer, Axes axes) {
    if (!layer.source) return layer;
    Source source = *layer.source;
    convertAxes(layer.particles, std::exchange(source.axes, axes));
    convertAxes(layer.particles, axes);
    layer.source = Shared(std::move(source));
    return layer;
}

Source makeSource(Format format, std::string text, const Scalars& scalars, std::string textureFingerprint, Axes axes) {
    Source source{format, std::move(text), std::move(textureFingerprint), axes};
    if (format != Format::Plist) return source;

    source.emissionRate = static_cast<float>(
        std::clamp<double>(numberAt(scalars, "emissionRate", 0.f), -limits::kMagnitude, limits::kMagnitude));
    if (const auto flag = scalars.find("rotationIsDir"); flag != scalars.end()) {
        const Scalar& value = flag->second;
        const bool exact = value.kind == Scalar::Kind::String ? lowercase(value.text) == "true" || value.text == "1"
                                                              : value.asReal() == 1;
        source.hasLooseFlag = value.asBool() && !exact;
    }
    return source;
}

}  // namespace mote
