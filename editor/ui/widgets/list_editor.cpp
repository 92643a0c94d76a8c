#include "editor/ui/widgets/list_editor.h"

#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

void layerField(const Document& document, const std::string& id, double& cell, float width) {
    const Layer* chosen = findLayer(document.effect(), static_cast<int>(cell));
    if (!beginDropDown(id, chosen ? chosen->name : tr("Choose…"), width)) return;
    for (const Layer& layer : document.effect().layers) {
        if (layer.id == document.layer().id) continue;
        const IdScope scope(layer.id);
        if (ImGui::Selectable(layer.name.c_str(), &layer == chosen)) cell = layer.id;
        landmark(id, layer.name);
    }
    ImGui::EndCombo();
}

void cellField(const Document& document, const std::string& id, const Column& column, double& cell, float width) {
    const IdScope scope(column.id);
    if (column.kind == Column::Kind::Layer) {
        layerField(document, id, cell, width);
    } else if (column.kind == Column::Kind::Choice) {
        if (auto index = static_cast<int>(cell); choiceField(id, column.options, index, width)) cell = index;
    } else if (column.kind == Column::Kind::Flag) {
        if (bool flag = cell != 0; ImGui::Checkbox("##flag", &flag)) cell = flag ? 1 : 0;
        landmark(id);
    } else {
        const NumberStyle style{.usual = column.usual,
                                .allowed = column.allowed,
                                .unit = column.unit,
                                .whole = column.kind == Column::Kind::Whole};
        if (auto number = static_cast<float>(cell); numberField(id, number, inUnitsOf(document.layer(), style), width))
            cell = number;
    }
}

// Returns whether its remove button was pressed.
bool card(const Document& document, const Property& property, std::size_t index, Row& row) {
    const IdScope scope(static_cast<int>(index));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    bool removed = false;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Column& column = property.columns[i];
        ImGui::BeginGroup();
        const float width = beginRow(column.label, theme::kDim) - ImGui::GetFrameHeight() - gap();
        cellField(document, fmt::format("{}.{}.{}", property.id, index, column.id), column, row[i], width);
        ImGui::EndGroup();
        if (!column.help.empty()) tooltip(column.label, column.help);
        if (i > 0) continue;
        ImGui::SameLine(0, gap());
        removed = iconButton(fmt::format("{}.{}.remove", property.id, index), icon::kRemove, theme::kDim);
        tooltip("Remove this one");
    }
    const float bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + px(2), bottom}, theme::kHover, px(1));
    ImGui::Dummy({0, px(1)});
    return removed;
}

}  // namespace

void listEditor(const Editor& editor, const Property& property, Rows& rows, float width) {
    ImGui::BeginDisabled(rows.size() >= limits::kListItems);
    if (button(fmt::format("{} {}", icon::kAdd, tr("Add another")), Emphasis::Plain, width))
        rows.push_back(Row(rows.back()));
    ImGui::EndDisabled();
    landmark(property.id, "add");
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (card(editor.document(), property, i, rows[i])) removed = i;
    }
    if (removed) rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(*removed));
}

}  // namespace mote
