#include "editor/actions/texture_actions.h"

#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"
#include "core/model/property_field.h"
#include "core/transform/rescaling.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

constexpr std::string_view kCannotUse = "The image cannot be used";

void relinkFrom(const Path& folder, Effect& effect) {
    ImagePool images;
    Projects projects;
    for (Layer& layer : effect.layers) {
        if (layer.texture.image) continue;
        Findings ignored;
        layer.texture = findTexture({{"textureFileName", Scalar::string(layer.texture.name)}},
                                    exportFormatOf(kCocos2dX), folder, projects, images, ignored);
    }
}

// That of its front layer that has one. Throws FileError.
Texture textureOfEffect(const Path& path) {
    const std::vector<Layer> layers = loadEffect(path).effect.layers;
    const auto found = std::find_if(layers.rbegin(), layers.rend(),
                                    [](const Layer& layer) { return static_cast<bool>(layer.texture.image); });
    if (found == layers.rend()) throw FileError(path, "it has no image either");
    Texture texture = found->texture;
    texture.hidden = {};
    return texture.source == TextureSource::Embedded ? asEmbeddedTexture(texture) : texture;
}

void reshape(Editor& editor, std::string label, Layer layer, const Image& image, const std::string& ifSame) {
    if (image.size == layer.texture.image->size) {
        editor.tell(ifSame);
        return;
    }
    layer.texture = embeddedTexture(image);
    editor.document().editLayer(std::move(label), std::move(layer));
    editor.tell(tr("The texture is now {} × {}, and embedded", image.size.width, image.size.height));
}

}  // namespace

void setTexture(Editor& editor, Texture texture, TextureSlot slot) {
    Layer layer = editor.document().layer();
    layer.*slot = std::move(texture);
    if (slot == &Layer::spawnImage) layer.spawnText = {};
    editor.attempt(std::string(kCannotUse), [&] { editor.document().editLayer("Change texture", layer); });
}

void useImageFile(Editor& editor, const Path& path, TextureSlot slot) {
    editor.attempt(std::string(kCannotUse), [&] {
        if (const std::string bytes = readFile(path);
            imageFormatOf(bytes) == ImageFormat::None && isSpriteSheet(bytes)) {
            editor.ask(FrameRequest{SpriteSheet(path),
                                    [&editor, slot](const Texture& frame) { setTexture(editor, frame, slot); }});
            return;
        }
        Effect effect = editor.document().effect();
        Layer& layer = *std::ranges::find(effect.layers, editor.document().layer().id, &Layer::id);
        layer.*slot = formatOfName(path) ? textureOfEffect(path) : loadTexture(path);
        if (slot == &Layer::spawnImage) layer.spawnText = {};
        if (!editor.document().layer().texture.image) relinkFrom(folderOf(path), effect);
        editor.document().edit("Change texture", std::move(effect));
    });
}

void chooseImageFile(Editor& editor, TextureSlot slot) {
    std::vector<std::string_view> extensions = imageExtensions();
    extensions.emplace_back(".xml");
    std::ranges::copy(effectExtensions(), std::back_inserter(extensions));
    editor.ask(FileRequest{"Choose an image, a sprite sheet or another effect", FileRequest::Purpose::Open,
                           workingFolder(editor), extensions,
                           [&editor, slot](const Path& path) { useImageFile(editor, path, slot); }});
}

void storeTextureAs(Editor& editor, TextureSource source) {
    const Texture& texture = editor.document().layer().texture;
    setTexture(editor, source == TextureSource::File ? asFileTexture(texture) : asEmbeddedTexture(texture));
}

void extractTexture(Editor& editor) {
    const Texture file = asFileTexture(editor.document().layer().texture);
    const auto write = [&editor, file](const Path& path) {
        writeAsking(editor, {{path, file.image->file}}, [&editor, path] { editor.tell(tr("Wrote {}", toText(path))); });
    };
    editor.ask(FileRequest{"Extract the texture",
                           FileRequest::Purpose::Save,
                           workingFolder(editor) / toPath(file.name),
                           {extensionOf(file.image->format)},
                           write});
}

bool canReshapeTexture(const Editor& editor) {
    const Layer& layer = editor.document().layer();
    return layer.texture.image &&
           !propertyOf<&ParticleDescription::extensions, &Extensions::looks, &LookExtensions::sheet>().isUsedBy(layer);
}

void trimTexture(Editor& editor) {
    const Layer& layer = editor.document().layer();
    const Image image = trimmed(*layer.texture.image, editor.settings.trimThreshold);
    const float share = static_cast<float>(image.size.width) / static_cast<float>(layer.texture.image->size.width);
    const int edge = strongestAtEdge(*layer.texture.image, 3);
    reshape(
        editor, "Trim the texture", resized(layer, share), image,
        edge > editor.settings.trimThreshold
            ? tr("The texture's border has an alpha of up to {}. Raise Trim threshold to count that as empty.", edge)
            : "The texture has no empty border all the way round.");
}

void padTexture(Editor& editor) {
    const Layer& layer = editor.document().layer();
    reshape(editor, "Pad the texture", layer, padded(*layer.texture.image), "The texture is square already.");
}

void halveTexture(Editor& editor) {
    const Layer& layer = editor.document().layer();
    const PixelSize size = layer.texture.image->size;
    reshape(editor, "Scale the texture down", layer,
            resampled(*layer.texture.image, {(size.width + 1) / 2, (size.height + 1) / 2}),
            "The texture is one pixel already.");
}

}  // namespace mote
