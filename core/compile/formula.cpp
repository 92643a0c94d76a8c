#include "core/compile/formula.h"

#include <muParser.h>

#include <array>
#include <cmath>
#include <numbers>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/compile/formula_terms.h"

namespace mote {
namespace {

using Operation = Instruction::Operation;

struct Variable {
    const char* name;
    Instruction load;
};

constexpr auto kVariables = std::to_array<Variable>({{"t", {Operation::Age}},
                                                     {"life", {Operation::Life}},
                                                     {"i", {Operation::Index}},
                                                     {"place", {Operation::Place}},
                                                     {"r1", {Operation::Random, 0}},
                                                     {"r2", {Operation::Random, 1}},
                                                     {"r3", {Operation::Random, 2}},
                                                     {"r4", {Operation::Random, 3}}});

// muparser's own rnd() would make no two plays alike.
double refuseRandom() { throw mu::ParserError("Use r1 to r4 for random numbers."); }

// Throws mu::ParserError.
double parse(mu::Parser& parser, const std::string& text) {
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineFun("rnd", refuseRandom);
    parser.SetExpr(text);
    const double value = parser.Eval();
    if (parser.GetNumResults() > 1) throw mu::ParserError("Write decimals with a point, not a comma.");
    return value;
}

// muparser only parses. Its functions give 0 here, and are told apart by the row that each call carries.
void declareFunctions(mu::Parser& parser) {
    for (const FormulaFunction& function : formulaFunctions()) {
        const auto declare = [&](auto* placeholder) {
            parser.DefineFunUserData(std::string(function.name), placeholder, const_cast<FormulaFunction*>(&function));
        };
        if (function.arguments == 1) declare(+[](void*, double) { return 0.0; });
        if (function.arguments == 2) declare(+[](void*, double, double) { return 0.0; });
        if (function.arguments == FormulaFunction::kAnyNumber) declare(+[](void*, const double*, int) { return 0.0; });
    }
}

// Turns muparser's postfix tokens into instructions. Both sides of a ? b : c are worked out, and one is selected.
class Translator {
public:
    FormulaCode translate(const std::string& text) {
        mu::Parser parser;
        parser.EnableOptimizer(false);
        declareFunctions(parser);
        for (std::size_t i = 0; i < kVariables.size(); ++i) parser.DefineVar(kVariables[i].name, &addresses_[i]);
        parse(parser, text);
        for (const mu::SToken* token = parser.GetByteCode().GetBase(); token->Cmd != mu::cmEND; ++token) add(*token);
        // The result need not be the last thing that was worked out.
        if (const Term result = pop(); result.index + 1 < code_.size()) code_.push_back(code_[result.index]);
        return code_;
    }

private:
    // What = has given each variable, if anything.
    using Assigned = std::array<std::optional<Term>, kVariables.size()>;

    void add(const mu::SToken& token) {
        switch (token.Cmd) {
            case mu::cmVAL: stack_.push_back(start_.constant(token.Val.data2)); break;
            case mu::cmVAR: stack_.push_back(valueOf(variableAt(token.Val.ptr), assigned_)); break;
            case mu::cmASSIGN: assign(variableAt(token.Oprt.ptr)); break;
            case mu::cmFUNC: call(token.Fun.cb, static_cast<std::size_t>(std::abs(token.Fun.argc))); break;
            case mu::cmIF: otherBranches_.push_back(assigned_); break;
            case mu::cmELSE: std::swap(assigned_, otherBranches_.back()); break;
            case mu::cmENDIF: joinBranches(); break;
            default:
                const Term b = pop();
                const Term a = pop();
                stack_.push_back(binary(token.Cmd, a, b));
        }
    }

    static Term isZero(Term a) { return a.apply(Operation::Equal, a.constant(0)); }

    static Term binary(mu::ECmdCode command, Term a, Term b) {
        switch (command) {
            case mu::cmADD: return a.apply(Operation::Add, b);
            case mu::cmSUB: return a.apply(Operation::Subtract, b);
            case mu::cmMUL: return a.apply(Operation::Multiply, b);
            case mu::cmDIV: return a.apply(Operation::Divide, b);
            case mu::cmPOW: return a.apply(Operation::Power, b);
            case mu::cmLT: return a.apply(Operation::Less, b);
            case mu::cmGT: return b.apply(Operation::Less, a);
            case mu::cmLE: return a.apply(Operation::LessOrEqual, b);
            case mu::cmGE: return b.apply(Operation::LessOrEqual, a);
            case mu::cmEQ: return a.apply(Operation::Equal, b);
            case mu::cmNEQ: return isZero(a.apply(Operation::Equal, b));
            case mu::cmLAND: return isZero(isZero(a).apply(Operation::Add, isZero(b)));
            case mu::cmLOR: return isZero(isZero(a).apply(Operation::Multiply, isZero(b)));
            default: throw mu::ParserError(mu::ecINTERNAL_ERROR);
        }
    }

    void call(const mu::generic_callable_type& callable, std::size_t count) {
        if (count == 0) refuseRandom();
        const std::span<const Term> arguments = std::span(stack_).last(count);
        const auto* function = static_cast<const FormulaFunction*>(callable._pUserData);
        // Only a leading + or - has no row.
        const Term result = function
                                ? function->expand(arguments)
                                : arguments[0].apply(Operation::Multiply, start_.constant(callable.call_fun<1>(1.0)));
        stack_.resize(stack_.size() - count);
        stack_.push_back(result);
    }

    void assign(std::size_t variable) {
        assigned_[variable] = pop();
        stack_.back() = *assigned_[variable];
    }

    void joinBranches() {
        const Term otherwise = pop();
        const Term then = pop();
        const Term condition = pop();
        for (std::size_t i = 0; i < assigned_.size(); ++i) {
            if (assigned_[i] || otherBranches_.back()[i])
                assigned_[i] =
                    condition.apply(Operation::Select, valueOf(i, otherBranches_.back()), valueOf(i, assigned_));
        }
        otherBranches_.pop_back();
        stack_.push_back(condition.apply(Operation::Select, then, otherwise));
    }

    std::size_t variableAt(const double* address) const {
        return static_cast<std::size_t>(address - addresses_.data());
    }

    Term valueOf(std::size_t variable, const Assigned& assigned) {
        if (assigned[variable]) return *assigned[variable];
        if (!loaded_[variable]) loaded_[variable] = start_.append(kVariables[variable].load);
        return *loaded_[variable];
    }

    Term pop() {
        const Term top = stack_.back();
        stack_.pop_back();
        return top;
    }

    FormulaCode code_;
    Term start_{&code_};
    std::array<double, kVariables.size()> addresses_{};
    std::vector<Term> stack_;
    Assigned loaded_;
    Assigned assigned_;
    std::vector<Assigned> otherBranches_;  // for each ? : that is open
};

}  // namespace

CompiledFormula compileFormula(const std::string& text) try {
    if (trimmed(text).empty()) return {};
    if (text.size() > limits::kFormulaLength) return {.mistake = "The formula is too long."};
    return {.code = Translator().translate(text)};
} catch (const mu::ParserError& error) {
    return {.mistake = excerpt(error.GetMsg())};
}

std::optional<double> valueOfSum(const std::string& text) try {
    mu::Parser parser;
    parser.DefineFun("floor", +[](double x) { return std::floor(x); });
    parser.DefineFun("mod", +[](double x, double y) { return x - y * std::floor(x / y); });
    return parse(parser, text);
} catch (const mu::ParserError&) {
    return std::nullopt;
}

}  // namespace mote
