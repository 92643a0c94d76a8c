#include "core/compile/formula_terms.h"

#include <array>
#include <numbers>

namespace mote {
namespace {

using enum Instruction::Operation;
using Terms = std::span<const Term>;

Term operator+(Term a, Term b) { return a.apply(Add, b); }
Term operator-(Term a, Term b) { return a.apply(Subtract, b); }
Term operator*(Term a, Term b) { return a.apply(Multiply, b); }
Term operator/(Term a, Term b) { return a.apply(Divide, b); }
Term operator+(Term a, double b) { return a + a.constant(b); }
Term operator-(double a, Term b) { return b.constant(a) - b; }
Term operator*(Term a, double b) { return a * a.constant(b); }
Term operator/(Term a, double b) { return a / a.constant(b); }
Term operator/(double a, Term b) { return b.constant(a) / b; }

template <Instruction::Operation Operation>
Term direct(Terms x) {
    return x[0].apply(Operation, x.back());
}

Term sumOf(Terms x) { return x.size() == 1 ? x[0] : sumOf(x.first(x.size() - 1)) + x.back(); }

template <bool Least>
Term extremeOf(Terms x) {
    Term best = x[0];
    for (const Term next : x.subspan(1))
        best = (Least ? next.apply(Less, best) : best.apply(Less, next)).apply(Select, next, best);
    return best;
}

Term cosineFromSine(Term sine) { return (1 - sine * sine).apply(Sqrt); }

// Half of e^x + sign * e^-x.
Term hyperbolic(Term x, double sign) {
    const Term power = x.apply(Exp);
    return (power + sign / power) * 0.5;
}

// log(x + sqrt(x² + shift)).
Term inverseHyperbolic(Term x, double shift) { return (x + (x * x + shift).apply(Sqrt)).apply(Log); }

constexpr auto kFunctions = std::to_array<FormulaFunction>({
    {"sin", 1, direct<Sin>},
    {"cos", 1, direct<Cos>},
    {"tan", 1, [](Terms x) { return x[0].apply(Sin) / x[0].apply(Cos); }},
    {"asin", 1, [](Terms x) { return x[0].apply(Atan2, cosineFromSine(x[0])); }},
    {"acos", 1, [](Terms x) { return cosineFromSine(x[0]).apply(Atan2, x[0]); }},
    {"atan", 1, [](Terms x) { return x[0].apply(Atan2, x[0].constant(1)); }},
    {"atan2", 2, direct<Atan2>},
    {"sinh", 1, [](Terms x) { return hyperbolic(x[0], -1); }},
    {"cosh", 1, [](Terms x) { return hyperbolic(x[0], 1); }},
    {"tanh", 1, [](Terms x) { return 1 - 2 / ((x[0] * 2).apply(Exp) + 1); }},
    {"asinh", 1, [](Terms x) { return inverseHyperbolic(x[0], 1); }},
    {"acosh", 1, [](Terms x) { return inverseHyperbolic(x[0], -1); }},
    {"atanh", 1, [](Terms x) { return ((x[0] + 1) / (1 - x[0])).apply(Log) * 0.5; }},
    {"exp", 1, direct<Exp>},
    {"ln", 1, direct<Log>},
    {"log", 1, direct<Log>},
    {"log2", 1, [](Terms x) { return x[0].apply(Log) / std::numbers::ln2; }},
    {"log10", 1, [](Terms x) { return x[0].apply(Log) / std::numbers::ln10; }},
    {"sqrt", 1, direct<Sqrt>},
    {"abs", 1, direct<Abs>},
    {"sign", 1, [](Terms x) { return x[0].constant(0).apply(Less, x[0]) - x[0].apply(Less, x[0].constant(0)); }},
    {"floor", 1, direct<Floor>},
    {"rint", 1, [](Terms x) { return (x[0] + 0.5).apply(Floor); }},
    {"mod", 2, [](Terms x) { return x[0] - x[1] * (x[0] / x[1]).apply(Floor); }},
    {"sum", FormulaFunction::kAnyNumber, sumOf},
    {"avg", FormulaFunction::kAnyNumber, [](Terms x) { return sumOf(x) / static_cast<double>(x.size()); }},
    {"min", FormulaFunction::kAnyNumber, extremeOf<true>},
    {"max", FormulaFunction::kAnyNumber, extremeOf<false>},
});

}  // namespace

Term Term::append(const Instruction& instruction) const {
    code->push_back(instruction);
    return {code, static_cast<std::uint32_t>(code->size() - 1)};
}

std::span<const FormulaFunction> formulaFunctions() { return kFunctions; }

}  // namespace mote
