#include "editor/actions/reduce_actions.h"

#include "core/gl/context.h"
#include "editor/actions/batch.h"

namespace mote {
namespace {

// It has an OpenGL context of its own, so it must be made and dropped on the window's thread.
ReduceRequest::Reducer reducerForJobs() {
    return [context = std::make_shared<SpareContext>()](const Effect& effect, const ReduceSettings& settings,
                                                        const ProgressCallback& progress) {
        Reduced reduced{};
        context->use([&] { reduced = reduce(effect, settings, progress); });
        return reduced;
    };
}

// In whole percent. A budget of 0 is none.
float shareWithin(double budget, double cost) {
    return budget > 0 && cost > budget
               ? static_cast<float>(std::max(kLeastShare, std::floor(100 * budget / cost) / 100))
               : 1;
}

}  // namespace

void chooseReduction(Editor& editor) {
    const Effect effect = editor.tab().effectForEngine();
    const Budget& budget = editor.settings.budget;
    const Peak& peak = editor.tab().analysis.cost().peak;
    const CostShares toBudget{shareWithin(budget.overdraw, overdrawOf(peak, screenOf(effect))),
                              shareWithin(budget.particles, static_cast<double>(peak.particles))};
    CostShares& shares = editor.reduceSettings.shares;
    if (toBudget != CostShares()) shares = toBudget;
    if (shares == CostShares()) shares = ReduceSettings().shares;
    editor.ask(ReduceRequest{reducerForJobs(), effect});
}

void chooseReductionOfFiles(Editor& editor) { editor.ask(ReduceRequest{reducerForJobs(), std::nullopt}); }

void followSearch(ReduceRequest& request, const ReduceSettings& settings, bool mayStart) try {
    ReduceRequest::Search& search = *request.search;
    if (request.searched != settings) {
        search.job.cancel();
        search.progress = 0;
        request.result.reset();
        request.problem.clear();
        request.searched.reset();
    }
    if (std::optional<Reduced> found = search.job.take()) request.result = std::move(found);
    if (request.searched || !mayStart) return;
    request.searched = settings;
    search.job.request([&search, reducer = request.reducer, effect = *request.effect, settings](StopToken stop) {
        return reducer(effect, settings, [&](float share) {
            if (stop.isStopped()) throw Cancelled();
            search.progress = share;
        });
    });
} catch (const Error& error) {
    request.problem = error.what();
}

void applyReduction(Editor& editor, const Reduced& reduced) {
    Effect effect = editor.document().effect();
    effect.layers = reduced.effect.layers;
    editor.document().edit("Reduce", std::move(effect));
    editor.tab().preview.quality = 0;
    editor.tell(reduced.summary());
}

void keepAsQualityLevel(Editor& editor, const QualityLevel& level) {
    Effect effect = editor.document().effect();
    addQualityLevel(effect.direction, level);
    const std::vector<QualityLevel>& levels = effect.direction.qualityLevels;
    const auto number = std::ranges::find(levels, level) - levels.begin() + 1;
    editor.document().edit("Add a quality level", effect);
    editor.settings.page = Page::Game;
    editor.settings.foldedSections.erase("Cost");
    editor.tell(tr("Kept as level {} of {}. With Mote's runtime, the game can choose among the levels.", number,
                   levels.size()));
}

void removeQualityLevel(Editor& editor, std::size_t level) {
    Effect effect = editor.document().effect();
    std::vector<QualityLevel>& levels = effect.direction.qualityLevels;
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(level - 1));
    editor.document().edit("Remove a quality level", std::move(effect));
    editor.tab().preview.quality = 0;
}

void reduceChosen(Editor& editor, const ReduceRequest::Reducer& reducer) {
    const LoadOptions options{.projects = std::make_shared<Projects>(editor.folder->path())};
    runBatch(editor, "Reduce these files?",
             [reducer, options, settings = editor.reduceSettings, engine = editor.settings.engine](
                 const Path& file, const ProgressCallback& progress) {
                 const Loaded loaded = loadEffect(file, options);
                 Effect effect = loaded.effect;
                 if (!loaded.format->holds.engine) effect.target = engine;
                 Reduced reduced = reducer(effect, settings, progress);
                 reduced.effect.target = loaded.effect.target;
                 return FileChange{planInPlace(reduced.effect, file, loaded), reduced.summary()};
             });
}

}  // namespace mote
