#pragma once

#include "core/io/text/json_fields.h"
#include "core/model/property.h"

// A property's value as a field of a layer in .mote.json.
namespace mote {

std::vector<std::string_view> idsOf(std::span<const Option> options);

Json propertyToJson(const Property& property, const Layer& layer);
// Leaves the layer's value as it is if the field is absent.
void takeProperty(const Property& property, JsonFields& fields, Layer& layer);

}  // namespace mote
