#include "core/io/texture_lookup.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/files.h"
#include "core/io/text/packing.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

// Empty unless `name` leads somewhere from the effect's folder.
Path pathTo(std::string_view name, const Path& folder) {
    const Path path = toPath(name);
    return folder.empty() || name.empty() || path.has_root_path() ? Path() : folder / path;
}

// Windows and macOS would find such a file, and a phone would not.
bool isInOtherCase(const Path& path) {
    const std::string asked = toText(path.filename());
    const std::string onDisk = toText(platform::nameOnDisk(path));
    return onDisk != asked && lowercase(onDisk) == lowercase(asked);
}

// Bare and in any case beside the file; or else in the folder that the name gives, as other engines look.
std::vector<Path> loosePathsTo(std::string_view name, const Path& folder, Projects& projects) {
    if (folder.empty() || bareName(name).empty()) return {};
    std::vector<Path> paths{pathTo(bareName(name), folder)};
    std::ranges::copy(projects.entriesNamed(folder, bareName(name)), std::back_inserter(paths));
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    paths.push_back(pathTo(slashed, folder));
    return paths;
}

// PVR, in its own zlib wrapper or bare, ETC and KTX.
bool isGpuTexture(std::string_view bytes) {
    constexpr auto kStarts = std::to_array<std::string_view>({"CCZ!", "CCZp", "PVR\x03", R"(PKM )", "\xabKTX"});
    return std::ranges::any_of(kStarts, [&](std::string_view start) { return bytes.starts_with(start); }) ||
           (bytes.size() > 48 && bytes.substr(44, 4) == "PVR!");
}

// A particle is the trimmed frame alone, without its margins.
Texture textureOfFrame(const Asset& frame, const Asset& picture, Projects& projects, ImagePool& images) {
    const Shared<Image> whole = images.decode(projects.read(picture.file));
    const PixelSize size = frame.size.width > 0 && frame.size.height > 0 ? frame.size : whole->size;
    if (size == whole->size && !frame.rotated && !picture.premultiplied)
        return {TextureSource::File, toText(picture.file.filename()), whole, {}, {toText(picture.file)}};
    Image part = frame.rotated ? turned(cropped(*whole, frame.left, frame.top, {size.height, size.width}))
                               : cropped(*whole, frame.left, frame.top, size);
    if (picture.premultiplied) part = premultiplied(part);
    const Path name = frame.file == picture.file ? picture.file.filename() : toPath(bareName(frame.name));
    return {TextureSource::File, toText(name.stem()) + ".png", images.decode(encodePng(part))};
}

class Lookup {
public:
    Lookup(const Scalars& scalars, const Format& format, const Path& folder, Projects& projects, ImagePool& images,
           Findings& findings)
        : scalars_(scalars),
          forCocos_(format.forCocos),
          folder_(folder),
          projects_(projects),
          images_(images),
          findings_(findings) {}

    Texture run() {
        const std::string uuid(textAt(scalars_, kSpriteFrameKey));
        const bool namesNothingElse = name_.empty() && trimmed(textAt(scalars_, kDataKey)).empty();
        if (!uuid.empty() && (namesNothingElse || projects_.assetWith(uuid, folder_) != nullptr))
            return findSpriteFrame(uuid, folder_, projects_, images_, findings_);
        if (auto texture = fromMainLua()) return *texture;
        // cocos2d-x throws away any folder, and does not take a backslash for a separator.
        const std::string_view beside = name_.substr(name_.rfind('/') + 1);
        const Path exact = pathTo(beside, folder_);
        if (auto texture = toText(exact.filename()) == beside ? fromFile(exact) : std::nullopt) {
            if (forCocos_) texture->hidden = hiddenImage(scalars_, images_);
            return *texture;
        }
        if (auto texture = embedded()) return *texture;
        if (auto texture = fromLooseName()) return *texture;
        if (!reported_) {
            report(
                "texture-missing", "textureFileName",
                name_.empty() ? tr("There is no texture.") : tr("The texture \"{}\" was not found.", excerpt(name_)));
        }
        findings_.back().message += tr(" A soft dot stands in for it.");
        return {.name = std::string(name_)};
    }

private:
    void report(std::string_view rule, std::string key, std::string message, Severity severity = Severity::Error) {
        findings_.push_back({severity, std::move(key), std::move(message), 0, rule});
        reported_ = true;
    }

