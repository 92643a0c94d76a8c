#include <fmt/ranges.h>

#include <climits>
#include <set>

#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/check/export_check.h"
#include "core/io/formats.h"
#include "core/io/formats/mote/property_json.h"
#include "core/io/game_code.h"
#include "core/io/presets.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"
#include "core/model/direction/keying.h"
#include "core/platform/platform.h"
#include "core/transform/variants.h"

namespace mote::cli {
namespace {

// The fields of --set, as those of a layer in a .mote.json.
Json fieldsToSet(const Arguments& arguments) {
    Json fields = Json::object();
    for (const std::string& setting : arguments.texts("--set")) {
        const std::size_t equals = setting.find('=');
        const std::string id = setting.substr(0, equals);
        if (equals == std::string::npos) throw Error("--set takes FIELD=JSON, not \"{}\"", excerpt(setting));
        if (std::ranges::count(properties(), id, &Property::id) == 0)
            throw Error("--set: there is no property called \"{}\"; `mote reference` lists them", excerpt(id));
        try {
            fields[id] = parseJson(setting.substr(equals + 1));
        } catch (const Error& error) {
            throw Error("--set {}: {}", id, error.what());
        }
    }
    return fields;
}

// A part that is not given, such as a variance, stays as it is.
void setFields(const Json& fields, Layer& layer) {
    for (const auto& [id, given] : fields.items()) {
        const Property& property = *std::ranges::find(properties(), id, &Property::id);
        Json field{{id, propertyToJson(property, layer)}};
        field[id].merge_patch(field[id].contains("value") && !given.is_object() ? Json{{"value", given}} : given);
        JsonFields taken(field, "");
        takeProperty(property, taken, layer);
        stopDriving(layer, property);
        if (!taken.remainder().empty()) throw Error("--set: {} is no part of a property", excerpt(taken.remainder()));
    }
}

class Converter {
public:
    explicit Converter(const Arguments& arguments)
        : style_(arguments.has("--portable") ? SaveStyle::Portable : SaveStyle::Plain),
          embed_(arguments.has("--embed")),
          extract_(arguments.has("--extract")),
          fields_(fieldsToSet(arguments)),
          layerId_(arguments.wholeNumber("--layer", 0, 1, INT_MAX)) {
        if (arguments.has("--target")) target_ = profileNamed(arguments.text("--target")).target;
        if (target_ && (embed_ || extract_ || style_ == SaveStyle::Portable))
            throw Error(
                "--target chooses the form for its engine, so it goes with none of --portable, --embed and --extract");
        if (layerId_ != 0 && fields_.empty()) throw Error("--layer says which layer --set changes");
        if (extract_ && (embed_ || style_ == SaveStyle::Portable))
            throw Error("--extract goes with neither --embed nor --portable, which embed the texture");
        if (arguments.has("--texture")) replacement_ = loadTexture(toPath(arguments.text("--texture")));
    }

    SavePlan plan(const std::string& input, Effect effect, const Path& output) const {
        try {
            if (const Format* format = formatOfName(output);
                embed_ && format != nullptr && !format->holds.embeddedImages)
                throw Error("{} reads no embedded image, so --embed is for plists", format->engines);
            const bool relinks =
                std::ranges::any_of(effect.layers, [](const Layer& layer) { return !layer.texture.image; });
            if (layerId_ != 0 && findLayer(effect, layerId_) == nullptr)
                throw Error("it has no layer with the id {}; `mote info --json` lists them", layerId_);
            for (Layer& layer : effect.layers) {
                if (layerId_ == 0 || layer.id == layerId_) setFields(fields_, layer);
                if (replacement_ && !(relinks && layer.texture.image)) layer.texture = *replacement_;
                if (embed_ && layer.texture.source != TextureSource::Embedded)
                    layer.texture = asEmbeddedTexture(layer.texture);
                if (extract_ && layer.texture.source != TextureSource::File)
                    layer.texture = asFileTexture(layer.texture);
            }
            return target_ ? planForTarget(std::move(effect), output) : planSave(effect, output, style_);
        } catch (const Error& error) {
            throw Error("{} cannot be converted: {}", input, error.what());
        }
    }

private:
    SavePlan planForTarget(Effect effect, const Path& output) const {
        const EngineProfile& engine = profileOf(*target_);
        effect.target = engine.target;
        const Format* format = formatOfName(output);
        if (format == nullptr || !format->isExported()) return planSave(effect, output, SaveStyle::Plain);
        if (!engine.loads(format->id))
            throw Error("{} loads no {}; its export is a {}", engine.label, format->extension,
                        (engine.playsPlists() ? exportFormatOf(engine.target) : kMoteFormat).extension);
        SavePlan plan = planSave(effect, output, SaveStyle::ForEngine);
        for (const Problem& problem : checkExport(plan).problems) {
            if (problem.severity == Severity::Error) throw Error("{}", problem.message);
            plan.notes.push_back(problem.message);
        }
        return plan;
    }

