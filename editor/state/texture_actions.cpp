#include "editor/state/texture_actions.h"

#include "core/io/image_codec.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"
#include "editor/state/file_actions.h"

namespace mote {
namespace {

constexpr std::string_view kCannotUse = "The image cannot be used";

void relinkFrom(const Path& folder, Effect& effect) {
    ImagePool images;
    for (Layer& layer : effect.layers) {
        if (layer.texture.image) continue;
        Findings ignored;
        layer.texture = findTexture({{"textureFileName", Scalar::string(layer.texture.name)}}, Format::Plist, folder,
                                    images, ignored);
    }
}

}  // namespace

void setTexture(Editor& editor, Texture texture, TextureSlot slot) {
    Layer layer = editor.document.layer();
    layer.*slot = std::move(texture);
    editor.attempt(std::string(kCannotUse), [&] { editor.document.editLayer("Change texture", layer); });
}

void useImageFile(Editor& editor, const Path& path, TextureSlot slot) {
    editor.attempt(std::string(kCannotUse), [&] {
        Effect effect = editor.document.effect();
        *std::ranges::find(effect.layers, editor.document.layer().id, &Layer::id).*slot = loadTexture(path);
        if (!editor.document.layer().texture.image) relinkFrom(folderOf(path), effect);
        editor.document.edit("Change texture", std::move(effect));
    });
}

void chooseImageFile(Editor& editor, TextureSlot slot) {
    editor.ask(FileRequest{"Choose a texture",
                           FileRequest::Purpose::Open,
                           workingFolder(editor),
                           {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp"},
                           [&editor, slot](const Path& path) { useImageFile(editor, path, slot); }});
}

void storeTextureAs(Editor& editor, TextureSource source) {
    const Texture& texture = editor.document.layer().texture;
    setTexture(editor, source == TextureSource::File ? asFileTexture(texture) : asEmbeddedTexture(texture));
}

void extractTexture(Editor& editor) {
    const Texture file = asFileTexture(editor.document.layer().texture);
    const auto write = [&editor, file](const Path& path) {
        writeAsking(editor, {{path, file.image->file}},
                    [&editor, path] { editor.tell(fmt::format("Wrote {}", toText(path))); });
    };
    editor.ask(FileRequest{"Extract the texture",
                           FileRequest::Purpose::Save,
                           workingFolder(editor) / toPath(file.name),
                           {extensionOf(file.image->format)},
                           write});
}

}  // namespace mote
