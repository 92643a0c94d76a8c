#include "core/io/sprite_sheet.h"

#include "core/image/image_codec.h"
#include "core/io/texture_lookup.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

namespace {

// Each pixel's red is 10 x + y.
Path sheetWith(const Scratch& folder, std::string_view frame) {
    Image image{.size = {8, 8}};
    for (int i = 0; i < 64; ++i)
        image.rgba.insert(image.rgba.end(), {static_cast<std::uint8_t>(i % 8 * 10 + i / 8), 0, 0, 255});
    folder.write("sheet.png", encodePng(image));
    return folder.write(
        "sheet.plist",
        fmt::format("<plist><dict><key>frames</key><dict><key>a.png</key><dict>{}</dict></dict></dict></plist>",
                    frame));
}

// Rows of reds, with . for a clear pixel.
std::string pixelsOf(const Path& sheet) {
    const Image image = *SpriteSheet(sheet).texture("a.png").image;
    std::string text;
    for (std::size_t i = 0; i < image.rgba.size() / 4; ++i) {
        text += image.rgba[i * 4 + 3] == 0 ? "." : std::to_string(image.rgba[i * 4]);
        text += (i + 1) % static_cast<std::size_t>(image.size.width) == 0 ? ';' : ' ';
    }
    return text;
}

}  // namespace

TEST_CASE("a frame comes out as it was before packing, in every format of sheet") {
    const Scratch folder;
    CHECK(pixelsOf(sheetWith(
              folder,
              "<key>x</key><integer>1</integer><key>y</key><integer>2</integer><key>width</key><integer>2</integer>"
              "<key>height</key><integer>1</integer>")) == "12 22;");
    CHECK(pixelsOf(sheetWith(folder,
                             "<key>frame</key><string>{{1,2},{2,1}}</string><key>offset</key><string>{1,1}</string>"
                             "<key>sourceSize</key><string>{4,3}</string>")) == ". . 12 22;. . . .;. . . .;");
    // Turned clockwise into the sheet, its top row runs down the right side.
    CHECK(pixelsOf(sheetWith(
              folder, "<key>textureRect</key><string>{{1, 2}, {3, 2}}</string><key>textureRotated</key><true/>")) ==
          "22 23 24;12 13 14;");
}

TEST_CASE("a sheet with no frames or no image is refused by name, and a frame outside the image is clear") {
    const Scratch folder;
    CHECK(pixelsOf(sheetWith(folder, "<key>frame</key><string>{{7,7},{2,1}}</string>")) == "77 .;");
    CHECK_CONTAINS(errorOf([&] { SpriteSheet(folder / "sheet.plist").texture("b"); }),
                   "sheet.plist: it has no frame called \"b\"");
    std::filesystem::remove(folder / "sheet.png");
    CHECK_CONTAINS(errorOf([&] { SpriteSheet(folder / "sheet.plist").frames(); }), "sheet.png: there is no such file");
    CHECK_CONTAINS(errorOf([&] { SpriteSheet(dataPath("inputs/clean.plist")).frames(); }), "it lists no frames");
}

TEST_CASE("a .mote.json keeps its scene, and its texture's link moves with its folder") {
    const Scratch folder;
    Effect effect = preset("fire");
    effect.layers[0].texture = loadTexture(folder.write("a/art/dot.png", readFile(dataPath("images/rgba8.png"))));
    effect.scene = {true, true, {960, 640}, {effect.layers[0].texture.image, {3, -4}, 0.5f}};
    saveTo(effect, folder / "a/fx/fire.mote.json");
    CHECK_CONTAINS(readFile(folder / "a/fx/fire.mote.json"), R"("link": "../art/dot.png")");
    std::filesystem::rename(folder / "a", folder / "b");
    const Effect opened = loadEffect(folder / "b/fx/fire.mote.json").effect;
    CHECK(opened == effect);
    CHECK(opened.layers[0].texture.link.file == toText(folder / "b/art/dot.png"));
}
