#include "core/model/formula.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace mote {
namespace {

// Throws mu::ParserError.
double parse(mu::Parser& parser, const std::string& text) {
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineFun("floor", +[](double x) { return std::floor(x); });
    parser.DefineFun("mod", +[](double x, double y) { return x - y * std::floor(x / y); });
    // muparser's own rnd() would make no two plays alike.
    parser.DefineFun("rnd", +[]() -> double { throw mu::ParserError("Use r1 to r4 for random numbers."); });
    parser.SetExpr(text);
    const double value = parser.Eval();
    if (parser.GetNumResults() > 1) throw mu::ParserError("Write decimals with a point, not a comma.");
    return value;
}

}  // namespace

std::optional<double> valueOfSum(const std::string& text) try {
    mu::Parser parser;
    return parse(parser, text);
} catch (const mu::ParserError&) {
    return std::nullopt;
}

struct Formula::Parsed {
    Variables variables;
    mu::Parser parser;
};

Formula::Formula(const std::string& text) {
    if (trimmed(text).empty()) return;
    if (text.size() > limits::kFormulaLength) {
        mistake_ = "The formula is too long.";
        return;
    }
    auto parsed = std::make_unique<Parsed>();
    mu::Parser& parser = parsed->parser;
    Variables& variables = parsed->variables;
    try {
        parser.DefineVar("t", &variables.age);
        parser.DefineVar("life", &variables.life);
        parser.DefineVar("i", &variables.index);
        parser.DefineVar("place", &variables.place);
        for (std::size_t i = 0; i < variables.random.size(); ++i)
            parser.DefineVar("r" + std::to_string(i + 1), &variables.random[i]);
        parse(parser, text);
        parsed_ = std::move(parsed);
    } catch (const mu::ParserError& error) {
        mistake_ = excerpt(error.GetMsg());
    }
}

Formula::Formula(Formula&& other) noexcept = default;
Formula& Formula::operator=(Formula&& other) noexcept = default;
Formula::~Formula() = default;

float Formula::evaluate(const Variables& variables) {
    if (!parsed_) return 0;
    parsed_->variables = variables;
    try {
        const double value = parsed_->parser.Eval();
        return std::abs(value) <= limits::kMagnitude ? static_cast<float>(value) : 0;
    } catch (const mu::ParserError&) {
        return 0;
    }
}

}  // namespace mote
