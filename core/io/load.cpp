#include "core/io/load.h"

#include <ranges>

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/io/formats.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/formats/flat/misreadings.h"
#include "core/io/formats/mote/mote_json.h"
#include "core/io/formats/pex.h"
#include "core/io/formats/plist.h"
#include "core/io/formats/solar2d.h"
#include "core/io/text/binary_plist.h"
#include "core/io/text/json_text.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/xml_repair.h"
#include "core/io/texture_lookup.h"
#include "core/model/property.h"

namespace mote {
namespace {

std::string describeOther(const Scalars& scalars, Format format) {
    const auto firstFrom = scalars.lower_bound("CFBundle");
    if (firstFrom != scalars.end() && firstFrom->first.starts_with("CFBundle")) return "an application's Info.plist";
    if (scalars.contains("emitters")) return "the manifest of an export";
    if (scalars.contains("layers")) return "a JSON file with layers, whose format is not mote";
    if (scalars.contains("frames")) return "a sprite sheet";
    if (scalars.contains("animations")) return "a list of sprite animations";
    if (scalars.contains("itemWidth")) return "a font's character map";
    return tr("a {} file with no maxParticles", format == Format::Solar2d ? "JSON" : infoOf(format).id);
}

std::string describeAbsent(const Scalars& scalars) {
    std::vector<std::string> labels;
    for (const Property& property : properties()) {
        const bool usual =
            property.reach == Reach::Plist && property.group != Group::Placement && property.id != "faceDirection";
        if (usual &&
            !std::ranges::all_of(property.plistKeys, [&](std::string_view key) { return scalars.contains(key); }))
            labels.push_back(tr(property.label));
    }
    return labels.empty() ? tr("Its last value may be incomplete.")
                          : tr("These are lost, wholly or partly, and read as 0: {}.", fmt::join(labels, ", "));
}

class Reader {
public:
    Reader(const Path& path, const LoadOptions& options) : path_(path), options_(options) {}

    Loaded read(std::string bytes) {
        if (imageFormatOf(bytes) != ImageFormat::None) throw NotAnEffect(path_, "an image");
        if (isBinaryPlist(bytes)) {
            bytes = binaryPlistToXml(bytes);
            report(Severity::Error,
                   "This is a binary plist, which cocos2d-x reads only on Apple's systems. Saving writes XML.");
        }
        const DecodedText text = decodeText(std::move(bytes));
        const std::string_view body =
            trimmed(std::string_view(text.utf8).substr(text.utf8.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0));
        if (body.empty()) throw NotAnEffect(path_, "an empty file");
        if (body.starts_with('{') || body.starts_with('[') ||
            (lowercase(toText(path_.extension())) == ".json" && !body.starts_with('<'))) {
            readJson(text.utf8);
        } else {
            readXml(text.utf8);
        }
        if (!text.encoding.empty() && loaded_.format != Format::Mote) {
            const bool wide = text.encoding.starts_with("UTF");
            report(wide ? Severity::Error : Severity::Warning,
                   tr("The text was read as {}, {}. Saving writes UTF-8.", text.encoding,
                      wide ? tr("which games cannot load") : tr("and games expect UTF-8")),
                   "text-encoding");
        }
        if (loaded_.effect.name.empty()) loaded_.effect.name = name_;
        checkLimits(loaded_.effect);
        return std::move(loaded_);
    }

private:
    void report(Severity severity, std::string_view message, std::string_view rule = "file-form") {
        loaded_.findings.push_back({severity, "", tr(message), 0, rule});
    }

    void readXml(std::string_view text) {
        RepairedXml xml = repairXml(text);
        if (xml.root.empty()) throw NotAnEffect(path_, "neither XML nor JSON");
        const bool isPlist = xml.root == "plist" || xml.root == "dict";
        if (!isPlist && xml.root != pex::kRoot) throw NotAnEffect(path_, tr("an XML file of <{}>", excerpt(xml.root)));
        const std::string_view rule = xml.faults.empty() ? "file-form" : "broken-xml";
        if (isPlist) {
            const std::size_t size = xml.text.size();
            xml.text = plist::withoutLoneKeys(xml.text);
            if (xml.text.size() < size) xml.faults.insert("a key with no value");
        }
        const Format format = isPlist ? Format::Plist : Format::Pex;
        const Scalars scalars = infoOf(format).read(xml.text);
        const bool cutShort = xml.faults.contains(kCutShort);
        if (cutShort && !scalars.contains("maxParticles"))
            throw Error("the file is cut short, before any maxParticles");
        if (!xml.faults.empty()) {
            report(cutShort ? Severity::Error : Severity::Warning,
                   tr("The XML is broken ({}){}, so a game may refuse it. {}",
                      fmt::join(xml.faults | std::views::transform([](std::string_view fault) { return tr(fault); }),
                                "; "),
                      xml.line > 0 ? tr(" from line {}", xml.line) : "",
                      cutShort ? describeAbsent(scalars) : tr("Saving mends it.")),
                   cutShort ? "opening" : rule);
        }
        readEmitter(scalars, format, std::move(xml.text));
    }

