#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mote {

enum class Severity {
    Note,
    Warning,  // the game shows something other than the author meant
    Error,    // the game cannot load or draw the effect
};

// Something that the artist should know about a file that opened.
struct Finding {
    Severity severity = Severity::Note;
    std::string key{};  // the plist key to change; empty if it is about the whole file
    std::string message{};
    int layerId = 0;                    // 0 if it is about the whole file
    std::string_view rule = "opening";  // as docs/checker.md lists them

    bool cutShort = false;         // part of the file is gone, and so part of the effect
    bool encodingInDoubt = false;  // its text was read by a guess

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

// Whatever their words and their severities.
inline bool isSameFault(const Finding& a, const Finding& b) {
    return a.rule == b.rule && a.key == b.key && a.layerId == b.layerId;
}

constexpr std::string_view nameOf(Severity severity) {
    if (severity == Severity::Error) return "error";
    return severity == Severity::Warning ? "warning" : "note";
}

}  // namespace mote
