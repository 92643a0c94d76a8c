#include "editor/actions/file_actions.h"
#include "editor/actions/folder_actions.h"
#include "editor/actions/tab_actions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

struct Label {
    std::string title;
    std::string tip;
    bool current;
    bool modified = false;
    Tab* tab = nullptr;  // null for the folder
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
    const bool roomy = size.x > 3 * button;
    const ImVec2 end = corner + ImVec2(size.x - button - px(2), std::floor((size.y - button) / 2));
    drawClippedName(corner + ImVec2(px(roomy ? 10 : 3), (size.y - ImGui::GetTextLineHeight()) / 2),
                    size.x - (roomy ? button + px(12) : px(5)), label.title,
                    label.current ? theme::kText : theme::kDim);
    if (roomy && (hovered || (label.current && !label.modified))) {
        ImGui::SetCursorScreenPos(end);
        if (iconButton("closeTab." + label.title, icon::kRemove, theme::kDim)) press = Press::Close;
        tooltip("Close the tab");
    } else if (label.modified) {
        ImGui::GetWindowDrawList()->AddCircleFilled(
            roomy ? end + ImVec2(button, button) / 2 : corner + ImVec2(size.x - px(5), px(5)), px(3), theme::kAccent);
    }
    return press;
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
                          !editor.showsFolder && &tab == &editor.tab(), document.isModified(), &tab});
    }
    const float widest = std::min(px(220), std::floor((right - left) / static_cast<float>(labels.size())) - px(2));
    std::pair<Tab*, Press> pressed{nullptr, Press::None};
    for (int i = 0; const Label& label : labels) {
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
