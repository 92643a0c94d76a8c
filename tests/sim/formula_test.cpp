#include <cmath>
#include <numbers>

#include "core/compile/formula.h"
#include "core/sim/extended/extended_passes.h"
#include "core/sim/vector_target.h"
#include "tests/support/check.h"

using namespace mote;
using namespace mote::test;

namespace {

constexpr std::size_t kCount = 1001;

// For particles whose i counts from 0, and whose t runs from -5 to 5 in exact steps.
std::vector<float> valuesOf(const std::string& formula) {
    const CompiledFormula compiled = compileFormula(formula);
    REQUIRE(compiled.mistake == "");
    Particles particles{.columns = {}, .count = kCount, .sharedOrigin = {}};
    particles.columns.reserve(column::ExtendedCount, kCount, 0);
    for (std::uint32_t i = 0; i < kCount; ++i) {
        particles.columns[column::Index][i] = std::bit_cast<float>(i);
        particles.columns[column::Steps][i] = (static_cast<float>(i) - 500) * 1.25f;
    }
    List<double> scratch;
    runFormula(particles, compiled.code, 1.f / 128, column::OffsetX, scratch);
    return {particles.columns[column::OffsetX], particles.columns[column::OffsetX] + kCount};
}

struct Expected {
    const char* formula;
    double (*valueAt)(double t);
};

const std::vector<Expected> kFunctions{
    {"sin(1000 * t)", [](double t) { return std::sin(1000 * t); }},
    {"cos(7 * t)", [](double t) { return std::cos(7 * t); }},
    {"tan(t)", [](double t) { return std::tan(t); }},
    {"asin(t) + 2 * acos(t)", [](double t) { return std::asin(t) + 2 * std::acos(t); }},
    {"atan(t) + atan2(t - 1, t + 2)", [](double t) { return std::atan(t) + std::atan2(t - 1, t + 2); }},
    {"sinh(t) + 2 * cosh(t)", [](double t) { return std::sinh(t) + 2 * std::cosh(t); }},
    {"tanh(t) + tanh(500 * t)", [](double t) { return std::tanh(t) + std::tanh(500 * t); }},
    {"asinh(t) + acosh(t + 6)", [](double t) { return std::asinh(t) + std::acosh(t + 6); }},
    {"atanh(t)", [](double t) { return std::atanh(t); }},
    {"exp(t) + exp(-200 * t^2)", [](double t) { return std::exp(t) + std::exp(-200 * t * t); }},
    {"ln(t) + log2(t) + log10(t) + log(1e30 * t)",
     [](double t) { return std::log(t) + std::log2(t) + std::log10(t) + std::log(1e30 * t); }},
    {"t^-3 + t^2", [](double t) { return std::pow(t, -3) + t * t; }},
    {"t^1.7 + t^0.5 + 2^t", [](double t) { return std::pow(t, 1.7) + std::sqrt(t) + std::pow(2, t); }},
    {"(t / 5)^101", [](double t) { return std::pow(t / 5, 101); }},
    {"mod(t, -2) + sign(t) + rint(t)",
     [](double t) { return t + 2 * std::floor(t / -2) + (t > 0) - (t < 0) + std::floor(t + 0.5); }},
    {"min(t, 1, -t) + max(t, 2) + avg(t, 3, 1)",
     [](double t) { return std::min({t, 1.0, -t}) + std::max(t, 2.0) + (t + 4) / 3; }},
    {"t > 1 && t <= 3 || t == 0 ? -t : t != 2.5", [](double t) { return (t > 1 && t <= 3) || t == 0 ? -t : 1; }},
};

}  // namespace

TEST_CASE("a formula's functions agree with the C library's to ten digits, and give 0 where those give no number") {
    for (const Expected& expected : kFunctions) {
        INFO(std::string(expected.formula));
        const std::vector<float> values = valuesOf(expected.formula);
        // The digits that a float would lose.
        const std::vector<float> later = valuesOf(fmt::format("mod(10000 * ({}), 1)", expected.formula));
        for (std::size_t i = 0; i < kCount; ++i) {
            const double value = expected.valueAt((static_cast<double>(i) - 500) * 1.25 / 128);
            if (!std::isfinite(value)) {
                CHECK(values[i] == 0);
                continue;
            }
            CHECK(values[i] == within(1e-7 * std::abs(value) + 1e-12, value));
            if (std::abs(value) < 1000) CHECK(std::remainder(later[i] - 10000 * value, 1) == within(1e-6, 0));
        }
    }
}

TEST_CASE("whole powers are exact, and = holds for the rest of a formula") {
    CHECK(valuesOf("floor(2^i) + floor(9^0.5)")[10] == 1027);
    const std::vector<float> assigned = valuesOf("(i < 2 ? (i = 7) : 0) + 10 * i");
    CHECK(assigned[1] == 77);
    CHECK(assigned[2] == 20);
    CHECK(valuesOf("i + i > 0 ? i : i")[5] == 5);
    CHECK(valuesOf("pi")[0] == std::numbers::pi_v<float>);
}

TEST_CASE("a formula gives the same bits at every vector target") {
    for (const Expected& expected : kFunctions) {
        const std::string magnified = fmt::format("mod(1e12 * ({}), 1)", expected.formula);
        const std::vector<float> first = valuesOf(magnified);
        for (const VectorTarget target : vectorTargets()) {
            useVectorTarget(target);
            CHECK(valuesOf(magnified) == first);
        }
        useVectorTarget(vectorTargets().back());
    }
}
