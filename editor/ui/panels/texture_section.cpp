#include "core/base/text.h"
#include "core/image/texture_shapes.h"
#include "editor/actions/texture_actions.h"
#include "editor/ui/imgui_versions.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/widgets/command_widgets.h"
#include "editor/ui/widgets/number_field.h"
#include "editor/ui/widgets/property_row.h"
#include "editor/ui/widgets/widgets.h"

namespace mote {
namespace {

bool imageButton(Pictures& pictures, const Shared<Image>& image, float side, bool marked) {
    const bool pressed = ImGui::InvisibleButton("image", {side, side});
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                         ImGui::IsItemHovered() ? theme::kField : theme::kChrome, px(5));
    pictures.image(image);
    if (marked) drawOutline(canvas, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::kAccent, px(5), px(2));
    return pressed;
}

void picker(Editor& editor, Pictures& pictures, TextureSlot slot) {
    static const std::vector<Texture> kSamples = [] {
        std::vector<Texture> samples;
        for (const TextureShape& shape : textureShapes()) samples.push_back(generateTexture(shape.defaults));
        return samples;
    }();
    constexpr std::size_t kColumns = 8;
    boldText("Texture");
    const Texture current = editor.document().layer().*slot;
    for (std::size_t i = 0; i < kSamples.size(); ++i) {
        const Texture& sample = kSamples[i];
        const IdScope scope(sample.recipe.shape);
        if (i % kColumns != 0) ImGui::SameLine(0, px(4));
        const bool isCurrent =
            current.source == TextureSource::Generated && current.recipe.shape == sample.recipe.shape;
        if (imageButton(pictures, sample.image, px(44), isCurrent) && !isCurrent) setTexture(editor, sample, slot);
        landmark("shape", sample.recipe.shape);
        tooltip(textureShapes()[i].label);
    }
    ImGui::Spacing();
    if (button(fmt::format("{}  {}", icon::kImage, tr("Use an image or a sprite sheet…")), Emphasis::Plain,
               ImGui::GetContentRegionAvail().x)) {
        ImGui::CloseCurrentPopup();
        chooseImageFile(editor, slot);
    }
    landmark("texture", "file");
}

void recipeRows(Editor& editor, const TextureRecipe& current, TextureSlot slot) {
    TextureRecipe recipe = current;
    const TextureShape& shape = *findTextureShape(recipe.shape);
    const NumberStyle fraction{.allowed = {0, 1}};
    numberField("texture.softness", recipe.softness, fraction, beginRow("Softness"));
    if (shape.hasThickness) numberField("texture.thickness", recipe.thickness, fraction, beginRow("Thickness"));
    if (shape.hasPoints)
        numberField("texture.points", recipe.points, {.usual = {2, 16}, .allowed = {2, 32}}, beginRow("Points"));
    if (shape.hasSeed)
        numberField("texture.seed", recipe.seed, {.usual = {0, 40}, .allowed = {0, 9999}}, beginRow("Variation"));
    numberField(
        "texture.size", recipe.size,
        {.usual = {0, kLargestGeneratedTexture}, .allowed = {1, kLargestGeneratedTexture}, .unit = unit::kPixels},
        beginRow("Resolution"));
    if (recipe != current) setTexture(editor, generateTexture(recipe), slot);
}

void storageRow(Editor& editor, TextureSource source) {
    static constexpr auto kOptions = std::to_array<Option>({
        {"embedded", "Embedded", "Saving a plist puts the image inside it."},
        {"file", "File", "Saving a plist puts the image in a file beside it."},
    });
    int index = source == TextureSource::File ? 1 : 0;
    if (choiceField("texture.storage", kOptions, index, beginRow("Saved as"))) {
        storeTextureAs(editor, index == 1 ? TextureSource::File : TextureSource::Embedded);
    }
}

void toolsRow(Editor& editor, const Texture& texture) {
    const float width = std::floor((beginRow("Reshape") - 2 * gap()) / 3);
    for (const auto& [id, label] :
         {std::pair("trimTexture", "Trim"), {"padTexture", "Pad"}, {"halveTexture", "Halve"}}) {
        commandButton(editor, id, label, width);
        ImGui::SameLine(0, gap());
    }
    ImGui::NewLine();
    fieldRow(
        "Trim threshold", "Trim takes a border for empty if its alpha is no more than this, of 255.",
        [&](float room) {
            return numberField("trimThreshold", editor.settings.trimThreshold, {.usual = {0, 32}, .allowed = {0, 254}},
                               room);
        },
        theme::kDim);
    if (texture.link.file.empty()) return;
    const float room = beginRow("Reloads from");
    drawClippedName(ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding, room - px(8),
                    toText(toPath(texture.link.file).filename()), theme::kDim);
    ImGui::Dummy({room, ImGui::GetFrameHeight()});
    tooltip(texture.link.file);
}

}  // namespace

void drawTextureSection(Editor& editor, Pictures& pictures, TextureSlot slot) {
    const bool forSpawning = slot == &Layer::spawnImage;
    const IdScope scope(forSpawning ? "spawnImage" : "texture");
    const Layer& layer = editor.document().layer();
    const Texture texture = (layer.*slot).image ? layer.*slot : layer.texture;
    const bool generated = texture.source == TextureSource::Generated;
    bool choose = imageButton(pictures, texture.imageOrStandIn(), px(56), false);
    landmark(forSpawning ? "spawnImage" : "texture");
    if (forSpawning) {
        tooltip("Spawn image", "Particles are born on its opaque pixels. You can also drop an image on the window.");
    } else {
        tooltip("Texture", "The picture that each particle shows. You can also drop an image on the window.",
                "In the plist: textureFileName, textureImageData");
    }

    constexpr std::string_view kChange = "Change…";
    ImGui::SameLine(0, px(10));
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, px(10));
    const float room = ImGui::GetContentRegionAvail().x - buttonWidth(kChange) - px(6);
    const std::string name = generated ? tr(findTextureShape(texture.recipe.shape)->label)
                                       : excerpt(texture.link.frame.empty() ? texture.name : texture.link.frame);
    drawClippedName(at, room, name.empty() ? tr("No name") : name, theme::kText);
    drawClippedText(
        at + ImVec2(0, ImGui::GetTextLineHeightWithSpacing()), room,
        texture.image ? fmt::format("{} × {}", texture.image->size.width, texture.image->size.height) : tr("Missing"),
        texture.image ? theme::kDim : theme::kError);
    ImGui::SetCursorScreenPos(at + ImVec2(room + px(6), px(6)));
    choose = button(kChange) || choose;

    if (choose) ImGui::OpenPopup("picker");
    if (beginPopupBelow("picker")) {
        picker(editor, pictures, slot);
        ImGui::EndPopup();
    }
    if (texture != editor.document().layer().*slot) return;
    if (generated) {
        recipeRows(editor, texture.recipe, slot);
    } else if (texture.image && !forSpawning) {
        storageRow(editor, texture.source);
        toolsRow(editor, texture);
    }
}

}  // namespace mote
