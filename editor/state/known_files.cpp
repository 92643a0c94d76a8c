#include "editor/state/known_files.h"

#include "core/io/text/packing.h"

namespace mote {

// By content: timestamps miss a quick change, and cry wolf after a checkout.
KnownFiles::State KnownFiles::stateOf(const Path& path) const {
    if (!isFile(path)) return State::Safe;
    const std::string known = fingerprintOf(path);
    if (known.empty()) return State::Unknown;
    return fingerprint(tryReadFile(path).value_or("")) == known ? State::Safe : State::Changed;
}

std::string KnownFiles::fingerprintOf(const Path& path) const {
    const auto found = fingerprints_.find(absolutePath(path));
    return found == fingerprints_.end() ? "" : found->second;
}

void KnownFiles::noteFingerprint(const Path& path, std::string fingerprint) {
    fingerprints_[absolutePath(path)] = std::move(fingerprint);
}

void KnownFiles::note(const Path& path, std::string_view bytes) { noteFingerprint(path, fingerprint(bytes)); }

bool KnownFiles::wasTouched(const Path& path) {
    const platform::FileStamp stamp = platform::stampOf(path);
    return std::exchange(stamps_[path], stamp) != stamp;
}

std::vector<std::string> KnownFiles::write(std::span<const OutputFile> files) {
    std::vector<std::string> losses = writeFiles(files);
    for (const OutputFile& file : files) note(file.path, file.bytes);
    return losses;
}

}  // namespace mote
