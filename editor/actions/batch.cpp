#include "editor/actions/batch.h"

#include "core/io/text/packing.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

struct Planned {
    Path input;
    std::string fingerprint;  // of the input when it was planned
    std::vector<OutputFile> files;
};

struct BatchPlan {
    std::vector<Planned> changes;
    std::vector<std::string> lines;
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

Action write(Editor& editor, const BatchPlan& batch, Task& task, StopToken stop) {
    std::vector<std::string> failures;
    std::size_t done = 0;
    for (const Planned& change : batch.changes) {
        if (stop.isStopped() || task.cancelled) break;
        try {
            if (fingerprint(readFile(change.input)) != change.fingerprint)
                throw FileError(change.input, tr("another program changed it meanwhile"));
            writeFiles(change.files);
            ++done;
        } catch (const Error& error) {
            failures.emplace_back(error.what());
        }
        task.progress = shareOf(done + failures.size(), batch.changes.size());
    }
    return [&editor, done, failures] {
        if (editor.folder) editor.folder->reload();
        reloadUnmodifiedTabs(editor);
        editor.tell(counted(done, "Done with {} file", "Done with {} files"));
        if (!failures.empty())
            editor.ask(Question{.title = "Some files were not written", .text = "", .items = failures});
    };
}

void confirm(Editor& editor, const std::string& question, const std::shared_ptr<const BatchPlan>& batch) {
    if (batch->changes.empty()) {
        editor.ask(Question{.title = "Nothing to change",
                            .text = "None of the chosen files needs this, or can take it.",
                            .items = batch->lines});
        return;
    }
    const Action accept = [&editor, batch] {
        editor.runTask("Writing…",
                       [&editor, batch](Task& task, StopToken stop) { return write(editor, *batch, task, stop); });
    };
    editor.ask(Question{question,
                        counted(batch->changes.size(), "This changes {} effect, and cannot be undone.",
                                "This changes {} effects, and cannot be undone."),
                        {{"Write", accept, true}, {"Cancel"}},
                        batch->lines});
}

}  // namespace

void runBatch(Editor& editor, const std::string& question, const std::function<FileChange(const Path&)>& plan) {
    editor.runTask("Working out the changes…",
                   [&editor, question, plan, root = editor.folder->path(), files = editor.folder->chosen()](
                       Task& task, StopToken stop) -> Action {
                       const auto batch = std::make_shared<BatchPlan>();
                       for (std::size_t i = 0; i < files.size() && !stop.isStopped();
                            task.progress = shareOf(++i, files.size())) {
                           if (task.cancelled) return {};
                           const std::string name = toText(files[i].lexically_relative(root));
                           try {
                               const std::string before = fingerprint(readFile(files[i]));
                               FileChange change = plan(files[i]);
                               if (change.files.empty()) continue;
                               claim(*batch, change.files);
                               batch->changes.push_back({files[i], before, std::move(change.files)});
                               batch->lines.push_back(fmt::format("{}: {}", name, change.summary));
                           } catch (const Error& error) {
                               batch->lines.push_back(tr("{} is left as it is: {}", name, error.what()));
                           }
                       }
                       return [&editor, question, batch] { confirm(editor, question, batch); };
                   });
}

}  // namespace mote
