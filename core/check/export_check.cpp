#include "core/check/export_check.h"

#include "core/base/text.h"
#include "core/io/load.h"

namespace mote {
namespace {

std::vector<Path> effectFilesOf(const SavePlan& plan) {
    if (plan.format->holds.layers) return {plan.files.back().path};
    std::vector<Path> files;
    std::ranges::transform(plan.emitters, std::back_inserter(files), &PlannedEmitter::path);
    return files;
}

}  // namespace

ExportOutcome checkExport(const SavePlan& plan) {
    const LoadOptions options{.projects = std::make_shared<Projects>(Path(), plan.files)};
    ExportOutcome outcome{.inGame = {.target = plan.engine}};
    for (const Path& file : effectFilesOf(plan)) {
        Loaded loaded = loadEffect(file, options);
        loaded.effect.target = plan.engine;
        for (Problem& problem : checkEffect(loaded.effect, {file, loaded.format, loaded.findings})) {
            if (problem.severity == Severity::Note) continue;
            const Layer* layer = findLayer(loaded.effect, problem.layerId);
            if (layer != nullptr && plan.emitters.size() > 1) problem.message.insert(0, excerpt(layer->name) + ": ");
            outcome.problems.push_back(std::move(problem));
        }
        std::ranges::move(loaded.effect.layers, std::back_inserter(outcome.inGame.layers));
    }
    std::ranges::stable_sort(outcome.problems, isWorse);

    // The game's code and the preview bring the rest.
    for (std::size_t i = 0; i < std::min(plan.emitters.size(), outcome.inGame.layers.size()); ++i) {
        const Layer& planned = plan.emitters[i].layer;
        Layer& layer = outcome.inGame.layers[i];
        layer.id = planned.id;
        layer.seed = planned.seed;
        layer.path = planned.path;
        if (plan.format->holds.layers) {
            layer.offset = layer.offset + plan.emitters[0].layer.particles.sourcePosition;
            continue;
        }
        layer.offset = planned.offset + planned.particles.sourcePosition - layer.particles.sourcePosition;
        layer.delay = planned.delay;
    }
    return outcome;
}

}  // namespace mote
