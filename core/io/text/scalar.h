#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

// One value of a plist, as it is spelt. The other flat formats put their values in the same terms.
struct Scalar {
    enum class Kind { Real, Integer, String, True, False, Data, Other };

    Kind kind = Kind::Other;
    std::string text{};

    static Scalar real(float number);
    static Scalar integer(int number);
    static Scalar string(std::string text) { return {Kind::String, std::move(text)}; }

    // As cocos2d-x 3.17 reads it, whatever the locale. NaN is 0.
    double asReal() const;
    double asInteger() const;
    bool asBool() const;

    // The number that the text spells in full, taking a comma for a decimal point; nothing if it spells none.
    std::optional<double> asMeant() const;
};

// By the plist's key names.
using Scalars = std::map<std::string, Scalar, std::less<>>;
// New values; an empty one removes its key.
using Changes = std::map<std::string, std::optional<Scalar>, std::less<>>;

// Of a string or data value; empty if the key is absent.
std::string_view textAt(const Scalars& scalars, std::string_view key);

}  // namespace mote
