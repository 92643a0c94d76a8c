#include "core/transform/rescaling.h"

#include <fmt/format.h>

#include <cctype>

#include "core/base/overloaded.h"
#include "core/model/direction/keying.h"
#include "core/model/perspective.h"
#include "core/model/property.h"

namespace mote {
namespace {

struct Factors {
    double motion = 1;
    double size = 1;
    double time = 1;
    double screen = motion;
};

void multiply(float& value, double factor) {
    if (factor == 1 || value == 0) return;
    const double product = std::clamp<double>(value * factor, -limits::kMagnitude, limits::kMagnitude);
    const double step = std::pow(10, std::floor(std::log10(std::abs(product))) - 4);
    value = static_cast<float>(std::round(product / step) * step);
}

double factorFor(const Unit& unit, Factors by) {
    // In the order of Unit::Length.
    const std::array lengths{1.0, by.motion, by.size, by.screen};
    return lengths.at(static_cast<std::size_t>(unit.length)) * std::pow(by.time, unit.timePower);
}

void scaleInput(CurveInput& input, Factors by) {
    const double factor = input.driver == Driver::Speed ? by.motion / by.time : by.size;
    multiply(input.from, factor);
    multiply(input.to, factor);
}

std::string scaledFormula(const std::string& formula, Factors by) {
    const auto inName = [&](std::size_t i) {
        return i < formula.size() && std::isalnum(static_cast<unsigned char>(formula[i])) != 0;
    };
    std::string result;
    for (std::size_t i = 0; i < formula.size(); ++i) {
        const bool isAge = formula[i] == 't' && !inName(i - 1) && !inName(i + 1);
        result += isAge && by.time != 1 ? fmt::format("(t / {:g})", by.time) : std::string{formula[i]};
    }
    if (!result.empty() && by.motion != 1) result = fmt::format("{:g} * ({})", by.motion, result);
    return result.size() <= limits::kFormulaLength ? result : formula;
}

void scaleProperty(Layer& layer, const Property& property, Factors by) {
    const double factor = factorFor(property.unit, by);
    Value value = property.get(layer);
    const bool isWord = !property.sentinel.empty() && numbersOf(value)[0] == -1;
    // An extension that is switched off must stay at its default, which is not always 0.
    const bool isOff = property.isFeature() && value == property.defaultValue();
    if (isWord || isOff || !property.appliesTo(layer)) return;
    std::visit(Overloaded{
                   [&](float& v) { multiply(v, factor); },
                   [&](Varied& v) { multiply(v.base, factor), multiply(v.variance, factor); },
                   [&](Vec2& v) { multiply(v.x, factor), multiply(v.y, factor); },
                   [&](Curve& v) { scaleInput(v.input, by); },
                   [&](Gradients& v) { scaleInput(v.input, by); },
                   [&](std::string& v) { v = scaledFormula(v, by); },
                   [&](Rows& rows) {
                       for (Row& row : rows) {
                           for (std::size_t i = 0; i < row.size(); ++i) {
                               const double cellFactor = factorFor(property.columns[i].unit, by);
                               auto cell = static_cast<float>(row[i]);
                               multiply(cell, cellFactor);
                               if (cellFactor != 1) row[i] = cell;
                           }
                       }
                   },
                   [](auto&) {},
               },
               value);
    property.set(layer, value);
}

double factorFor(Quantity quantity, Factors by) {
    switch (quantity) {
        case Quantity::Lifespan: return by.time;
        case Quantity::StartSize:
        case Quantity::EndSize: return by.size;
        case Quantity::Speed:
        case Quantity::VelocityX:
        case Quantity::VelocityY: return by.motion / by.time;
        default: return 1;
    }
}

// What has no unit of its own, or one that depends on another setting.
void scaleTheRest(Extensions& extensions, Factors by) {
    for (WeightedRange& range : extensions.emission.ranges) {
        multiply(range.from, factorFor(range.quantity, by));
        multiply(range.to, factorFor(range.quantity, by));
    }
    for (SubEmitter& subEmitter : extensions.subEmitters) {
        if (subEmitter.trigger == Trigger::Path) multiply(subEmitter.count, 1 / by.time);
        multiply(subEmitter.countBySpeed, by.time / by.motion);
    }
    ForceExtensions& forces = extensions.forces;
    multiply(forces.forceByVelocity, 1 / by.time);
    const double drag = (forces.dragLaw == DragLaw::Quadratic ? by.time / by.motion : 1) /
                        std::pow(by.size, static_cast<int>(forces.dragScaling));
    multiply(forces.drag.x, drag);
    multiply(forces.drag.y, drag);
}

void scaleDrivers(Extensions& extensions, Factors by) {
    for (Track& track : extensions.tracks) {
        for (Key& key : track.keys) {
            multiply(key.time, by.time);
            for (float& number : key.value) multiply(number, factorFor(propertyWith(track.setting).unit, by));
        }
    }
    for (Binding& binding : extensions.bindings)
        multiply(binding.factor, factorFor(propertyWith(binding.setting).unit, by));
}

Layer rescaled(Layer layer, Factors by) {
    // In perspective the scene stays as it is, and the camera's picture of it grows.
    if (inPerspective(layer)) by.motion = 1;
    for (const Property& property : properties()) scaleProperty(layer, property, by);
    scaleTheRest(layer.particles.extensions, by);
    scaleDrivers(layer.particles.extensions, by);
    return layer;
}

}  // namespace

Layer scaled(Layer layer, float factor) { return rescaled(std::move(layer), {.motion = factor, .size = factor}); }
Layer spread(Layer layer, float factor) { return rescaled(std::move(layer), {.motion = factor}); }
Layer resized(Layer layer, float factor) { return rescaled(std::move(layer), {.size = factor}); }
Layer retimed(Layer layer, float factor) { return rescaled(std::move(layer), {.time = factor}); }

void retime(Direction& direction, float factor) {
    for (Phase& phase : direction.phases) multiply(phase.from, factor), multiply(phase.to, factor);
    for (Marker& marker : direction.markers) multiply(marker.time, factor);
}

}  // namespace mote
