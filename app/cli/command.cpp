#include "app/cli/command.h"

#include <climits>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/formats/flat/axes.h"
#include "core/io/formats/mote/direction_json.h"
#include "core/io/presets.h"
#include "core/io/text/text_encoding.h"
#include "core/io/texture_lookup.h"
#include "core/model/direction/keying.h"
#include "core/model/engine_profile.h"
#include "core/platform/numbers.h"
#include "core/platform/platform.h"
#include "core/transform/reduction.h"
#include "core/transform/variants.h"

namespace mote::cli {
namespace {

template <class Number>
std::vector<Number> parseList(const std::string& name, std::string_view text, char separator, std::size_t count,
                              Number min, Number max) {
    std::vector<Number> numbers;
    bool valid = true;
    for (std::size_t begin = 0, end = 0; valid && end != std::string_view::npos; begin = end + 1) {
        end = text.find(separator, begin);
        const std::string_view part = trimmed(text.substr(begin, end - begin));
        const auto [number, whole] = platform::parseNumber(part);
        const bool fitsKind =
            !std::is_integral_v<Number> || part.find_first_not_of("-0123456789") == std::string_view::npos;
        valid = whole && fitsKind && number >= min && number <= max;
        if (valid) numbers.push_back(static_cast<Number>(number));
    }
    if (valid && (count == 0 || numbers.size() == count)) return numbers;
    const std::string_view kind = std::is_integral_v<Number> ? "whole number" : "number";
    const std::string shape = count == 1 ? fmt::format("a {}", kind)
                                         : fmt::format("{}{}s, with \"{}\" between them,",
                                                       count == 0 ? "" : fmt::format("{} ", count), kind, separator);
    throw Error("{} takes {} from {} to {}, not \"{}\"", name, shape, min, max, excerpt(text));
}

}  // namespace

std::string Arguments::text(const std::string& name) const { return has(name) ? values_.at(name).back() : ""; }

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::vector<double> Arguments::numbers(const std::string& name, char separator, std::size_t count, double min,
                                       double max) const {
    return parseList(name, text(name), separator, count, min, max);
}

std::vector<int> Arguments::wholeNumbers(const std::string& name, char separator, std::size_t count, int min,
                                         int max) const {
    return parseList(name, text(name), separator, count, min, max);
}

double Arguments::number(const std::string& name, double fallback, double min, double max) const {
    return has(name) ? numbers(name, ',', 1, min, max)[0] : fallback;
}

int Arguments::wholeNumber(const std::string& name, int fallback, int min, int max) const {
    return has(name) ? wholeNumbers(name, ',', 1, min, max)[0] : fallback;
}

Parameter fileParameter() { return {"FILE", "An effect's file, or a preset's name", Parameter::Kind::Required}; }

Parameter axesParameter() {
    return {.name = "--axes",
            .help = "Which way y points in a pex or Solar2D file (default: guessed)",
            .placeholder = "up|down|urho3d"};
}

Parameter encodingParameter() {
    return {.name = "--encoding",
            .help = "Of a file that is not UTF-8, such as GBK or Shift_JIS (default: guessed, and kept as it is)",
            .placeholder = "NAME"};
}

Parameter targetParameter() {
    std::string names;
    for (const EngineProfile& profile : engineProfiles())
        names += fmt::format("{}{}", names.empty() ? "" : "|", profile.target.name);
    return {.name = "--target", .help = "Whose rules to play by (default: the effect's own)", .placeholder = names};
}

Parameter seedParameter() { return {.name = "--seed", .help = "Picks other random numbers", .placeholder = "N"}; }

Parameter variantParameter() {
    return {.name = "--variant", .help = "Use this variant, and not the original", .placeholder = "NAME"};
}

Parameter valueParameter() {
    return {"--parameter", "Set one of the effect's parameters, as a game would", Parameter::Kind::Repeated,
            "NAME=JSON"};
}

Parameter qualityParameter() {
    return {.name = "--quality", .help = "Use this quality level; 0 is the full effect", .placeholder = "LEVEL"};
}

Parameter triggerParameter() {
    return {"--trigger", "Fire a trigger at that time, as a game would", Parameter::Kind::Repeated, "NAME@SECONDS"};
}

Parameter pngOutputParameter() { return {"-o,--output", "The picture to write", Parameter::Kind::Required, "OUT.png"}; }

Path pngOutput(const Arguments& arguments) {
    Path output = toPath(arguments.text("--output"));
    if (lowercase(toText(output.extension())) != ".png") throw FileError(output, "the name must end in .png");
    return output;
}

std::optional<Color> backgroundArgument(const Arguments& arguments) {
    if (!arguments.has("--background")) return std::nullopt;
    const std::optional<Color> color = parseHexColor(arguments.text("--background"));
    if (!color)
        throw Error("--background takes a colour as RRGGBB, not \"{}\"", excerpt(arguments.text("--background")));
    return color;
}

LoadOptions loadOptions(const Arguments& arguments, const Path& folder) {
    LoadOptions options{.encoding = arguments.text("--encoding"), .projects = std::make_shared<Projects>(folder)};
    if (arguments.has("--encoding"))
        convertText("", options.encoding);  // refuses an unknown name before any file is read
    if (!arguments.has("--axes")) return options;
    const auto found = std::ranges::find(axesConventions(), arguments.text("--axes"), &AxesInfo::id);
    if (found == axesConventions().end())
        throw Error("--axes takes up, down or urho3d, not \"{}\"", excerpt(arguments.text("--axes")));
    options.axes = found->axes;
    return options;
}

Effect chosenVariant(const Arguments& arguments, Effect effect) {
    if (arguments.has("--quality")) {
        const int last = static_cast<int>(effect.direction.qualityLevels.size());
        const auto level = static_cast<std::size_t>(arguments.wholeNumber("--quality", 0, 0, last));
        effect = withNewTexturesNamed(withQuality(std::move(effect), level));
    }
    try {
        if (arguments.has("--variant")) effect = withVariant(std::move(effect), arguments.text("--variant"));
    } catch (const Error& error) {
        throw Error("--variant: {}", error.what());
    }
    for (const std::string& setting : arguments.texts("--parameter")) {
        const std::size_t equals = setting.rfind('=');
        if (equals == std::string::npos) throw Error("--parameter takes NAME=JSON, not \"{}\"", excerpt(setting));
        const std::string name = setting.substr(0, equals);
        EffectParameter* parameter = findNamed(effect.direction.parameters, name);
        if (parameter == nullptr) throw Error("--parameter: the effect has none called \"{}\"", excerpt(name));
        try {
            Json json{{"value", parseJson(setting.substr(equals + 1))}};
            JsonFields fields(json, "");
            parameter->value = takeNumbers(fields, "value", parameter->kind);
        } catch (const Error& error) {
            throw Error("--parameter {}: {}", excerpt(name), error.what());
        }
    }
    settleDrivenValues(effect);
    return effect;
}

std::vector<Firing> firingsArgument(const Arguments& arguments, const Effect& effect, float fps) {
    std::vector<Firing> firings;
    for (const std::string& firing : arguments.texts("--trigger")) {
        const std::size_t at = firing.rfind('@');
        if (at == std::string::npos) throw Error("--trigger takes NAME@SECONDS, not \"{}\"", excerpt(firing));
        const std::string name = firing.substr(0, at);
        if (std::ranges::count(effect.direction.phases, name, &Phase::trigger) == 0)
            throw Error("--trigger: no phase waits for \"{}\"", excerpt(name));
        const double seconds = parseList("--trigger", firing.substr(at + 1), ',', 1, 0.0, 3600.0)[0];
        firings.push_back({name, static_cast<int>(std::lround(seconds * fps))});
    }
    std::ranges::stable_sort(firings, {}, &Firing::frame);
    return firings;
}

Loaded loadArgument(const Arguments& arguments) {
    Loaded loaded = loadFileOrPreset(arguments.text("FILE"), loadOptions(arguments));
    loaded.effect = chosenVariant(arguments, std::move(loaded.effect));
    if (arguments.has("--target")) loaded.effect.target = profileNamed(arguments.text("--target")).target;
    if (arguments.has("--seed")) {
        // Layers with one seed would move in lockstep.
        int seed = arguments.wholeNumber("--seed", 0, 0, INT_MAX - limits::kLayers);
        for (Layer& layer : loaded.effect.layers) layer.seed = seed++;
    }
    return loaded;
}

void writeAndWarn(std::span<const OutputFile> files) {
    platform::catchInterrupts();
    for (const std::string& loss : writeFiles(files)) fmt::print(stderr, "warning: {}\n", loss);
}

void writePlan(const SavePlan& plan, const std::string& input, const Findings& findings, const Path& output) {
    writeAndWarn(plan.files);
    for (const Finding& finding : findings) fmt::print(stderr, "{}\n", describe(input, finding));
    for (const Loss& loss : plan.losses) fmt::print(stderr, "{}: not kept: {}\n", toText(output), loss.what);
    for (const std::string& note : plan.notes) fmt::print(stderr, "{}: warning: {}\n", toText(output), note);
}

void carryOut(const SavePlan& plan, const std::string& input, const Findings& findings, const Path& output) {
    writePlan(plan, input, findings, output);
    for (const OutputFile& file : plan.files) fmt::print("{}\n", toText(file.path));
}

std::string describe(std::string_view file, const Finding& finding) {
    return fmt::format("{}: {}: {}{}{}", file, nameOf(finding.severity), finding.key, finding.key.empty() ? "" : ": ",
                       finding.message);
}

void warnOf(std::string_view file, const Findings& findings) {
    for (const Finding& finding : findings) {
        if (finding.severity != Severity::Note) fmt::print(stderr, "{}\n", describe(file, finding));
    }
}

}  // namespace mote::cli
