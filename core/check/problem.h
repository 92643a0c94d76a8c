#pragma once

#include <functional>

#include "core/model/effect.h"
#include "core/model/finding.h"

namespace mote {

struct Fix {
    std::string label;                  // translated
    std::function<Layer(Layer)> apply;  // null if saving the file is all that it takes
    bool safe = true;                   // it needs no judgement of the artist's
    std::string sideEffect{};           // what it would spoil in another engine, where that was asked
    bool asksEncoding = false;          // in place of saving, the artist chooses how the file is read
};

struct ComparedImage {
    Shared<Image> image;
    std::string_view label;
};

// A finding of the checker's, and what can be done about it.
struct Problem : Finding {
    std::vector<Fix> fixes{};
    std::vector<ComparedImage> images{};  // that it compares; the engine uses the first
    std::string otherFile{};              // in which the cause lies
    std::string forProgrammer{};          // if the cure is in the game's code

    // What is applied when the artist does not choose. Notes are left alone.
    const Fix* automaticFix() const {
        return severity != Severity::Note && !fixes.empty() && fixes[0].safe ? fixes.data() : nullptr;
    }
};

using Problems = std::vector<Problem>;

// The most that one copy of an effect may cost. 0 is no limit.
struct Budget {
    int particles = 0;
    float overdraw = 0;   // screens
    int textureSide = 0;  // pixels

    bool operator==(const Budget&) const = default;
};

}  // namespace mote
