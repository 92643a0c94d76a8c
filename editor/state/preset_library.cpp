#include "editor/state/preset_library.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/presets.h"
#include "core/io/save.h"

namespace mote {
namespace {

std::string ownId(const Path& file) { return "mine/" + stemOf(file); }

}  // namespace

const Effect& Preset::effect() const { return loaded ? *loaded : loaded.emplace(loadPreset(id).value().effect); }

PresetLibrary::PresetLibrary(Path ownFolder) : folder_(std::move(ownFolder)) {
    for (const PresetLabel& label : presetsByCategory()) presets_.push_back({label.name, label.title, label.category});
    for (const Path& file : listFolder(folder_)) {
        try {
            if (formatOfName(file) == &kMoteFormat) addOwn(file, loadEffect(file).effect);
        } catch (const Error& error) {
            problems_.emplace_back(error.what());
        }
    }
    sort();
}

const Preset* PresetLibrary::find(std::string_view id) const {
    const auto found = std::ranges::find(presets_, id, &Preset::id);
    return found == presets_.end() ? nullptr : &*found;
}

Path PresetLibrary::fileFor(std::string_view name) const {
    return folder_ / toPath(fileStemFor(name) + std::string(kMoteFormat.extension));
}

std::string PresetLibrary::add(const Effect& effect) {
    const Path file = fileFor(effect.name);
    writeFiles(planSave(effect, file, SaveStyle::Plain).files);
    addOwn(file, effect);
    sort();
    return ownId(file);
}

void PresetLibrary::remove(const Path& file) {
    std::error_code error;
    if (std::filesystem::remove(file, error); error)
        throw FileError(file, tr("cannot be deleted: {}", error.message()));
    std::erase_if(presets_, [id = ownId(file)](const Preset& preset) { return preset.id == id; });
}

void PresetLibrary::addOwn(const Path& file, Effect effect) {
    std::erase_if(presets_, [&](const Preset& preset) { return preset.file == file; });
    presets_.push_back({ownId(file), effect.name, std::string(kOwnCategory), file, std::move(effect)});
}

void PresetLibrary::sort() {
    std::ranges::stable_sort(presets_, {},
                             [](const Preset& preset) { return std::pair(preset.file.empty(), preset.file); });
}

}  // namespace mote
