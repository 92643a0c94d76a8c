#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/limits.h"
#include "core/model/effect.h"
#include "core/model/unit.h"

namespace mote {

// An enum's value, as an index into Property::options.
struct Choice {
    int index = 0;

    bool operator==(const Choice&) const = default;
};

// A list of structs, as numbers in the order of Property::columns.
using Row = std::vector<double>;
using Rows = std::vector<Row>;

// The string is a formula.
using Value =
    std::variant<float, int, bool, Choice, Varied, Vec2, VariedColor, BlendPair, std::string, Curve, Gradients, Rows>;

// In the panel's order.
enum class Group {
    Emission,
    Motion,
    Forces,
    Collisions,
    Flight,
    Size,
    Color,
    Looks,
    Spin,
    SubEmitters,
    Space,
    Placement,
    Travel,
    Path
};

// How a property gets to the game.
enum class Reach {
    Plist,
    OwnRate,    // as it is in an engine that takes a rate, and as a number of particles in any other
    Manifest,   // beside the plists, for the game's code to apply
    Preview,    // it does not
    Extension,  // only as its nearest plain values, or in a game that plays .mote.json
};

// What engines need of a property's plist keys.
enum class KeyNeed {
    None,
    NumberIfPresent,
    Number,
    Valid,  // one of its options, or cocos2d-x refuses the file
};

// What the panel shows beside or below a property's row.
enum class Companion { None, EmissionRate, BirthCount, GpuObstacles, SpawnImage, PathTool, EditedOnStage };

struct Option {
    std::string_view id;  // in .mote.json
    std::string_view label;
    std::string_view help{};
};

struct Range {
    float min = 0;
    float max = 0;
};

// One member of a list's rows.
struct Column {
    enum class Kind { Number, Whole, Flag, Choice, Layer };

    std::string_view id{};
    std::string_view label{};
    Kind kind = Kind::Number;
    Unit unit{};
    Range usual{0, 1};
    Range allowed{-limits::kMagnitude, limits::kMagnitude};
    std::vector<Option> options{};
    std::string_view help{};
};

struct Field {
    Value (*get)(const Layer&) = nullptr;
    void (*set)(Layer&, const Value&) = nullptr;

    bool operator==(const Field&) const = default;
};

// What an edit does to the other layers that are selected.
enum class WithOthers { Same, Shift, Alone };

struct Keying {
    Setting setting;
    bool reachesLiving;  // and not only the particles that are born from then on
};

// One row of the table that the panel, the codecs, `info` and the reference page all walk.
struct Property {
    std::string_view id{};  // in .mote.json
    std::string_view label{};
    Group group{};
    Field field{};
    Reach reach = Reach::Plist;
    std::vector<std::string_view> plistKeys{};  // one for each of numbersOf()
    Unit unit{};
    Range usual{};                                           // sets the pace of a drag
    Range allowed{-limits::kMagnitude, limits::kMagnitude};  // bounds an edit, never a loaded value
    std::string_view sentinel{};                             // what -1 means, if it means something
    Field sentinelSource{};  // whose value takes the place of -1 when it is switched off
    std::vector<Option> options{};
    bool (*shownWhen)(const Layer&) = nullptr;  // always, if null
    std::string_view help{};

    // An extension is either a feature, which the artist adds, or a detail that shows along with one.
    std::optional<Value> starter{};  // of a feature: what adding it sets
    std::string_view inPlist{};      // of a feature: what an export makes of it; empty if it is dropped
    bool closedForm = false;         // of a feature: the GPU path can do it
    std::vector<Column> columns{};   // of a list, whose starter, if it has one, is one row of defaults
    bool whole = false;              // a Vec2 of whole numbers

    KeyNeed keyNeed = KeyNeed::Number;
    std::string_view gpuObstacle{};  // of a plain property that keeps a layer off the GPU unless it is at its default

    // For the editor.
    bool refitsView = false;  // changing it moves the particles somewhere else
    Companion companion = Companion::None;
    Layer (*edit)(Layer, const Value&) = nullptr;  // if changing it must change other values too
    void (*onAdd)(Layer&) = nullptr;               // of a feature: sets what else it needs in order to be seen
    std::optional<Vec2> addedAt{};                 // of a feature with a place: where that starts, from the Position

    std::optional<Keying> keying{};  // if it can be keyed, or bound to a parameter
    bool ofGroups = false;           // a group has it too
    WithOthers withOthers = WithOthers::Same;
    int version = 1;  // of .mote.json, from which on it is a field

    Value get(const Layer& layer) const { return field.get(layer); }
    void set(Layer& layer, const Value& value) const { field.set(layer, value); }
    Value defaultValue() const;
    bool appliesTo(const Layer& layer) const {
        return (ofGroups || !layer.isGroup) && (shownWhen == nullptr || shownWhen(layer));
    }
    bool isFeature() const { return starter.has_value(); }
    // Whether it is a feature, and makes a difference to this layer.
    bool isUsedBy(const Layer& layer) const;

    // Of a feature. A curve or a gradient with no points is off, whatever else it says.
    bool isOn(const Value& value) const;
};

std::span<const Property> properties();
// Throws std::out_of_range for a field that is not in the table. See also propertyOf() in property_field.h.
const Property& propertyWith(Field field);
// Null for a key that no property has.
const Property* propertyWithPlistKey(std::string_view key);

// In the order of Ease.
std::span<const Option> easeOptions();

std::span<const Group> groups();
std::string_view labelOf(Group group);

// The features beyond a plist that the layer uses.
std::vector<const Property*> featuresOf(const Layer& layer);

// Whether a plist cannot hold it: it uses such a feature, is directed, goes by phases, or another layer triggers it.
bool isExtended(const Layer& layer, const Effect& effect);
// Whether no layer is extended.
bool isPlain(const Effect& effect);

// A value as the flat numbers of a plist, and back; none for the kinds that no plist holds. Whole-number types
// truncate.
std::vector<double> numbersOf(const Value& value);
void assignNumbers(Value& value, std::span<const double> numbers);
bool holdsWholeNumbers(const Value& value);

// In words and units: "1.5 ± 0.2 s".
std::string describeValue(const Property& property, const Value& value);

// What the panel hides has no effect.
Layer withoutHiddenExtensions(Layer layer);
// With NaN as 0, and no number further from 0 than `magnitude`.
Layer withNumbersWithin(Layer layer, float magnitude);

}  // namespace mote
