#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace mote {

constexpr std::string_view kFormulaHelp =
    "Points added to the position. t is the age in seconds, life runs from 0 to 1, i is the birth index, place runs "
    "from 0 to 1 across a burst, and "
    "r1 to r4 are the particle's own random numbers, from 0 to 1. There are pi, sin, cos, sqrt, exp, abs, min, max, "
    "floor, mod, ^ and a ? b : c.";

// Of a formula with no variables; nothing if it is not one. It may be infinite, or NaN.
std::optional<double> valueOfSum(const std::string& text);

// An expression that an artist typed, of the variables that kFormulaHelp lists.
class Formula {
public:
    struct Variables {
        double age = 0;
        double life = 0;
        double index = 0;
        double place = 0;
        std::array<double, 4> random{};
    };

    explicit Formula(const std::string& text = "");
    Formula(Formula&& other) noexcept;
    Formula& operator=(Formula&& other) noexcept;
    ~Formula();

    // False for a blank formula, and for one with a mistake. Both give 0.
    explicit operator bool() const { return parsed_ != nullptr; }
    const std::string& mistake() const { return mistake_; }

    // Always finite.
    float evaluate(const Variables& variables);

private:
    struct Parsed;

    std::unique_ptr<Parsed> parsed_;
    std::string mistake_;
};

}  // namespace mote
