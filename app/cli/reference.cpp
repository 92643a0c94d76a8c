#include <fmt/ranges.h>

#include "app/cli/command.h"
#include "core/model/property.h"

namespace mote::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Properties

Made by `mote reference` from the property table. The field is the property's name in `.mote.json`; what follows `±` is a
variance. ◆ marks what a plist cannot hold. [Beyond the plist](extensions.md) explains curves, gradients and lists.

"Keys" marks what can be [keyed, or bound to a parameter](directing.md), and says whether a change reaches all particles or
only new ones. A group has the offset, the delay, the turn, the scale, the opacity and all of Travel.
)";

std::string choicesOf(const std::vector<Option>& options) {
    std::vector<std::string_view> ids;
    std::ranges::transform(options, std::back_inserter(ids), &Option::id);
    return ids.empty() ? "" : fmt::format(" One of `{}`.", fmt::join(ids, "`, `"));
}

std::string meaningOf(const Property& property) {
    std::string meaning = std::string(property.help) + choicesOf(property.options);
    if (property.keying) meaning += property.keying->reachesLiving ? " Keys: all." : " Keys: new.";
    if (!property.sentinel.empty()) meaning += fmt::format(" -1 is \"{}\".", property.sentinel);
    for (const Column& column : property.columns) {
        meaning += fmt::format("<br>`{}`: {}{}.{}{}{}", column.id, column.label,
                               column.unit.label.empty() ? "" : fmt::format(" ({})", column.unit.label),
                               column.help.empty() ? "" : " ", column.help, choicesOf(column.options));
    }
    return meaning;
}

std::string fateOf(const Property& property) {
    switch (property.reach) {
        case Reach::Plist: return fmt::format("`{}`", fmt::join(property.plistKeys, "` `"));
        case Reach::OwnRate: return "`emissionRate`, for Cocos Creator";
        case Reach::Manifest: return "in the manifest";
        case Reach::Preview: return "never exported";
        case Reach::Extension: break;
    }
    if (!property.isFeature()) return "";
    return fmt::format("{}{}", property.inPlist.empty() ? "dropped" : property.inPlist,
                       property.closedForm ? "" : "; not on the GPU path");
}

int printReference(const Arguments& /*arguments*/) {
    fmt::print("{}", kIntroduction);
    for (const Group group : groups()) {
        fmt::print("\n## {}\n\n| Property | Field | Default | Meaning | In a plist |\n|---|---|---|---|---|\n",
                   labelOf(group));
        for (const Property& property : properties()) {
            if (property.group != group) continue;
            fmt::print("| {}{} | `{}` | {} | {} | {} |\n", property.label,
                       property.reach == Reach::Extension ? " ◆" : "", property.id,
                       describeValue(property, property.defaultValue()), meaningOf(property), fateOf(property));
        }
    }
    return kDone;
}

}  // namespace

Command referenceCommand() {
    return {"reference", "Print the reference of all properties, as Markdown", {}, printReference};
}

}  // namespace mote::cli
