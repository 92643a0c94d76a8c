#include "core/model/property_field.h"
#include "editor/actions/engine_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void numberRow(std::string_view id, std::string_view label, std::string_view help, float& value,
               const NumberStyle& style) {
    fieldRow(label, help, [&](float width) { return numberField(id, value, style, width); });
}

void moverRow(GameScenario& scenario) {
    static constexpr auto kMovers = std::to_array<Option>(
        {{"parent", "The parent", "The node that holds the effect, such as a scrolling layer or a character."},
         {"emitter", "The emitter", "The effect's own node."}});
    auto index = static_cast<int>(scenario.mover);
    if (choiceField("scenario.mover", kMovers, index, beginRow("What moves")))
        scenario.mover = static_cast<GameScenario::Mover>(index);
}

void positionTypeRow(GameScenario& scenario) {
    std::vector<Option> types = propertyOf<&ParticleDescription::positionType>().options;
    types.insert(types.begin(), {"own", "As the layer has it"});
    int index = scenario.positionType ? static_cast<int>(*scenario.positionType) + 1 : 0;
    if (!choiceField("scenario.positionType", types, index, beginRow("Position type"))) return;
    scenario.positionType = index == 0 ? std::nullopt : std::optional(static_cast<PositionType>(index - 1));
}

void longFrameRows(Editor& editor) {
    GameScenario& scenario = editor.tab().preview.scenario;
    bool hangs = scenario.longFrame > 0;
    if (flagRow("scenario.longFrame", "A long frame", "The game hangs once, as it may while loading.", hangs))
        toggleLongFrame(editor);
    if (!hangs) return;
    numberField("scenario.longFrameAt", scenario.longFrameAt,
                {.usual = {0, 10}, .allowed = {0, 30}, .unit = unit::kSeconds}, beginRow("Time", theme::kDim));
    numberField("scenario.longFrameFor", scenario.longFrame,
                {.usual = {0, 1}, .allowed = {0.02f, 5}, .unit = unit::kSeconds}, beginRow("Duration", theme::kDim));
}

void scenarioSection(Editor& editor) {
    GameScenario& scenario = editor.tab().preview.scenario;
    moverRow(scenario);
    numberRow("scenario.travel", "Moves by", "How far it travels to either side.", scenario.travel,
              {.usual = {0, 500}, .allowed = {0, 10'000}, .unit = unit::kScreenPoints});
    numberRow("scenario.turn", "Turns", "How fast it turns, clockwise.", scenario.turnDeg,
              {.usual = {-360, 360}, .allowed = {-3600, 3600}, .unit = unit::kDegreesASecond});
    numberRow("scenario.scale", "Scales to", "It scales to this, and back.", scenario.scale,
              {.usual = {0, 3}, .allowed = {0, 20}, .unit = unit::kFactor});
    positionTypeRow(scenario);
    longFrameRows(editor);
    programmerNoteButton(editor, ImGui::GetContentRegionAvail().x);
}

void budgetSection(Budget& budget) {
    constexpr std::string_view kHelp = "For one copy. An effect that goes over gets a warning; 0 is no limit.";
    constexpr std::string_view kNone = "No limit";
    fieldRow("Peak particles", kHelp, [&](float width) {
        return numberField("budget.particles", budget.particles,
                           {.usual = {0, 1000}, .allowed = {0, limits::kParticles}, .zero = kNone}, width);
    });
    numberRow("budget.overdraw", "Overdraw", kHelp, budget.overdraw,
              {.usual = {0, 4}, .allowed = {0, 1000}, .zero = kNone});
    fieldRow("Texture size", kHelp, [&](float width) {
        return numberField(
            "budget.texture", budget.textureSide,
            {.usual = {0, 1024}, .allowed = {0, limits::kImageSide}, .unit = unit::kPixels, .zero = kNone}, width);
    });
}

}  // namespace

void drawGamePanel(Editor& editor, float frameMilliseconds) {
    auto& folded = editor.settings.foldedSections;
    if (section("Act out the game", folded)) scenarioSection(editor);
    if (section("Cost", folded)) drawCostSection(editor, frameMilliseconds);
    if (section("Budget", folded)) budgetSection(editor.settings.budget);
    ImGui::Spacing();
}

}  // namespace mote
