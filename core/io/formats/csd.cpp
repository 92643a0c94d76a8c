// Cocos Studio's scenes: an XML tree of nodes, in which each emitter names a plist.
#include <tinyxml2.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/flat/flat_reading.h"
#include "core/io/formats/scene_nodes.h"

// Names in the file that are plain words are raw strings here, which keeps them from being taken for text to translate.
namespace mote {
namespace csd {
namespace {

// An element that may be absent, and then has no children and no attributes.
class Element {
public:
    explicit Element(const tinyxml2::XMLElement* xml) : xml_(xml) {}

    Element child(const char* name) const { return Element(xml_ ? xml_->FirstChildElement(name) : nullptr); }

    std::vector<Element> children() const {
        std::vector<Element> all;
        for (const auto* one = xml_ ? xml_->FirstChildElement() : nullptr; one; one = one->NextSiblingElement())
            all.emplace_back(one);
        return all;
    }

    std::string_view text(const char* attribute) const {
        const char* value = xml_ ? xml_->Attribute(attribute) : nullptr;
        return value ? value : "";
    }

    bool flag(const char* attribute, bool absent = false) const {
        return text(attribute).empty() ? absent : lowercase(trimmed(text(attribute))) == "true";
    }

    // Throws Error if it is no number. A decimal comma will do.
    float number(const char* attribute, float absent = 0) const {
        if (text(attribute).empty()) return absent;
        const std::optional<double> number = Scalar::string(std::string(text(attribute))).asMeant();
        if (!number) {
            throw Error("line {}: {} is \"{}\", which is not a number", xml_->GetLineNum(), attribute,
                        excerpt(text(attribute)));
        }
        return static_cast<float>(std::clamp<double>(*number, -limits::kMagnitude, limits::kMagnitude));
    }

private:
    const tinyxml2::XMLElement* xml_;
};

std::vector<Element> nodesIn(Element node) { return node.child(R"(Children)").children(); }

bool isEmitter(Element node) { return node.text("ctype") == "ParticleObjectData"; }

std::size_t countEmitters(Element node) {
    std::size_t count = isEmitter(node) ? 1 : 0;
    for (const Element child : nodesIn(node)) count += countEmitters(child);
    return count;
}

NodeTransform transformOf(Element node) {
    const Element position = node.child(R"(Position)");
    const Element size = node.child(R"(Size)");
    const Element anchor = node.child("AnchorPoint");
    const Element scale = node.child(R"(Scale)");
    // A sprite flips only its own image. A widget flips its children too.
    const auto sign = [&](const char* flip) {
        return node.flag(flip) && node.text("ctype") != "SpriteObjectData" && !isEmitter(node) ? -1.f : 1.f;
    };
    return {.position = {position.number("X"), position.number("Y")},
            .anchor = {anchor.number("ScaleX") * size.number("X"), anchor.number("ScaleY") * size.number("Y")},
            .scale = {scale.number("ScaleX", 1) * sign("FlipX"), scale.number("ScaleY", 1) * sign("FlipY")},
            .rotationDeg = {node.number("RotationSkewX"), node.number("RotationSkewY")}};
}

// Names start from the project's cocosstudio folder. Outside one, any folder above the scene may be the root.
std::vector<Path> resourceRoots(const Path& folder) {
    std::vector<Path> roots = foldersUpFrom(folder);
    const auto project = std::ranges::find_if(
        roots, [](const Path& root) { return lowercase(toText(root.filename())) == "cocosstudio"; });
    if (project == roots.end()) return roots;
    roots.erase(project + 1, roots.end());
    std::ranges::reverse(roots);
    return roots;
}

class Reader {
public:
    Reader(InputFile& file, Element animation) : file_(file) {
        for (const Element timeline : animation.children()) {
            const std::vector<Element> frames = timeline.children();
            if (frames.empty()) continue;
            const std::string_view tag = timeline.text("ActionTag");
            animated_.insert(tag);
            if (timeline.text(R"(Property)") == "VisibleForFrame" &&
                std::ranges::any_of(frames, [](Element frame) { return frame.flag(R"(Value)", true); }))
                shownByTimeline_.insert(tag);
        }
    }

    Effect read(Element root) {
        if (isEmitter(root)) readEmitter(root, {}, false);
        readChildren(root, {}, false);
        Effect effect = layers_.finish();
        if (effect.layers.empty()) throw Error("none of its emitters can be shown: {}", firstFailure_);
        return effect;
    }

private:
    struct Plist {
        Layer layer{};
        Findings findings{};
        std::string failure{};  // why it gave no layer
    };

    Plist readPlist(const Path& path) {
        try {
            std::string bytes = readFile(path);
            plistBytes_ += bytes.size();
            if (plistBytes_ > limits::kFileBytes) return {};
            Plist read;
            read.layer = readNamedPlist(std::move(bytes), path, file_, read.findings);
            read.layer.source = {};
            read.layer.texture.hidden = {};
            return read;
        } catch (const ImageBudgetError&) {
            throw;
        } catch (const FileError& error) {
            return {.failure = error.what()};
        } catch (const Error& error) {
            return {.failure = FileError(path, error.what()).what()};
        }
    }

