#include "editor/actions/folder_actions.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/texture_lookup.h"
#include "editor/actions/batch.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

LoadOptions optionsFor(const Editor& editor) { return {.projects = std::make_shared<Projects>(editor.folder->path())}; }

bool holdsPrefab(const Path& folder) {
    return std::ranges::count(listFolder(folder), findFormat("prefab"), formatOfName) > 0;
}

// `change` returns what it did to the layer, or nothing.
FileChange changeInPlace(const Path& file, const LoadOptions& options,
                         const std::function<std::string(Layer&)>& change) {
    Loaded loaded = loadEffect(file, options);
    std::vector<std::string> done;
    for (Layer& layer : loaded.effect.layers) {
        if (std::string what = change(layer); !what.empty()) done.push_back(std::move(what));
    }
    if (done.empty()) return {};
    return {planInPlace(loaded.effect, file, loaded), fmt::format("{}", fmt::join(done, "; "))};
}

FileChange convert(const Path& file, const LoadOptions& options, const Path& output, SaveStyle style, Target engine) {
    if (isSameFile(output, file)) throw Error("it would replace itself; choose another folder");
    Effect effect = loadEffect(file, options).effect;
    if (style == SaveStyle::ForEngine) effect.target = engine;
    SavePlan plan = planSave(effect, output, style);
    std::string summary;
    for (const OutputFile& written : plan.files) {
        const std::string name = toText(written.path.filename());
        summary += (summary.empty() ? "" : ", ") +
                   (pathExists(written.path) ? tr("replaces {}", name) : tr("becomes {}", name));
    }
    for (const Loss& loss : plan.losses) summary += loss.showsInGame ? "; " + tr("not kept: {}", tr(loss.what)) : "";
    return {std::move(plan.files), summary};
}

}  // namespace

void openFolder(Editor& editor, const Path& path) {
    const Path folder = absoluteFolder(path);
    if (Projects projects; const std::optional<Target> creator = projects.around(folder).creator()) {
        const Path assets = projects.around(folder).root() / "assets";
        editor.settings.engine = *creator;
        if (!isBelow(editor.settings.exportFolder, assets)) editor.settings.exportFolder = assets;
    } else if (editor.settings.engine != kCreator2 && holdsPrefab(folder)) {
        editor.settings.engine = engineLoading("prefab", editor.settings.engine).target;
    }
    editor.folder.emplace(folder, editor.settings.engine, editor.settings.budget);
    editor.settings.lastFolder = editor.folder->path();
    editor.showsFolder = true;
}

void chooseFolderToOpen(Editor& editor) {
    editor.ask(FileRequest{"Open a folder of effects", FileRequest::Purpose::Folder, workingFolder(editor),
                           effectExtensions(), [&editor](const Path& path) { openFolder(editor, path); }});
}

void closeFolder(Editor& editor) {
    editor.showsFolder = false;
    editor.folder.reset();
}

void convertChosen(Editor& editor, const Format& format) {
    // A cocos file is worth converting only into the form that every engine reads.
    const SaveStyle forCocos = format.isFlat() ? SaveStyle::Portable : SaveStyle::ForEngine;
    const SaveStyle style = format.forCocos ? forCocos : SaveStyle::Plain;
    const auto start = [&editor, &format, style](const Path& to) {
        runBatch(editor, "Convert these files?",
                 [from = editor.folder->path(), to, &format, style, options = optionsFor(editor),
                  engine = editor.settings.engine](const Path& file, const ProgressCallback&) {
                     const Path folder = (to / file.lexically_relative(from)).parent_path();
                     return convert(file, options, folder / nameIn(format, file), style, engine);
                 });
    };
    editor.ask(
        FileRequest{"Convert into", FileRequest::Purpose::NewFolder, editor.folder->path(), effectExtensions(), start});
}

void fixChosen(Editor& editor) {
    runBatch(
        editor, "Fix these files?",
        [checker = editor.folder->checker(), options = optionsFor(editor)](const Path& file, const ProgressCallback&) {
            FileCheck::Repair repair = checker.planRepair(loadEffect(file, options), file);
            std::vector<std::string> done;
            for (const Problem& problem : repair.fixed)
                done.push_back(fmt::format("{}{}", problem.automaticFix()->label,
                                           problem.key.empty() ? "" : " (" + problem.key + ")"));
            return FileChange{std::move(repair.files), fmt::format("{}", fmt::join(done, "; "))};
        });
}

void reembedChosen(Editor& editor) {
    runBatch(editor, "Embed these textures as PNG?",
             [options = optionsFor(editor)](const Path& file, const ProgressCallback&) {
                 return changeInPlace(file, options, [](Layer& layer) -> std::string {
                     const Texture& texture = layer.texture;

                     if (texture.source != TextureSource::Embedded || texture.image->format == ImageFormat::Png)
                         return "";
                     layer.texture = embeddedTexture(*texture.image);
                     return tr("the same pixels are embedded as a PNG, under the new name {}", layer.texture.name);
                 });
             });
}

void relinkChosen(Editor& editor) {
    const auto start = [&editor](const Path& images) {
        const auto byName = std::make_shared<std::map<std::string, Path>>();
        runBatch(editor, "Relink these textures?",
                 [images, byName, options = optionsFor(editor)](const Path& file, const ProgressCallback&) {
                     for (const Path& image : byName->empty() ? listFilesBelow(images) : std::vector<Path>())
                         byName->emplace(lowercase(toText(image.filename())), image);
                     return changeInPlace(file, options, [&](Layer& layer) -> std::string {
                         if (layer.texture.image) return "";
                         if (bareName(layer.texture.name).empty()) throw Error("it names no image to look for");
                         const auto found = byName->find(lowercase(bareName(layer.texture.name)));
                         if (found == byName->end())
                             throw Error("no image there is called \"{}\"", excerpt(bareName(layer.texture.name)));
                         layer.texture = loadTexture(found->second);
                         return tr("gets a copy of {}", toText(found->second.lexically_relative(images)));
                     });
                 });
    };
    editor.ask(FileRequest{"Look for the textures in", FileRequest::Purpose::Folder, editor.folder->path(),
                           imageExtensions(), start});
}

}  // namespace mote
