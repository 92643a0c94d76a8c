#include "core/bake/thumbnail_sheet.h"

#include "app/cli/command.h"
#include "core/gl/context.h"
#include "core/image/image_codec.h"
#include "core/io/formats.h"
#include "core/io/presets.h"
#include "core/io/save.h"

namespace mote::cli {
namespace {

// Paths, and names of presets. Loading twice keeps only one effect in memory, however many there are.
std::vector<std::string> subjectsOf(const Arguments& arguments, const LoadOptions& options) {
    std::vector<std::string> subjects;
    for (const std::string& path : arguments.texts("PATH")) {
        const std::size_t before = subjects.size();
        if (!isFolder(toPath(path))) {
            loadFileOrPreset(path, options);
            subjects.push_back(path);
        }
        for (const Path& file : listEffectFiles(toPath(path))) {
            if (mayBeEffect(file, options)) subjects.push_back(toText(file));
        }
        if (subjects.size() == before) throw FileError(toPath(path), "there is no particle effect in it");
    }
    return subjects;
}

int drawGallery(const Arguments& arguments) {
    const Path output = pngOutput(arguments);
    const LoadOptions options;
    const std::vector<std::string> subjects = subjectsOf(arguments, options);
    const Context context = Context::headless();
    ThumbnailSheet gallery(subjects.empty() ? presetNames().size() : subjects.size());
    if (subjects.empty()) {
        for (const PresetLabel& preset : presetsByCategory())
            gallery.add(loadPreset(preset.name).value().effect, preset.name);
    }
    for (const std::string& subject : subjects) {
        const std::string label = toText(toPath(subject).filename());
        Effect effect;
        try {
            effect = loadFileOrPreset(subject, options).effect;
        } catch (const FileError& error) {
            fmt::print(stderr, "{}\n", error.what());
            gallery.addBroken(label);
            continue;
        }
        refuseToReplace(effect, output);
        gallery.add(effect, label);
    }
    writeFile(output, encodePng(gallery.sheet()));
    return kDone;
}

}  // namespace

Command galleryCommand() {
    return {
        "gallery",
        "Draw one sheet of labelled thumbnails",
        {{"PATH", "Files, or folders to search (default: the presets)", Parameter::Kind::Many}, pngOutputParameter()},
        drawGallery};
}

}  // namespace mote::cli
