#include <fmt/ranges.h>

#include "core/io/formats.h"
#include "editor/ui/dialogs/dialog_parts.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

// Returns the folder to go to, if one was clicked.
std::optional<Path> placeBar(const Path& folder) {
    std::optional<Path> wanted;
    if (iconButton("up", icon::kUp)) wanted = folder.parent_path();
    tooltip("Up one folder");
    ImGui::SameLine(0, px(2));
    if (iconButton("home", icon::kHome)) wanted = platform::homeFolder();
    tooltip("Home folder");

    // As many of the last folders as fit.
    std::vector<Path> trail;
    float room = ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(8);
    for (Path path = folder; path.has_relative_path(); path = path.parent_path()) {
        room -= textWidth(toText(path.filename())) + px(24);
        if (room < 0 && !trail.empty()) break;
        trail.insert(trail.begin(), path);
    }
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    for (const Path& path : trail) {
        const IdScope scope(toText(path));
        ImGui::SameLine(0, &path == &trail.front() ? px(6) : 0);
        ImGui::AlignTextToFramePadding();
        text("/", theme::kDim);
        ImGui::SameLine(0, 0);
        if (ImGui::Button(toText(path.filename()).c_str())) wanted = path;
    }
    ImGui::PopStyleColor();
    return wanted;
}

void formatRow(FileBrowser& browser) {
    const Path typed = toPath(browser.typed);
    std::vector<Option> options;
    std::vector<const Format*> written = formatsWhere(&Format::isSavedAs);
    if (const Format* own = formatOfName(typed); own != nullptr && own->isWritten() && !own->isWrittenAfresh())
        written.push_back(own);
    for (const Format* format : written) options.push_back({format->extension, format->label});
    const auto found = std::ranges::find(written, formatOfName(typed));
    int index = found == written.end() ? 0 : static_cast<int>(found - written.begin());
    if (!choiceField("format", options, index, ImGui::GetContentRegionAvail().x)) return;
    browser.typed =
        toText(typed.parent_path() / toPath(stemOf(typed))).append(options[static_cast<std::size_t>(index)].id);
}

struct Click {
    FileBrowser::Entry entry;
    bool twice;
};

std::optional<Click> entryList(FileBrowser& browser, Pictures& pictures, float height) {
    std::optional<Click> click;
    const IdScope folderScope(toText(browser.folder()));  // each folder keeps its own scroll position
    beginPane("entries", {0, height}, {px(8), px(8)});
    const float row = browser.listsImages() ? px(32) : ImGui::GetTextLineHeight();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(browser.entries().size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const FileBrowser::Entry& entry = browser.entries()[static_cast<std::size_t>(i)];
            const std::string name = toText(entry.path.filename());
            const IdScope scope(i);
            const ImVec2 at = ImGui::GetCursorScreenPos();
            if (ImGui::Selectable("##entry", name == browser.typed, ImGuiSelectableFlags_AllowDoubleClick, {0, row})) {
                click = {entry, ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
            }
            landmark("entry", name);
            const ImVec2 baseline = at + ImVec2(0, (row - ImGui::GetTextLineHeight()) / 2);
            drawClippedName(baseline + ImVec2(row + px(8), 0), ImGui::GetContentRegionAvail().x - row - px(8), name,
                            theme::kText);
            ImGui::SetCursorScreenPos(at);
            ImGui::Dummy({row, row});
            if (const Shared<Image> image =
                    browser.listsImages() && !entry.isFolder ? browser.thumbnailOf(entry.path) : Shared<Image>()) {
                pictures.image(image);
                landmark("thumbnail", name);
            } else {
                drawClippedText(baseline + ImVec2((row - ImGui::GetTextLineHeight()) / 2, 0), px(24),
                                entry.isFolder ? icon::kFolder : icon::kFile,
                                entry.isFolder ? theme::kAccent : theme::kDim);
            }
        }
    }
    if (browser.entries().empty()) wrappedText("No folders or matching files here.", theme::kDim);
    ImGui::EndChild();
    return click;
}

// The name, and under it the format, a hint or the problem.
void nameRows(const FileRequest& request, FileBrowser& browser) {
    const bool makesFolders =
        request.purpose == FileRequest::Purpose::Save || request.purpose == FileRequest::Purpose::NewFolder;
    const float width = makesFolders ? -buttonWidth("New folder") - ImGui::GetStyle().ItemSpacing.x : -FLT_MIN;
    if (dialogField(browser.typed, "Type or paste a name or a path; Tab completes it", width,
                    std::exchange(browser.wantsTyping, false),
                    [&](const std::string& start) { return browser.completed(start); }))
        browser.problem.clear();
    if (makesFolders) {
        ImGui::SameLine();
        if (button("New folder")) browser.makeFolder();
    }
    if (request.purpose == FileRequest::Purpose::Save && request.extensions.size() > 1 && browser.problem.empty()) {
        formatRow(browser);
    } else if (browser.problem.empty()) {
        wrappedText(request.wantsFolder() ? "With no name typed, the folder shown above is chosen."
                                          : fmt::format("{}", fmt::join(request.extensions, "  ")),
                    theme::kDim);
    } else {
        wrappedText(browser.problem, theme::kError);
        landmark("problem");
    }
}

}  // namespace

Outcome drawFileDialog(Pictures& pictures, const FileRequest& request, FileBrowser& browser) {
    browser.update();
    dialogTitle(request.title);
    std::optional<Path> folder = placeBar(browser.folder());
    const std::optional<Click> click =
        entryList(browser, pictures, std::min(px(290), ImGui::GetIO().DisplaySize.y - px(250)));
    if (click && click->entry.isFolder && click->twice) folder = click->entry.path;
    const bool wantsFolder = request.wantsFolder();
    if (click && click->entry.isFolder == wantsFolder) browser.typed = toText(click->entry.path.filename());
    if (folder && wantsFolder) browser.typed.clear();
    if (folder) browser.enter(*folder);

    nameRows(request, browser);

    bool submitted = click && click->twice && !click->entry.isFolder && !wantsFolder;
    const char* verb = request.purpose == FileRequest::Purpose::Open ? "Open" : "Save";
    Outcome answer = answerButtons({{wantsFolder ? "Choose" : verb, [&] { submitted = true; }}, {"Cancel"}});
    if (answer && !*answer) return answer;
    if (answer) (*answer)();
    const std::optional<Path> path = submitted ? browser.submit() : std::nullopt;
    if (!path) return std::nullopt;
    return [chosen = request.chosen, path] { chosen(*path); };
}

}  // namespace mote
