#include "editor/ui/dialogs/flipbook_preview.h"

#include "editor/ui/icons.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// Over the last item, in as square a grid as they make.
void drawPages(Pictures& pictures, const std::vector<Shared<Image>>& pages) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 next = ImGui::GetCursorScreenPos();
    const auto count = static_cast<float>(pages.size());
    const float columns = std::ceil(std::sqrt(count));
    const ImVec2 cell = ImGui::GetItemRectSize() / ImVec2(columns, std::ceil(count / columns));
    for (float i = 0; const Shared<Image>& page : pages) {
        ImGui::SetCursorScreenPos(corner + cell * ImVec2(std::fmod(i, columns), std::floor(i / columns)));
        ImGui::Dummy(cell);
        landmark("bake.sheet");
        pictures.image(page);
        ++i;
    }
    ImGui::SetCursorScreenPos(next);
}

}  // namespace

void FlipbookPreview::drawFrame(const Effect& effect, Pictures& pictures, const Flipbook& flipbook) const {
    const bool inScene = ground_ == Ground::Scene;
    const bool fillsItself =
        flipbook.plan.settings.isOpaque() || flipbook.frameSize() != flipbook.plan.settings.frameSize;
    const float grey = ground_ == Ground::White ? 1 : 0;
    pictures.flipbook(flipbook, static_cast<int>(frame_), inScene && !fillsItself ? effect.scene : Scene(),
                      inScene ? effect.background : Color{grey, grey, grey, 1});
    if (ground_ == Ground::White &&
        std::ranges::count(flipbook.sequences, SheetBlend::Normal, &FrameSequence::blend) == 0)
        badge((ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2, {0.5f, 0.5f},
              tr("Added light does not show on white"));
}

void FlipbookPreview::transport(const BakePlan& plan, float width) {
    const auto frames = static_cast<float>(plan.frames);
    const auto stopAt = [&](float frame) {
        frame_ = std::fmod(std::floor(frame) + frames, frames);
        paused_ = true;
    };
    if (!paused_) frame_ = std::fmod(frame_ + ImGui::GetIO().DeltaTime * plan.settings.fps, frames);
    if (iconButton("bake.stepBack", icon::kStepBack)) stopAt(frame_ - 1);
    tooltip("Step back");
    ImGui::SameLine(0, gap());
    if (iconButton("bake.play", paused_ ? icon::kPlay : icon::kPause)) paused_ = !paused_;
    tooltip("Play or pause");
    ImGui::SameLine(0, gap());
    if (iconButton("bake.step", icon::kStep)) stopAt(frame_ + 1);
    tooltip("Step forward");
    ImGui::SameLine(0, gap());
    float shown = std::floor(frame_) + 1;
    const std::string total = fmt::format("/ {}", plan.frames);
    if (numberField("bake.frame", shown, {.usual = {0, frames}, .allowed = {1, frames}, .unit = {total}, .whole = true},
                    width - 3 * (ImGui::GetFrameHeight() + gap())))
        stopAt(shown - 1);
}

void FlipbookPreview::draw(const Effect& effect, Pictures& pictures, const BakeJob& job) {
    static constexpr auto kGrounds =
        std::to_array<Option>({{"scene", "Scene"}, {"black", "Black"}, {"white", "White"}, {"sheet", "Sheet"}});
    const Shared<Flipbook>& flipbook = job.flipbook();
    const bool hasSheet = !flipbook || flipbook->plan.settings.isSheet();
    if (!hasSheet && ground_ == Ground::Sheet) ground_ = Ground::Scene;
    const ImVec2 size(px(380), std::clamp(ImGui::GetIO().DisplaySize.y - px(470), px(60), px(270)));
    ImGui::BeginGroup();
    auto ground = static_cast<int>(ground_);
    choiceField("bake.ground", std::span(kGrounds).first(hasSheet ? 4 : 3), ground, size.x);
    ground_ = static_cast<Ground>(ground);
    ImGui::Dummy(size);
    landmark("bake.preview");
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kChrome, px(5));
    if (flipbook && frame_ >= static_cast<float>(flipbook->plan.frames)) frame_ = 0;
    if (flipbook && ground_ != Ground::Sheet) {
        drawFrame(effect, pictures, *flipbook);
        transport(flipbook->plan, size.x);
    } else {
        if (const std::optional<BakedFiles>& baked = job.files()) drawPages(pictures, baked->pages);
        ImGui::Dummy({size.x, ImGui::GetFrameHeight()});
    }
    ImGui::EndGroup();
}

}  // namespace mote
