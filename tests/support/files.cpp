#include "tests/support/files.h"

#include <random>
#include <sstream>

namespace mote::test {

Path sourceFolder() { return absolutePath(toPath(MOTE_SOURCE_DIR)); }
Path programPath() { return MOTE_PROGRAM; }
Path dataPath(std::string_view name) { return sourceFolder() / "tests/data" / toPath(name); }

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() / fmt::format("mote-test-{:08x}", std::random_device()())) {
    std::filesystem::create_directories(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(std::string_view name, std::string bytes) const {
    writeFile(*this / name, std::move(bytes));
    return *this / name;
}

Path Scratch::copy(std::string_view dataName) const {
    return write(toText(toPath(dataName).filename()), readFile(dataPath(dataName)));
}

std::string Scratch::listing() const {
    std::string names;
    for (const Path& file : listFilesBelow(path_))
        names += (names.empty() ? "" : " ") + toPortableText(file.lexically_relative(path_));
    return names;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string changedLines(std::string_view before, std::string_view after) {
    if (std::ranges::count(before, '\n') != std::ranges::count(after, '\n')) return "(lines added or removed)";
    std::istringstream oldLines{std::string(before)};
    std::istringstream newLines{std::string(after)};
    std::string changed;
    for (std::string oldLine, newLine; std::getline(oldLines, oldLine) && std::getline(newLines, newLine);) {
        if (oldLine != newLine) changed += newLine + '\n';
    }
    return changed;
}

std::string cleanPlist() { return readFile(dataPath("inputs/clean.plist")); }

std::string cleanPlistWith(std::string_view entries) {
    return replaced(cleanPlist(), "</dict>", fmt::format("{}\n</dict>", entries));
}

Loaded openText(std::string text) { return readEffect(std::move(text), "text"); }

SavePlan saveTo(const Effect& effect, const Path& path, SaveStyle style) {
    SavePlan plan = planSave(effect, path, style);
    writeFiles(plan.files);
    return plan;
}

std::string listed(const Findings& findings) {
    std::string lines;
    for (const Finding& finding : findings)
        lines += fmt::format("{} {} {}\n", nameOf(finding.severity), finding.key, finding.message);
    return lines;
}

std::string listed(const Losses& losses) {
    std::string lines;
    for (const Loss& loss : losses) lines += loss.what + '\n';
    return lines;
}

}  // namespace mote::test
