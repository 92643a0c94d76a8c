#include "core/fonts/lettering.h"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "core/fonts/fonts.h"
#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

struct Glyph {
    const stbtt_fontinfo* font;
    int index;
    float scale;
    float advance;
};

std::optional<stbtt_fontinfo> loadFont(std::string_view file, int index) {
    constexpr std::size_t kHeaderBytes = 16;
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int offset = file.size() < kHeaderBytes ? -1 : stbtt_GetFontOffsetForIndex(bytes, index);
    stbtt_fontinfo font{};
    return offset >= 0 && stbtt_InitFont(&font, bytes, offset) != 0 ? std::optional(font) : std::nullopt;
}

std::vector<stbtt_fontinfo> loadFonts() {
    std::vector<stbtt_fontinfo> loaded;
    for (const auto& font : {loadFont(fonts::regular(), 0), loadFont(fonts::chinese().bytes, fonts::chinese().index)}) {
        if (font) loaded.push_back(*font);
    }
    return loaded;
}

Glyph glyphOf(char32_t character, float height) {
    static const std::vector<stbtt_fontinfo> kFonts = loadFonts();
    const auto indexIn = [&](const stbtt_fontinfo& font) {
        return stbtt_FindGlyphIndex(&font, static_cast<int>(character));
    };
    const auto found = std::ranges::find_if(kFonts, [&](const stbtt_fontinfo& font) { return indexIn(font) != 0; });
    const stbtt_fontinfo& font = found == kFonts.end() ? kFonts.front() : *found;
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
