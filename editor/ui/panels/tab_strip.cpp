#include "core/io/formats.h"
#include "editor/actions/folder_actions.h"
#include "editor/actions/tab_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

constexpr float kNarrowestTab = 110;

struct Label {
    std::string title;
    std::string tip;
    bool current;
    bool modified = false;
    Tab* tab = nullptr;        // null for the folder
    std::string stem = title;  // if there is no room for the title
};

enum class Press { None, Show, Close };

Press drawTab(const Label& label, ImVec2 corner, ImVec2 size) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::SetNextItemAllowOverlap();
    Press press = ImGui::InvisibleButton("tab", size) ? Press::Show : Press::None;
    landmark("tab", label.tab ? label.title : "folder");
    if (ImGui::IsItemClicked(ImGuiMouseButton_Middle)) press = Press::Close;
    tooltip(label.tip);
    const bool hovered = ImGui::IsMouseHoveringRect(corner, corner + size) &&
                         ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (label.current || hovered)
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, label.current ? theme::kField : theme::kPanel,
                                                  px(6));

    const float button = ImGui::GetFrameHeight();
    const ImVec2 end = corner + ImVec2(size.x - button - px(2), std::floor((size.y - button) / 2));
    const bool closes = hovered || (label.current && !label.modified);
    const float room = size.x - px(12) - (closes || label.modified ? button : px(4));
    const std::string& shown = textWidth(label.title) <= room ? label.title : label.stem;
    drawClippedName(corner + ImVec2(px(10), (size.y - ImGui::GetTextLineHeight()) / 2), room, shown,
                    label.current ? theme::kText : theme::kDim);
    if (closes) {
        ImGui::SetCursorScreenPos(end);
        if (iconButton("closeTab." + label.title, icon::kRemove, theme::kDim)) press = Press::Close;
        tooltip("Close the tab");
    } else if (label.modified) {
        ImGui::GetWindowDrawList()->AddCircleFilled(end + ImVec2(button, button) / 2, px(3), theme::kAccent);
    }
    return press;
}

// Returns the one that was chosen, if any.
const Label* tabList(const std::vector<Label>& labels) {
    if (iconButton("allTabs", icon::kExpanded)) ImGui::OpenPopup("allTabs");
    tooltip("All tabs");
    if (!beginMenuPopup("allTabs")) return nullptr;
    const Label* chosen = nullptr;
    for (int i = 0; const Label& label : labels) {
        const IdScope scope(i++);
        if (ImGui::MenuItem(label.title.c_str(), label.modified ? "*" : "", label.current)) chosen = &label;
        landmark("allTabs", label.title);
    }
    endMenuPopup();
    return chosen;
}

void act(Editor& editor, Tab* tab, Press press) {
    if (press == Press::Close) {
        tab ? closeTab(editor, *tab) : closeFolder(editor);
    } else if (tab) {
        editor.switchTo(*tab);
    } else {
        editor.showsFolder = true;
    }
}

}  // namespace

void drawTabStrip(Editor& editor, float left, float right) {
    std::vector<Label> labels;
    if (editor.folder)
        labels.push_back({fmt::format("{} {}", icon::kFolder, editor.folder->title()), toText(editor.folder->path()),
                          editor.showsFolder});
    for (Tab& tab : editor.tabs()) {
        const Document& document = tab.document;
        const std::string title = document.path().empty() ? tr(document.title()) : document.title();
        labels.push_back({title, document.path().empty() ? title : toText(document.path()),
                          !editor.showsFolder && &tab == &editor.tab(), document.isModified(), &tab,
                          document.path().empty() ? title : stemOf(document.path())});
    }
    std::pair<Tab*, Press> pressed{nullptr, Press::None};
    std::span<const Label> shown = labels;
    // Those that do not fit at a readable width are in a list, and the current one is always in sight.
    if (right - left < px(kNarrowestTab + 2) * static_cast<float>(labels.size())) {
        right -= ImGui::GetFrameHeight();
        const auto fitting = static_cast<std::size_t>(std::max(1.f, (right - left) / px(kNarrowestTab + 2)));
        const auto current =
            static_cast<std::size_t>(std::ranges::find(labels, true, &Label::current) - labels.begin());
        shown = shown.subspan(std::min(current / fitting * fitting, labels.size() - fitting), fitting);
        ImGui::SetCursorScreenPos({right, std::floor((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2)});
        if (const Label* chosen = tabList(labels)) pressed = {chosen->tab, Press::Show};
    }
    const float widest = std::min(px(220), std::floor((right - left) / static_cast<float>(shown.size())) - px(2));
    for (int i = 0; const Label& label : shown) {
        const IdScope scope(i++);
        const float width = std::max(
            1.f, std::min(widest, std::max(px(84), textWidth(label.title) + ImGui::GetFrameHeight() + px(18))));
        const Press press = drawTab(label, {left, px(5)}, {width, ImGui::GetWindowHeight() - px(10)});
        if (press != Press::None) pressed = {label.tab, press};
        left += width + px(2);
    }
    if (pressed.second != Press::None) act(editor, pressed.first, pressed.second);
}

}  // namespace mote
