#include "core/analysis/formula_period.h"

#include <algorithm>
#include "core/compile/formula.h"
#include "core/sim/extended/extended_passes.h"

namespace mote {
namespace {

// For particles that differ in nothing else, a little over a third through their lives.
std::vector<float> valuesByBirth(const FormulaCode& code, float lifespan, std::size_t count) {
    Particles particles{.columns = {}, .count = count, .sharedOrigin = {}};
    particles.columns.reserve(column::ExtendedCount, count, 0);
    std::fill_n(particles.columns[column::Lifespan], count, lifespan);
    std::fill_n(particles.columns[column::Steps], count, 37.f);
    for (std::uint32_t i = 0; i < count; ++i) particles.columns[column::Index][i] = std::bit_cast<float>(i);
    List<double> scratch;
    runFormula(particles, code, lifespan / 100, column::OffsetX, scratch);
    return {particles.columns[column::OffsetX], particles.columns[column::OffsetX] + count};
}

}  // namespace

std::optional<std::size_t> formulaPeriodOf(const ParticleDescription& particles, std::size_t most) {
    constexpr std::size_t kCompared = 256;
    std::vector<std::vector<float>> series;
    for (const std::string& text : {particles.extensions.formulas.x, particles.extensions.formulas.y}) {
        const FormulaCode code = compileFormula(text).code;
        if (std::ranges::count(code, Instruction::Operation::Index, &Instruction::operation) > 0)
            series.push_back(valuesByBirth(code, particles.meanLife(), most + kCompared + 1));
    }
    // The most by which they differ from those so many births later, in points.
    const auto missAt = [&](std::size_t births) {
        float miss = 0;
        for (const std::vector<float>& values : series) {
            for (std::size_t i = 0; i < kCompared; i += 3)
                miss = std::max(miss, std::abs(values[i + births] - values[i]));
        }
        return miss;
    };
    if (series.empty() || most == 0) return 0;
    // A period need not be a whole number of births, so one birth's change is allowed for, if that is small.
    float widest = 0;
    for (std::size_t births = 1; births <= most; ++births) {
        const float miss = missAt(births);
        widest = std::max(widest, miss);
        const bool isBack = miss <= std::min(missAt(1) / 2, widest / 10) + 1e-3f;
        if (isBack && widest > 0.5f && miss <= missAt(births + 1)) return births;
    }
    return widest > 0.5f ? std::nullopt : std::optional<std::size_t>(0);
}

}  // namespace mote