    SaveStyle style_;
    bool embed_;
    bool extract_;
    Json fields_;
    int layerId_;  // 0 for all
    std::optional<Target> target_;
    std::optional<Texture> replacement_;
};

std::vector<std::string> languageIds() {
    std::vector<std::string> ids;
    for (const CodeLanguage& language : codeLanguages()) ids.emplace_back(language.id);
    return ids;
}

std::vector<std::string> writtenFormatIds() {
    std::vector<std::string> ids;
    for (const Format* format : formatsWhere(&Format::isWrittenAfresh)) ids.emplace_back(format->id);
    return ids;
}

// These two are null if there is no choice.
const CodeLanguage* chosenLanguage(const Arguments& arguments) {
    if (!arguments.has("--code")) return nullptr;
    if (const CodeLanguage* language = findCodeLanguage(arguments.text("--code"))) return language;
    throw Error("--code takes {}, not \"{}\"", listWithOr(languageIds()), excerpt(arguments.text("--code")));
}

const Format* chosenFormat(const Arguments& arguments) {
    if (!arguments.has("--to") && arguments.has("--target")) {
        const EngineProfile& engine = profileNamed(arguments.text("--target"));
        return engine.playsPlists() ? &exportFormatOf(engine.target) : &kMoteFormat;
    }
    if (!arguments.has("--to")) return arguments.has("--portable") ? &exportFormatOf(kCocos2dX) : nullptr;
    const std::string name = arguments.text("--to");
    for (const Format* format : formatsWhere(&Format::isWrittenAfresh)) {
        if (name == format->id || name == format->extension || name == format->extension.substr(1)) return format;
    }
    throw Error("--to takes {}, not \"{}\"", listWithOr(writtenFormatIds()), excerpt(name));
}

Path outputIn(const Path& folder, const Path& input, const Format* chosen, const Loaded& loaded) {
    return folder / nameIn(chosen ? *chosen : *loaded.format, input);
}

int convertFolder(const Arguments& arguments, const Converter& converter, const Path& from, const Path& to) {
    if (!isFolder(to) && (pathExists(to) || formatOfName(to)))
        throw FileError(to, "a folder converts to a folder; give the format with --to");
    for (const char* option : {"--code", "--variant", "--all-variants", "--parameter", "--quality"}) {
        if (arguments.has(option)) throw Error("{} is for one effect, not a folder", option);
    }
    const Format* format = chosenFormat(arguments);
    const LoadOptions options = loadOptions(arguments, from);
    std::vector<Path> inputs = listEffectFiles(from);
    // An output folder inside the input's holds the results of an earlier run.
    const auto isResult = [&](const Path& path) { return isBelow(to, from) && isBelow(path, to); };
    std::erase_if(inputs, isResult);
    if (inputs.empty())
        throw FileError(from, fmt::format("there is no file in it that ends in {}",
                                          fmt::join(extensionsWhere(&Format::isRead), ", ")));

    std::set<Path> taken;
    for (const Path& input : inputs) taken.insert(absolutePath(input));
    std::size_t done = 0;
    std::size_t skipped = 0;
    std::size_t failed = 0;
    for (const Path& input : inputs) {
        if (platform::wasInterrupted())
            throw Error("it was interrupted, with {} of {} files converted", done, inputs.size());
        fmt::print(stderr, "[{}/{}] {}\n", done + skipped + failed + 1, inputs.size(), toText(input));
        try {
            const Loaded loaded = loadEffect(input, options);
            const Path output = outputIn((to / input.lexically_relative(from)).parent_path(), input, format, loaded);
            const SavePlan plan = converter.plan(toText(input), loaded.effect, output);
            for (const OutputFile& file : plan.files) {
                const Path path = absolutePath(file.path);
                if (path != absolutePath(input) && !taken.insert(path).second) {
                    throw FileError(input,
                                    fmt::format("it would replace {}, which is another input or output of this run",
                                                toText(file.path)));
                }
            }
            carryOut(plan, toText(input), loaded.findings, output);
            ++done;
        } catch (const NotAnEffect& other) {
            fmt::print(stderr, "skipped {}\n", other.what());
            ++skipped;
        } catch (const Error& error) {
            fmt::print(stderr, "mote: {}\n", error.what());
            ++failed;
        }
    }
    fmt::print(stderr, "{} converted, {} skipped, {} failed\n", done, skipped, failed);
    return failed > 0 || done == 0 ? kRefused : kDone;
}

int convert(const Arguments& arguments) {
    const Converter converter(arguments);
    const std::string input = arguments.text("IN");
    Path output = toPath(arguments.text("OUT"));
    if (isFolder(toPath(input)) && !(formatOfName(output) && loadPreset(input)))
        return convertFolder(arguments, converter, toPath(input), output);

    const Loaded loaded = loadFileOrPreset(input, loadOptions(arguments));
    const Format* format = chosenFormat(arguments);
    if (!formatOfName(output) &&
        (isFolder(output) || !output.has_filename() || (arguments.has("--to") && !output.has_extension()))) {
        output = outputIn(output, toPath(input), format, loaded);
    } else if (arguments.has("--to") && formatOfName(output) != format) {
        throw FileError(output, "its extension and --to name different formats");
    }
    const CodeLanguage* language = chosenLanguage(arguments);
    const Effect effect = chosenVariant(arguments, loaded.effect);
    const auto planOne = [&](const Effect& one, const Path& path) { return converter.plan(input, one, path); };
    if (arguments.has("--all-variants") && arguments.has("--variant"))
        throw Error("--all-variants does not go with --variant");
    // A file for the runtime has them all in it.
    const bool withAll = arguments.has("--all-variants") && !isForRuntime(output);
    SavePlan plan = planOne(withAll ? withVariant(effect, "") : effect, output);
    if (withAll) addVariants(plan, effect, output, planOne);
    if (language && gameCode(plan, *language).empty())
        throw Error("--code is for a {}", describeFormatsWhere(&Format::isExported));
    if (language) {
        writePlan(plan, input, loaded.findings, output);
        fmt::print("{}", gameCode(plan, *language, plan.engine));
    } else {
        carryOut(plan, input, loaded.findings, output);
    }
    return kDone;
}

}  // namespace

Command convertCommand() {
    using Kind = Parameter::Kind;
    return {
        "convert",
        "Write an effect, or a folder of them, in another format",
        {{"IN", "An effect's file, a preset's name, or a folder", Kind::Required},
         {"OUT", fmt::format("A {} file, or a folder", describeFormatsWhere(&Format::isWrittenAfresh)), Kind::Required},
         {"--portable", "Write afresh for a game, in the form that plays alike in the most engines", Kind::Flag},
         {.name = "--target",
          .help = "Write afresh for this engine, with whatever gives the effect's look there",
          .placeholder = targetParameter().placeholder},
         {"--set", "Change a property on the way, by its name in a .mote.json", Kind::Repeated, "FIELD=JSON"},
         {.name = "--layer", .help = "The one that --set changes (default: all)", .placeholder = "ID"},
         {.name = "--to",
          .help = "The format, when OUT is a folder (default: each file's own)",
          .placeholder = fmt::format("{}", fmt::join(writtenFormatIds(), "|"))},
         {"--embed", "Put the texture inside the plist", Kind::Flag},
         {"--extract", "Put the texture in a file beside the output", Kind::Flag},
         {.name = "--texture",
          .help = "Use this image for each layer that has none, or else for all",
          .placeholder = "IMAGE"},
         {.name = "--code",
          .help = "Print the game code that plays it, in place of the files' names",
          .placeholder = fmt::format("{}", fmt::join(languageIds(), "|"))},
         variantParameter(),
         {"--all-variants", "Also write each variant, as NAME-VARIANT", Kind::Flag},
         valueParameter(),
         qualityParameter(),
         axesParameter(),
         encodingParameter()},
        convert};
}

}  // namespace mote::cli
