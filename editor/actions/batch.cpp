#include "editor/actions/batch.h"

#include "core/io/text/packing.h"
#include "core/model/background_color.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

struct BatchPlan {
    std::vector<PlannedChange> changes;
    std::vector<std::string> leftAlone;
    std::map<Path, std::string> outputs;  // their fingerprints
};

float shareOf(std::size_t done, std::size_t total) { return static_cast<float>(done) / static_cast<float>(total); }

// Each file is planned against the disk alone, so two may want one name.
void claim(BatchPlan& batch, const std::vector<OutputFile>& files) {
    for (const OutputFile& file : files) {
        const std::string content = fingerprint(file.bytes);
        if (batch.outputs.emplace(file.path, content).first->second != content)
            throw Error("another of these files would write {} too", toText(file.path.filename()));
    }
}

void showResult(Editor& editor, std::string notice, const std::vector<std::string>& failures) {
    if (editor.folder) editor.folder->reload();
    reloadUnmodifiedTabs(editor);
    editor.tell(std::move(notice));
    if (!failures.empty())
        editor.ask(Question{.title = "Some files were not written as asked", .text = "", .items = failures});
}

Action write(Editor& editor, const std::vector<PlannedChange>& changes, Task& task, StopToken stop) {
    std::vector<std::string> failures;
    std::map<Path, ReplacedFile> replaced;
    std::size_t done = 0;
    for (std::size_t i = 0; i < changes.size() && !stop.isStopped() && !task.cancelled;
         task.progress = shareOf(++i, changes.size())) {
        const PlannedChange& change = changes[i];
        if (!change.ticked) continue;
        try {
            if (fingerprint(readFile(change.input)) != change.fingerprint)
                throw FileError(change.input, tr("another program changed it meanwhile"));
            std::map<Path, ReplacedFile> these;
            for (const OutputFile& file : change.files)
                these[file.path] = {file.path,
                                    pathExists(file.path) ? std::optional(readFile(file.path)) : std::nullopt,
                                    fingerprint(file.bytes)};
            std::ranges::move(writeFiles(change.files), std::back_inserter(failures));
            replaced.merge(these);
            ++done;
        } catch (const Error& error) {
            failures.emplace_back(error.what());
        }
    }
    return [&editor, done, failures, replaced] {
        if (!replaced.empty()) editor.lastBatch.clear();
        for (const auto& [path, file] : replaced) editor.lastBatch.push_back(file);
        showResult(editor, counted(done, "Done with {} file", "Done with {} files"), failures);
    };
}

void confirm(Editor& editor, const std::string& question, BatchPlan batch) {
    if (batch.changes.empty()) {
        editor.ask(Question{.title = "Nothing to change",
                            .text = "None of the chosen files needs this, or can take it.",
                            .items = batch.leftAlone});
        return;
    }
    const auto accept = [&editor](const std::vector<PlannedChange>& changes) {
        editor.runTask("Writing…",
                       [&editor, changes](Task& task, StopToken stop) { return write(editor, changes, task, stop); });
    };
    editor.ask(BatchRequest{question, std::move(batch.changes), std::move(batch.leftAlone), accept});
}

// A file that does not open has no layers.
std::array<Effect, 2> beforeAndAfter(const PlannedChange& change, Target engine) {
    const auto read = [&](const Path& file, std::vector<OutputFile> pending) {
        try {
            Effect effect =
                loadEffect(file, {.projects = std::make_shared<Projects>(Path(), std::move(pending))}).effect;
            effect.target = engine;
            effect.background = visibleBackground(effect);
            return effect;
        } catch (const FileError&) {
            return Effect();
        }
    };
    return {read(change.input, {}), read(change.files.back().path, change.files)};
}

}  // namespace

void followFocus(BatchRequest& request, Target engine) {
    if (std::optional<std::array<Effect, 2>> read = request.reading->take()) request.pictures = std::move(read);
    if (std::exchange(request.pictured, request.focused) == request.focused) return;
    request.pictures.reset();
    request.reading->request(
        [change = request.changes[request.focused], engine](StopToken) { return beforeAndAfter(change, engine); });
}

void undoBatch(Editor& editor) {
    editor.runTask("Writing…", [&editor, files = std::exchange(editor.lastBatch, {})](Task& task, StopToken) -> Action {
        std::vector<std::string> failures;
        for (std::size_t i = 0; i < files.size(); task.progress = shareOf(++i, files.size())) {
            const ReplacedFile& file = files[i];
            try {
                if (fingerprint(readFile(file.path)) != file.fingerprintAfter)
                    throw FileError(file.path, tr("another program changed it meanwhile"));
                std::error_code ignored;
                file.before ? writeFile(file.path, *file.before) : void(std::filesystem::remove(file.path, ignored));
            } catch (const Error& error) {
                failures.emplace_back(error.what());
            }
        }
        return [&editor, failures, done = files.size() - failures.size()] {
            showResult(editor, counted(done, "Took back {} file", "Took back {} files"), failures);
        };
    });
}

void runBatch(Editor& editor, const std::string& question, const PlanChange& plan) {
    editor.runTask(
        "Working out the changes…",
        [&editor, question, plan, root = editor.folder->path(), files = editor.folder->chosen()](
            Task& task, StopToken stop) -> Action {
            const auto batch = std::make_shared<BatchPlan>();
            for (std::size_t i = 0; i < files.size() && !stop.isStopped(); task.progress = shareOf(++i, files.size())) {
                if (task.cancelled) return {};
                const std::string name = toText(files[i].lexically_relative(root));
                try {
                    const std::string before = fingerprint(readFile(files[i]));
                    FileChange change = plan(files[i], [&](float share) {
                        if (task.cancelled || stop.isStopped()) throw Cancelled();
                        task.progress = shareOf(i, files.size()) + share * shareOf(1, files.size());
                    });
                    if (change.files.empty()) continue;
                    claim(*batch, change.files);
                    batch->changes.push_back(
                        {files[i], before, std::move(change.files), fmt::format("{}: {}", name, change.summary)});
                } catch (const Cancelled&) {
                    return {};
                } catch (const Error& error) {
                    batch->leftAlone.push_back(tr("{} is left as it is: {}", name, error.what()));
                }
            }
            return [&editor, question, batch] { confirm(editor, question, std::move(*batch)); };
        });
}

}  // namespace mote
