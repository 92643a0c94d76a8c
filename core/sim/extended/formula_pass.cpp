#include "core/base/limits.h"
#include "core/sim/extended/extended_passes.h"
#include "core/sim/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/extended/formula_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/extended/double_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

using namespace doubles;
using Operation = Instruction::Operation;

constexpr std::size_t kRows = kRowsAWord;
constexpr std::size_t kDoubleLanes = hn::MaxLanes(kDouble);

// Takes a block of particles through one instruction at a time. Each instruction has a row of results.
class FormulaBlock {
public:
    FormulaBlock(ColumnView columns, std::size_t rows, float dt, double* results)
        : columns_(columns), rows_(rows), dt_(dt), results_(results) {}

    void run(const Instruction& instruction, std::size_t index) const {
        double* out = resultsOf(index);
        const auto each = [&, a = resultsOf(instruction.a), b = resultsOf(instruction.b)](auto operation) HWY_ATTR {
            for (std::size_t i = 0; i < rows_; i += kDoubleLanes)
                hn::StoreU(operation(hn::LoadU(kDouble, a + i), hn::LoadU(kDouble, b + i)), kDouble, out + i);
        };
        const auto truth = [](auto holds) HWY_ATTR { return hn::IfThenElseZero(holds, every(1)); };
        switch (instruction.operation) {
            case Operation::Abs: return each([](Doubles a, Doubles) HWY_ATTR { return hn::Abs(a); });
            case Operation::Floor: return each([](Doubles a, Doubles) HWY_ATTR { return hn::Floor(a); });
            case Operation::Sqrt: return each([](Doubles a, Doubles) HWY_ATTR { return hn::Sqrt(a); });
            case Operation::Sin: return each([](Doubles a, Doubles) HWY_ATTR { return sine(a, 0); });
            case Operation::Cos: return each([](Doubles a, Doubles) HWY_ATTR { return sine(a, 1); });
            case Operation::Exp: return each([](Doubles a, Doubles) HWY_ATTR { return exponential(a); });
            case Operation::Log: return each([](Doubles a, Doubles) HWY_ATTR { return logarithm(a); });
            case Operation::Add: return each([](Doubles a, Doubles b) HWY_ATTR { return a + b; });
            case Operation::Subtract: return each([](Doubles a, Doubles b) HWY_ATTR { return a - b; });
            case Operation::Multiply: return each([](Doubles a, Doubles b) HWY_ATTR { return a * b; });
            case Operation::Divide: return each([](Doubles a, Doubles b) HWY_ATTR { return a / b; });
            case Operation::Power: return each([](Doubles a, Doubles b) HWY_ATTR { return power(a, b); });
            case Operation::Atan2: return each([](Doubles a, Doubles b) HWY_ATTR { return arctangent(a, b); });
            case Operation::Less: return each([&](Doubles a, Doubles b) HWY_ATTR { return truth(a < b); });
            case Operation::LessOrEqual: return each([&](Doubles a, Doubles b) HWY_ATTR { return truth(a <= b); });
            case Operation::Equal: return each([&](Doubles a, Doubles b) HWY_ATTR { return truth(a == b); });
            case Operation::Select: return select(instruction, out);
            case Operation::Constant: return;
            default: return loadVariable(instruction, out);
        }
    }

    // What is no number, or too large to simulate, counts as 0.
    void putResults(std::size_t index, float* column) const {
        constexpr hn::Rebind<float, decltype(kDouble)> kNarrow;
        for (std::size_t i = 0; i < rows_; i += kDoubleLanes) {
            const Doubles value = hn::LoadU(kDouble, resultsOf(index) + i);
            const Doubles usable = hn::IfThenElseZero(hn::Abs(value) <= every(limits::kMagnitude), value);
            hn::StoreU(hn::DemoteTo(kNarrow, usable), kNarrow, column + i);
        }
    }

private:
    double* resultsOf(std::size_t index) const { return results_ + index * kRows; }

    void select(const Instruction& instruction, double* out) const {
        for (std::size_t i = 0; i < rows_; i += kDoubleLanes) {
            const auto at = [&](std::size_t index) HWY_ATTR { return hn::LoadU(kDouble, resultsOf(index) + i); };
            hn::StoreU(hn::IfThenElse(at(instruction.a) == every(0), at(instruction.c), at(instruction.b)), kDouble,
                       out + i);
        }
    }

    void loadVariable(const Instruction& instruction, double* out) const {
        const auto fill = [&](auto valueAt) HWY_ATTR {
            for (std::size_t row = 0; row < kRows; ++row) out[row] = valueAt(row);
        };
        const auto age = [steps = columns_[column::Steps], dt = double{dt_}](std::size_t row) {
            return steps[row] * dt;
        };
        const auto bits = [&](std::size_t c, std::size_t row) {
            return std::bit_cast<std::uint32_t>(columns_[c][row]);
        };
        switch (instruction.operation) {
            case Operation::Age: return fill(age);
            case Operation::Life:
                return fill([&](std::size_t row) {
                    return std::min(1.0, age(row) / std::max(1e-20f, columns_[column::Lifespan][row]));
                });
            case Operation::Index: return fill([&](std::size_t row) { return bits(column::Index, row); });
            case Operation::Place: return fill([&](std::size_t row) { return columns_[column::Place][row]; });
            default:
                return fill([&, number = instruction.a](std::size_t row) {
                    return shareFrom(hashPair(bits(column::RandomState, row), number));
                });
        }
    }

    ColumnView columns_;
    std::size_t rows_;
    float dt_;
    double* results_;
};

void formulaPass(Particles& particles, const FormulaCode& code, float dt, std::size_t column, double* results) {
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i].operation == Operation::Constant) std::fill_n(results + i * kRows, kRows, code[i].constant);
    }
    for (std::size_t first = 0; first < particles.count; first += kRows) {
        const ColumnView columns = particles.columns.view().from(first);
        const FormulaBlock block(columns, std::min(kRows, particles.count - first), dt, results);
        for (std::size_t i = 0; i < code.size(); ++i) block.run(code[i], i);
        block.putResults(code.size() - 1, columns[column]);
    }
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void runFormula(Particles& particles, const FormulaCode& code, float dt, std::size_t column, List<double>& scratch) {
    if (code.empty()) {
        std::fill_n(particles.columns[column], particles.count, 0.f);
        return;
    }
    // Random's `a` is no instruction, and may lie past the last.
    scratch.resize(std::max(scratch.size(), (code.size() + 4) * kRowsAWord));
    MOTE_DISPATCH(formulaPass)(particles, code, dt, column, scratch.data());
}

}  // namespace mote
#endif
