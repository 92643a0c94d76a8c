#include "editor/ui/dialogs/flipbook_dialog.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/model/timing.h"
#include "core/transform/variants.h"
#include "editor/actions/export_actions.h"
#include "editor/ui/icons.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/color_field.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// A setting that is 0 until the artist changes it shows what was chosen for it, and afterwards a button to go back.
template <class Value>
void automaticRow(std::string_view id, std::string_view label, std::string_view help, Value& value, Value chosen,
                  const std::function<bool(Value&, float)>& fields) {
    fieldRow(label, help, [&](float width) {
        Value shown = value == Value{} ? chosen : value;
        if (fields(shown, width - ImGui::GetFrameHeight() - gap())) value = shown;
        if (value == Value{}) return false;
        ImGui::SameLine(0, gap());
        if (iconButton(fmt::format("{}.reset", id), icon::kReset, theme::kAccent)) value = {};
        return true;
    });
}

template <class Number>
void automaticNumber(std::string_view id, std::string_view label, std::string_view help, Number& value, Number chosen,
                     NumberStyle style) {
    style.zero = "Automatic";
    automaticRow<Number>(id, label, help, value, chosen,
                         [&](Number& shown, float width) { return numberField(id, shown, style, width); });
}

bool sizeFields(PixelSize& size, float width) {
    const NumberStyle side{
        .usual = {0, 512}, .allowed = {1, limits::kImageSide}, .unit = unit::kPixels, .zero = "Automatic"};
    bool changed = numberField("bake.width", size.width, side, halfOf(width));
    ImGui::SameLine(0, gap());
    changed = numberField("bake.height", size.height, side, halfOf(width)) || changed;
    if (changed && (size.width == 0 || size.height == 0)) size.width = size.height = std::max(size.width, size.height);
    return changed;
}

bool hasWarning(const BakedFiles& baked) {
    return std::ranges::count(baked.findings, Severity::Warning, &Finding::severity) > 0;
}

std::string namesOf(const std::vector<OutputFile>& files) {
    constexpr std::size_t kMost = 4;
    std::vector<std::string> names;
    for (const OutputFile& file : files) {
        if (file.path.extension() != ".meta") names.push_back(toText(file.path.filename()));
    }
    if (names.size() > kMost) names = {names[0], names[1], "…", names.back()};
    return fmt::format("{}", fmt::join(names, ", "));
}

Outcome report(Editor& editor, const BakeJob& job) {
    Outcome relink;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(5)});
    ImGui::BeginChild("report", {0, px(100)});
    if (!job.problem().empty()) {
        relink = exportProblem(editor, job.problem());
    } else if (const std::optional<BakedFiles>& baked = job.files()) {
        wrappedText(baked->summary);
        landmark("bake.summary");
        for (const Finding& finding : baked->findings) findingText(finding, ImGui::GetContentRegionAvail().x);
        iconItem(icon::kFile, theme::kLabel, namesOf(baked->files));
    } else {
        text(tr("Baking…"), theme::kLabel);
        progressBar(job.share());
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    return relink;
}

void phaseRow(const std::vector<Phase>& phases, std::string& trigger) {
    if (std::ranges::count(phases, trigger, &Phase::trigger) == 0) trigger.clear();
    const auto labelOf = [](const std::string& each) {
        return each.empty() ? tr("All, each once") : tr("The loop until \"{}\"", each);
    };
    if (phases.empty() || !beginDropDown("bake.phase", labelOf(trigger), beginRow("Phases"))) return;
    for (std::size_t i = 0; i <= phases.size(); ++i) {
        const IdScope scope(static_cast<int>(i));
        const std::string each = i == 0 ? "" : phases[i - 1].trigger;
        if (ImGui::Selectable(labelOf(each).c_str(), each == trigger)) trigger = each;
        landmark("bake.phase", each);
    }
    ImGui::EndCombo();
}

void outputRow(const Editor& editor, FlipbookRequest& request, BakeSettings& settings) {
    static constexpr auto kOutputs = std::to_array<Option>({
        {"packed", "Packed sheet", "Frames trimmed and packed, with cocos plists and a JSON."},
        {"grid", "Grid sheet", "Whole frames in rows, with cocos plists and a JSON."},
        {"frames", "Numbered PNGs"},
        {"gif", "GIF"},
        {"webp", "WebP"},
    });
    auto index = static_cast<int>(settings.output);
    const bool chosen = choiceField("bake.output", kOutputs, index, ImGui::GetContentRegionAvail().x);
    settings.output = static_cast<BakeOutput>(index);
    if (chosen || ImGui::IsWindowAppearing())
        request.path = toText(flipbookDestination(editor, request.path, extensionOf(settings.output)));
}

// A typed extension chooses the output.
void destinationRow(Editor& editor, FlipbookRequest& request, BakeSettings& settings) {
    const PathEdit edit = pathField(request.path);
    const std::string typed = lowercase(toText(toPath(request.path).extension()));
    for (const BakeOutput output : {BakeOutput::PackedSheet, BakeOutput::Gif, BakeOutput::WebP}) {
        if (edit == PathEdit::Typed && typed == extensionOf(output) && typed != extensionOf(settings.output))
            settings.output = output;
    }
    if (edit != PathEdit::Browse) return;
    const std::string_view extension = extensionOf(settings.output);
    // The browser opens over this dialog, which outlives it.
    editor.ask(FileRequest{"Export to",
                           FileRequest::Purpose::Save,
                           flipbookDestination(editor, request.path, extension),
                           {extension},
                           [&request](const Path& path) { request.path = toText(path); }});
}

