#include "editor/state/run_marker.h"

#include <random>
#include "core/io/files.h"

namespace mote {

RunMarker::RunMarker(const Path& folder) : path_(folder / fmt::format("{:08x}.lock", std::random_device()())) {
    std::error_code ignored;
    for (const Path& other : listFolder(folder)) {
        platform::File file = platform::open(other, "ab");
        if (!file || !platform::tryLock(file.get())) continue;
        lastRunFailed_ = true;
        file.reset();
        std::filesystem::remove(other, ignored);
    }
    std::filesystem::create_directories(folder, ignored);
    lock_ = platform::open(path_, "ab");
    if (lock_) platform::tryLock(lock_.get());
}

void RunMarker::remove() {
    std::error_code ignored;
    lock_.reset();
    std::filesystem::remove(path_, ignored);
}

}  // namespace mote
