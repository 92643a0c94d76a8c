#include "editor/actions/engine_actions.h"

#include "core/io/game_code.h"
#include "core/model/engine_profile.h"
#include "core/model/timing.h"
#include "editor/actions/feature_actions.h"
#include "editor/actions/file_actions.h"

namespace mote {

void chooseEngine(Editor& editor, Target engine) {
    if (profileOf(engine).playsPlists()) editor.settings.engine = engine;
    if (editor.showsFolder) return;
    const Document& document = editor.document();
    editor.tab().preview.engine = engine;
    if (document.format().holds.engine && !document.path().empty()) adoptPreviewedEngine(editor.tab());
}

void adoptPreviewedEngine(Tab& tab) {
    Effect effect = tab.document.effect();
    effect.target = tab.engine();
    if (effect != tab.document.effect()) tab.document.edit("Change the engine", std::move(effect));
    tab.preview.engine.reset();
}

void toggleSideBySide(Editor& editor) {
    Tab& tab = editor.tab();
    const Target other = profileOf(tab.engine()).comparedWith;
    tab.preview.beside = tab.preview.beside ? std::nullopt : std::optional(EngineChoice{other, tab.preview.fps});
}

void toggleLongFrame(Editor& editor) {
    GameScenario& scenario = editor.tab().preview.scenario;
    scenario.longFrame = scenario.longFrame > 0 ? 0 : 0.5f;
    if (scenario.longFrame == 0) return;
    Playback& playback = editor.playback();
    // It must fall on the ruler, to be scrubbed to.
    if (playback.time() + 1 > editor.tab().timelineLength() || !isEndless(editor.document().effect()))
        playback.restart();
    scenario.longFrameAt = std::round(playback.time() * 10 + 2) / 10;
}

void showProblem(Editor& editor, const Problem& problem) {
    if (findLayer(editor.document().effect(), problem.layerId)) editor.document().select(problem.layerId);
    const Property* property = propertyWithPlistKey(problem.key == "emissionRate" ? "maxParticles" : problem.key);
    if (property) {
        showProperty(editor, *property);
    } else if (problem.key.starts_with("texture")) {
        editor.settings.page = Page::Layer;
        editor.wantsTexture = true;
    }
}

void applyFix(Editor& editor, const Problem& problem, const Fix& fix) {
    if (!fix.apply) {
        fix.asksEncoding ? chooseEncoding(editor) : save(editor);
        return;
    }
    Document& document = editor.document();
    document.history().endGesture();
    editor.attempt("That did not work", [&] { document.edit(fix.label, withFix(document.effect(), problem, fix)); });
    document.history().endGesture();
}

void fixEverything(Editor& editor) {
    Effect effect = editor.document().effect();
    const Target own = std::exchange(effect.target, editor.tab().engine());
    FixedEffect result = fixAll(std::move(effect), editor.context());
    result.effect.target = own;
    editor.document().edit("Fix the problems", std::move(result.effect));
    // Saving is all that mends the form of a file.
    if (std::ranges::any_of(result.fixed, [](const Problem& problem) { return !problem.automaticFix()->apply; }))
        editor.document().markUnsaved();
    editor.tell(counted(result.fixed.size(), "Fixed {} problem", "Fixed {} problems"));
}

std::string noteForProgrammer(const Editor& editor) {
    const Tab& tab = editor.tab();
    const EngineProfile& engine = profileOf(tab.engine());
    std::string note = fmt::format("{} ({})\n", tab.document.title(), engine.label);
    for (const Layer& layer : tab.document.effect().layers) {
        const PositionType type = tab.preview.scenario.positionType.value_or(layer.particles.positionType);
        if (type == PositionType::Free || !engine.has(Quirk::IgnoresPositionType)) continue;
        note += tr("{}: the position type is not read from the file. Please set it after loading:", layer.name) + '\n' +
                positionTypeCode(type, usualLanguage(engine.target), "effect");
    }
    for (const Problem& problem : tab.analysis.problems()) {
        if (!problem.forProgrammer.empty() && problem.key != "positionType")
            note += fmt::format("{}\n{}\n", problem.message, problem.forProgrammer);
    }
    return note +
           tr("The node's colour and opacity do not reach its particles. To end the effect gently, call "
              "stopSystem() and let them die.") +
           '\n';
}

}  // namespace mote
