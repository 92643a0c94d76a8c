#include "editor/ui/flipbook_dialog.h"

#include "core/model/text.h"
#include "editor/state/export_actions.h"
#include "editor/state/file_actions.h"
#include "editor/ui/color_field.h"
#include "editor/ui/icons.h"
#include "editor/ui/property_row.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

// A setting that is 0 until the artist changes it shows what was chosen for it, and afterwards a button to go back.
template <class Value>
void automaticRow(std::string_view id, std::string_view label, std::string_view help, Value& value, Value chosen,
                  const std::function<bool(Value&, float)>& fields) {
    fieldRow(label, help, [&](float width) {
        const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
        Value shown = value == Value{} ? chosen : value;
        if (fields(shown, width - ImGui::GetFrameHeight() - gap)) value = shown;
        if (value == Value{}) return false;
        ImGui::SameLine(0, gap);
        if (iconButton(fmt::format("{}.reset", id), icon::kReset, theme::kAccent)) value = {};
        return true;
    });
}

template <class Number>
void automaticNumber(std::string_view id, std::string_view label, std::string_view help, Number& value, Number chosen,
                     const NumberStyle& style) {
    automaticRow<Number>(id, label, help, value, chosen,
                         [&](Number& shown, float width) { return numberField(id, shown, style, width); });
}

bool sizeFields(PixelSize& size, float width) {
    const NumberStyle side{.usual = {0, 512}, .allowed = {1, limits::kImageSide}, .unit = "px"};
    bool changed = numberField("bake.width", size.width, side, halfOf(width));
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    changed = numberField("bake.height", size.height, side, halfOf(width)) || changed;
    if (changed && (size.width == 0 || size.height == 0)) size.width = size.height = std::max(size.width, size.height);
    return changed;
}

void report(const BakeJob& job) {
    ImGui::BeginChild("report", {0, px(84)});
    if (!job.problem().empty()) {
        iconItem(icon::kError, theme::kError, job.problem());
        landmark("problem");
    } else if (const std::optional<BakedFiles>& baked = job.files()) {
        wrappedText(baked->summary);
        landmark("bake.summary");
        for (const std::string& note : job.flipbook()->notes()) iconItem(icon::kInfo, theme::kLabel, note);
    } else {
        text(tr("Baking…"), theme::kLabel);
        progressBar(job.share());
    }
    ImGui::EndChild();
}

}  // namespace

void FlipbookDialog::outputRow(const Editor& editor, FlipbookRequest& request) {
    static constexpr auto kOutputs = std::to_array<Option>({
        {"packed", "Packed sheet", "Frames trimmed and packed, with cocos plists and a JSON."},
        {"grid", "Grid sheet", "Whole frames in rows, with cocos plists and a JSON."},
        {"frames", "Numbered PNGs"},
        {"gif", "GIF"},
        {"webp", "WebP"},
    });
    auto index = static_cast<int>(settings_.output);
    const bool chosen = choiceField("bake.output", kOutputs, index, ImGui::GetContentRegionAvail().x);
    settings_.output = static_cast<BakeOutput>(index);
    if (chosen || ImGui::IsWindowAppearing())
        request.path = toText(flipbookDestination(editor, request.path, extensionOf(settings_.output)));
}

// A typed extension chooses the output.
void FlipbookDialog::pathRow(Editor& editor, FlipbookRequest& request) {
    const PathEdit edit = pathField(request.path);
    const std::string typed = lowercase(toText(toPath(request.path).extension()));
    for (const BakeOutput output : {BakeOutput::PackedSheet, BakeOutput::Gif, BakeOutput::WebP}) {
        if (edit == PathEdit::Typed && typed == extensionOf(output) && typed != extensionOf(settings_.output))
            settings_.output = output;
    }
    if (edit != PathEdit::Browse) return;
    const std::string_view extension = extensionOf(settings_.output);
    // The browser opens over this dialog, which outlives it.
    editor.ask(FileRequest{"Export to",
                           FileRequest::Purpose::Save,
                           flipbookDestination(editor, request.path, extension),
                           {extension},
                           [&request](const Path& path) { request.path = toText(path); }});
}

