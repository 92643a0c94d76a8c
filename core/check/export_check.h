#pragma once

#include "core/check/checker.h"
#include "core/io/save_plan.h"

namespace mote {

// What the game will make of an export.
struct ExportOutcome {
    Effect inGame{};      // read from the very bytes that are to be written
    Problems problems{};  // its warnings and errors, the worst first

    bool hasError() const { return !problems.empty() && problems[0].severity == Severity::Error; }
};

// Writes nothing. Throws FileError if a planned file does not open.
ExportOutcome checkExport(const SavePlan& plan);

}  // namespace mote
