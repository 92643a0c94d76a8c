// CocosBuilder's scenes: a property list that holds a tree of nodes.
#include <tinyxml2.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/flat/flat_format.h"
#include "core/io/formats/scene_nodes.h"
#include "core/io/texture_lookup.h"

namespace mote {
namespace ccb {
namespace {

// Numbers stay text, to be judged where they are used.
Json toJson(const tinyxml2::XMLElement& element) {
    const std::string_view kind = element.Name();
    if (kind == "true" || kind == "false") return kind == "true" ? "1" : "0";
    if (kind != "dict" && kind != "array") return element.GetText() ? element.GetText() : "";
    Json container = kind == "dict" ? Json::object() : Json::array();
    std::string key;
    for (const auto* child = element.FirstChildElement(); child; child = child->NextSiblingElement()) {
        if (container.is_array()) {
            container.push_back(toJson(*child));
        } else if (std::string_view(child->Name()) == "key") {
            key = child->GetText() ? child->GetText() : "";
        } else {
            container[std::exchange(key, "")] = toJson(*child);
        }
    }
    return container;
}

Json parsePlist(std::string_view text) {
    tinyxml2::XMLDocument xml;
    if (xml.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS || !xml.RootElement())
        throw Error("the XML cannot be read at line {}", xml.ErrorLineNum());
    const tinyxml2::XMLElement* root = xml.RootElement();
    if (std::string_view(root->Name()) == "plist") root = root->FirstChildElement();
    return root ? toJson(*root) : Json();
}

// These two give nothing for what is absent or of another kind.
std::span<const Json> itemsOf(const Json& array) {
    return array.is_array() ? array.get_ref<const Json::array_t&>() : std::span<const Json>();
}

std::string_view textOf(const Json& value) {
    return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

std::optional<float> numberOf(const Json& value) {
    const std::optional<double> number = Scalar::string(std::string(textOf(value))).asMeant();
    if (!number) return std::nullopt;
    return static_cast<float>(std::clamp<double>(*number, -limits::kMagnitude, limits::kMagnitude));
}

std::string_view classOf(const Json& node) { return textOf(fieldIn(node, "baseClass")); }

bool isEmitter(const Json& node) { return classOf(node) == "CCParticleSystemQuad"; }

std::size_t countEmitters(const Json& node) {
    std::size_t count = isEmitter(node) ? 1 : 0;
    for (const Json& child : itemsOf(fieldIn(node, "children"))) count += countEmitters(child);
    return count;
}

// The properties of one node. One that is not a number, or has too few, throws Error.
class Properties {
public:
    explicit Properties(const Json& node) : nodeName_(textOf(fieldIn(node, "displayName"))) {
        for (const Json& property : itemsOf(fieldIn(node, "properties")))
            byName_[textOf(fieldIn(property, "name"))] = &property;
    }

    std::string_view nodeName() const { return nodeName_; }
    bool has(std::string_view name) const { return byName_.contains(name); }
    std::string_view text(std::string_view name) const { return has(name) ? textOf(value(name)) : ""; }

    float number(std::string_view name, float absent = 0) const {
        return has(name) ? checked(value(name), name) : absent;
    }

    Vec2 pair(std::string_view name, Vec2 absent = {}) const {
        if (!has(name)) return absent;
        return {checked(item(value(name), 0), name), checked(item(value(name), 1), name)};
    }

    Varied varied(std::string_view name) const { return {pair(name).x, pair(name).y}; }

    // What a position, a size or a scale is relative to. It follows the numbers, and old files have none.
    int unit(std::string_view name, std::size_t index) const {
        return has(name) ? static_cast<int>(numberOf(item(fieldIn(*byName_.at(name), "value"), index)).value_or(0)) : 0;
    }

    VariedColor color(std::string_view name) const {
        VariedColor color{.base = {}};
        for (std::size_t i = 0; has(name) && i < color.base.size(); ++i) {
            color.base[i] = checked(item(item(value(name), 0), i), name);
            color.variance[i] = checked(item(item(value(name), 1), i), name);
            // CocosBuilder's own default opacity is 255, which the engine clamps for each particle.
            if (color.base[i] - std::abs(color.variance[i]) < 1) continue;
            color.base[i] = 1;
            color.variance[i] = 0;
        }
        return color;
    }

private:
    static const Json& item(const Json& array, std::size_t index) {
        static const Json kAbsent;
        return index < itemsOf(array).size() ? array[index] : kAbsent;
    }

    // "value" is what the editor showed at its place on the timeline. A game gets the base value, if there is one.
    const Json& value(std::string_view name) const {
        const Json& property = *byName_.at(name);
        return fieldIn(property, property.contains("baseValue") ? "baseValue" : "value");
    }

    float checked(const Json& value, std::string_view name) const {
        if (const std::optional<float> number = numberOf(value)) return *number;
        throw Error("the property {} of the node \"{}\" lacks a number", name, excerpt(nodeName_));
    }

    std::string_view nodeName_;
    std::map<std::string_view, const Json*> byName_;
};

ParticleDescription particlesOf(const Properties& node) {
    const Vec2 blend = node.pair("blendFunc", {factor::kOne, factor::kOneMinusSourceAlpha});
    ParticleDescription p{.maxParticles = std::max(0, static_cast<int>(node.number("totalParticles"))),
                          .duration = node.number("duration"),
                          .lifespan = node.varied("life"),
                          .spawnArea = node.pair("posVar"),
                          .mode = node.number("emitterMode") == 0 ? EmitterMode::Gravity : EmitterMode::Radius,
                          .angle = node.varied("angle"),
                          .gravityMotion = {.speed = node.varied("speed"),
                                            .gravity = node.pair("gravity"),
                                            .radialAccel = node.varied("radialAccel"),
                                            .tangentialAccel = node.varied("tangentialAccel")},
                          .radiusMotion = {.startRadius = node.varied("startRadius"),
                                           .endRadius = node.varied("endRadius"),
                                           .orbitSpeed = node.varied("rotatePerSecond")},
                          .startSize = node.varied("startSize"),
                          .endSize = node.varied("endSize"),
                          .startSpin = node.varied("startSpin"),
                          .endSpin = node.varied("endSpin"),
                          .startColor = node.color("startColor"),
                          .endColor = node.color("endColor"),
                          .blend = {static_cast<int>(blend.x), static_cast<int>(blend.y)}};
    // Unlike a plist's, this rate is obeyed. The layer stays plain if it is the one that a plist would give.
    const float rate = std::max(0.f, node.number("emissionRate"));
    if (std::abs(rate - p.emissionRate()) > rate / 1000) p.extensions.emission.rate = rate;
    return p;
}

// CocosBuilder writes every one of these, so the file was damaged or made by something else.
void reportAbsent(const Properties& node, Findings& findings) {
    std::vector<std::string> absent;
    for (const char* name : {"emitterMode", "posVar", "emissionRate", "duration", "totalParticles", "life", "startSize",
                             "endSize", "startSpin", "endSpin", "angle", "startColor", "endColor", "blendFunc"}) {
        if (!node.has(name)) absent.emplace_back(name);
    }
    if (!absent.empty()) findings.push_back({Severity::Warning, "", tr("The node has no {}.", listWithOr(absent))});
}

// The folders that a project file lists.
std::vector<Path> resourcePathsOf(const Path& project) {
    std::vector<Path> paths;
    try {
        const Json settings = parsePlist(repairXml(decodeText(readFile(project)).utf8).text);
        for (const Json& entry : itemsOf(fieldIn(settings, "resourcePaths"))) {
            const Path path = toPath(textOf(fieldIn(entry, "path")));
            if (paths.size() < limits::kListItems && !path.has_root_path())
                paths.push_back(project.parent_path() / path);
        }
    } catch (const Error&) {
        return {};  // the folders above the scene are still tried
    }
    return paths;
}

// Those of the nearest project, and then the scene's folder and those above it, as far as the project's.
std::vector<Path> resourceRoots(const Path& folder) {
    std::vector<Path> roots;
    for (const Path& above : foldersUpFrom(folder)) {
        roots.push_back(above);
        const std::vector<Path> files = listFolder(above);
        const auto project = std::ranges::find(files, Path(".ccbproj"), &Path::extension);
        if (project == files.end()) continue;
        const std::vector<Path> listed = resourcePathsOf(*project);
        roots.insert(roots.begin(), listed.begin(), listed.end());
        break;
    }
    return roots;
}

// The screen for which the scene was last shown.
struct Resolution {
    Vec2 size{};
    float scale = 1;
};

Resolution resolutionOf(const Json& document) {
    const auto number = [](const Json& object, std::string_view key, float absent = 0) {
        return numberOf(fieldIn(object, key)).value_or(absent);
    };
    const std::span<const Json> all = itemsOf(fieldIn(document, "resolutions"));
    if (all.empty()) return {{number(document, "stageWidth"), number(document, "stageHeight")}};
    const auto current = static_cast<std::size_t>(std::max(0.f, number(document, "currentResolution")));
    const Json& chosen = all[std::min(current, all.size() - 1)];
    return {{number(chosen, "width"), number(chosen, "height")}, number(chosen, "scale", 1)};
}

// The enumerators' values are the numbers that a file holds.
enum class PositionUnit { BottomLeft, TopLeft, TopRight, BottomRight, Percent, ByResolution };
enum class SizeUnit { Points, Percent, Inset, PercentWidth, PercentHeight, ByResolution };

Vec2 percentOf(Vec2 percent, Vec2 whole) { return {percent.x * whole.x / 100, percent.y * whole.y / 100}; }

bool hasKeyframes(const Json& node, std::string_view onlyOf = {}) {
    for (const Json& timeline : fieldIn(node, "animatedProperties")) {
        for (const auto& property : timeline.items()) {
            if ((onlyOf.empty() || property.key() == onlyOf) && !fieldIn(property.value(), "keyframes").empty())
                return true;
        }
    }
    return false;
}

class Reader {
public:
    Reader(InputFile& file, const Format& format, const Json& document)
        : file_(file), format_(format), resolution_(resolutionOf(document)) {}

    Effect read(const Json& root) {
        readNode(root, {.size = resolution_.size});
        return layers_.finish();
    }

private:
    struct Parent {
        NodePlace place{};
        Vec2 size{};
        bool placeIsKnown = true;
    };

    struct FoundTexture {
        Texture texture;
        Findings findings;
    };

    Vec2 positionOf(const Properties& node, Vec2 parent) const {
        const Vec2 v = node.pair("position");
        switch (static_cast<PositionUnit>(node.unit("position", 2))) {
            case PositionUnit::TopLeft: return {v.x, parent.y - v.y};
            case PositionUnit::TopRight: return parent - v;
            case PositionUnit::BottomRight: return {parent.x - v.x, v.y};
            case PositionUnit::Percent: return {std::round(percentOf(v, parent).x), std::round(percentOf(v, parent).y)};
            case PositionUnit::ByResolution: return v * resolution_.scale;
            default: return v;
        }
    }

    Vec2 sizeOf(const Properties& node, Vec2 parent) const {
        const Vec2 v = node.pair("contentSize");
        switch (static_cast<SizeUnit>(node.unit("contentSize", 2))) {
            case SizeUnit::Percent: return percentOf(v, parent);
            case SizeUnit::Inset: return parent - v;
            case SizeUnit::PercentWidth: return {percentOf(v, parent).x, v.y};
            case SizeUnit::PercentHeight: return {v.x, percentOf(v, parent).y};
            case SizeUnit::ByResolution: return v * resolution_.scale;
            default: return v;
        }
    }

    Parent locate(const Json& node, const Properties& properties, const Parent& parent) const {
        const auto bounded = [](float side) { return std::clamp(side, -limits::kMagnitude, limits::kMagnitude); };
        const Vec2 unbounded = sizeOf(properties, parent.size);
        const Vec2 size{bounded(unbounded.x), bounded(unbounded.y)};
        const Vec2 share = properties.pair("anchorPoint");
        const float rotation = properties.number("rotation");
        NodeTransform transform{
            .position = positionOf(properties, parent.size),
            .anchor = {share.x * size.x, share.y * size.y},
            .scale = properties.pair("scale", {1, 1}) * (properties.unit("scale", 3) == 1 ? resolution_.scale : 1),
            .rotationDeg = {properties.number("rotationX", rotation), properties.number("rotationY", rotation)},
            .skewDeg = properties.pair("skew")};
        if (properties.number("ignoreAnchorPointForPosition") != 0)
            transform.position = transform.position + transform.anchor;
        NodePlace place = parent.place.ofChild(transform);
        place.visible = place.visible && (properties.number("visible", 1) != 0 || hasKeyframes(node, "visible"));
        place.animated = place.animated || hasKeyframes(node);
        // A sprite or a label takes its size from what it shows, and the file does not say it.
        const bool sizeIsKnown = properties.has("contentSize") || isGroup(node) || isEmitter(node);
        return {place, size, parent.placeIsKnown && sizeIsKnown};
    }

    static bool isGroup(const Json& node) { return classOf(node) == "CCNode" || classOf(node) == "CCLayer"; }

    // Where an image comes in several sizes, each is in a subfolder beside the place that the name gives.
    Path folderOfImage(std::string_view name) const {
        const std::string_view folder = name.substr(0, name.size() - bareName(name).size());
        for (const char* variant : {"", "resources-auto/", "resources-iphonehd/", "resources-iphone/"}) {
            const Path found = findResource(fmt::format("{}{}{}", folder, variant, bareName(name)), roots_);
            if (!found.empty()) return found.parent_path();
        }
        return file_.folder();
    }

    const FoundTexture& textureNamed(std::string_view name) {
        const auto [entry, isNew] = textures_.try_emplace(name);
        if (isNew) {
            entry->second.texture =
                findTexture({{std::string(kNameKey), Scalar::string(std::string(name))}}, format_, folderOfImage(name),
                            file_.projects(), file_.images, entry->second.findings);
        }
        return entry->second;
    }

    void readEmitter(const Properties& node, const Parent& located) {
        auto [texture, findings] = textureNamed(node.text("texture"));
        reportAbsent(node, findings);
        if (!located.placeIsKnown) {
            findings.push_back(
                {Severity::Note, "",
                 tr("Its place depends on the size of a parent's image or text, which Mote takes as 0.")});
        }
        layers_.add({.name = std::string(node.nodeName()), .particles = particlesOf(node), .texture = texture},
                    located.place, findings);
    }

    void readNode(const Json& node, const Parent& parent) {
        const Properties properties(node);
        const std::span<const Json> children = itemsOf(fieldIn(node, "children"));
        if (classOf(node) == "CCBFile") {
            layers_.remarkIncludedScene(properties.text("ccbFile"));
        } else if (!isEmitter(node) && !isGroup(node)) {
            layers_.countOtherNode();
        }
        if (children.empty() && !isEmitter(node)) return;
        const Parent located = locate(node, properties, parent);
        if (isEmitter(node)) readEmitter(properties, located);
        for (const Json& child : children) readNode(child, located);
    }

    InputFile& file_;
    const Format& format_;
    Resolution resolution_;
    std::vector<Path> roots_ = resourceRoots(file_.folder());
    std::map<std::string_view, FoundTexture> textures_;
    SceneLayers layers_{file_};
};

Effect read(InputFile& file, const Format& self) {
    // No game loads this file itself, so it may well be a binary plist.
    std::erase_if(file.findings, [](const Finding& finding) { return finding.rule == "file-form"; });
    const std::string& text = file.xml()->text;
    const Json document = parsePlist(text);
    const Json& root = fieldIn(document, "nodeGraph");
    if (root.contains("class") && text.find(">CCParticleSystem<") != std::string::npos)
        throw Error("it is in the form of CocosBuilder 1; save it again in a later version");
    checkScene(file, countEmitters(root), "a CocosBuilder scene with no CCParticleSystemQuad node");
    return Reader(file, self, document).read(root);
}

bool recognises(InputFile& file) {
    const Format& plist = *findFormat("plist");
    // The search spares other plists a second parse.
    return plist.recognises(file) && file.xml()->text.find("CocosBuilder") != std::string::npos &&
           textAt(plist.flat->readKeys(file.xml()->text), "fileType") == "CocosBuilder";
}

}  // namespace
}  // namespace ccb

extern constexpr Format kCcbFormat{
    .id = "ccb",
    .label = "CocosBuilder scene",
    .extension = ".ccb",
    .holds = {.layers = true},
    .recognises = ccb::recognises,
    .read = ccb::read,
};

}  // namespace mote
