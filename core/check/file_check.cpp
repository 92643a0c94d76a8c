#include "core/check/file_check.h"

#include "core/io/formats.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/io/save.h"
#include "core/io/texture_lookup.h"
#include "core/model/engine_profile.h"

namespace mote {
namespace {

Effect withTarget(Effect effect, std::optional<Target> target) {
    effect.target = target.value_or(effect.target);
    return effect;
}

}  // namespace

void FileCheck::indexTextureNames(const std::vector<Path>& files, const LoadOptions& options, StopToken stop) {
    if (!target || !profileOf(*target).has(Quirk::CachesByName)) return;
    TextureNames names;
    for (const Path& file : files) {
        if (stop.isStopped()) return;
        try {
            const Loaded loaded = loadEffect(file, options);
            const Layer& layer = loaded.effect.layers[0];
            const Shared<Image>& image = layer.texture.hidden ? layer.texture.hidden : layer.texture.image.pixels();
            if (!loaded.format->forCocos || !layer.source || !image) continue;
            names[folderOf(file) / toPath(textAt(keysOf(layer), "textureFileName"))].insert(pixelFingerprint(*image));
        } catch (const Error&) {
            continue;
        }
    }
    textureNames = Shared(std::move(names));
}

Problems FileCheck::check(const Loaded& loaded, const Path& file) const {
    return checkEffect(withTarget(loaded.effect, target),
                       {file, loaded.format, loaded.findings, budget, textureNames, loaded.projects});
}

FileCheck::Repair FileCheck::planRepair(const Loaded& loaded, const Path& file) const {
    if (!obstacleToRewriting(loaded.findings, *loaded.format).empty()) return {};
    FixedEffect result = fixAll(withTarget(loaded.effect, target),
                                {file, loaded.format, loaded.findings, budget, textureNames, loaded.projects});
    if (result.fixed.empty()) return {};
    return {planInPlace(withTarget(result.effect, loaded.effect.target), file, loaded), std::move(result.fixed)};
}

Problem refusalOf(const Error& error, const Path& file) {
    std::string cause = error.what();
    if (const std::string name = toText(file) + ": "; cause.starts_with(name)) cause.erase(0, name.size());
    return {{Severity::Error, "", tr("It does not open: {}.", cause)}};
}

}  // namespace mote
