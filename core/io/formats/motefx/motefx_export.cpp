#include "core/io/formats/motefx/motefx_export.h"

#include "core/base/embedded.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/motefx/atlas.h"
#include "core/io/formats/motefx/game_program.h"
#include "core/motefx/motefx.h"

namespace mote {
namespace {

SavePlan planMotefx(const Effect& effect, const Path& path, SaveStyle /*style*/, const Format& /*self*/) {
    SavePlan plan;
    plan.files.push_back({path, motefxOf(effect, plan.losses)});
    return plan;
}

}  // namespace

std::string motefxOf(const Effect& effect, Losses& losses, std::string* atlas) {
    for (const Layer& layer : effect.layers) {
        if (layer.visible && !layer.texture.image)
            throw Error("The texture of {} is missing or damaged.", excerpt(layer.name));
    }
    CompiledEffect compiled = compileForGame(effect);
    packAtlas(compiled, losses);
    if (atlas) atlas->assign(compiled.atlas.begin(), compiled.atlas.end());
    const List<std::uint8_t> bytes = writeMotefx(compiled);
    if (bytes.size() > limits::kFileBytes)
        throw Error("it would be over the runtime's {} MiB; use fewer variants, or smaller images",
                    limits::kFileBytes / limits::kMebibyte);
    if (CompiledEffect read; readMotefx(bytes, read) != MotefxFault::None)
        throw Error("a number in it is too large for the runtime");
    return {bytes.begin(), bytes.end()};
}

std::string_view webFile(std::string_view name) {
    const std::string_view bytes = embedded::bytesOf(embedded::web(), name);
    if (bytes.empty()) throw Error("this build of Mote has no web runtime in it; see docs/building.md");
    return bytes;
}

extern constexpr Format kMotefxFormat{
    .id = "motefx",
    .label = "For any engine",
    .extension = ".motefx",
    .holds = {.layers = true, .engine = true, .embeddedImages = true, .direction = true},
    .planSave = planMotefx,
    .convertLabel = "Convert for Mote's runtime…",
    .loadingCode = "motefx"};

}  // namespace mote
