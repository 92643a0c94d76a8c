#include "tests/fuzz/harnesses.h"

#include "core/check/checker.h"
#include "core/compile/compile.h"
#include "core/image/image_codec.h"
#include "core/io/formats.h"
#include "core/io/formats/flat/flat_format.h"
#include "core/io/load.h"
#include "core/io/save.h"
#include "core/io/sprite_sheet.h"
#include "core/io/text/binary_plist.h"
#include "core/io/text/packing.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/xml_repair.h"
#include "core/io/texture_lookup.h"
#include "core/model/engine_profile.h"
#include "core/model/property.h"
#include "core/sim/effect_player.h"
#include "core/transform/nearest_plain.h"
#include "tests/support/files.h"

namespace mote::test {
namespace {

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

// Bare names, so that nothing is looked for on disk.
Effect savedAndOpened(const Effect& effect, const Format& format) {
    const Path name = toPath(fmt::format("fuzzed{}", format.extension));
    const SavePlan plan = planSave(effect, name, SaveStyle::Plain);
    for (const OutputFile& file : plan.files) require(!file.path.has_parent_path(), "a save left its folder");
    return readEffect(plan.files.back().bytes, name).effect;
}

void checkMending(const Source& source) {
    const RepairedXml again =
        repairXml(source.text, source.guessedEncoding.empty() ? XmlEncoding::Utf8 : XmlEncoding::InDoubt);
    require(again.faults.empty() && again.text == source.text, "mended XML needs mending again");
}

void checkFlatSave(Effect effect, const Format& format) {
    Layer& layer = effect.layers[0];
    if (format.flat->isXml) checkMending(*layer.source);
    layer.particles.lifespan.base = 12.5f;
    layer.particles.startSpin.variance = 7;
    const Layer saved = savedAndOpened(effect, format).layers[0];
    require(saved.particles == layer.particles, "saving changed a value that was not edited");
    require(saved.texture == layer.texture, "saving changed the texture");
}

void play(Effect effect) {
    for (Layer& layer : effect.layers) {
        layer.particles.maxParticles = std::min(layer.particles.maxParticles, 100);
        layer.particles.extensions.emission.warmUp = std::min(layer.particles.extensions.emission.warmUp, 0.1f);
    }
    require(isPlain(nearestPlain(effect)), "the nearest plain effect is not plain");
    EffectPlayer player(compile(effect));
    player.seek(8);
    DrawList list;
    player.draw(list);
}

void checkFixes(Loaded loaded) {
    for (Layer& layer : loaded.effect.layers)
        layer.particles.maxParticles = std::min(layer.particles.maxParticles, 1000);
    const Path name = toPath(fmt::format("fuzzed{}", loaded.format->extension));
    // One engine an input keeps the search quick.
    const std::span<const EngineProfile> engines = engineProfiles();
    loaded.effect.target = engines[loaded.effect.layers[0].source->text.size() % engines.size()].target;
    const FixedEffect result = fixAll(loaded.effect, {name, loaded.format, loaded.findings});
    if (result.fixed.empty()) return;
    require(savedAndOpened(result.effect, *loaded.format).layers[0].particles == result.effect.layers[0].particles,
            "a fix did not reach the file");
}

// The editor does this after every edit, and has nowhere to show a failure.
void checkAfterEdit(Loaded loaded) {
    ParticleDescription& particles = loaded.effect.layers[0].particles;
    particles.maxParticles = 10;
    particles.startSize.base += 1;
    const CheckContext context{"fuzzed", loaded.format, loaded.findings};
    Problems problems = checkEffect(loaded.effect, context);
    noteSideEffects(problems, loaded.effect, context, kCreator);
}

bool exerciseSheet(const std::string& bytes) {
    static const Scratch folder;
    const Path plist = folder / "sheet.plist";
    const Image image{.size = {8, 8}, .rgba = std::vector<std::uint8_t>(256, 200)};
    const std::vector<OutputFile> files{{plist, bytes}, {Path(plist).replace_extension(".png"), encodePng(image)}};
    writeFiles(files);
    try {
        const SpriteSheet sheet(plist);
        const SpriteSheet::Frame& frame = sheet.frames()[0];
        if (frame.original.width * frame.original.height > 1 << 12) return false;
        require(sheet.texture(frame.name).image->size == frame.original, "a frame is not its size");
        return true;
    } catch (const FileError&) {
        return false;
    }
}

bool exerciseTexture(const std::string& bytes) {
    require(fromBase64(toBase64(bytes)) == bytes, "base64 does not round-trip");
    try {
        const std::string file = decompress(bytes);
        // Large images only slow the search.
        const PixelSize size = measureImage(file);
        if (size.width * size.height > 1 << 16) return false;
        require(decodeImage(file).rgba.size() == static_cast<std::size_t>(size.width * size.height) * 4,
                "an image is not its size");
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool exerciseMeta(const std::string& bytes) {
    static const Scratch folder;
    const std::string png = encodePng({.size = {8, 8}, .rgba = std::vector<std::uint8_t>(256, 200)});
    Projects projects({}, {{folder / "a.png", png}, {folder / "a.png.meta", bytes}});
    const Assets assets = projects.assetsOf(folder / "a.png");
    for (const auto& [uuid, asset] : assets) {
        if (asset.size.width * asset.size.height > 1 << 12) return false;
        ImagePool images;
        Findings findings;
        const Texture texture = findSpriteFrame(uuid, folder.path(), projects, images, findings);
        require(static_cast<bool>(texture.image) == findings.empty(), "a sprite frame is missing in silence");
    }
    return !assets.empty();
}

void checkSceneSave(Effect effect, const Format& format, const std::string& bytes) {
    const Path name = toPath(fmt::format("fuzzed{}", format.extension));
    require(!isUtf8(bytes) || planSave(effect, name, SaveStyle::Plain).files.back().bytes == effect.openedScene->text,
            "an unedited scene changed");
    Layer& layer = effect.layers[0];
    layer.particles.lifespan.base = 12.5f;
    layer.particles.startColor.base[1] = channelOfByte(7);
    layer.offset.x += 8;
    const Layer saved = savedAndOpened(effect, format).layers[0];
    require(saved.particles == layer.particles, "saving changed a value that was not edited");
}

// A Cocos Studio scene has no layer without a plist beside it.
Path nameFor(std::string_view reader) {
    if (reader != "csd") return "fuzzed";
    static const Scratch folder;
    static const Path plist = folder.copy("formats/jet.plist");
    return folder / "fuzzed";
}

// Keeps each run to its own reader, since formats are told apart by content.
bool isFor(std::string_view reader, const std::string& bytes) {
    if (isBinaryPlist(bytes) || reader == "binary-plist") return isBinaryPlist(bytes) && reader == "binary-plist";
    const auto has = [&](std::string_view word) { return bytes.find(word) != std::string::npos; };
    if (has("\"cc.")) return reader == "creator";
    if (has("CocosBuilder")) return reader == "ccb";
    if (has("ObjectData")) return reader == "csd";
    if (has("emitAngle")) return reader == "egret";
    if (has("layers")) return reader == "mote-json";
    if (has("particleEmitterConfig")) return reader == "pex";
    return reader == (bytes.substr(0, 8).find('{') == std::string::npos ? "plist" : "solar2d");
}

}  // namespace

bool exercise(std::string_view reader, const std::string& bytes) {
    if (reader == "motefx") return exerciseMotefx(bytes);
    if (reader == "texture") return exerciseTexture(bytes);
    if (reader == "sprite-sheet") return exerciseSheet(bytes);
    if (reader == "creator-meta") return exerciseMeta(bytes);
    if (!isFor(reader, bytes)) return false;
    const Path name = nameFor(reader);
    Loaded loaded;
    try {
        loaded = readEffect(bytes, name);
    } catch (const FileError& error) {
        require(std::string_view(error.what()).starts_with(toText(name) + ": "), "an error does not name the file");
        return false;
    }
    play(loaded.effect);
    Effect kept = loaded.effect;
    kept.openedScene = {};
    require(savedAndOpened(kept, kMoteFormat) == kept, ".mote.json lost something");
    if (loaded.effect.openedScene) {
        checkSceneSave(loaded.effect, *loaded.format, bytes);
        return true;
    }
    if (loaded.format == &kMoteFormat) return true;
    checkAfterEdit(loaded);
    const auto requireDoubt = [&](const Error& error) {
        const bool inDoubt = std::ranges::any_of(loaded.findings, &Finding::encodingInDoubt);
        require(inDoubt && std::string_view(error.what()).ends_with("its encoding is in doubt"), error.what());
    };
    try {
        checkFlatSave(loaded.effect, *loaded.format);
    } catch (const FileError& error) {
        requireDoubt(error);
    }
    try {
        checkFixes(loaded);
    } catch (const Error& error) {  // a fix knows no file to name
        requireDoubt(error);
    }
    return true;
}

}  // namespace mote::test
