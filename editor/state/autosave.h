#pragma once

#include <optional>

#include "core/base/job_queue.h"
#include "core/model/effect.h"
#include "core/platform/platform.h"

namespace mote {

// Work that no file has yet.
struct UnsavedWork {
    Effect effect{};
    Path path{};                // of the file that it was opened from, if any
    std::string fingerprint{};  // of that file, then
    Path exportPath{};

    bool operator==(const UnsavedWork&) const = default;
};

// One editor's place in the autosave folder: a .mote.json, a note of where it came from, and a lock. The lock is held
// while the editor runs, so a slot that can be locked was left by one that died.
class AutosaveSlot {
public:
    // Both throw FileError.
    static AutosaveSlot create(const Path& folder);
    // The slots that hold work and that no running editor has, oldest first.
    static std::vector<AutosaveSlot> claimAbandoned(const Path& folder);

    void write(const UnsavedWork& work) const;
    UnsavedWork read() const;
    Path effectFile() const;
    // Deletes its files.
    void discard();

private:
    AutosaveSlot(Path stem, platform::File lock) : stem_(std::move(stem)), lock_(std::move(lock)) {}

    Path file(std::string_view extension) const;

    Path stem_;
    platform::File lock_;
};

// Keeps a copy of unsaved work on disk, written on another thread so that a slow disk never stalls a drag.
class Autosave {
public:
    explicit Autosave(Path folder) : folder_(std::move(folder)) {}

    // Call every frame, with nothing if all is saved. Throws FileError, once, when writing starts to fail.
    void update(const std::optional<UnsavedWork>& work, float seconds);
    // Waits for a write that is under way.
    void finish() { writing_.reset(); }
    // Carries on in a recovered slot, so that its work is never without a copy.
    void adopt(AutosaveSlot slot);
    // The artist has saved or given up the work.
    void clear();

private:
    Path folder_;
    std::optional<AutosaveSlot> slot_;
    std::optional<UnsavedWork> written_;
    std::unique_ptr<Job> writing_;  // after slot_, which it uses
    float wait_ = 0;                // s until the next write is allowed
    bool failing_ = false;
};

}  // namespace mote
