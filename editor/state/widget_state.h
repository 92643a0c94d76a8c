#pragma once

#include <map>
#include <string>

#include <set>
#include "core/model/property.h"

namespace mote {

struct CurveEditorState {
    static constexpr int kNoPoint = -1;

    int selected = 0;
    int held = kNoPoint;
    bool large = false;  // which of the two curves is being edited
    Range range{};       // shown; it holds still during a drag
};

// Which stop of which gradient is selected.
struct GradientEditorState {
    std::size_t gradient = 0;
    std::size_t stop = 0;
};

// Parsing is too slow for every frame.
struct FormulaFieldState {
    std::string checked{};
    std::string mistake{};
};

// A keyed property of a layer or a group.
struct TrackId {
    int layer;
    Setting setting;

    auto operator<=>(const TrackId&) const = default;
};

struct KeyId {
    TrackId track;
    float time;

    auto operator<=>(const KeyId&) const = default;
};

// Which of a layer's two paths.
enum class PathUse { Births, Travel };

// While it is in hand, the left button draws that path of that layer or group.
struct PathTool {
    int layer;
    PathUse use;
    bool hasBegun = false;  // the old points are gone
};

// What a tab's controls carry from one frame to the next.
struct WidgetState {
    std::map<const Property*, CurveEditorState> curves{};
    std::map<const Property*, GradientEditorState> gradients{};
    std::map<const Property*, FormulaFieldState> formulas{};
    std::string featureSearch{};
    std::set<int> foldedGroups{};
    std::set<KeyId> selectedKeys{};
    std::set<TrackId> tracksAsCurves{};
    std::optional<PathTool> pathTool{};
};

}  // namespace mote