    std::optional<Texture> fromFile(const Path& path) {
        if (!projects_.hasFile(path) || path == unusable_ || isInOtherCase(path)) return std::nullopt;
        try {
            std::string bytes = projects_.read(path);
            if (isGpuTexture(bytes)) {
                unusable_ = path;
                report("texture-gpu", "textureFileName",
                       tr("\"{}\" is packed for a phone's GPU, which Mote cannot show.", excerpt(name_)),
                       Severity::Note);
                return std::nullopt;
            }
            return Texture{TextureSource::File,
                           toText(path.filename()),
                           images_.decode(std::move(bytes)),
                           {},
                           {toText(absolutePath(path))}};
        } catch (const ImageBudgetError&) {
            throw;
        } catch (const Error& error) {
            unusable_ = path;
            report("texture-damaged", "textureFileName",
                   tr("The texture file \"{}\" cannot be used: {}.", excerpt(name_), error.what()));
            return std::nullopt;
        }
    }

    // Solar2D takes a name from the folder of main.lua. Only a phone minds its letter case.
    std::optional<Texture> fromMainLua() {
        if (forCocos_ || folder_.empty() || name_.empty()) return std::nullopt;
        const Project& project = projects_.around(folder_);
        if (!isFile(project.root() / "main.lua")) return std::nullopt;
        const std::string wanted = toPortableText(toPath(name_).lexically_normal());
        for (const Path& path : project.filesNamed(bareName(name_))) {
            const std::string found = toPortableText(path.lexically_relative(project.root()));
            std::optional<Texture> texture = lowercase(found) == lowercase(wanted) ? fromFile(path) : std::nullopt;
            if (!texture) continue;
            texture->reference.root = toText(project.root());
            if (found != wanted) {
                report(
                    "texture-name", "textureFileName",
                    tr("The file is called \"{}\", not \"{}\". That fails on Android, iOS and the web, whose names are "
                       "case-sensitive.",
                       excerpt(found), excerpt(wanted)),
                    Severity::Warning);
            }
            return texture;
        }
        return std::nullopt;
    }

    std::optional<Texture> embedded() {
        if (trimmed(textAt(scalars_, "textureImageData")).empty()) return std::nullopt;
        try {
            const std::string bytes = embeddedBytes(scalars_);
            const bool isData = scalars_.at("textureImageData").kind == Scalar::Kind::Data;
            const Shared<Image> image = images_.decode(decompress(bytes));
            if (isData) unloadable("is in a <data> element, not a <string>");
            if (compressionOf(bytes) == Compression::None) unloadable("is not compressed");
            if (image->format == ImageFormat::ApplePng) unloadable("is a PNG in Xcode's own form");
            return Texture{TextureSource::Embedded, std::string(name_), image};
        } catch (const ImageBudgetError&) {
            throw;
        } catch (const Error& error) {
            report("texture-damaged", "textureImageData", tr("The embedded image cannot be used: {}.", error.what()));
            return std::nullopt;
        }
    }

    void unloadable(std::string_view why) {
        if (forCocos_)
            report("texture-form", "textureImageData",
                   tr("The embedded image {}, so cocos2d-x cannot load it. An export embeds it properly.", tr(why)));
    }

    std::optional<Texture> fromLooseName() {
        for (const Path& path : loosePathsTo(name_, folder_, projects_)) {
            std::optional<Texture> texture = fromFile(path);
            if (!texture) continue;
            const std::string_view rule =
                forCocos_ ? "cocos2d-x drops any folder and looks beside the plist" : "A game looks";
            report("texture-name", "textureFileName",
                   tr("Mote found the texture at \"{}\". {} for exactly \"{}\".",
                      toPortableText(path.lexically_relative(folder_)), tr(rule),
                      excerpt(forCocos_ ? name_.substr(name_.rfind('/') + 1) : name_)),
                   forCocos_ ? Severity::Error : Severity::Note);
            return texture;
        }
        return std::nullopt;
    }

