#include "core/io/formats/flat/flat_reading.h"

#include <fmt/ranges.h>

#include <ranges>

#include "core/base/text.h"
#include "core/io/formats/flat/axes.h"
#include "core/io/formats/flat/flat_layer.h"
#include "core/io/formats/flat/misreadings.h"
#include "core/io/texture_lookup.h"
#include "core/model/property.h"

namespace mote {
namespace {

std::string describeAbsent(const Scalars& scalars) {
    std::vector<std::string> labels;
    for (const Property& property : properties()) {
        const bool usual = property.reach == Reach::Plist && property.keyNeed != KeyNeed::None;
        if (usual &&
            !std::ranges::all_of(property.plistKeys, [&](std::string_view key) { return scalars.contains(key); }))
            labels.push_back(tr(property.label));
    }
    return labels.empty() ? tr("Its last value may be incomplete.")
                          : tr("These are lost, wholly or partly, and read as 0: {}.", fmt::join(labels, ", "));
}

Source sourceOf(InputFile& file, const Format& format) {
    Source source{.format = std::string(format.id)};
    const RepairedXml* xml = file.xml();
    if (file.text().basis == DecodedText::Basis::Guess) {
        source.text = xml ? repairXml(file.bytes(), XmlEncoding::InDoubt).text : file.bytes();
    } else {
        source.text = xml ? xml->text : file.text().utf8;
    }
    if (format.flat->tidy) source.text = format.flat->tidy(source.text);
    return source;
}

// The texture's name is all the text that an effect depends on. The encoding in which it names a file is the one; or
// else UTF-8, if the name at least is that.
std::string likeliestEncoding(Source source, InputFile& file) {
    const auto nameIn = [&](std::string_view encoding) {
        source.guessedEncoding = encoding;
        try {
            return std::string(textAt(keysOf(source), kNameKey));
        } catch (const Error&) {
            return std::string();  // it does not even parse so
        }
    };
    for (const Encoding& encoding : offeredEncodings()) {
        if (isImageNear(nameIn(encoding.name), file.folder(), file.projects())) return std::string(encoding.name);
    }
    return isUtf8(textAsBytes(nameIn(kOneByteEach))) ? std::string(kUtf8) : file.text().encoding;
}

void reportBrokenXml(const RepairedXml& xml, const Format& format, const Scalars& keys, InputFile& file) {
    std::set<std::string_view> faults = xml.faults;
    if (format.flat->tidy && format.flat->tidy(xml.text).size() < xml.text.size()) faults.insert("a key with no value");
    if (xml.cutShort && !keys.contains("maxParticles")) throw Error("the file is cut short, before any maxParticles");
    if (faults.empty()) return;
    const std::string_view rule = xml.faults.empty() ? "file-form" : "broken-xml";
    file.report(xml.cutShort ? Severity::Error : Severity::Warning,
                tr("The XML is broken ({}){}, so a game may refuse it. {}",
                   fmt::join(faults | std::views::transform([](std::string_view fault) { return tr(fault); }), "; "),
                   xml.line > 0 ? tr(" from line {}", xml.line) : "",
                   xml.cutShort ? describeAbsent(keys) : tr("Saving mends it.")),
                xml.cutShort ? "opening" : rule)
        .cutShort = xml.cutShort;
}

// That of the Creator project in which a plist lies, or else the one that an export names.
std::optional<Target> declaredEngine(const Scalars& keys, const Format& format, InputFile& file) {
    if (format.forCocos && !file.folder().empty()) {
        if (const std::optional<Target> creator = file.projects().around(file.folder()).creator()) return creator;
    }
    const EngineProfile* named = findProfile(textAt(keys, kMadeForKey));
    return named != nullptr && named->loads(format.id) ? std::optional(named->target) : std::nullopt;
}

Axes guessAxes(const Scalars& keys, const Format& format, InputFile& file) {
    if (const std::optional<Target> engine = declaredEngine(keys, format, file)) return profileOf(*engine).axes;
    const auto flip = keys.find("yCoordFlipped");
    const Axes axes = flip != keys.end() && flip->second.asInteger() == 1 ? Axes::YUp : format.flat->axes;
    if (textAt(keys, "yCoordFlipped") == "-1") return axes;
    file.findings.push_back({Severity::Note, "yCoordFlipped",
                             tr("The file does not say for certain which way is up, so Mote assumed {}. If the "
                                "effect is upside down, change File's axes (on the command line, --axes).",
                                tr(infoOf(axes).label))});
    return axes;
}

}  // namespace

Effect readFlatFile(InputFile& file, const Format& format) {
    Source source = sourceOf(file, format);
    if (file.text().basis == DecodedText::Basis::Guess)
        file.guessEncoding(source.guessedEncoding = likeliestEncoding(source, file));
    const Scalars keys = keysOf(source);
    if (const RepairedXml* xml = file.xml()) reportBrokenXml(*xml, format, keys, file);
    if (!keys.contains("maxParticles")) {
        const auto names = std::views::keys(keys);
        throw NotAnEffect(file.path(), describeOtherFile({names.begin(), names.end()}, format.id));
    }
    if (format.flat->hasAnyAxes())
        source.axes = file.options().axes ? *file.options().axes : guessAxes(keys, format, file);
    Layer layer = readFlatLayer(keys, format, source.axes, 1, file);
    layer.name = file.name();
    source.textureFingerprint = fingerprint(layer.texture);
    layer.source = Shared(withUnreadValues(std::move(source), keys));
    return {.target = declaredEngine(keys, format, file).value_or(kCocos2dX), .layers = {std::move(layer)}};
}

Layer readNamedPlist(std::string bytes, const Path& path, InputFile& scene, Findings& findings) {
    InputFile plist(std::move(bytes), path, scene.options());
    const Format& format = *findFormat("plist");
    if (!format.recognises(plist)) throw Error("it is not a plist");
    plist.images = scene.images;
    Layer layer = std::move(readFlatFile(plist, format).layers[0]);
    scene.images = plist.images;
    findings = std::move(plist.findings);
    // Saving the scene does not mend the plist, so these must not offer that.
    for (Finding& finding : findings) {
        if (finding.rule == "broken-xml" || finding.rule == "file-form") finding.rule = "opening";
    }
    return layer;
}

Layer readFlatLayer(const Scalars& keys, const Format& format, Axes axes, int id, InputFile& file) {
    const std::size_t earlier = file.findings.size();
    Layer layer = layerFromKeys(keys, *format.flat, axes, file.findings);
    layer.id = id;
    layer.madeFor = declaredEngine(keys, format, file).value_or(likeliestEngine(keys, format, axes));
    layer.texture = findTexture(keys, format, file.folder(), file.projects(), file.images, file.findings);
    for (Misreading& misreading : findMisreadings(keys, layer)) file.findings.push_back(std::move(misreading.finding));
    for (Finding& finding : std::span(file.findings).subspan(earlier)) finding.layerId = id;
    return layer;
}

}  // namespace mote
