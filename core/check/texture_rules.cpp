#include <algorithm>

#include "core/base/text.h"
#include "core/check/rules.h"
#include "core/image/image_edits.h"
#include "core/image/tiff.h"
#include "core/io/files.h"
#include "core/io/formats/flat/key_edits.h"
#include "core/io/text/packing.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"

namespace mote {
namespace {

bool usesEmbedded(const RuleInput& s) {
    const Texture& texture = s.layer.texture;
    return texture.source == TextureSource::Embedded || (texture.hidden && s.has(Quirk::PrefersEmbedded));
}

// As the file has it, before the engine's decoder.
const Shared<Image>& imageOf(const RuleInput& s) {
    const Texture& texture = s.layer.texture;
    return texture.hidden && s.has(Quirk::PrefersEmbedded) ? texture.hidden : texture.imageOrStandIn();
}

std::string_view keyOfImage(const RuleInput& s) { return usesEmbedded(s) ? kDataKey : kNameKey; }

const Finding* foundOnOpening(const RuleInput& s, std::string_view rule) {
    const auto found = std::ranges::find_if(s.context.opening, [&](const Finding& finding) {
        return finding.rule == rule && finding.layerId == s.layer.id;
    });
    return found == s.context.opening.end() ? nullptr : &*found;
}

// Eight bits a channel, and not interlaced.
bool isSimplePng(const Image& image) {
    return image.format == ImageFormat::Png && image.file.size() > 28 && image.file[24] == 8 && image.file[28] == 0;
}

Fix embedFix(std::string label, const Shared<Image>& image, bool safe = true) {
    return {std::move(label),
            [image](Layer layer) {
                // A simple PNG stays as it is, since a grey one blends otherwise than RGBA.
                layer.texture = isSimplePng(*image) ? asEmbeddedTexture({TextureSource::Embedded, "", image})
                                                    : embeddedTexture(*image);
                return layer;
            },
            safe};
}

// Changes the name in the file, and leaves the image as it is.
Fix renameFix(const std::string& name) {
    return {tr("Name it \"{}\"", excerpt(name)), [name](Layer layer) {
                layer = withKeys(std::move(layer), {{std::string(kNameKey), Scalar::string(name)}});
                layer.texture.name = name;
                markTextureImported(layer);
                return layer;
            }};
}

Fix dropEmbeddedFix(bool safe) {
    return {tr("Use only the file"),
            [](Layer layer) {
                layer.texture.hidden = {};
                return withKeys(std::move(layer), {{std::string(kDataKey), std::nullopt}});
            },
            safe};
}

// Why the engine cannot decode the image that it would use. Empty if it can.
std::string obstacleOf(const RuleInput& s) {
    const ImageFormat format = imageOf(s)->format;
    const bool ownDecoders = s.has(Quirk::HasOwnDecoders);
    if (format == ImageFormat::Tiff && (s.has(Quirk::LacksTiff) || (ownDecoders && !usesEmbedded(s))))
        return tr("is a TIFF");
    if (!usesEmbedded(s)) return "";
    if (s.has(Quirk::EmbedsNothing)) return tr("is embedded, and not a file");
    if (format == ImageFormat::Tiff && s.has(Quirk::LacksZlibAndLzw) && isLzwTiff(imageOf(s)->file))
        return tr("is a TIFF that is compressed with LZW");
    if (format == ImageFormat::ApplePng) return tr("is a PNG in Xcode's own form");
    if (format != ImageFormat::Png && format != ImageFormat::Tiff && s.has(Quirk::EmbedsOnlyPngAndTiff))
        return tr("is embedded as neither PNG nor TIFF");
    if (ownDecoders && format == ImageFormat::Png && !isSimplePng(*imageOf(s)))
        return tr("is a PNG that is interlaced, or not of 8 bits");
    if (ownDecoders && format == ImageFormat::Tiff && imageOf(s)->file.starts_with("II"))
        return tr("is a little-endian TIFF");
    if (!hasImportedTexture(s.layer)) return "";
    if (s.keys.find(kDataKey)->second.kind == Scalar::Kind::Data) return tr("is in a <data> element, not a <string>");
    const std::string bytes = embeddedBytes(s.keys);
    if (compressionOf(bytes) == Compression::None) return tr("is not compressed");
    const bool unknownZlib = compressionOf(bytes) == Compression::Zlib && !bytes.starts_with("\x78\xda");
    const bool noZlib = compressionOf(bytes) == Compression::Zlib && s.has(Quirk::LacksZlibAndLzw);
    return noZlib || (unknownZlib && ownDecoders) ? tr("is compressed with zlib, not gzip") : "";
}

// As a disk that tells cases apart would answer, whatever this one does.
bool existsExactly(Path folder, const Path& name, Projects& projects) {
    for (const Path& part : name) {
        const std::vector<Path> there = projects.entriesNamed(folder, toText(part));
        if (part != "." && part != ".." && std::ranges::find(there, part, &Path::filename) == there.end()) return false;
        folder /= part;
    }
    return true;
}

// The largest difference between two pictures, both shrunk and drawn on black, from 0 to 255.
int differenceBetween(const Image& a, const Image& b) {
    constexpr PixelSize kSmall{16, 16};
    const Image first = resampled(a, kSmall);
    const Image second = resampled(b, kSmall);
    const auto shown = [](const Image& image, std::size_t i) {
        return i % 4 == 3 ? image.rgba[i] : image.rgba[i] * image.rgba[i | 3] / 255;
    };
    int most = 0;
    for (std::size_t i = 0; i < first.rgba.size(); ++i)
        most = std::max(most, std::abs(shown(first, i) - shown(second, i)));
    return most;
}

}  // namespace

void findMissingTexture(RuleInput& s) {
    if (s.layer.texture.image || foundOnOpening(s, "texture-gpu") != nullptr) return;
    const Finding* damage = foundOnOpening(s, "texture-damaged");
    const Finding* cause = damage ? damage : foundOnOpening(s, s.rule);
    Problem& problem = cause ? s.report(cause->severity, cause->key, cause->message)
                             : s.report(Severity::Error, kNameKey, tr("There is no texture."));
    if (s.shipsAsIs() && problem.severity == Severity::Error) {
        problem.message +=
            ' ' + (s.has(Quirk::CrashesWithoutTexture) ? tr("{} refuses the file or crashes.", s.engine())
                                                       : tr("{} draws nothing.", s.engine()));
    }
    if (damage == nullptr) offerImagesOfProject(s, problem);
}

void findGpuTexture(RuleInput& s) {
    const Finding* found = foundOnOpening(s, s.rule);
    if (found == nullptr || !hasImportedTexture(s.layer)) return;
    const bool loads = s.has(Quirk::LoadsGpuTextures);
    s.report(loads ? Severity::Note : Severity::Warning, found->key,
             found->message + ' ' + (loads ? tr("{} loads it.", s.engine()) : tr("{} may not load it.", s.engine())));
}

void findDamagedTexture(RuleInput& s) {
    if (!s.layer.texture.image || !hasImportedTexture(s.layer)) return;
    if (const Finding* damage = foundOnOpening(s, s.rule)) {
        // Mote found another image, and so does the game if that one is embedded.
        const bool fallsBack = s.layer.texture.source == TextureSource::Embedded;
        Problem& problem = s.report(fallsBack ? Severity::Note : Severity::Error, damage->key, damage->message);
        if (!fallsBack) problem.fixes = {embedFix(tr("Embed the image that Mote found"), s.layer.texture.image)};
    } else if (s.shipsAsIs() && s.has(Quirk::PrefersEmbedded) && !usesEmbedded(s) &&
               !textAt(s.keys, kDataKey).empty()) {
        s.report(Severity::Error, kDataKey,
                 tr("{} tries the embedded image before the file, and it is damaged.", s.engine()))
            .fixes = {dropEmbeddedFix(true)};
    }
}

void findTextureForm(RuleInput& s) {
    if (!s.shipsAsIs() || !s.layer.texture.image) return;
    const Image& image = *imageOf(s);
    const Fix extract{tr("Put the image in a file beside it"), [](Layer layer) {
                          layer.texture = asFileTexture(layer.texture);
                          return layer;
                      }};
    const Fix fix = s.has(Quirk::EmbedsNothing) ? extract : embedFix(tr("Embed the same pixels as a PNG"), imageOf(s));
    if (const std::string obstacle = obstacleOf(s); !obstacle.empty()) {
        s.report(Severity::Error, keyOfImage(s), tr("The image {}, so {} cannot load it.", obstacle, s.engine()))
            .fixes = {fix};
    } else if (s.has(Quirk::HasOwnDecoders) && image.format == ImageFormat::Tiff && !isSimpleTiff(image.file)) {
        s.report(Severity::Warning, kDataKey,
                 tr("{} misreads a TIFF that is compressed or premultiplied, as this one is.", s.engine()))
            .fixes = {fix};
    }
}

void findTextureName(RuleInput& s) {
    const Texture& texture = s.layer.texture;
    if (!s.shipsAsIs() || texture.source != TextureSource::File || texture.hidden || !hasImportedTexture(s.layer))
        return;
    if (!s.context.format->forCocos) {
        const Finding* found = foundOnOpening(s, s.rule);
        if (found != nullptr && found->severity != Severity::Note) s.problems.push_back({*found});
        return;
    }
    if (!texture.reference.uuid.empty() && s.has(Quirk::FindsImagesByUuid)) return;
    const std::string_view written = textAt(s.keys, kNameKey);
    const std::string_view sought = s.has(Quirk::KeepsTextureFolder) ? written : written.substr(written.rfind('/') + 1);
    // Saving puts a copy beside the plist.
    if (written == texture.name && !pathExists(folderOf(s.context.file) / toPath(written))) return;
    Projects own;
    Projects& projects = s.context.projects ? *s.context.projects : own;
    if (existsExactly(folderOf(s.context.file), toPath(sought), projects)) return;
    std::string name = texture.name;
    for (const Path& file : projects.entriesNamed(folderOf(toPath(texture.link.file)), texture.name))
        name = toText(file.filename());
    s.report(Severity::Error, kNameKey,
             lowercase(sought) == lowercase(name) && sought != name
                 ? tr("The file is called \"{}\", not \"{}\". That fails on Android, iOS and the web, whose names are "
                      "case-sensitive.",
                      excerpt(name), excerpt(sought))
                 : tr("{} looks for \"{}\" beside the plist, and it is not there.", s.engine(), excerpt(sought)))
        .fixes = {renameFix(name)};
}

void findTextureConflict(RuleInput& s) {
    constexpr int kPlainToSee = 24;
    const Texture& texture = s.layer.texture;
    if (!s.shipsAsIs() || !texture.hidden || differenceBetween(*texture.image, *texture.hidden) < kPlainToSee) return;
    const bool embedded = usesEmbedded(s);
    Problem& problem =
        s.report(Severity::Warning, kDataKey,
                 embedded ? tr("The file \"{}\" differs from the embedded image. {} shows the embedded one.",
                               excerpt(texture.name), s.engine())
                          : tr("The file \"{}\" differs from the embedded image. {} shows the file.",
                               excerpt(texture.name), s.engine()));
    problem.images = {{texture.image, "The file"}, {texture.hidden, "Embedded"}};
    problem.fixes = {dropEmbeddedFix(false), embedFix(tr("Use only the embedded image"), texture.hidden, embedded)};
    if (!embedded) return;
    std::ranges::reverse(problem.images);
    std::ranges::reverse(problem.fixes);
}

void findSharedTextureName(RuleInput& s) {
    const Texture& texture = s.layer.texture;
    if (!s.shipsAsIs() || !s.has(Quirk::CachesByName) || !s.context.textureNames || !usesEmbedded(s) ||
        !hasImportedTexture(s.layer))
        return;
    const std::string_view name = textAt(s.keys, kNameKey);
    const auto sharers = s.context.textureNames->find(folderOf(s.context.file) / toPath(name));
    if (sharers == s.context.textureNames->end() || sharers->second.size() < 2) return;
    s.report(
         Severity::Warning, kNameKey,
         tr("Another plist in this folder embeds a different image as \"{}\". {} shows whichever loads first, in both.",
            excerpt(name), s.engine()))
        .fixes = {texture.hidden ? embedFix(tr("Use only the embedded image"), texture.hidden)
                                 : renameFix(contentName(*texture.image))};
}

void findStretchedTexture(RuleInput& s) {
    // An export stretches the image itself, for an engine that would not.
    const Layer& stored = *findLayer(s.effect, s.layer.id);
    if (profileOf(stored.madeFor).proportionsOf({2, 1}) != Vec2{1, 1} && (!stored.source || s.isMadeForTarget()))
        return;
    const Shared<Image>& image = stored.source ? imageOf(s) : stored.texture.image.pixels();
    const auto [shorter, longer] = std::minmax(image->size.width, image->size.height);
    if (longer * 20 <= shorter * 21) return;
    const Severity severity = warningIf(longer * 4 >= shorter * 5);
    const auto reshaped = [&](std::string label, Image (*reshape)(const Image&), bool safe) {
        return Fix{std::move(label),
                   [image, reshape](Layer layer) {
                       layer.texture = embeddedTexture(reshape(*image));
                       return layer;
                   },
                   safe};
    };
    const auto stretched = [](const Image& old) {
        const int side = std::max(old.size.width, old.size.height);
        return resampled(old, {side, side});
    };
    // Either makes all engines agree, and only the artist knows which look is wanted.
    s.report(severity, keyOfImage(s),
             stored.source && s.played.proportions != Vec2{1, 1}
                 ? tr("The image is {} × {}. {} keeps that shape, where cocos2d-x stretches it to a square.",
                      image->size.width, image->size.height, s.engine())
                 : tr("The image is {} × {}, and {} stretches it to a square.", image->size.width, image->size.height,
                      s.played.engine->proportionsOf(image->size) == Vec2{1, 1} ? tr(s.engine()) : tr("an export")))
        .fixes = {reshaped(tr("Pad to a square"), padded, false), reshaped(tr("Keep it stretched"), stretched, false)};
}

}  // namespace mote
