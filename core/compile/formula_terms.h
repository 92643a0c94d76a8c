#pragma once

#include <span>
#include <string_view>

#include "core/sim/extended/formula_code.h"

namespace mote {

// A value in a formula that is being compiled. Arithmetic on it adds instructions to that formula's code.
struct Term {
    FormulaCode* code = nullptr;
    std::uint32_t index = 0;  // of the instruction that gives it

    Term append(const Instruction& instruction) const;
    Term constant(double value) const { return append({.constant = value}); }
    Term apply(Instruction::Operation operation) const { return append({operation, index}); }
    Term apply(Instruction::Operation operation, Term b) const { return append({operation, index, b.index}); }
    Term apply(Instruction::Operation operation, Term b, Term c) const {
        return append({operation, index, b.index, c.index});
    }
};

// A function that a formula can call, in terms of the few operations that the simulator has.
struct FormulaFunction {
    static constexpr int kAnyNumber = -1;

    std::string_view name;
    int arguments;
    Term (*expand)(std::span<const Term> arguments);
};

// All of muparser's own but rnd(), with floor() and mod().
std::span<const FormulaFunction> formulaFunctions();

}  // namespace mote
