#include "core/io/text/scalar.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/platform/numbers.h"

namespace mote {
namespace {

platform::ParsedNumber parseReal(std::string_view text) { return platform::parseNumber(trimmed(text)); }

// As C's atoi, but with no overflow.
double parseInteger(std::string_view text) {
    text = trimmed(text);
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    return parseReal(text.substr(0, text.find_first_not_of("0123456789", sign))).value + 0.0;
}

// The shortest text that reads back as the same float, even by way of a double.
std::string spell(float number) {
    std::string shortest = fmt::format("{}", number + 0.f);  // adding 0 turns -0 into 0
    const double read = parseReal(shortest).value;
    const bool survives = std::abs(read) <= std::numeric_limits<float>::max() && static_cast<float>(read) == number;
    return survives ? shortest : fmt::format("{}", static_cast<double>(number));
}

}  // namespace

Scalar Scalar::real(float number) { return {Kind::Real, spell(number)}; }
Scalar Scalar::integer(int number) { return {Kind::Integer, std::to_string(number)}; }

double Scalar::asReal() const {
    double number = kind == Kind::True ? 1 : 0;
    if (kind == Kind::Real) number = parseReal(text).value;
    if (kind == Kind::Integer) number = parseInteger(text);
    if (kind == Kind::String) {
        // cocos2d-x keeps seven characters after the point, which can cut off an exponent.
        const std::size_t point = text.find('.');
        number = parseReal(std::string_view(text).substr(0, point == std::string::npos ? point : point + 8)).value;
    }
    return std::isnan(number) ? 0 : number;
}

double Scalar::asInteger() const { return kind == Kind::String ? parseInteger(text) : std::trunc(asReal()); }

bool Scalar::asBool() const { return kind == Kind::String ? text != "0" && text != "false" : asReal() != 0; }

std::optional<double> Scalar::asMeant() const {
    std::string dotted = text;
    std::ranges::replace(dotted, ',', '.');
    const platform::ParsedNumber parsed = parseReal(dotted);
    return parsed.whole && std::isfinite(parsed.value) ? std::optional(parsed.value) : std::nullopt;
}

std::string_view textAt(const Scalars& scalars, std::string_view key) {
    const auto found = scalars.find(key);
    return found == scalars.end() ? std::string_view() : found->second.text;
}

}  // namespace mote
