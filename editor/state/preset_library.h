#pragma once

#include <optional>

#include "core/model/effect.h"
#include "core/platform/path.h"

namespace mote {

constexpr std::string_view kOwnCategory = "Mine";

struct Preset {
    std::string id;  // a bundled preset's name, or "mine/" and the file's stem
    std::string title;
    std::string category;
    Path file{};  // of the artist's own; empty for a bundled one
    mutable std::optional<Effect> loaded{};

    // A bundled one is loaded at first use, which keeps the start quick.
    const Effect& effect() const;
};

// The bundled presets, and the artist's own from one folder.
class PresetLibrary {
public:
    explicit PresetLibrary(Path ownFolder);

    // In the order shown: by category, the artist's own first.
    const std::vector<Preset>& presets() const { return presets_; }
    const Preset* find(std::string_view id) const;
    // One message for each of the artist's files that would not open.
    const std::vector<std::string>& problems() const { return problems_; }

    // Where the artist's preset of this name is, or would be.
    Path fileFor(std::string_view name) const;
    // Saves it under its name, in place of any that has that, and returns its id. Throws FileError.
    std::string add(const Effect& effect);
    void remove(const Path& file);

private:
    void addOwn(const Path& file, Effect effect);
    void sort();

    Path folder_;
    std::vector<Preset> presets_;
    std::vector<std::string> problems_;
};

}  // namespace mote
