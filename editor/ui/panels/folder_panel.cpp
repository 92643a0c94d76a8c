#include <imgui_internal.h>

#include "core/model/engine_profile.h"
#include "editor/actions/engine_actions.h"
#include "editor/actions/file_actions.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

using Entries = std::vector<const Folder::Entry*>;

void actionsMenu(Editor& editor) {
    if (!beginMenuPopup("actions")) return;
    for (const std::string_view id : {"fixFiles", "reduceFiles", "reembed", "relink"}) commandMenuItem(editor, id);
    ImGui::Separator();
    for (const Format* format : formatsWhere(&Format::isWrittenAfresh))
        commandMenuItem(editor, convertCommandId(*format));
    ImGui::Separator();
    commandMenuItem(editor, "showInFolder");
    endMenuPopup();
}

// Returns whether the search or the filter changed.
bool toolbar(Editor& editor, std::size_t shown) {
    Folder& folder = *editor.folder;
    const auto before = std::pair(folder.search, folder.onlyProblems);
    searchField("folder.search", folder.search, px(200));
    ImGui::SameLine();
    if (beginDropDown("folder.engine", profileOf(editor.settings.engine).label, px(214))) {
        if (const std::optional<Target> engine = engineItems(editor.settings.engine, false))
            chooseEngine(editor, *engine);
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    static constexpr auto kFilters = std::to_array<Option>(
        {{"all", "All"}, {"problems", "Problems", "Only files with a warning or an error, the worst first."}});
    int filter = folder.onlyProblems ? 1 : 0;
    choiceField("folder.filter", kFilters, filter, px(160));
    folder.onlyProblems = filter == 1;
    ImGui::SameLine(0, px(12));
    ImGui::AlignTextToFramePadding();
    text(folder.isLoading() ? tr("Reading {} of {}…", folder.filesRead(), folder.fileCount())
                            : counted(shown, "{} effect", "{} effects"),
         theme::kDim);

    const std::size_t chosen = folder.chosen().size();
    const std::string actions = fmt::format("{} {}", tr("{} selected", chosen), icon::kExpanded);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    alignRight(buttonWidth(actions) + buttonWidth("Select all") + gap +
               (editor.lastBatch.empty() ? 0 : buttonWidth("Take back") + gap));
    if (!editor.lastBatch.empty()) {
        commandButton(editor, "undoBatch", "Take back", 0);
        ImGui::SameLine();
    }
    if (button("Select all")) runCommand(editor, commandWithId("selectAll"));
    ImGui::SameLine();
    ImGui::BeginDisabled(chosen == 0);
    if (button(actions, chosen > 0 ? Emphasis::Primary : Emphasis::Plain)) ImGui::OpenPopup("actions");
    ImGui::EndDisabled();
    landmark("folder.actions");
    ImGui::SetNextWindowPos(ImGui::GetItemRectMax() + ImVec2(0, px(4)), ImGuiCond_Always, {1, 0});
    actionsMenu(editor);
    return before != std::pair(folder.search, folder.onlyProblems);
}

void select(Folder& folder, const Entries& shown, const Folder::Entry& entry) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto anchor = std::ranges::find(shown, folder.focused, &Folder::Entry::path);
    const auto here = std::ranges::find(shown, &entry);
    if (!io.KeyCtrl) folder.selected.clear();
    if (io.KeyShift && anchor != shown.end()) {
        for (auto each = std::min(anchor, here); each <= std::max(anchor, here); ++each)
            folder.selected.insert((*each)->path);
        return;
    }
    if (folder.selected.erase(entry.path) == 0) folder.selected.insert(entry.path);
    folder.focused = entry.path;
}

// Returns whether it was double-clicked.
bool tile(Editor& editor, Pictures& pictures, const Entries& shown, const Folder::Entry& entry, ImVec2 size) {
    Folder& folder = *editor.folder;
    const IdScope scope(entry.name);
    ImGui::BeginGroup();
    ImGui::InvisibleButton("tile", size);
    landmark("file", entry.name);
    const bool hovered = ImGui::IsItemHovered();
    const bool asked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (ImGui::IsItemClicked() || (asked && !folder.selected.contains(entry.path))) select(folder, shown, entry);
    const bool selected = folder.selected.contains(entry.path);
    const ImVec2 min = ImGui::GetItemRectMin();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(min, min + size, theme::kChrome, px(5));
    if (entry.effect) pictures.thumbnails().show(toText(entry.path), *entry.effect, hovered, &entry.seen);
    const ImU32 idle = hovered ? theme::kDim : theme::kField;
    drawOutline(canvas, min, min + size, selected ? theme::kAccent : idle, px(5), selected ? px(2) : px(1));
    if (const std::optional<Severity> worst = entry.worst()) {
        const ImU32 color = worst == Severity::Note ? theme::kDim : theme::colorOf(*worst);
        badge(
            min + ImVec2(size.x - px(4), px(4)), {1, 0},
            fmt::format("{} {}", theme::iconOf(*worst), std::ranges::count(entry.findings, *worst, &Finding::severity)),
            color);
        landmark("badge", entry.name);
    }
    ImGui::OpenPopupOnItemClick("actions");
    actionsMenu(editor);
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    drawClippedName(ImGui::GetCursorScreenPos(), size.x, toText(entry.path.filename()),
                    selected || hovered ? theme::kText : theme::kLabel);
    ImGui::Dummy({size.x, ImGui::GetTextLineHeight() + px(6)});
    ImGui::PopFont();
    ImGui::EndGroup();
    return hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().KeyCtrl;
}

