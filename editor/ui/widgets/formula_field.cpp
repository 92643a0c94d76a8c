#include "editor/ui/widgets/formula_field.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "core/compile/formula.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {

void formulaField(std::string_view id, std::string& formula, FormulaFieldState& state, float width) {
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##formula", tr("such as 20 * sin(6 * t)").c_str(), &formula);
    landmark(id);
    auto& [checked, mistake] = state;
    if (checked != formula) mistake = compileFormula(checked = formula).mistake;
    if (mistake.empty()) return;
    drawOutline(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kError,
                ImGui::GetStyle().FrameRounding);
    wrappedText(mistake, theme::kError);
    landmark(id, "mistake");
}

}  // namespace mote
