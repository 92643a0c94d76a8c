#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "core/base/limits.h"
#include "core/gl/context.h"
#include "core/io/presets.h"
#include "core/io/save.h"
#include "core/model/property.h"
#include "core/reduce/reducer.h"
#include "core/transform/nearest_plain.h"

namespace mote::cli {
namespace {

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
    const bool asLevel = arguments.has("--as-level");
    // An output that cannot be written is refused before the search.
    const SavePlan unreduced = planSave(loaded.effect, output, SaveStyle::Plain);
    const bool holdsAll = unreduced.format->holds.direction;
    if (asLevel && !holdsAll) throw FileError(output, "it cannot hold quality levels; write a .mote.json or a .motefx");
    if (asLevel && !hasRoomForLevel(loaded.effect.direction, settings.shares))
        throw Error("{} has {} quality levels, which is the limit", input, limits::kQualityLevels);

    // What is measured must be what is written.
    const bool flattens = !holdsAll && !isPlain(loaded.effect);
    const Effect effect = flattens ? nearestPlain(loaded.effect) : loaded.effect;
    Effect played = effect;
    if (arguments.has("--target")) played.target = profileNamed(arguments.text("--target")).target;
    const Reduced reduced = searchWithProgress(input, played, settings);
    Effect result = asLevel ? effect : reduced.effect;
    result.target = effect.target;
    if (asLevel) addQualityLevel(result.direction, reduced.level);
    SavePlan plan = planSave(result, output, SaveStyle::Plain);
    if (flattens) plan.losses = unreduced.losses;
    carryOut(plan, input, loaded.findings, output);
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
