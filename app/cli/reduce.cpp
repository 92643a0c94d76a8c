#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "core/gl/context.h"
#include "core/io/presets.h"
#include "core/io/save.h"
#include "core/reduce/reducer.h"

namespace mote::cli {
namespace {

constexpr double kLeastShare = 0.05;

ReduceSettings reduceSettingsOf(const Arguments& arguments) {
    const double usualOverdraw = arguments.has("--particles") ? 1 : ReduceSettings().shares.overdraw;
    return {{static_cast<float>(arguments.number("--overdraw", usualOverdraw, kLeastShare, 1)),
             static_cast<float>(arguments.number("--particles", 1, kLeastShare, 1))},
            !arguments.has("--keep-textures")};
}

Reduced searchWithProgress(const std::string& input, const Effect& effect, const ReduceSettings& settings) {
    try {
        ProgressLine meter;
        const Context context = Context::headless();
        return reduce(effect, settings, meter.stage("Searching"));
    } catch (const Cancelled&) {
        throw Error("{} was not reduced: it was cancelled, and nothing was written", input);
    } catch (const Error& error) {
        throw Error("{} was not reduced: {}", input, error.what());
    }
}

int reduceEffect(const Arguments& arguments) {
    const std::string input = arguments.text("IN");
    const Path output = toPath(arguments.text("OUT"));
    const ReduceSettings settings = reduceSettingsOf(arguments);
    const Loaded loaded = loadFileOrPreset(input, loadOptions(arguments));
    const auto plan = [&](const Effect& effect) { return planSave(effect, output, SaveStyle::Plain); };
    // An output that cannot be written is refused before the search.
    if (!plan(loaded.effect).format->holds.direction && arguments.has("--as-level"))
        throw FileError(output, "it cannot hold quality levels; write a .mote.json or a .motefx");

    Effect played = loaded.effect;
    if (arguments.has("--target")) played.target = profileNamed(arguments.text("--target")).target;
    const Reduced reduced = searchWithProgress(input, played, settings);
    Effect result = arguments.has("--as-level") ? loaded.effect : reduced.effect;
    result.target = loaded.effect.target;
    if (arguments.has("--as-level")) addQualityLevel(result.direction, reduced.level);
    carryOut(plan(result), input, loaded.findings, output);
    fmt::print(stderr, "{}\n", reduced.summary());
    return kDone;
}

}  // namespace

Command reduceCommand() {
    using Kind = Parameter::Kind;
    return {"reduce",
            "Find the nearest look at a share of an effect's cost",
            {{"IN", "An effect's file, or a preset's name", Kind::Required},
             {"OUT", "The file to write; its extension gives the format", Kind::Required},
             {.name = "--overdraw",
              .help = "Of the peak overdraw (default: 0.5, or with --particles 1)",
              .placeholder = "SHARE"},
             {.name = "--particles", .help = "Of the peak number of particles (default: 1)", .placeholder = "SHARE"},
             {"--keep-textures", "Crop no texture", Kind::Flag},
             {"--as-level", "Leave the effect as it is, and add the result as a quality level", Kind::Flag},
             targetParameter(),
             axesParameter(),
             encodingParameter()},
            reduceEffect};
}

}  // namespace mote::cli
