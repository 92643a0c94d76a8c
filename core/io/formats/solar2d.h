#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "core/base/color.h"
#include "core/base/geometry.h"
#include "core/io/text/scalar.h"

// Solar2D's emitter JSON: one flat object with the plist's key names.
namespace mote::solar2d {

constexpr std::string_view kBlank = "{}";

Scalars scalarsOf(const nlohmann::json& object);
Scalars read(std::string_view text);
// Keeps every other field, though not the order or the layout.
std::string change(std::string_view text, const Changes& changes);

struct SceneEmitter {
    std::string name;
    Vec2 position;  // y down
    Scalars scalars;
};

struct Scene {
    std::string name{};
    std::optional<Color> background{};
    std::vector<SceneEmitter> emitters{};  // none, if the JSON is not a scene
    std::size_t backdrops = 0;
};

// The several emitters that one Solar2D editor saves as {"objects": [...]}.
Scene readScene(const nlohmann::json& json);

}  // namespace mote::solar2d
