#include "editor/state/effect_analysis.h"

namespace mote {

void EffectAnalysis::Measuring::follow(CostRequest request) {
    if (std::optional<Cost> cost = job.take()) found = std::move(*cost);
    if (request == asked) return;
    asked = request;
    job.request([request = std::move(request)](StopToken stop) {
        const int frames = std::max(request.frames, framesToMeasure(request.effect, request.fps));
        return measureCost(request.effect, frames, request.fps, stop);
    });
}

void EffectAnalysis::check(CheckRequest request) {
    if (std::optional<Found> found = checking_.take()) found_ = std::move(*found);
    if (request == checked_) return;
    checked_ = request;
    checking_.request([request = std::move(request)](StopToken stop) { return findProblems(request, stop); });
}

EffectAnalysis::Found EffectAnalysis::findProblems(const CheckRequest& request, StopToken stop) {
    Found found{checkEffect(request.effect, request.context, stop)};
    if (!request.other) return found;
    noteSideEffects(found.own, request.effect, request.context, *request.other);
    Effect there = request.effect;
    there.target = *request.other;
    found.beside = checkEffect(there, request.context, stop);
    std::erase_if(found.beside, [&](const Problem& problem) {
        return problem.severity == Severity::Note ||
               std::ranges::count(found.own, problem.message, &Problem::message) > 0;
    });
    noteSideEffects(found.beside, there, request.context, request.effect.target);
    return found;
}

}  // namespace mote
