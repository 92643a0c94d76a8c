#include "core/io/texture_output.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats.h"
#include "core/io/formats/creator/asset_files.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/text/packing.h"
#include "core/io/text/text_encoding.h"
#include "core/io/texture_lookup.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

const Image& imageOf(const Texture& texture) {
    if (texture.image) return *texture.image;
    throw Error("{} missing or damaged; relink it first (on the command line, with --texture)",
                texture.name.empty() ? tr("the texture is") : tr("the texture \"{}\" is", excerpt(texture.name)));
}

// Names come out of files, so this is all that keeps a texture inside the output's folder.
std::string safeName(std::string_view name, ImageFormat format) {
    std::string bare = decodeText(std::string(bareName(name))).utf8;
    std::ranges::replace_if(bare, [](char c) { return c == ':' || static_cast<unsigned char>(c) < ' '; }, '_');
    const bool usable = !bare.empty() && !bare.starts_with('.') && bare.size() < 200 && !formatOfName(toPath(bare));
    return usable ? platform::allowedName(bare) : fmt::format("texture{}", extensionOf(format));
}

// Dozens of plists in one folder embed different images under one name, and a file of that name would win in them all.
// So an image that was not a file before is named after its pixels too.
std::string nameAsFile(const Texture& texture, ImageFormat format) {
    const std::string stem = toText(toPath(safeName(texture.name, format)).stem());
    if (texture.source == TextureSource::File) return fmt::format("{}{}", stem, extensionOf(format));
    return fmt::format("{}-{}{}", stem, pixelFingerprint(*texture.image).substr(0, 8), extensionOf(format));
}

// Returns the name that the bytes have in the folder: `name`, unless another file has that.
std::string placeBeside(const Path& effectPath, const std::string& name, std::string bytes, SavePlan& plan) {
    const Path wanted = toPath(name);
    for (int attempt = 1;; ++attempt) {
        std::string candidate =
            attempt == 1 ? name : fmt::format("{}-{}{}", toText(wanted.stem()), attempt, toText(wanted.extension()));
        const Path path = effectPath.parent_path() / toPath(candidate);
        // On Windows and macOS, names that differ only in case are one file.
        const auto planned = std::ranges::find(plan.files, lowercase(toText(path)),
                                               [](const OutputFile& file) { return lowercase(toText(file.path)); });
        if (planned != plan.files.end() && planned->path != path) continue;
        const bool taken = planned != plan.files.end() || pathExists(path);
        if (taken && (planned != plan.files.end() ? planned->bytes : tryReadFile(path)) != bytes) continue;
        if (!taken) plan.files.push_back({path, std::move(bytes)});
        if (attempt > 1)
            plan.notes.push_back(
                tr("a different \"{}\" is in the folder already, so the texture is \"{}\"", name, candidate));
        return candidate;
    }
}

void warnIfShadowed(const Path& effectPath, const std::string& name, const Image& image, SavePlan& plan) {
    try {
        if (loadTexture(effectPath.parent_path() / toPath(name.substr(name.rfind('/') + 1))).image->rgba == image.rgba)
            return;
    } catch (const FileError&) {
        return;
    }
    plan.notes.push_back(
        tr("a different \"{}\" is in the folder, and cocos2d-x will show it in place of the embedded image",
           excerpt(name)));
}

Changes embedding(std::string name, std::string_view bytes) {
    return {{std::string(kNameKey), Scalar::string(std::move(name))},
            {std::string(kDataKey), Scalar::string(toBase64(compress(bytes, Compression::Gzip)))}};
}

Changes naming(std::string name) {
    return {{std::string(kNameKey), Scalar::string(std::move(name))}, {std::string(kDataKey), std::nullopt}};
}

// The source's own keys still describe the texture.
Changes keep(const Texture& texture, const Source& source, const Path& path, SavePlan& plan) {
    if (!texture.reference.root.empty() && isBelow(path, toPath(texture.reference.root))) return {};
    if (texture.source == TextureSource::Embedded) warnIfShadowed(path, texture.name, *texture.image, plan);
    if (texture.source != TextureSource::File) return {};
    std::string name =
        placeBeside(path, safeName(texture.name, texture.image->format), fileBytesOf(*texture.image), plan);
    // A file that had only a uuid now needs a name.
    if (name == texture.name && !textAt(keysOf(source), kNameKey).empty()) return {};
    return {{std::string(kNameKey), Scalar::string(std::move(name))}};
}