void sheetRows(BakeSettings& settings) {
    flagRow("bake.alphaSheet", "Alpha sheet",
            "Drawn with the Normal blend, so it shares a draw call with other sprites and shows on bright scenes. "
            "Right on black.",
            settings.alphaSheet);
    if (!settings.isSheet()) return;
    flagRow("bake.creator", "Creator prefab", "Also a clip and a prefab for Cocos Creator 3, with .meta files.",
            settings.creatorPrefab);
    numberField("bake.page", settings.largestPage,
                {.usual = {256, 4096}, .allowed = {16, limits::kImageSide}, .unit = unit::kPixels},
                beginRow("Largest page"));
    flagRow("bake.powerOfTwo", "Power of two",
            "Pages of 512, 1024 and so on, as texture compression and old phones need.", settings.powerOfTwo);
    numberField("bake.padding", settings.padding, {.usual = {0, 8}, .allowed = {0, 64}, .unit = unit::kPixels},
                beginRow("Padding"));
}

void animationRows(const Effect& effect, BakeSettings& settings) {
    if (effect.scene.backdrop.image || settings.output == BakeOutput::WebP)
        flagRow("bake.backdrop", "With the backdrop", "Over the backdrop and the background, as on the stage.",
                settings.withBackdrop);
    Color color = settings.background.value_or(effect.background);
    if (settings.isOpaque() && opaqueColorField("bake.background", color, beginRow("Background")))
        settings.background = color;
}

}  // namespace

void FlipbookDialog::settingsRows(const Effect& effect, BakeSettings& settings) {
    const BakeSettings& chosen = chosen_;
    const float mostFps = settings.mostFps();
    settings.fps = std::min(settings.fps, mostFps);
    numberField("bake.fps", settings.fps,
                {.usual = {1, 60}, .allowed = {1, mostFps}, .unit = unit::kRate, .whole = true},
                beginRow("Frame rate"));
    if (!settings.isAnimation()) {
        fieldRow("Memory", "The most texture memory that it may take. The frames are scaled down until they fit.",
                 [&](float width) {
                     return numberField("bake.memory", settings.memory,
                                        {.usual = {0, 16}, .allowed = {0, 1024}, .unit = {"MiB"}, .zero = "No limit"},
                                        width);
                 });
    }
    automaticNumber("bake.length", "Length", "A loop is snapped to the period of any burst, path, keys or formula.",
                    settings.length, chosen.length,
                    {.usual = {0, 5}, .allowed = {0.01f, 3600}, .unit = unit::kSeconds});
    automaticRow<PixelSize>("bake.size", "Frame size", "The effect is fitted into it, unless the scale is set too.",
                            settings.frameSize, chosen.frameSize, sizeFields);
    automaticNumber("bake.scale", "Scale", "Pixels a point. The game scales the sprite back by as much.",
                    settings.scale, chosen.scale, {.usual = {0, 2}, .allowed = {0.01f, 100}, .unit = unit::kFactor});
    automaticNumber("bake.supersampling", "Supersampling", "Samples along each side of a pixel.",
                    settings.supersampling, chosen.supersampling,
                    {.usual = {1, 4}, .allowed = {1, 8}, .unit = unit::kFactor});
    if (isEndless(effect))
        flagRow("bake.loops", "Seamless loop", "Births repeat, so that the frame after the last is the first.",
                settings.loops);
    settings.isAnimation() ? animationRows(effect, settings) : sheetRows(settings);
}

Outcome FlipbookDialog::draw(Editor& editor, Pictures& pictures, FlipbookRequest& request) {
    const Direction& direction = editor.document().effect().direction;
    std::string& variant = editor.document().exports.bakeVariant;
    if (findNamed(direction.variants, variant) == nullptr) variant.clear();
    BakeSettings& settings = editor.document().exports.bake;
    BakeJob& job = job_;
    if (job.flipbook()) chosen_ = job.flipbook()->plan.settings;
    dialogTitle("Export a flipbook");
    outputRow(editor, request, settings);
    const auto chosenEffect = [&] {
        const Effect whole = editor.tab().effectForEngine();
        return settings.allVariants && settings.isAnimation() ? whole : withVariant(whole, variant);
    };
    const Effect effect = chosenEffect();
    // Enter finishes a number before it exports, so numbers have a window of their own.
    ImGui::BeginChild("numbers", {0, 0}, ImGuiChildFlags_AutoResizeY);
    const bool typesNumber = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    preview_.draw(effect, pictures, job);
    ImGui::SameLine(0, px(16));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(7)});
    ImGui::BeginChild("settings", {0, ImGui::GetItemRectSize().y});
    if (!direction.variants.empty())
        variantChooser(editor.document().effect(), variant, settings.isAnimation() ? &settings.allVariants : nullptr,
                       beginRow("Variant"));
    phaseRow(direction.phases, settings.phase);
    settingsRows(effect, settings);
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    Outcome answer = report(editor, job);

    destinationRow(editor, request, settings);
    const Path destination = flipbookDestination(editor, request.path, extensionOf(settings.output));
    if (!ImGui::IsAnyMouseDown() || !job.isWanted()) job.want(chosenEffect(), settings, destination);
    job.advance();

    const std::optional<BakedFiles>& baked = job.files();
    const Outcome pressed = answerButtons({{"Export", [] {}}, {"Cancel"}}, baked.has_value(), !typesNumber);
    if (pressed) answer = pressed;
    const bool repeats = !job.isBusy() && std::exchange(request.again, false);
    if (baked && ((pressed && *pressed) || (repeats && !hasWarning(*baked))))
        answer = [&editor, destination, files = baked->files] { writeFlipbook(editor, destination, files); };
    if (answer) close();
    return answer;
}

}  // namespace mote
