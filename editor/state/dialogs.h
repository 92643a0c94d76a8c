#pragma once

#include <functional>
#include <variant>

#include "core/io/save.h"

// What the editor is asking the artist. Each says what to do with the answer; editor/ui only draws them.
namespace mote {

using Action = std::function<void()>;

struct Answer {
    std::string label;
    Action action{};  // Escape gives the last answer, and Enter the first, unless that destroys work
    bool destroys = false;
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers{{"OK"}};
    std::vector<std::string> items{};  // listed under the text
};

struct FileRequest {
    enum class Purpose { Open, Save };

    std::string title;
    Purpose purpose;
    Path start;                                // a folder, or a file to propose
    std::vector<std::string_view> extensions;  // to list; the first is added to a new name that has none of them
    std::function<void(const Path&)> chosen;
};

struct NameRequest {
    std::string title;
    std::string text;
    std::string name;
    std::function<void(const std::string&)> chosen;
};

// Where to export, and what that would do.
struct ExportRequest {
    std::string path{};  // as typed
    Path destination{};
    SavePlan plan{};
    std::string problem{};  // why there is no plan
};

using Dialog = std::variant<Question, FileRequest, NameRequest, ExportRequest>;

}  // namespace mote