Changes embedPortably(const Image& image, SavePlan& plan) {
    if (!isOpaque(image) && !image.premultipliedOnLoad) {
        plan.notes.emplace_back(tr(
            "the grey texture becomes RGBA, which cocos2d-x premultiplies; under source alpha its edges are dimmer"));
    }
    return embedding(contentName(image), encodePng(image));
}

// Starling and Solar2D read no embedded image, and no TIFF or WebP.
Changes placeForForeign(const Texture& texture, const Path& path, SavePlan& plan) {
    const Image& image = *texture.image;
    const bool readable = image.format == ImageFormat::Png || image.format == ImageFormat::Jpeg;
    const ImageFormat format = readable ? image.format : ImageFormat::Png;
    return naming(placeBeside(path, nameAsFile(texture, format), readable ? image.file : encodePng(image), plan));
}

}  // namespace

Changes planTexture(const Layer& layer, const Source* source, const Path& path, const Format& format, SaveStyle style,
                    SavePlan& plan) {
    const Texture& texture = layer.texture;
    if (source != nullptr && source->textureFingerprint == fingerprint(texture))
        return keep(texture, *source, path, plan);
    if (!texture.image && style == SaveStyle::Plain) return naming(texture.name);
    const Image& image = imageOf(texture);
    if (texture.source == TextureSource::Generated && style == SaveStyle::Plain) {
        plan.losses.push_back({"the texture's shape settings (its picture is kept)", false});
    }
    if (const EngineProfile& engine = profileOf(layer.madeFor);
        style == SaveStyle::ForEngine && engine.has(Quirk::PremultipliesNothing)) {
        const Texture bled = embeddedTexture(withColorsBled({.size = image.size, .rgba = image.rgba}));
        if (!engine.has(Quirk::EmbedsNothing) && !engine.has(Quirk::DecodesOnCanvas))
            return embedding(bled.name, bled.image->file);
        if (!engine.has(Quirk::FindsImagesByUuid)) return naming(placeBeside(path, bled.name, bled.image->file, plan));
        // With no .meta, Creator's editor would trim the image, and so enlarge and shift what is left.
        if (const Path file = path.parent_path() / toPath(bled.name);
            std::ranges::count(plan.files, file, &OutputFile::path) == 0)
            AssetFiles(file, plan.files).addImage(file, bled.image->file, image.size);
        return naming(bled.name);
    }
    if (!format.holds.embeddedImages) return placeForForeign(texture, path, plan);
    if (style != SaveStyle::Plain || texture.source == TextureSource::Generated) return embedPortably(image, plan);

    const std::string name = safeName(texture.name, image.format);
    if (texture.source == TextureSource::File) return naming(placeBeside(path, name, fileBytesOf(image), plan));
    warnIfShadowed(path, name, image, plan);
    return embedding(name, fileBytesOf(image));
}

Texture asFileTexture(const Texture& texture) {
    const Image& image = imageOf(texture);
    // Embedded TIFFs mostly go by a .png name, and a file should be what its name says.
    if (image.format == ImageFormat::Png || image.format == ImageFormat::Jpeg)
        return {TextureSource::File, nameAsFile(texture, image.format), texture.image, {}, texture.link};
    return {TextureSource::File,
            nameAsFile(texture, ImageFormat::Png),
            Shared(decodeImage(encodePng(image))),
            {},
            texture.link};
}

Texture asEmbeddedTexture(const Texture& texture) {
    // A file of the old name would win over the embedded image, and go on being used.
    const Image& image = imageOf(texture);
    const Path name = toPath(contentName(image)).replace_extension(extensionOf(image.format));
    return {TextureSource::Embedded,
            toText(name),
            image.file.empty() ? Shared(decodeImage(encodePng(image))) : texture.image.pixels(),
            {},
            texture.link};
}

}  // namespace mote