    void readJson(const std::string& text) {
        Json json = parseJson(text);
        if (mote_json::recognises(json)) {
            loaded_.effect = mote_json::read(std::move(json), path_.parent_path(), loaded_.findings);
        } else if (const solar2d::Scene scene = solar2d::readScene(json); !scene.emitters.empty()) {
            readScene(scene);
        } else {
            readEmitter(solar2d::scalarsOf(json), Format::Solar2d, text);
        }
    }

    void readEmitter(const Scalars& scalars, Format format, std::string text) {
        if (!scalars.contains("maxParticles")) throw NotAnEffect(path_, describeOther(scalars, format));
        const bool chosen = options_.axes && format != Format::Plist;
        const Axes axes = chosen ? *options_.axes : guessAxes(scalars, format);
        if (format != Format::Plist && !chosen && textAt(scalars, "yCoordFlipped") != "-1") {
            loaded_.findings.push_back(
                {Severity::Note, "yCoordFlipped",
                 tr("The file does not say for certain which way is up, so Mote assumed {}. If the "
                    "effect is upside down, change File's axes (on the command line, --axes).",
                    tr(infoOf(axes).label))});
        }
        Layer& layer = addLayer(scalars, format, axes, name_);
        layer.source = Shared(makeSource(format, std::move(text), scalars, fingerprint(layer.texture), axes));
        loaded_.format = format;
    }

    void readScene(const solar2d::Scene& scene) {
        checkLayerCount(scene.emitters.size());
        Effect& effect = loaded_.effect;
        effect.name = scene.name;
        effect.background = scene.background.value_or(effect.background);
        for (const solar2d::SceneEmitter& emitter : scene.emitters) {
            const std::size_t earlier = loaded_.findings.size();
            Layer& layer = addLayer(emitter.scalars, Format::Solar2d, Axes::YDown,
                                    emitter.name.empty() ? "Emitter" : emitter.name);
            layer.offset = {emitter.position.x, 0 - emitter.position.y};
            for (Finding& finding : std::span(loaded_.findings).subspan(earlier)) {
                finding.message = fmt::format("{}: {}", excerpt(layer.name), finding.message);
            }
        }
        if (scene.backdrops > 0)
            report(
                Severity::Note,
                tr("The scene has {}, which Mote leaves out.", counted(scene.backdrops, "{} backdrop", "{} backdrops")),
                "opening");
    }

    Layer& addLayer(const Scalars& scalars, Format format, Axes axes, std::string name) {
        const std::size_t earlier = loaded_.findings.size();
        Layer layer = layerFromScalars(scalars, format, axes, loaded_.findings);
        layer.id = unusedLayerId(loaded_.effect.layers);
        layer.name = std::move(name);
        layer.texture = findTexture(scalars, format, path_.parent_path(), images_, loaded_.findings);
        for (Misreading& misreading : findMisreadings(scalars, layer))
            loaded_.findings.push_back(std::move(misreading.finding));
        for (Finding& finding : std::span(loaded_.findings).subspan(earlier)) finding.layerId = layer.id;
        return loaded_.effect.layers.emplace_back(std::move(layer));
    }

    const Path& path_;
    const LoadOptions& options_;
    std::string name_ = decodeText(stemOf(path_)).utf8;
    ImagePool images_;
    Loaded loaded_;
};

}  // namespace

std::vector<Path> listEffectFiles(const Path& folder, StopToken stop) {
    std::vector<Path> files = listFilesBelow(folder, stop);
    std::erase_if(files, [](const Path& file) { return !formatOfName(file); });
    return files;
}

Loaded loadEffect(const Path& path, const LoadOptions& options) {
    return readEffect(readFile(path), folderOf(path) / path.filename(), options);
}

Loaded readEffect(std::string bytes, const Path& path, const LoadOptions& options) {
    try {
        return Reader(path, options).read(std::move(bytes));
    } catch (const NotAnEffect&) {
        throw;
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

bool mayBeEffect(const Path& file) {
    try {
        loadEffect(file);
    } catch (const NotAnEffect&) {
        return false;
    } catch (const FileError&) {
        return true;
    }
    return true;
}

}  // namespace mote