    const Scalars& scalars_;
    std::string_view name_ = textAt(scalars_, "textureFileName");
    bool forCocos_;
    const Path& folder_;
    Projects& projects_;
    ImagePool& images_;
    Findings& findings_;
    Path unusable_;
    bool reported_ = false;
};

}  // namespace

Texture findTexture(const Scalars& scalars, const Format& format, const Path& folder, Projects& projects,
                    ImagePool& images, Findings& findings) {
    return Lookup(scalars, format, folder, projects, images, findings).run();
}

Texture findSpriteFrame(const std::string& uuid, const Path& folder, Projects& projects, ImagePool& images,
                        Findings& findings) {
    Texture texture;
    if (const Asset* frame = projects.assetWith(uuid, folder)) {
        const Asset* picture = projects.assetWith(frame->imageUuid, folder);
        try {
            texture = textureOfFrame(*frame, picture ? *picture : *frame, projects, images);
        } catch (const ImageBudgetError&) {
            throw;
        } catch (const Error& error) {
            findings.push_back(
                {Severity::Error, std::string(kNameKey),
                 tr("The texture file \"{}\" cannot be used: {}.", toText(frame->file.filename()), error.what()) +
                     tr(" A soft dot stands in for it."),
                 0, "texture-damaged"});
        }
    } else {
        findings.push_back({Severity::Warning, std::string(kNameKey),
                            tr("No .meta file in the project has the sprite frame {}. It is missing, or one of "
                               "Creator's built-in images.",
                               excerpt(uuid)) +
                                tr(" A soft dot stands in for it."),
                            0, "texture-missing"});
    }
    texture.reference = {folder.empty() ? "" : toText(projects.around(folder).root()), uuid};
    return texture;
}

bool isImageNear(std::string_view name, const Path& folder, Projects& projects) {
    return std::ranges::any_of(loosePathsTo(name, folder, projects), isFile);
}

std::string embeddedBytes(const Scalars& scalars) {
    const std::string bytes = fromBase64(textAt(scalars, "textureImageData"));
    // A <data> element may hold the base64 text in its turn.
    const bool twice = bytes.starts_with("H4sI") && scalars.at("textureImageData").kind == Scalar::Kind::Data;
    return twice ? fromBase64(bytes) : bytes;
}

Shared<Image> hiddenImage(const Scalars& scalars, ImagePool& images) {
    try {
        const std::string bytes = embeddedBytes(scalars);
        return bytes.empty() ? Shared<Image>() : images.decode(decompress(bytes));
    } catch (const Error&) {
        return {};
    }
}

bool hasImportedTexture(const Layer& layer) {
    return layer.source && layer.source->textureFingerprint == fingerprint(layer.texture);
}

void markTextureImported(Layer& layer) {
    Source source = *layer.source;
    source.textureFingerprint = fingerprint(layer.texture);
    layer.source = Shared(std::move(source));
}

Texture loadTexture(const Path& path) {
    std::string bytes = readFile(path);
    try {
        return {TextureSource::File,
                toText(path.filename()),
                Shared(decodeImage(std::move(bytes))),
                {},
                {toText(absolutePath(path))}};
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

Texture embeddedTexture(const Image& image) {
    return {TextureSource::Embedded, contentName(image), Shared(decodeImage(encodePng(image)))};
}

Effect withNewTexturesNamed(Effect effect) {
    for (Layer& layer : effect.layers) {
        Texture& texture = layer.texture;
        if (texture.source == TextureSource::Embedded && texture.name.empty() && texture.image->file.empty())
            texture = embeddedTexture(*texture.image);
    }
    return effect;
}

std::string pixelFingerprint(const Image& image) {
    const std::string_view pixels(reinterpret_cast<const char*>(image.rgba.data()), image.rgba.size());
    return fingerprint(fmt::format("{} {}", image.size.width, fingerprint(pixels)));
}

std::string contentName(const Image& image) { return fmt::format("mote-{}.png", pixelFingerprint(image)); }

std::string_view bareName(std::string_view name) { return name.substr(name.find_last_of("/\\") + 1); }

std::string fingerprint(const Texture& texture) {
    return fingerprint(fmt::format("{} {} {}", nameOf(texture.source),
                                   texture.image ? fingerprint(texture.image->file) : "", texture.name));
}

}  // namespace mote
