#include "editor/actions/export_actions.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/texture_lookup.h"
#include "core/io/typed_path.h"
#include "core/transform/reduction.h"
#include "core/transform/variants.h"
#include "editor/actions/engine_actions.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

// Creator can play all of an effect that its own emitters cannot.
const Format& usualFormat(const Effect& effect, Target engine) {
    const Format& own = exportFormatOf(engine);
    return profileOf(engine).playsRuntimePrefabs && !isPlain(effect) ? *findFormat("mote-prefab") : own;
}

Path proposedPath(const Editor& editor) {
    const Document& document = editor.document();
    if (!document.exports.path.empty()) return document.exports.path;
    const Path folder = isFolder(editor.settings.exportFolder) ? editor.settings.exportFolder : workingFolder(editor);
    const std::string stem = document.path().empty() ? fileStemFor(document.effect().name) : stemOf(document.path());
    const std::string extension(usualFormat(document.effect(), editor.tab().engine()).extension);
    const Path path = folder / toPath(stem + extension);
    return path == document.path() ? folder / toPath(stem + "-game" + extension) : path;
}

Path destinationOf(const Editor& editor, const std::string& typed) {
    const Path proposed = proposedPath(editor);
    Path path = resolveTypedPath(typed, proposed.parent_path());
    if (!path.has_filename() || isFolder(path)) return path / proposed.filename();
    return formatOfName(path) ? path : path += usualFormat(editor.document().effect(), editor.tab().engine()).extension;
}

// Encoding the images takes most of the time.
bool isQuickToExport(const Effect& effect, const Path& destination) {
    constexpr int kMostPixels = 600'000;
    constexpr int kPixelsALayer = 20'000;
    const PixelSize backdrop = effect.scene.backdrop.image ? effect.scene.backdrop.image->size : PixelSize();
    double pixels = isForRuntime(destination) ? backdrop.width * backdrop.height : 0;
    const double copies = isForRuntime(destination) ? 1 + static_cast<double>(effect.direction.variants.size()) : 1;
    for (const Layer& layer : effect.layers)
        pixels += copies * (kPixelsALayer + layer.texture.image.size().width * layer.texture.image.size().height);
    return pixels < kMostPixels;
}

