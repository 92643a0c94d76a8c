#include "core/io/presets.h"

#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/io/text/json_text.h"
#include "core/model/property.h"

namespace mote::cli {
namespace {

int listPresets(const Arguments& arguments) {
    Json list = Json::array();
    for (const std::string_view name : presetNames()) {
        const Effect effect = loadPreset(name).value().effect;
        const bool plain = isPlain(effect);
        list.push_back(
            {{"name", name}, {"category", effect.category}, {"layers", effect.layers.size()}, {"plist", plain}});
        if (arguments.has("--json")) continue;
        fmt::print("{:<22}{:<14}{}{}\n", name, effect.category, counted(effect.layers.size(), "{} layer", "{} layers"),
                   plain ? "" : ", beyond a plist");
    }
    constexpr std::array<std::string_view, 1> kOrder{"name"};
    if (arguments.has("--json")) fmt::print("{}", printJson(list, kOrder));
    return kDone;
}

}  // namespace

Command presetsCommand() {
    return {"presets", "List the bundled presets", {{"--json", "Print JSON", Parameter::Kind::Flag}}, listPresets};
}

}  // namespace mote::cli
