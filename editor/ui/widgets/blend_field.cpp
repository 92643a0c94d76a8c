#include "editor/ui/widgets/blend_field.h"

#include <fmt/format.h>

#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

std::string factorLabel(int number) {
    const BlendFactor* factor = findBlendFactor(number);
    return fmt::format("{} ({})", tr(factor ? factor->label : "Invalid"), number);
}

void factorRow(const std::string& id, std::string_view label, int& number, bool isSource) {
    ImGui::AlignTextToFramePadding();
    text(tr(label), theme::kLabel);
    ImGui::SameLine(px(100));
    if (!beginDropDown(id, factorLabel(number), px(230))) return;
    for (const BlendFactor& option : blendFactors()) {
        if (option.number == factor::kSourceAlphaSaturate && !isSource) continue;  // OpenGL ES 2 rejects it
        if (ImGui::Selectable(factorLabel(option.number).c_str(), option.number == number)) number = option.number;
        landmark(id, std::to_string(option.number));
    }
    ImGui::EndCombo();
}

}  // namespace

bool blendField(std::string_view id, BlendPair& blend, float width) {
    const IdScope scope(id);
    const BlendPair before = blend;
    const BlendMode* current = findBlendMode(blend);
    const std::string shown = current ? tr(current->label) : tr("Custom ({}, {})", blend.source, blend.destination);
    if (beginDropDown(id, shown, width - ImGui::GetFrameHeight() - gap())) {
        for (const BlendMode& mode : blendModes()) {
            if (ImGui::Selectable(tr(mode.label).c_str(), &mode == current)) blend = mode.pair;
            landmark(id, mode.label);
            tooltip(mode.label, mode.help, tr("Factors {}, {}", mode.pair.source, mode.pair.destination));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, gap());
    if (iconButton(fmt::format("{}.factors", id), icon::kTune, theme::kDim)) ImGui::OpenPopup("factors");
    tooltip("Blend factors");
    if (beginPopupBelow("factors")) {
        boldText("Blend factors");
        factorRow(fmt::format("{}.source", id), "Source", blend.source, true);
        factorRow(fmt::format("{}.destination", id), "Destination", blend.destination, false);
        ImGui::EndPopup();
    }
    return blend != before;
}

}  // namespace mote
