#pragma once

#include <cstdint>

#include "core/base/heap.h"

namespace mote {

// One step of a compiled formula. Its operands are the results of earlier ones.
struct Instruction {
    enum class Operation : std::uint8_t {
        Constant,
        // What a particle knows of itself. Random gives its number `a`.
        Age,
        Life,
        Index,
        Place,
        Random,
        // Of a.
        Abs,
        Floor,
        Sqrt,
        Sin,
        Cos,
        Exp,
        Log,
        // Of a and b. A comparison gives 1 or 0.
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Atan2,
        Less,
        LessOrEqual,
        Equal,
        // b, or c if a is 0.
        Select,
    };

    Operation operation = Operation::Constant;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t c = 0;
    double constant = 0;

    bool operator==(const Instruction&) const = default;
};

// The last instruction gives the result. With none, that is 0.
using FormulaCode = List<Instruction>;

}  // namespace mote
