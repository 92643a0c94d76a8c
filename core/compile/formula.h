#pragma once

#include <optional>
#include <string>

#include "core/sim/extended/formula_code.h"

namespace mote {

struct CompiledFormula {
    FormulaCode code{};     // empty for a blank formula, and for one with a mistake
    std::string mistake{};  // in one line
};

// Of the variables that kFormulaHelp lists.
CompiledFormula compileFormula(const std::string& text);

// Of a formula with no variables; nothing if it is not one. It may be infinite, or NaN.
std::optional<double> valueOfSum(const std::string& text);

}  // namespace mote