void FlipbookDialog::settingsRows(const Effect& effect, const BakeJob& job) {
    if (job.flipbook()) chosen_ = job.flipbook()->plan.settings;
    const BakeSettings& chosen = chosen_;
    numberField("bake.fps", settings_.fps, {.usual = {1, 60}, .allowed = {1, 120}, .unit = "a second", .whole = true},
                beginRow("Frame rate"));
    automaticNumber("bake.length", "Length", "A loop is snapped to the period of any burst or path.", settings_.length,
                    chosen.length, {.usual = {0, 5}, .allowed = {0.01f, 3600}, .unit = "s"});
    automaticRow<PixelSize>("bake.size", "Frame size", "The effect is fitted into it, unless the scale is set too.",
                            settings_.frameSize, chosen.frameSize, sizeFields);
    automaticNumber("bake.scale", "Scale", "Pixels a point. The game scales the sprite back by as much.",
                    settings_.scale, chosen.scale, {.usual = {0, 2}, .allowed = {0.01f, 100}, .unit = "×"});
    automaticNumber("bake.supersampling", "Supersampling", "Samples along each side of a pixel.",
                    settings_.supersampling, chosen.supersampling, {.usual = {1, 4}, .allowed = {1, 8}, .unit = "×"});
    if (isEndless(effect))
        flagRow("bake.loops", "Seamless loop", "Births repeat, so that the frame after the last is the first.",
                settings_.loops);
    if (settings_.isSheet()) {
        numberField("bake.page", settings_.largestPage,
                    {.usual = {256, 4096}, .allowed = {16, limits::kImageSide}, .unit = "px"},
                    beginRow("Largest page"));
        numberField("bake.padding", settings_.padding, {.usual = {0, 8}, .allowed = {0, 64}, .unit = "px"},
                    beginRow("Padding"));
    }
    if (settings_.output == BakeOutput::Gif) {
        Color color = settings_.background.value_or(effect.background);
        if (colorField("bake.background", color, beginRow("Background"))) settings_.background = color;
    } else if (settings_.output != BakeOutput::WebP &&
               (settings_.oneSheet || (job.flipbook() && job.flipbook()->reels.size() > 1))) {
        flagRow("bake.oneSheet", "One sheet", "Right on black, and approximate on anything lighter.",
                settings_.oneSheet);
    }
}

void FlipbookDialog::preview(const Effect& effect, Pictures& pictures, const BakeJob& job) {
    static constexpr auto kGrounds =
        std::to_array<Option>({{"scene", "Scene"}, {"black", "Black"}, {"white", "White"}});
    const ImVec2 size(px(380), std::min(px(290), ImGui::GetIO().DisplaySize.y - px(400)));
    ImGui::BeginGroup();
    ImGui::Dummy(size);
    landmark("bake.preview");
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
    if (const Shared<Flipbook>& flipbook = job.flipbook()) {
        const BakePlan& plan = flipbook->plan;
        time_ = std::fmod(time_ + ImGui::GetIO().DeltaTime, plan.settings.length);
        const int frame = std::min(plan.frames - 1, static_cast<int>(time_ * plan.settings.fps));
        const float grey = ground_ == 1 ? 0 : 1;
        pictures.flipbook(*flipbook, frame, ground_ == 0 ? effect.scene : Scene(),
                          ground_ == 0 ? effect.background : Color{grey, grey, grey, 1});
        badge(ImGui::GetItemRectMin() + ImVec2(px(6), px(6)), {0, 0}, fmt::format("{} / {}", frame + 1, plan.frames));
    }
    choiceField("bake.ground", kGrounds, ground_, size.x);
    ImGui::EndGroup();
}

Outcome FlipbookDialog::draw(Editor& editor, Pictures& pictures, FlipbookRequest& request) {
    const Effect effect = editor.tab().played();
    BakeJob& job = job_ ? *job_ : job_.emplace();
    dialogTitle("Export a flipbook");
    outputRow(editor, request);
    preview(effect, pictures, job);
    ImGui::SameLine(0, px(16));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(7)});
    ImGui::BeginChild("settings", {0, ImGui::GetItemRectSize().y});
    // Enter finishes a number before it exports.
    const bool typesNumber = ImGui::IsWindowFocused();
    settingsRows(effect, job);
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    report(job);

    pathRow(editor, request);
    if (!ImGui::IsAnyMouseDown())
        job.want(effect, settings_, flipbookDestination(editor, request.path, extensionOf(settings_.output)));
    job.advance();

    const std::optional<BakedFiles>& baked = job.files();
    Outcome answer = answerButtons({{"Export", [] {}}, {"Cancel"}}, baked.has_value(), !typesNumber);
    if (answer && *answer && baked) {
        answer = [&editor, files = baked->files] {
            writeAsking(editor, files, [&editor, files] { tellOfExport(editor, files); });
        };
    }
    if (answer) close();
    return answer;
}

}  // namespace mote
