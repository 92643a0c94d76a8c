// Particle Designer's XML for Starling and Urho3D.
#include <tinyxml2.h>

#include <array>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/formats/flat/flat_reading.h"
#include "core/io/formats/flat/flat_saving.h"
#include "core/io/formats/flat/foreign_layer.h"
#include "core/model/property.h"

namespace mote {
namespace pex {
namespace {

// Where a plist key's value stands.
struct Place {
    std::string element;
    std::string attribute;
};

Place placeOf(std::string_view key) {
    if (key == "textureFileName") return {"texture", "name"};
    if (key == "textureImageData") return {"texture", "data"};
    // Urho3D knows only these spellings.
    if (key == "particleLifespan") return {"particleLifeSpan", "value"};
    if (key == "finishParticleSizeVariance") return {"FinishParticleSizeVariance", "value"};
    for (const std::string_view part : {"Red", "Green", "Blue", "Alpha", "x", "y"}) {
        if (key.ends_with(part)) return {std::string(key.substr(0, key.size() - part.size())), lowercase(part)};
    }
    return {std::string(key), "value"};
}

class Document {
public:
    explicit Document(std::string_view text) {
        if (xml_.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS || !xml_.RootElement()) {
            throw Error("the XML cannot be read at line {}", xml_.ErrorLineNum());
        }
        // Editors differ in their capitals, and Starling takes either.
        for (auto* child = xml_.RootElement()->FirstChildElement(); child; child = child->NextSiblingElement()) {
            elements_.try_emplace(lowercase(child->Name()), child);
        }
    }

    tinyxml2::XMLElement* find(const Place& place) const {
        const auto found = elements_.find(lowercase(place.element));
        return found == elements_.end() ? nullptr : found->second;
    }

    tinyxml2::XMLElement& findOrAdd(const Place& place) {
        tinyxml2::XMLElement*& element = elements_[lowercase(place.element)];
        if (!element) element = xml_.RootElement()->InsertNewChildElement(place.element.c_str());
        return *element;
    }

    std::string print() const {
        tinyxml2::XMLPrinter printer;
        xml_.Print(&printer);
        return printer.CStr();
    }

private:
    tinyxml2::XMLDocument xml_;
    std::map<std::string, tinyxml2::XMLElement*> elements_;
};

// The texture, then the table's order, which keeps red before green and x before y.
std::vector<std::string_view> keys() {
    std::vector<std::string_view> all{"textureFileName", "textureImageData"};
    for (const Property& property : properties())
        all.insert(all.end(), property.plistKeys.begin(), property.plistKeys.end());
    all.push_back(kMadeForKey);
    return all;
}

// As Stage3D or OpenGL names it: sourceAlpha, SOURCE_ALPHA or GL_SRC_ALPHA.
std::optional<int> factorNamed(std::string_view text) {
    using namespace factor;
    struct Names {
        int factor;
        std::string_view stage3d;
        std::string_view openGl;
    };
    constexpr auto kNames =
        std::to_array<Names>({{kZero, "zero", "zero"},
                              {kOne, "one", "one"},
                              {kSourceColor, "sourcecolor", "srccolor"},
                              {kOneMinusSourceColor, "oneminussourcecolor", "oneminussrccolor"},
                              {kSourceAlpha, "sourcealpha", "srcalpha"},
                              {kOneMinusSourceAlpha, "oneminussourcealpha", "oneminussrcalpha"},
                              {kDestinationAlpha, "destinationalpha", "dstalpha"},
                              {kOneMinusDestinationAlpha, "oneminusdestinationalpha", "oneminusdstalpha"},
                              {kDestinationColor, "destinationcolor", "dstcolor"},
                              {kOneMinusDestinationColor, "oneminusdestinationcolor", "oneminusdstcolor"}});
    std::string name = lowercase(trimmed(text));
    if (name.starts_with("gl_")) name.erase(0, 3);
    std::erase(name, '_');
    const auto found =
        std::ranges::find_if(kNames, [&](const Names& row) { return name == row.stage3d || name == row.openGl; });
    return found == kNames.end() ? std::nullopt : std::optional(found->factor);
}

Scalars read(std::string_view text) {
    const Document document(text);
    Scalars scalars;
    for (const std::string_view key : keys()) {
        const Place place = placeOf(key);
        const tinyxml2::XMLElement* element = document.find(place);
        if (const char* value = element ? element->Attribute(place.attribute.c_str()) : nullptr) {
            const bool isText = place.element == "texture" || key == kMadeForKey;
            const std::optional<int> factor = key.starts_with("blendFunc") ? factorNamed(value) : std::nullopt;
            scalars.emplace(key, factor ? Scalar::integer(*factor)
                                        : Scalar{isText ? Scalar::Kind::String : Scalar::Kind::Real, value});
        }
    }
    return scalars;
}

// Keeps every other element, attribute and comment, though not the indentation.
std::string change(std::string_view text, const Changes& changes) {
    Document document(text);
    for (const std::string_view key : keys()) {
        const auto change = changes.find(key);
        if (change == changes.end()) continue;
        const Place place = placeOf(key);
        if (const std::optional<Scalar>& value = change->second) {
            document.findOrAdd(place).SetAttribute(place.attribute.c_str(), value->text.c_str());
        } else if (tinyxml2::XMLElement* element = document.find(place)) {
            element->DeleteAttribute(place.attribute.c_str());
        }
    }
    return document.print();
}

void adopt(Layer& layer, const Scalars& keys, Axes axes, Findings& findings) {
    float& duration = layer.particles.duration;
    if (duration < 0 || !keys.contains("duration") || (duration == 0 && axes == Axes::Urho3d)) duration = kEndless;
    adoptForeign(layer.particles, axes, findings);
}

// Only -1 is endless in a plist, but any negative duration is in a pex.
void fit(ParticleDescription& p, Losses& /*losses*/) {
    if (p.duration < 0 && p.duration != kEndless) p.duration = 0;
}

constexpr FlatFormat kKeys{
    .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<particleEmitterConfig/>\n",
    .readKeys = read,
    .change = change,
    .isXml = true,
    .axes = Axes::YDown,
    .adopt = adopt,
    .keysFor = [](const Layer& layer, Axes axes,
                  Losses& losses) { return foreignKeysFor(layer, axes, losses, false, fit); },
};

}  // namespace
}  // namespace pex

extern constexpr Format kPexFormat{
    .id = "pex",
    .label = "Starling pex",
    .extension = ".pex",
    .engines = "Starling",
    .recognises = [](InputFile& file) { return file.xml() != nullptr && file.xml()->root == "particleEmitterConfig"; },
    .read = readFlatFile,
    .planSave = planFlatFiles,
    .convertLabel = "Convert to Starling…",
    .loadingCode = "pex",
    .flat = &pex::kKeys,
};

}  // namespace mote
