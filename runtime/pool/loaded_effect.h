#pragma once

#include <atomic>
#include <string_view>

#include "core/motefx/compiled_effect.h"

namespace mote::runtime {

// Each interface adds what it needs to this. Its copies keep it alive.
struct LoadedEffect : CompiledEffect {
    std::atomic<bool> isReleased = false;  // its copies are to end
    std::atomic<bool> isDropped = false;   // the game will play no more of them

    // At that quality level, or at its last.
    std::optional<std::size_t> variantNamed(std::string_view name, std::size_t quality) const {
        const std::size_t first = std::min(quality, qualityLevels) * variantsALevel();
        for (std::size_t i = first; i < first + variantsALevel(); ++i) {
            if (variants[i].name == name) return i;
        }
        return std::nullopt;
    }
};

using EffectRef = std::shared_ptr<const LoadedEffect>;

inline std::optional<std::size_t> indexOf(const List<Name>& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::optional<std::size_t>() : found - names.begin();
}

}  // namespace mote::runtime
