#pragma once

#include <map>

#include "core/io/files.h"
#include "core/platform/platform.h"

namespace mote {

// What each file held when Mote last read or wrote it, so that it never overwrites someone else's work unasked.
class KnownFiles {
public:
    enum class State {
        Safe,     // absent, or as Mote left it
        Changed,  // by another program
        Unknown,  // there, and never seen
    };

    State stateOf(const Path& path) const;
    // Whether its time or its size differs from when this was last asked. That is cheap enough to ask often.
    bool wasTouched(const Path& path);

    // Empty if the file is not known.
    std::string fingerprintOf(const Path& path) const;
    void noteFingerprint(const Path& path, std::string fingerprint);
    void note(const Path& path, std::string_view bytes);

    // As writeFiles().
    std::vector<std::string> write(std::span<const OutputFile> files);

private:
    std::map<Path, std::string> fingerprints_;
    std::map<Path, platform::FileStamp> stamps_;
};

}  // namespace mote
