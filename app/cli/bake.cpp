#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "core/bake/baker.h"
#include "core/bake/flipbook_files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/gl/context.h"

namespace mote::cli {
namespace {

BakeOutput outputOf(const Arguments& arguments, const Path& path) {
    const std::string extension = lowercase(toText(path.extension()));
    const std::string layout = arguments.text("--layout");
    if (extension == ".gif" || extension == ".webp") {
        if (!layout.empty()) throw Error("--layout is for a .png");
        return extension == ".gif" ? BakeOutput::Gif : BakeOutput::WebP;
    }
    if (extension != ".png") throw FileError(path, "the name must end in .png, .gif or .webp");
    if (layout.empty() || layout == "packed") return BakeOutput::PackedSheet;
    if (layout != "grid" && layout != "frames")
        throw Error("--layout takes packed, grid or frames, not \"{}\"", excerpt(layout));
    return layout == "grid" ? BakeOutput::GridSheet : BakeOutput::NumberedPngs;
}

void checkSuitsOutput(const Arguments& arguments, const BakeSettings& settings) {
    for (const char* option : {"--creator", "--power-of-two"}) {
        if (arguments.has(option) && !settings.isSheet()) throw Error("{} is for a packed or a grid sheet", option);
    }
    for (const char* option : {"--memory", "--alpha"}) {
        if (arguments.has(option) && settings.isAnimation()) throw Error("{} is for a .png", option);
    }
    for (const char* option : {"--backdrop", "--all-variants"}) {
        if (arguments.has(option) && !settings.isAnimation()) throw Error("{} is for a .gif or a .webp", option);
    }
    if (settings.background && !settings.isOpaque())
        throw Error("--background is for a .gif, or a .webp with --backdrop; the others keep their alpha");
    if (settings.allVariants && arguments.has("--variant")) throw Error("--all-variants does not go with --variant");
}

BakeSettings settingsOf(const Arguments& arguments, const Path& path) {
    BakeSettings settings{.output = outputOf(arguments, path)};
    settings.fps = static_cast<float>(arguments.number("--fps", settings.fps, 1, 120));
    settings.length = static_cast<float>(arguments.number("--length", 0, 0.001, 3600));
    if (arguments.has("--size")) {
        const std::vector<int> sides = arguments.wholeNumbers("--size", 'x', 2, 1, 100'000);
        settings.frameSize = {sides[0], sides[1]};
    }
    settings.scale = static_cast<float>(arguments.number("--scale", 0, 0.001, 1000));
    settings.supersampling = arguments.wholeNumber("--supersample", 0, 1, 8);
    settings.largestPage = arguments.wholeNumber("--page", settings.largestPage, 16, limits::kImageSide);
    settings.padding = arguments.wholeNumber("--padding", settings.padding, 0, 64);
    settings.loops = !arguments.has("--no-loop");
    settings.phase = arguments.text("--phase");
    if (arguments.has("--phase") && (arguments.has("--length") || !settings.loops))
        throw Error("--phase bakes one lap, so it goes with neither --length nor --no-loop");
    settings.oneSheet = arguments.has("--one-sheet");
    settings.creatorPrefab = arguments.has("--creator");
    settings.background = backgroundArgument(arguments);
    settings.memory = static_cast<float>(arguments.number("--memory", 0, 0.01, 1024));
    settings.powerOfTwo = arguments.has("--power-of-two");
    settings.alphaSheet = arguments.has("--alpha");
    settings.withBackdrop = arguments.has("--backdrop");
    settings.allVariants = arguments.has("--all-variants");
    checkSuitsOutput(arguments, settings);
    return settings;
}

int bakeEffect(const Arguments& arguments) {
    const Path output = toPath(arguments.text("--output"));
    const BakeSettings settings = settingsOf(arguments, output);
    const Loaded loaded = loadArgument(arguments);
    checkDestination(loaded.effect, settings.output, output);
    BakedFiles baked;
    try {
        ProgressLine meter;
        BakePlan plan = planBake(loaded.effect, settings, meter.stage("Measuring"));
        const Context context = Context::headless();
        const Flipbook flipbook = bake(std::move(plan), meter.stage("Drawing"));
        baked = filesOf(flipbook, output, meter.stage("Encoding"));
        meter.stage("Writing")(0);
    } catch (const Cancelled&) {
        throw Error("{} was not baked: it was cancelled, and nothing was written", arguments.text("FILE"));
    } catch (const Error& error) {
        throw Error("{} was not baked: {}", arguments.text("FILE"), error.what());
    }
    writeAndWarn(baked.files);
    warnOf(arguments.text("FILE"), loaded.findings);
    fmt::print(stderr, "{}\n", baked.summary);
    for (const Finding& finding : baked.findings)
        fmt::print(stderr, "{}: {}\n", nameOf(finding.severity), finding.message);
    for (const OutputFile& file : baked.files) fmt::print("{}\n", toText(file.path));
    return kDone;
}

}  // namespace

Command bakeCommand() {
    using Kind = Parameter::Kind;
    return {
        "bake",
        "Draw an effect to a sprite sheet, a GIF or a WebP",
        {fileParameter(),
         {"-o,--output", "A .png (with its plists and JSON), a .gif or a .webp", Kind::Required, "OUT"},
         {.name = "--layout", .help = "Of a .png (default: packed)", .placeholder = "packed|grid|frames"},
         {.name = "--fps", .help = "Frames a second (default: 30)", .placeholder = "N"},
         {.name = "--length",
          .help = "Default: all of a finite effect, or a loop that suits",
          .placeholder = "SECONDS"},
         {.name = "--size", .help = "Of a frame, in pixels (default: what cuts nothing off)", .placeholder = "WxH"},
         {.name = "--scale", .help = "Pixels a point (default: what fits, up to 1)", .placeholder = "N"},
         {.name = "--supersample", .help = "Samples along each side of a pixel (default: 2 to 4)", .placeholder = "N"},
         {.name = "--page", .help = "The longest side of a sheet's page (default: 2048)", .placeholder = "PIXELS"},
         {.name = "--padding", .help = "Between a sheet's frames (default: 2)", .placeholder = "PIXELS"},
         {.name = "--memory", .help = "Scale the frames down until their textures fit", .placeholder = "MIB"},
         {"--power-of-two", "Give each page sides that are powers of two", Kind::Flag},
         {"--alpha", "One approximate sheet with alpha, for the Normal blend, even of an additive effect", Kind::Flag},
         {"--one-sheet", "For a mixed effect, one approximate sheet in place of several exact ones", Kind::Flag},
         {"--creator", "With a sheet, also a clip and a prefab for Cocos Creator 3", Kind::Flag},
         {"--no-loop", "Bake the start of an endless effect, not a loop", Kind::Flag},
         {.name = "--background",
          .help = "Of a GIF, or a WebP with --backdrop (default: the effect's own)",
          .placeholder = "RRGGBB"},
         {"--backdrop", "Draw a GIF or a WebP over the effect's backdrop and background", Kind::Flag},
         {"--all-variants", "In a GIF or a WebP, the original and each variant side by side", Kind::Flag},
         {.name = "--phase", .help = "Bake the phase that waits for this trigger, as a loop", .placeholder = "TRIGGER"},
         variantParameter(),
         valueParameter(),
         qualityParameter(),
         seedParameter(),
         targetParameter(),
         axesParameter(),
         encodingParameter()},
        bakeEffect};
}

}  // namespace mote::cli