ExportPlan exportPlanOf(const Effect& effect, const VariantChoice& variants, const Path& destination) {
    const auto planOne = [](const Effect& one, const Path& path) { return planSave(one, path, SaveStyle::ForEngine); };
    try {
        if (isForRuntime(destination)) return {planSave(effect, destination, SaveStyle::Plain)};
        ExportPlan planned{planOne(withVariant(effect, variants.all ? "" : variants.name), destination)};
        planned.outcome = checkExport(planned.plan);
        if (variants.all) addVariants(planned.plan, effect, destination, planOne);
        planned.outcome.inGame.background = effect.background;
        return planned;
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

// With the choices of the last export, planned for `path`.
ExportRequest requestFor(const Editor& editor, const Path& path) {
    ExportRequest request;
    request.onEverySave = exportsOnSave(editor);
    const Exports& exports = editor.document().exports;
    request.variants = exports.path.empty() ? editor.tab().preview.variants : exports.variants;
    if (findNamed(editor.document().effect().direction.variants, request.variants.name) == nullptr)
        request.variants.name.clear();
    request.quality = std::min(exports.path.empty() ? editor.tab().quality() : exports.quality,
                               editor.document().effect().direction.qualityLevels.size());
    planExport(editor, request, toText(path));
    return request;
}

bool needsQuestion(const Editor& editor, const ExportRequest& request) {
    const Exports& exports = editor.document().exports;
    const auto isNew = [&](const Loss& loss) {
        return loss.showsInGame && std::ranges::find(exports.losses, loss) == exports.losses.end();
    };
    return exports.path.empty() || !request.problem.empty() || request.outcome.hasError() ||
           std::ranges::any_of(request.plan.losses, isNew);
}

// `own` is where the effect keeps the files that it may replace unasked.
void writeExport(Editor& editor, const std::vector<OutputFile>& files, std::set<Path> Exports::* own,
                 const Action& note) {
    const Action done = [&editor, files, own, note] {
        for (const OutputFile& file : files) (editor.document().exports.*own).insert(file.path);
        note();
        const Path& last = files.back().path;
        editor.settings.exportFolder = last.parent_path();
        editor.tell(files.size() == 1 ? tr("Exported {}", toText(last))
                                      : tr("Exported {} to {}", counted(files.size(), "{} file", "{} files"),
                                           toText(last.parent_path())));
    };
    writeAsking(editor, files, done, editor.document().exports.*own);
}

// A sheet's plist must not take the name of the particles' own.
Path proposedFlipbook(const Editor& editor) {
    if (const Path& last = editor.document().exports.bakePath; !last.empty()) return last;
    const Path plist = proposedPath(editor);
    const Path& opened = editor.document().path();
    return plist.parent_path() / toPath(stemOf(opened.empty() ? plist : opened) + "-flipbook.png");
}

}  // namespace

void chooseExport(Editor& editor) { editor.ask(requestFor(editor, proposedPath(editor))); }

void planExport(const Editor& editor, ExportRequest& request, std::string path) {
    request.path = std::move(path);
    request.destination = destinationOf(editor, request.path);
    Effect effect = editor.tab().effectForEngine();
    if (request.quality > 0 && !isForRuntime(request.destination))
        effect = withNewTexturesNamed(withQuality(std::move(effect), request.quality));
    ExportPlan& planned = request;
    if (isQuickToExport(effect, request.destination) && !request.variants.all) {
        if (request.planning) request.planning->cancel();
        planned = exportPlanOf(effect, request.variants, request.destination);
        return;
    }
    planned = {};
    if (!request.planning) request.planning = std::make_shared<LatestJob<ExportPlan>>();
    request.planning->request([effect, variants = request.variants, to = request.destination](StopToken) {
        return exportPlanOf(effect, variants, to);
    });
}

bool followPlanning(const Editor& editor, ExportRequest& request) {
    std::optional<ExportPlan> planned = request.planning ? request.planning->take() : std::nullopt;
    if (!planned) return false;
    static_cast<ExportPlan&>(request) = std::move(*planned);
    return std::exchange(request.again, false) && !needsQuestion(editor, request);
}

void planExportFor(Editor& editor, ExportRequest& request, Target engine) {
    if (engine != editor.tab().engine()) chooseEngine(editor, engine);
    planExportAs(editor, request, usualFormat(editor.document().effect(), engine));
}

void planExportAs(const Editor& editor, ExportRequest& request, const Format& format) {
    planExport(editor, request, toText(withExtensionOf(format, request.destination)));
}

void choosePageExport(Editor& editor) {
    editor.ask(requestFor(editor, withExtensionOf(*findFormat("html"), proposedPath(editor))));
}

bool exportsOnSave(const Editor& editor) { return editor.settings.exportsOnSave.contains(editor.document().path()); }

void carryOutExport(Editor& editor, const ExportRequest& request) {
    // What an earlier run exported on saving is the effect's own.
    const auto standing = editor.settings.exportsOnSave.find(editor.document().path());
    if (standing != editor.settings.exportsOnSave.end() && standing->second == request.destination) {
        for (const OutputFile& file : request.plan.files) {
            if (editor.files.stateOf(file.path) != KnownFiles::State::Unknown) continue;
            editor.files.note(file.path, tryReadFile(file.path).value_or(""));
            editor.document().exports.files.insert(file.path);
        }
    }
    writeExport(editor, request.plan.files, &Exports::files, [&editor, request] {
        // A page for a review does not take the place of the game's export.
        if (request.isPage()) return;
        Exports& exports = editor.document().exports;
        exports.path = request.destination;
        exports.losses = request.plan.losses;
        exports.variants = request.variants;
        exports.quality = request.quality;
        exports.bakedLast.reset();
        const Path& file = editor.document().path();
        editor.settings.exportsOnSave.erase(file);
        if (request.onEverySave && !file.empty()) editor.settings.exportsOnSave[file] = request.destination;
    });
}

void exportAgain(Editor& editor) {
    Exports& exports = editor.document().exports;
    if (exports.bakedLast) {
        exports.bake = *exports.bakedLast;
        editor.ask(FlipbookRequest{.path = toText(exports.bakePath), .again = true});
        return;
    }
    ExportRequest request = requestFor(editor, proposedPath(editor));
    request.again = request.isPlanning();
    if (request.isPlanning() || needsQuestion(editor, request)) {
        editor.ask(request);
    } else {
        carryOutExport(editor, request);
    }
}

void chooseFlipbookExport(Editor& editor) {
    Exports& exports = editor.document().exports;
    if (exports.bakePath.empty()) exports.bakeVariant = editor.tab().preview.variants.name;
    editor.ask(FlipbookRequest{toText(proposedFlipbook(editor))});
}

Path flipbookDestination(const Editor& editor, const std::string& typed, std::string_view extension) {
    const Path proposed = proposedFlipbook(editor);
    Path path = resolveTypedPath(typed, proposed.parent_path());
    if (!path.has_filename() || isFolder(path)) path /= proposed.filename();
    const std::string own = lowercase(toText(path.extension()));
    return own == ".png" || own == ".gif" || own == ".webp" ? path.replace_extension(extension) : path += extension;
}

void writeFlipbook(Editor& editor, const Path& destination, const std::vector<OutputFile>& files) {
    writeExport(editor, files, &Exports::bakedFiles, [&editor, destination] {
        Exports& exports = editor.document().exports;
        exports.bakePath = destination;
        exports.bakedLast = exports.bake;
    });
}

}  // namespace mote
