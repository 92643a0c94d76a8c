#include "core/io/formats/creator/scene_reading.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/compile/resolve.h"
#include "core/io/formats/creator/component.h"
#include "core/io/formats/creator/node_tree.h"
#include "core/io/formats/flat/flat_reading.h"
#include "core/io/texture_lookup.h"
#include "core/transform/node_pose.h"

namespace mote {
namespace {

Target versionOf(const Json& component, InputFile& file) {
    if (!isFromCreator3(component)) return kCreator2;
    const std::optional<Target> stated =
        file.folder().empty() ? std::nullopt : file.projects().around(file.folder()).creator();
    return stated && stated != kCreator2 ? *stated : kCreator;
}

class EmitterReader {
public:
    EmitterReader(InputFile& file, Target version) : file_(file), objects_(*file.json()), version_(version) {}

    Layer read(std::size_t index) {
        const Json& component = objects_[index];
        const Json& node = objectAt(fieldIn(component, "node"), objects_);
        Layer layer{.id = static_cast<int>(index),
                    .name = textIn(node, "_name"),
                    .particles = particlesOfComponent(component),
                    .madeFor = version_};
        if (layer.name.empty()) layer.name = "Emitter";
        Findings findings;
        for (const std::string& name : mistypedFieldsOf(component))
            findings.push_back(
                {Severity::Warning, "", tr("The component's {} is not a number. Mote shows Creator's default.", name)});
        readAssets(component, layer, findings);
        if (fieldIn(component, "playOnLoad") == false) layer.delay = delayOf(node);
        const auto [origin, pose] = placeOfEmitter(component, layer.particles.positionType, objects_);
        layer.offset = origin;
        layer.pose = pose;
        if (pose.aimDeg != 0 || !isUpright(pose.axes))
            findings.push_back({Severity::Note, "",
                                tr("The scene turns or scales this emitter. The preview shows that, and the values are "
                                   "the component's own.")});
        for (Finding& finding : findings) {
            finding.layerId = layer.id;
            file_.findings.push_back(std::move(finding));
        }
        return layer;
    }

private:
    struct Plist {
        std::optional<Layer> layer{};
        Findings findings{};
    };

    struct SpriteFrame {
        Texture texture{};
        Findings findings{};
    };

    void readAssets(const Json& component, Layer& layer, Findings& findings) {
        const std::string frame = uuidIn(component, "_spriteFrame");
        const std::string file = uuidIn(component, "_file");
        const bool playsPlist = !file.empty() && !isCustom(component);
        if (playsPlist || (frame.empty() && !file.empty())) {
            const Plist& plist = plistWith(file);
            std::ranges::copy_if(plist.findings, std::back_inserter(findings), [&](const Finding& finding) {
                return playsPlist || finding.key.starts_with("texture");
            });
            if (plist.layer) {
                if (playsPlist) layer.particles = plist.layer->particles;
                layer.texture = plist.layer->texture;
                if (layer.texture.image || frame.empty()) return;
            }
        }
        if (frame.empty()) {
            findings.push_back({file.empty() ? Severity::Error : Severity::Warning, std::string(kNameKey),
                                tr("There is no texture.") + tr(" A soft dot stands in for it."), 0,
                                "texture-missing"});
            return;
        }
        const auto [entry, isNew] = frames_.try_emplace(frame);
        auto& [texture, found] = entry->second;
        if (isNew) texture = findSpriteFrame(frame, file_.folder(), file_.projects(), file_.images, found);
        layer.texture = texture;
        findings.insert(findings.end(), found.begin(), found.end());
    }

    // Each is read once, however many components name it.
    const Plist& plistWith(const std::string& uuid) {
        const auto [entry, isNew] = plists_.try_emplace(uuid);
        Plist& plist = entry->second;
        if (!isNew) return plist;
        const Asset* asset = file_.projects().assetWith(uuid, file_.folder());
        if (asset == nullptr) {
            plist.findings = {{Severity::Warning, "",
                               tr("No .meta file in the project has the plist {}. It is missing, or Creator's built-in "
                                  "one. Mote shows the component's own values.",
                                  excerpt(uuid))}};
            return plist;
        }
        try {
            plist.layer =
                asImported(readNamedPlist(file_.projects().read(asset->file), asset->file, file_, plist.findings));
            // Its own keys are judged when the plist itself is checked.
            std::erase_if(plist.findings, [](const Finding& finding) { return !finding.key.starts_with("texture"); });
            plist.findings.push_back(
                {Severity::Note, "",
                 tr("It plays {}. Changing a value here switches Custom on, after which that plist no longer counts.",
                    toText(asset->file.filename()))});
        } catch (const ImageBudgetError&) {
            throw;
        } catch (const Error& error) {
            plist.findings = {{Severity::Error, "",
                               tr("Its plist {} cannot be read: {}.", toText(asset->file.filename()), error.what())}};
        }
        return plist;
    }

    // With the values that a component takes from it.
    Layer asImported(Layer layer) const {
        ParticleDescription& p = layer.particles;
        p = valuesReadBy(profileOf(version_), layer);
        p.ownRate = layer.source->emissionRate != 0 ? layer.source->emissionRate
                                                    : std::min(p.emissionRate(), limits::kMagnitude);
        p.extensions = {};
        p.sourcePosition = {};
        if (layer.texture.hidden) layer.texture = {TextureSource::Embedded, layer.texture.name, layer.texture.hidden};
        return layer;
    }

    // An export starts a delayed emitter by an event of a clip on its node.
    float delayOf(const Json& node) const {
        for (const Json& reference : fieldIn(node, "_components")) {
            const Json& animation = objectAt(reference, objects_);
            if (fieldIn(animation, "playOnLoad") != true) continue;
            const Asset* clip = file_.projects().assetWith(uuidIn(animation, "_defaultClip"), file_.folder());
            if (clip == nullptr) continue;
            try {
                const Json objects = parseJson(file_.projects().read(clip->file));
                for (const Json& event :
                     fieldIn(objects.is_array() && !objects.empty() ? objects[0] : objects, "_events")) {
                    if (textIn(event, "func") == "resetSystem") return std::max(0.f, numberIn(event, "frame"));
                }
            } catch (const Error&) {
                return 0;  // the emitter is still worth showing
            }
        }
        return 0;
    }

    InputFile& file_;
    const Json& objects_;
    Target version_;
    std::map<std::string, Plist> plists_;
    std::map<std::string, SpriteFrame> frames_;
};

}  // namespace

Effect readCreatorScene(InputFile& file, const Format& format) {
    const std::string& text = file.text().utf8;
    const std::vector<std::size_t> emitters =
        mayHoldEmitters(text) ? emittersOf(*file.json()) : std::vector<std::size_t>();
    if (emitters.empty()) {
        // Only what is whole can be said to have none.
        if (!trimmed(text).ends_with(']')) file.json();
        throw NotAnEffect(file.path(), "a Cocos Creator file with no 2D emitter");
    }
    Effect effect{.target = versionOf((*file.json())[emitters[0]], file)};
    EmitterReader reader(file, effect.target);
    for (const std::size_t emitter : emitters) effect.layers.push_back(reader.read(emitter));
    effect.openedScene =
        Shared(OpenedScene{toText(absolutePath(file.path())), std::string(format.id), text, effect.layers});
    return effect;
}

}  // namespace mote