    // Each is read once, however many nodes play it.
    const Plist& plistAt(const Path& path) {
        const auto [entry, isNew] = plists_.try_emplace(path);
        if (isNew) entry->second = readPlist(path);
        if (plistBytes_ > limits::kFileBytes)
            throw Error("its plists take more than the limit of {} MiB", limits::kFileBytes / limits::kMebibyte);
        return entry->second;
    }

    void leaveOut(std::string_view name, Severity severity, const std::string& cause) {
        if (firstFailure_.empty()) firstFailure_ = cause;
        file_.report(severity, tr("Mote leaves out the node \"{}\": {}.", excerpt(name), cause), "opening");
    }

    void readEmitter(Element node, const NodePlace& place, bool clipped) {
        const std::string_view name = node.text(R"(Name)");
        const Element data = node.child("FileData");
        const std::string_view plistName = data.text(R"(Path)");
        const Path path = findResource(plistName, roots_);
        if (path.empty() && data.text(R"(Type)") == R"(Default)") {
            leaveOut(name, Severity::Warning,
                     tr("the node plays Cocos Studio's own sample, which is not in the project"));
            return;
        }
        if (path.empty()) {
            leaveOut(name, Severity::Error, tr("the plist \"{}\" was not found", excerpt(plistName)));
            return;
        }
        const Plist& plist = plistAt(path);
        if (!plist.failure.empty()) {
            leaveOut(name, Severity::Error, plist.failure);
            return;
        }
        Layer layer = plist.layer;
        layer.name = name;
        // cocos2d-x 3.17 sets both on every such node, even one with no BlendFunc.
        layer.particles.positionType = PositionType::Grouped;
        const Element blend = node.child("BlendFunc");
        layer.particles.blend = {static_cast<int>(blend.number(R"(Src)", factor::kOne)),
                                 static_cast<int>(blend.number(R"(Dst)", factor::kOneMinusSourceAlpha))};
        if (layer.particles.blend != plist.layer.particles.blend)
            layers_.remark(Severity::Note, "The node's blend replaces the one in its plist.", name);
        if (clipped) layers_.remark(Severity::Note, "A panel clips the node. Mote shows every particle whole.", name);
        layers_.add(std::move(layer), place, plist.findings);
    }

    void readNode(Element node, const NodePlace& parent, bool clipped) {
        const std::string_view type = node.text("ctype");
        if (type == "ProjectNodeObjectData") {
            layers_.remarkIncludedScene(node.child("FileData").text(R"(Path)"));
        } else if (!isEmitter(node) && type != "SingleNodeObjectData") {
            layers_.countOtherNode();
        }
        if (!isEmitter(node) && nodesIn(node).empty()) return;
        NodePlace place = parent.ofChild(transformOf(node));
        // The attribute is only the state at the frame that the editor showed. "Visible" is the editor's own eye.
        const std::string_view tag = node.text("ActionTag");
        place.visible = place.visible && (node.flag("VisibleForFrame", true) || shownByTimeline_.contains(tag));
        place.animated = place.animated || animated_.contains(tag);
        if (isEmitter(node)) readEmitter(node, place, clipped);
        readChildren(node, place, clipped || node.flag("ClipAble"));
    }

    void readChildren(Element node, const NodePlace& place, bool clipped) {
        std::multimap<float, Element> backToFront;
        for (const Element child : nodesIn(node)) backToFront.emplace(child.number("ZOrder"), child);
        for (const auto& [order, child] : backToFront) readNode(child, place, clipped);
    }

    InputFile& file_;
    std::vector<Path> roots_ = resourceRoots(file_.folder());
    std::set<std::string_view> animated_;  // by the nodes' action tags
    std::set<std::string_view> shownByTimeline_;
    std::map<Path, Plist> plists_;
    std::size_t plistBytes_ = 0;
    std::string firstFailure_;
    SceneLayers layers_{file_};
};

Effect read(InputFile& file, const Format& /*self*/) {
    const std::string& text = file.xml()->text;
    tinyxml2::XMLDocument xml;
    if (xml.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS)
        throw Error("the XML cannot be read at line {}", xml.ErrorLineNum());
    const Element content = Element(xml.RootElement()).child(R"(Content)").child(R"(Content)");
    const Element root = content.child("ObjectData");
    checkScene(file, countEmitters(root), "a Cocos Studio scene with no particle node");
    return Reader(file, content.child(R"(Animation)")).read(root);
}

// Early versions wrote the second.
bool recognises(InputFile& file) {
    return file.xml() != nullptr && (file.xml()->root == "GameFile" || file.xml()->root == "GameProjectFile");
}

}  // namespace
}  // namespace csd

extern constexpr Format kCsdFormat{
    .id = "csd",
    .label = "Cocos Studio scene",
    .extension = ".csd",
    .holds = {.layers = true},
    .recognises = csd::recognises,
    .read = csd::read,
};

}  // namespace mote
