#include "app/cli/command.h"
#include "core/analysis/survey.h"
#include "core/base/limits.h"
#include "core/compile/compile.h"
#include "core/gl/context.h"
#include "core/gl/renderer.h"
#include "core/image/image_codec.h"
#include "core/io/save.h"
#include "core/sim/effect_player.h"

namespace mote::cli {
namespace {

constexpr int kLargestSide = 8192;

struct Shot {
    PixelSize size{512, 512};
    Camera camera{};
    Color background{};
    float fps = 60;
    int frame = 0;
};

Shot planShot(const Arguments& arguments, const Effect& effect) {
    Shot shot{.background = backgroundArgument(arguments).value_or(effect.background),
              .fps = static_cast<float>(arguments.number("--fps", 60, 1, 1000))};
    if (arguments.has("--size")) {
        const std::vector<int> sides = arguments.wholeNumbers("--size", 'x', 2, 1, kLargestSide);
        shot.size = {sides[0], sides[1]};
    }
    const Survey seen = arguments.has("--time") && arguments.has("--center") ? Survey{} : survey(effect);
    shot.frame = static_cast<int>(std::lround(arguments.number("--time", seen.bestTime, 0, 3600) * shot.fps));
    if (arguments.has("--center")) {
        const std::vector<double> point =
            arguments.numbers("--center", ',', 2, -limits::kMagnitude, limits::kMagnitude);
        shot.camera.center = {static_cast<float>(point[0]), static_cast<float>(point[1])};
    } else {
        shot.camera = Camera::fitting(seen.bounds, shot.size);
        // One pixel a point, unless the effect would not fit.
        shot.camera.zoom = std::min(1.f, shot.camera.zoom);
    }
    if (arguments.text("--zoom") == "fit") {
        shot.camera.zoom = Camera::fitting(survey(effect).bounds, shot.size).zoom;
    } else {
        shot.camera.zoom = static_cast<float>(arguments.number("--zoom", shot.camera.zoom, 0.001, 1000));
    }
    return shot;
}

int render(const Arguments& arguments) {
    const Path output = pngOutput(arguments);
    const Loaded loaded = loadArgument(arguments);
    refuseToReplace(loaded.effect, output);
    if (arguments.has("--trigger") && !arguments.has("--time")) throw Error("--trigger goes with --time");
    const Shot shot = planShot(arguments, loaded.effect);

    EffectPlayer player(compile(loaded.effect),
                        {.fps = shot.fps, .gpu = true, .waitsForTriggers = arguments.has("--time")});
    player.setFirings(firingsArgument(arguments, loaded.effect, shot.fps));
    player.seek(shot.frame);
    DrawList list;
    player.draw(list);

    const Context context = Context::headless();
    Renderer renderer;
    Framebuffer picture;
    picture.begin(shot.size, shot.background);
    renderer.draw(list, shot.camera, picture);
    writeFile(output, encodePng(picture.read()));
    warnOf(arguments.text("FILE"), loaded.findings);
    return kDone;
}

}  // namespace

Command renderCommand() {
    return {"render",
            "Draw one frame to a PNG",
            {fileParameter(),
             pngOutputParameter(),
             {.name = "--time", .help = "Default: a moment that shows the effect well", .placeholder = "SECONDS"},
             {.name = "--fps", .help = "Steps a second (default: 60)", .placeholder = "N"},
             {.name = "--size", .help = "In pixels (default: 512x512)", .placeholder = "WxH"},
             {.name = "--center",
              .help = "The world point in the middle (default: the effect, shrunk to fit if need be)",
              .placeholder = "X,Y"},
             {.name = "--zoom", .help = "Pixels a point (default: 1)", .placeholder = "N|fit"},
             {.name = "--background", .help = "Default: the effect's own", .placeholder = "RRGGBB"},
             variantParameter(),
             valueParameter(),
             qualityParameter(),
             triggerParameter(),
             seedParameter(),
             targetParameter(),
             axesParameter(),
             encodingParameter()},
            render};
}

}  // namespace mote::cli
