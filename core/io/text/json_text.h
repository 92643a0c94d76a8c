#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "core/io/text/scalar.h"

namespace mote {

using Json = nlohmann::json;

// Takes UTF-8, with or without a BOM. Throws Error, with the line, for a syntax error, and past a limit.
Json parseJson(std::string_view text);
// Null in place of an Error, where one damaged file must not stop the search of a project.
Json parseJsonOrNull(std::string_view text);

// For people and for diffs: one field a line, but small values whole on theirs. Fields named in `order` come first.
std::string printJson(const Json& value, std::span<const std::string_view> order = {});

// Of a number. One too large becomes the largest float.
float toFloat(const Json& number);
// A number that prints as briefly as the float does.
Json jsonNumber(float number);

// For reading leniently. A field that is absent or of another type is null, empty or `absent`.
const Json& fieldIn(const Json& object, std::string_view key);
std::string textIn(const Json& object, std::string_view key);
float numberIn(const Json& object, std::string_view key, float absent = 0);

// The fields of an object, as a plist's values; none for anything else.
Scalars scalarsOf(const Json& object);

}  // namespace mote
