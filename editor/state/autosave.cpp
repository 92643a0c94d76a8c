#include "editor/state/autosave.h"

#include <chrono>
#include <random>
#include <utility>

#include "core/io/load.h"
#include "core/io/save.h"
#include "core/io/text/json_fields.h"

namespace mote {
namespace {

constexpr float kInterval = 1.5f;  // s
constexpr std::string_view kEffect = ".mote.json";
constexpr std::string_view kOrigin = ".origin";
constexpr std::string_view kLock = ".lock";

}  // namespace

AutosaveSlot AutosaveSlot::create(const Path& folder) {
    const auto now =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch());
    AutosaveSlot slot(folder / fmt::format("{}-{:08x}", now.count(), std::random_device()()), nullptr);
    writeFile(slot.file(kLock), "");
    slot.lock_ = platform::open(slot.file(kLock), "ab");
    // Where the file system has no locks, the copy is still worth having.
    if (slot.lock_) platform::tryLock(slot.lock_.get());
    return slot;
}

std::vector<AutosaveSlot> AutosaveSlot::claimAbandoned(const Path& folder) {
    std::vector<AutosaveSlot> slots;
    for (const Path& path : listFolder(folder)) {
        const std::string name = toText(path.filename());
        if (!name.ends_with(kEffect)) continue;
        AutosaveSlot slot(folder / toPath(name.substr(0, name.size() - kEffect.size())), nullptr);
        slot.lock_ = platform::open(slot.file(kLock), "ab");
        if (slot.lock_ && platform::tryLock(slot.lock_.get())) slots.push_back(std::move(slot));
    }
    return slots;
}

Path AutosaveSlot::file(std::string_view extension) const { return Path(stem_) += extension; }
Path AutosaveSlot::effectFile() const { return file(kEffect); }

void AutosaveSlot::write(const UnsavedWork& work) const {
    std::vector<OutputFile> files = planSave(work.effect, effectFile(), SaveStyle::Plain).files;
    files.push_back({file(kOrigin), printJson({{"file", toText(work.path)},
                                               {"fingerprint", work.fingerprint},
                                               {"export", toText(work.exportPath)}})});
    writeFiles(files);
}

UnsavedWork AutosaveSlot::read() const {
    UnsavedWork work{.effect = loadEffect(effectFile()).effect};
    try {
        Json origin = parseJson(readFile(file(kOrigin)));
        JsonFields fields(origin, "");
        std::string path;
        fields.take("file", path);
        fields.take("fingerprint", work.fingerprint);
        work.path = toPath(std::exchange(path, ""));
        fields.take("export", path);
        work.exportPath = toPath(path);
    } catch (const Error&) {
        return work;  // the effect matters, and Save will ask where it belongs
    }
    return work;
}

void AutosaveSlot::discard() {
    std::error_code ignored;
    for (const std::string_view extension : {kEffect, kOrigin}) std::filesystem::remove(file(extension), ignored);
    // Windows deletes no file that is open.
    lock_.reset();
    std::filesystem::remove(file(kLock), ignored);
}

void Autosave::update(const std::optional<UnsavedWork>& work, float seconds) {
    wait_ -= seconds;
    if (!work) {
        clear();
        return;
    }
    if (writing_ && !writing_->isDone()) return;
    try {
        if (const std::unique_ptr<Job> done = std::move(writing_)) {
            done->finish();
            failing_ = false;
        }
        if (wait_ > 0 || work == written_) return;
        wait_ = kInterval;
        if (!slot_) slot_ = AutosaveSlot::create(folder_);
        written_ = work;
        writing_ = std::make_unique<Job>([slot = &*slot_, copy = *work](StopToken) { slot->write(copy); });
    } catch (const Error&) {
        written_.reset();
        if (!std::exchange(failing_, true)) throw;
    }
}

void Autosave::adopt(AutosaveSlot slot) {
    clear();
    slot_ = std::move(slot);
}

void Autosave::clear() {
    writing_.reset();
    if (slot_) slot_->discard();
    slot_.reset();
    written_.reset();
}

}  // namespace mote
