#pragma once

#include <map>
#include <mutex>
#include <set>

#include "core/analysis/survey.h"
#include "core/base/job_queue.h"
#include "core/check/file_check.h"
#include "core/model/finding.h"
#include "core/platform/path.h"

namespace mote {

// The effects below a folder, read on another thread. Nothing is written.
class Folder {
public:
    struct Entry {
        Path path{};
        std::string name{};              // relative to the folder
        std::optional<Effect> effect{};  // thinned, for its thumbnail; nothing if the file cannot be opened
        Survey seen{};
        Findings findings{};     // the worst first
        std::string textures{};  // their kinds and sizes, in words

        // Nothing if it has no findings.
        std::optional<Severity> worst() const;
    };

    Folder(Path path, Target engine, const Budget& budget) : path_(std::move(path)), checker_{engine, budget} {
        reload();
    }

    // Takes up what has been read since the last call, and starts again if the engine or the budget is new.
    void update(Target engine, const Budget& budget);
    // Reads every file again. The old entries stay until they are replaced.
    void reload();
    bool isLoading() const { return reader_.has_value(); }
    std::size_t filesRead() const { return read_; }
    std::size_t fileCount() const { return fileCount_; }

    const Path& path() const { return path_; }

    const FileCheck& checker() const { return checker_; }
    std::string title() const { return toText(path_.has_filename() ? path_.filename() : path_); }
    const std::map<Path, Entry>& entries() const { return entries_; }
    // Files of other kinds, each with what it is.
    const std::map<Path, std::string>& setAside() const { return setAside_; }
    // What the search and the filter leave: by name, or the worst first if only problems are shown.
    std::vector<const Entry*> shown() const;
    // Those of shown() that are selected.
    std::vector<Path> chosen() const;

    std::string search;
    bool onlyProblems = false;
    std::set<Path> selected;
    Path focused;

private:
    struct Results {
        std::optional<std::vector<Path>> listing;
        Shared<TextureNames> textureNames;
        std::vector<Entry> entries;
        std::vector<std::pair<Path, std::string>> setAside;
    };

    void read(FileCheck checker, StopToken stop);

    Path path_;
    FileCheck checker_;
    std::map<Path, Entry> entries_;
    std::map<Path, std::string> setAside_;
    std::size_t read_ = 0;
    std::size_t fileCount_ = 0;

    std::mutex mutex_;
    Results results_;            // under the mutex
    std::optional<Job> reader_;  // last, so that it stops first
};

}  // namespace mote
