

#include "core/base/text.h"
#include "editor/actions/feature_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// The best first.
enum class Match { Name, PartOfName, Elsewhere, None };

Match matchOf(const Property& property, std::string_view search) {
    if (lowercase(property.label) == lowercase(search) || tr(property.label) == search) return Match::Name;
    const std::string names = fmt::format("{} {}", property.label, tr(property.label));
    if (containsWords(names, search)) return Match::PartOfName;
    return containsWords(fmt::format("{} {} {} {}", names, labelOf(property.group), property.help, tr(property.help)),
                         search)
               ? Match::Elsewhere
               : Match::None;
}

void groupItems(Editor& editor, Group group, std::string_view search, Match match, bool& takesFirst) {
    bool titled = false;
    for (const Property& property : properties()) {
        const bool offered = property.group == group && property.isFeature() &&
                             property.appliesTo(editor.document().subject()) && !showsProperty(editor, property);
        if (!offered || matchOf(property, search) != match) continue;
        if (!std::exchange(titled, true)) heading(labelOf(group));
        if (ImGui::Selectable(tr(property.label).c_str()) || std::exchange(takesFirst, false)) {
            addFeature(editor, property);
            ImGui::CloseCurrentPopup();
        }
        landmark("feature", property.id);
        tooltip(property.label, property.help);
    }
}

}  // namespace

void drawFeatureMenu(Editor& editor) {
    std::string& search = editor.tab().widgets.featureSearch;
    if (button(fmt::format("{} {}", icon::kAdd, tr("Beyond the plist…")), Emphasis::Plain,
               ImGui::GetContentRegionAvail().x)) {
        search.clear();
        ImGui::OpenPopup("features");
    }
    landmark("features");
    tooltip("Beyond the plist",
            "Bursts, curves, forces, collisions, sub-emitters and more. An export to a plist gets their nearest plain "
            "values.");
    ImGui::SetNextWindowPos(ImGui::GetItemRectMin() - ImVec2(0, px(4)), ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({ImGui::GetItemRectSize().x, std::min(px(460), ImGui::GetItemRectMin().y - px(20))});
    if (!beginMenuPopup("features")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool takesFirst = searchField("featureSearch", search, -FLT_MIN);
    ImGui::BeginChild("items");
    ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, 0);
    for (const Match match : {Match::Name, Match::PartOfName, Match::Elsewhere}) {
        for (const Group group : groups()) groupItems(editor, group, trimmed(search), match, takesFirst);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    endMenuPopup();
}

}  // namespace mote
