#pragma once

#include <functional>
#include <variant>

#include "core/base/latest_job.h"
#include "core/check/export_check.h"
#include "core/io/formats.h"
#include "core/io/save.h"
#include "core/io/sprite_sheet.h"
#include "core/io/text/text_encoding.h"
#include "core/reduce/reducer.h"
#include "editor/state/preview_options.h"

// What the editor is asking the artist. Each says what to do with the answer; editor/ui only draws them.
namespace mote {

using Action = std::function<void()>;

struct Answer {
    std::string label;
    Action action{};  // Escape gives the last answer, and Enter the first, unless that destroys work
    bool destroys = false;
    bool isEnabled = true;
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers{{"OK"}};
    std::vector<std::string> items{};  // listed under the text
};

struct FileRequest {
    enum class Purpose { Open, Save, Folder, NewFolder };  // a NewFolder need not exist yet

    std::string title;
    Purpose purpose;
    Path start;                                // a folder, or a file to propose
    std::vector<std::string_view> extensions;  // to list; the first is added to a new name that has none of them
    std::function<void(const Path&)> chosen;

    bool wantsFolder() const { return purpose == Purpose::Folder || purpose == Purpose::NewFolder; }
    // The nearest one to `start` that exists.
    Path startFolder() const;
    std::string proposedName() const;
    // Which of the extensions the name has: the longest, if several fit.
    std::optional<std::size_t> typeOf(const Path& path) const;
};

struct NameRequest {
    std::string title;
    std::string text;
    std::string name;
    std::function<void(const std::string&)> chosen;
};

struct ExportPlan {
    SavePlan plan{};
    ExportOutcome outcome{};
    std::string problem{};  // why there is no plan
};

// Where to export, and what that would do.
struct ExportRequest : ExportPlan {
    std::string path{};  // as typed
    Path destination{};
    VariantChoice variants{};
    std::size_t quality = 0;  // of an export that holds one level
    bool onEverySave = false;
    bool again = false;  // written as soon as it is planned, unless there is something new to know
    std::shared_ptr<LatestJob<ExportPlan>> planning{};  // only of a large effect

    bool isPlanning() const { return planning && planning->isBusy(); }
    bool isPage() const { return formatOfName(destination) == findFormat("html"); }
};

struct FlipbookRequest {
    std::string path;    // as typed
    bool again = false;  // written as soon as it is baked, unless there is a warning
};

// Which frame of a sprite sheet.
struct FrameRequest {
    SpriteSheet sheet;
    std::function<void(const Texture&)> chosen;
    std::string search{};
};

// How to read a file whose encoding is in doubt.
struct EncodingRequest {
    std::vector<Reading> readings;
    bool losesEdits;
    std::function<void(std::string_view encoding)> chosen;
};

// What a batch would write for one file.
struct PlannedChange {
    Path input;
    std::string fingerprint;  // of the input when it was planned
    std::vector<OutputFile> files;
    std::string line;  // its name, and what changes
    bool ticked = true;
};

// Which of a batch's changes to make.
struct BatchRequest {
    std::string title;
    std::vector<PlannedChange> changes;
    std::vector<std::string> leftAlone;  // each with the cause
    std::function<void(const std::vector<PlannedChange>&)> write;

    // The change that is shown before and after.
    std::size_t focused = 0;
    std::optional<std::size_t> pictured{};
    std::shared_ptr<LatestJob<std::array<Effect, 2>>> reading = std::make_shared<LatestJob<std::array<Effect, 2>>>();
    std::optional<std::array<Effect, 2>> pictures{};
};

// How far to reduce the open effect, and what that gives. For the folder's chosen files it only asks how far.
struct ReduceRequest {
    using Reducer = std::function<Reduced(const Effect&, const ReduceSettings&, const ProgressCallback&)>;

    struct Search {
        std::atomic<float> progress = 0;
        LatestJob<Reduced> job;  // after the progress, which it sets
    };

    Reducer reducer;               // for any one other thread
    std::optional<Effect> effect;  // nothing for files
    std::optional<ReduceSettings> searched{};
    std::shared_ptr<Search> search = std::make_shared<Search>();
    std::optional<Reduced> result{};
    std::string problem{};  // why there is none

    bool isSearching() const { return effect && !result && problem.empty(); }
};

// A long job that the artist waits for. It returns what the editor's thread should do next.
struct Task {
    std::atomic<float> progress = 0;      // from 0 to 1
    std::atomic<bool> cancelled = false;  // the job should end soon, and still say what it has done
    LatestJob<Action> job;                // after the two that it uses
};

struct Progress {
    std::string title;
    std::shared_ptr<Task> task;
};

struct CommandPalette {
    std::string query{};
    int highlighted = 0;
};

struct ShortcutList {};

using Dialog = std::variant<Question, FileRequest, NameRequest, ExportRequest, FlipbookRequest, FrameRequest,
                            EncodingRequest, BatchRequest, ReduceRequest, Progress, CommandPalette, ShortcutList>;

}  // namespace mote
