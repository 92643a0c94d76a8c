#include "core/fonts/lettering.h"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/fonts/fonts.h"
#include "core/image/image_edits.h"
#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

struct Glyph {
    const stbtt_fontinfo* font;
    int index;
    float scale;
    float advance;
};

// stb_truetype trusts its input, so a file that is cut short must not reach it.
bool holdsItsTables(std::string_view file, std::size_t offset) {
    const auto numberAt = [&](std::size_t at, std::size_t bytes) {
        std::size_t number = 0;
        for (const char byte : file.substr(std::min(at, file.size()), bytes))
            number = number << 8 | static_cast<unsigned char>(byte);
        return number;
    };
    const std::size_t end = offset + 12 + 16 * numberAt(offset + 4, 2);
    for (std::size_t entry = offset + 12; entry < end; entry += 16) {
        if (numberAt(entry + 8, 4) + numberAt(entry + 12, 4) > file.size()) return false;
    }
    return end <= file.size();
}

std::optional<stbtt_fontinfo> loadFont(std::string_view file, int index) {
    constexpr std::size_t kHeaderBytes = 16;
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = file.size() < kHeaderBytes ? -1 : stbtt_GetFontOffsetForIndex(bytes, index);
    stbtt_fontinfo font{};
    return offset >= 0 && holdsItsTables(file, static_cast<std::size_t>(offset)) &&
                   stbtt_InitFont(&font, bytes, offset) != 0
               ? std::optional(font)
               : std::nullopt;
}

std::vector<stbtt_fontinfo> loadFonts() {
    std::vector<stbtt_fontinfo> loaded;
    for (const auto& font : {loadFont(fonts::regular(), 0), loadFont(fonts::chinese().bytes, fonts::chinese().index)}) {
        if (font) loaded.push_back(*font);
    }
    return loaded;
}

const std::vector<stbtt_fontinfo>& ownFonts() {
    static const std::vector<stbtt_fontinfo> kFonts = loadFonts();
    return kFonts;
}

// From the first font that has it.
Glyph glyphOf(char32_t character, float height, std::span<const stbtt_fontinfo> fonts = ownFonts()) {
    const auto indexIn = [&](const stbtt_fontinfo& font) {
        return stbtt_FindGlyphIndex(&font, static_cast<int>(character));
    };
    const auto found = std::ranges::find_if(fonts, [&](const stbtt_fontinfo& font) { return indexIn(font) != 0; });
    const stbtt_fontinfo& font = found == fonts.end() ? fonts.front() : *found;
    const float scale = stbtt_ScaleForPixelHeight(&font, height);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, indexIn(font), &advance, nullptr);
    return {&font, indexIn(font), scale, static_cast<float>(advance) * scale};
}

void drawGlyph(Image& image, const Glyph& glyph, Vec2 pen, const Color& color) {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* coverage = stbtt_GetGlyphBitmapSubpixel(
        glyph.font, glyph.scale, glyph.scale, pen.x - std::floor(pen.x), 0, glyph.index, &width, &height, &left, &top);
    for (int i = 0; coverage != nullptr && i < width * height; ++i) {
        const int x = static_cast<int>(pen.x) + left + i % width;
        const int y = static_cast<int>(pen.y) + top + i / width;
        if (x < 0 || y < 0 || x >= image.size.width || y >= image.size.height) continue;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::uint8_t& byte = image.rgba[static_cast<std::size_t>(y * image.size.width + x) * 4 + channel];
            byte = toByte(
                std::lerp(static_cast<float>(byte) / 255, color[channel], static_cast<float>(coverage[i]) / 255));
        }
    }
    stbtt_FreeBitmap(coverage, nullptr);
}

}  // namespace

bool canDraw(const platform::SystemFont& font, char32_t character) {
    const std::optional<stbtt_fontinfo> loaded = loadFont(font.bytes, font.index);
    return loaded && stbtt_FindGlyphIndex(&*loaded, static_cast<int>(character)) != 0;
}

Image imageOfText(std::string_view text, std::string_view font) {
    constexpr float kHeight = 160;  // pixels a line, unless that would make the image too large
    constexpr float kLongestSide = 2000;
    const std::optional<stbtt_fontinfo> chosen = loadFont(font, 0);
    if (!chosen) throw Error("it is no TrueType or OpenType font that Mote can draw, or it is cut short");
    std::vector<stbtt_fontinfo> fonts = ownFonts();
    fonts.insert(fonts.begin(), *chosen);

    const std::u32string characters = codePointsOf(text);
    if (characters.size() > limits::kTextLength)
        throw Error("the text has {} characters; the limit is {}", characters.size(), limits::kTextLength);
    float width = 0;
    for (const char32_t character : characters) width += glyphOf(character, kHeight, fonts).advance;
    const float shrink = std::min(1.f, kLongestSide / (width + 2 * kHeight));
    const float height = kHeight * shrink;
    Image image{.size = {static_cast<int>(width * shrink + 2 * height), static_cast<int>(2 * height)}};
    image.rgba.resize(static_cast<std::size_t>(image.size.width * image.size.height) * 4);
    for (Vec2 pen{height, 1.3f * height}; const char32_t character : characters) {
        const Glyph glyph = glyphOf(character, height, fonts);
        drawGlyph(image, glyph, pen, {1, 1, 1, 1});
        pen.x += glyph.advance;
    }

    std::optional<Rect> ink;
    for (int i = 0; i < image.size.width * image.size.height; ++i) {
        std::uint8_t* pixel = &image.rgba[static_cast<std::size_t>(i) * 4];
        pixel[3] = pixel[0];
        const Vec2 at = toVec2({i % image.size.width, i / image.size.width});
        if (pixel[3] > 0) ink = ink.value_or(Rect{at, at}).including(at);
    }
    if (!ink) throw Error("the text has nothing to draw");
    return silhouetteOf(cropped(image, static_cast<int>(ink->min.x), static_cast<int>(ink->min.y),
                                {static_cast<int>(ink->size().x) + 1, static_cast<int>(ink->size().y) + 1}));
}

void drawLine(Image& image, std::string_view text, const Rect& box, const Color& color) {
    const float height = box.size().y;
    std::vector<Glyph> glyphs;
    float width = 0;
    for (const char32_t character : codePointsOf(text))
        width += glyphs.emplace_back(glyphOf(character, height)).advance;
    if (width > box.size().x) {
        const Glyph ellipsis = glyphOf(U'…', height);
        for (; !glyphs.empty() && width + ellipsis.advance > box.size().x; glyphs.pop_back())
            width -= glyphs.back().advance;
        glyphs.push_back(ellipsis);
    }
    Vec2 pen{box.min.x, box.min.y + height * 0.8f};
    for (const Glyph& glyph : glyphs) {
        drawGlyph(image, glyph, pen, color);
        pen.x += glyph.advance;
    }
}

}  // namespace mote
