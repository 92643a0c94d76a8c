#include "core/io/formats.h"

#include "core/base/text.h"

namespace mote {

extern const Format kPrefabFormat;
extern const Format kCreator2SceneFormat;
extern const Format kCreatorSceneFormat;
extern const Format kPlistFormat;
extern const Format kPexFormat;
extern const Format kSolar2dFormat;
extern const Format kSolar2dSceneFormat;
extern const Format kEgretFormat;
extern const Format kCcbFormat;
extern const Format kCsdFormat;
extern const Format kMotefxFormat;
extern const Format kRuntimePrefabFormat;
extern const Format kPageFormat;

namespace {

// Where formats share an extension, it stands for the one that can be saved.
const std::vector<const Format*>& writtenFormatsFirst() {
    static const std::vector<const Format*> kOrdered = [] {
        std::vector<const Format*> ordered = formatsWhere(&Format::isWritten);
        std::ranges::remove_copy_if(formats(), std::back_inserter(ordered), &Format::isWritten);
        return ordered;
    }();
    return kOrdered;
}

}  // namespace

std::span<const Format* const> formats() {
    // Where two fit a file's content, the earlier wins.
    static constexpr std::array kFormats{
        &kMoteFormat,          &kCcbFormat,          &kPlistFormat,         &kPexFormat,     &kPrefabFormat,
        &kCreator2SceneFormat, &kCreatorSceneFormat, &kEgretFormat,         &kSolar2dFormat, &kSolar2dSceneFormat,
        &kCsdFormat,           &kMotefxFormat,       &kRuntimePrefabFormat, &kPageFormat};
    return kFormats;
}

std::vector<const Format*> formatsWhere(FormatTest test) {
    std::vector<const Format*> found;
    std::ranges::copy_if(formats(), std::back_inserter(found), test);
    return found;
}

std::vector<std::string_view> extensionsWhere(FormatTest test) {
    std::vector<std::string_view> extensions;
    for (const Format* format : writtenFormatsFirst()) {
        if ((format->*test)() && std::ranges::count(extensions, format->extension) == 0)
            extensions.push_back(format->extension);
    }
    return extensions;
}

std::string describeFormatsWhere(FormatTest test) {
    std::vector<std::string> names;
    for (const Format* format : formatsWhere(test)) {
        names.emplace_back(format->extension);
        if (!format->engines.empty()) names.back() += fmt::format(" ({})", format->engines);
    }
    return listWithOr(names);
}

const Format* findFormat(std::string_view id) {
    const auto found = std::ranges::find(formats(), id, &Format::id);
    return found == formats().end() ? nullptr : *found;
}

const Format& exportFormatOf(Target target) { return *findFormat(profileOf(target).exportFormats[0]); }

const Format* formatOfName(const Path& path) {
    const std::string name = lowercase(toText(path.filename()));
    const Format* longest = nullptr;
    for (const Format* format : writtenFormatsFirst()) {
        if (name.ends_with(format->extension) && (!longest || format->extension.size() > longest->extension.size()))
            longest = format;
    }
    return longest;
}

bool isForRuntime(const Path& path) {
    const Format* format = formatOfName(path);
    return format != nullptr && format->isForRuntime();
}

std::string stemOf(const Path& path) {
    const Format* format = formatOfName(path);
    if (!format) return toText(path.stem());
    const std::string name = toText(path.filename());
    return name.substr(0, name.size() - format->extension.size());
}

Path nameIn(const Format& format, const Path& path) { return toPath(stemOf(path).append(format.extension)); }

Path withExtensionOf(const Format& format, const Path& path) { return path.parent_path() / nameIn(format, path); }

}  // namespace mote