bool takesKeys() { return !ImGui::GetIO().WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

// Moves the selection by the arrow keys. Returns where to, if it moved.
std::optional<int> walk(Folder& folder, const Entries& shown, int columns) {
    const auto steps = [](ImGuiKey back, ImGuiKey on) {
        return (ImGui::IsKeyPressed(on) ? 1 : 0) - (ImGui::IsKeyPressed(back) ? 1 : 0);
    };
    const int by =
        steps(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) + columns * steps(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
    if (by == 0 || shown.empty() || !takesKeys()) return std::nullopt;
    const auto from = std::ranges::find(shown, folder.focused, &Folder::Entry::path);
    const auto to =
        from == shown.end() ? 0 : std::clamp<std::ptrdiff_t>(from - shown.begin() + by, 0, std::ssize(shown) - 1);
    folder.focused = shown[static_cast<std::size_t>(to)]->path;
    folder.selected = {folder.focused};
    return static_cast<int>(to);
}

// Returns the file to open, if any.
Path grid(Editor& editor, Pictures& pictures, const Entries& shown) {
    const float gap = px(10);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(1, static_cast<int>(room / (px(132) + gap)));
    const float width = std::floor(room / static_cast<float>(columns) - gap);
    const auto count = static_cast<int>(shown.size());
    Path wanted;
    ImGuiListClipper clipper;
    clipper.Begin((count + columns - 1) / columns);
    const std::optional<int> reached = walk(*editor.folder, shown, columns);
    if (reached) clipper.IncludeItemByIndex(*reached / columns);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart * columns; i < std::min(count, clipper.DisplayEnd * columns); ++i) {
            if (i % columns != 0) ImGui::SameLine(0, gap);
            const Folder::Entry& entry = *shown[static_cast<std::size_t>(i)];
            if (tile(editor, pictures, shown, entry, {width, std::floor(width * 0.78f)})) wanted = entry.path;
            if (i == reached) ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
        }
    }
    const Folder& folder = *editor.folder;
    if (shown.empty() && !folder.isLoading())
        wrappedText(folder.entries().empty() ? "There is no particle effect in this folder." : "No file matches.",
                    theme::kDim);
    return wanted;
}

Path details(const Folder& folder, const Entries& shown, bool entered) {
    Path wanted;
    if (const auto found = std::ranges::find(shown, folder.focused, &Folder::Entry::path); found == shown.end()) {
        wrappedText(
            "Rest the pointer on a file to play it, and double-click to open it. Ctrl and Shift select several.",
            theme::kDim);
    } else {
        const Folder::Entry& entry = **found;
        boldText(toText(entry.path.filename()));
        if (entry.path.parent_path() != folder.path())
            wrappedText(toText(toPath(entry.name).parent_path()), theme::kDim);
        wrappedText(entry.textures, theme::kLabel);
        if (button("Open", Emphasis::Plain, ImGui::GetContentRegionAvail().x) || entered) wanted = entry.path;
        ImGui::Spacing();
        for (const Finding& finding : entry.findings) findingText(finding, ImGui::GetContentRegionAvail().x);
    }
    if (folder.setAside().empty()) return wanted;
    ImGui::Spacing();
    heading(counted(folder.setAside().size(), "{} file set aside", "{} files set aside"));
    landmark("setAside");
    ImGui::PushFont(nullptr, theme::kSmallFontSize);
    for (const auto& [file, what] : folder.setAside()) {
        drawClippedName(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x,
                        toText(file.lexically_relative(folder.path())), theme::kDim);
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
        tooltip(what);
    }
    ImGui::PopFont();
    return wanted;
}

}  // namespace

void drawFolderPanel(Editor& editor, Pictures& pictures) {
    const Entries shown = editor.folder->shown();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    const float head = ImGui::GetFrameHeight() + px(20);
    const float side = px(300);

    beginPane("toolbar", {size.x, head}, {px(12), px(10)}, kFixedPane);
    // Before the search field takes the key, and lets go of the keyboard.
    const bool entered = takesKeys() && isEnterPressed();
    const bool narrowed = toolbar(editor, shown.size());
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(corner + ImVec2(0, head));
    beginPane("files", {size.x - side - px(4), 0}, {px(12), px(4)}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    if (narrowed) ImGui::SetScrollY(0);
    const Path clicked = grid(editor, pictures, shown);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(corner + ImVec2(size.x - side, head));
    beginPane("details", {side, 0}, {px(12), px(4)});
    const Path asked = details(*editor.folder, shown, entered);
    ImGui::EndChild();
    if (!clicked.empty() || !asked.empty()) openFile(editor, clicked.empty() ? asked : clicked, true);
}

}  // namespace mote
