#include "core/bake/cocos_plists.h"

#include <fmt/format.h>
#include <tinyxml2.h>

#include "core/io/text/text_encoding.h"

namespace mote {
namespace {

class PlistWriter {
public:
    PlistWriter() {
        printer_.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
        printer_.PushUnknown(
            R"(DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd")");
        printer_.OpenElement("plist");
        printer_.PushAttribute("version", "1.0");
        printer_.OpenElement("dict");
    }

    // An empty key is for an item of an array.
    void open(const std::string& key, const char* element) {
        if (!key.empty()) put("", "key", key);
        printer_.OpenElement(element);
    }

    void close() { printer_.CloseElement(); }

    void put(const std::string& key, const char* element, const std::string& text = "") {
        open(key, element);
        if (!text.empty()) printer_.PushText(text.c_str());
        close();
    }

    std::string finish() {
        close();
        close();
        // A reader of XML takes a bare carriage return for a line feed. Only names have any.
        std::string text;
        for (const char c : std::string_view(printer_.CStr())) text += c == '\r' ? "&#13;" : std::string{c};
        return text;
    }

private:
    tinyxml2::XMLPrinter printer_;
};

std::string pair(Vec2 numbers) { return fmt::format("{{{:g},{:g}}}", numbers.x, numbers.y); }

std::string rect(int left, int top, PixelSize size) {
    return fmt::format("{{{},{}}}", pair(toVec2({left, top})), pair(toVec2(size)));
}

}  // namespace

std::string plistSafeName(std::string_view name) {
    std::string safe;
    for (const char32_t c : codePointsOf(name)) {
        const bool allowed = c >= ' ' ? c != 0xfffe && c != 0xffff : c == '\t' || c == '\n' || c == '\r';
        appendUtf8(safe, allowed ? c : U'_');
    }
    return safe;
}

std::string framePlist(const Sheet& sheet, std::size_t page, const std::vector<std::string>& names,
                       const std::string& image, PixelSize frameSize, Vec2 anchor) {
    PlistWriter plist;
    plist.open("frames", "dict");
    for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
        const Cell& cell = sheet.cells[i];
        if (cell.page != page) continue;
        plist.open(names[i], "dict");
        plist.put("frame", "string", rect(cell.left, cell.top, cell.size));
        plist.put("offset", "string", pair(cell.offsetIn(frameSize)));
        plist.put("rotated", "false");
        plist.put("sourceColorRect", "string", rect(cell.trimmedLeft, cell.trimmedTop, cell.size));
        plist.put("sourceSize", "string", pair(toVec2(frameSize)));
        plist.put("anchor", "string", pair(anchor));
        plist.close();
    }
    plist.close();
    plist.open("metadata", "dict");
    plist.put("format", "integer", "2");
    plist.put("realTextureFileName", "string", image);
    plist.put("size", "string", pair(toVec2(sheet.pages[page].size)));
    plist.put("textureFileName", "string", image);
    plist.close();
    return plist.finish();
}

std::string animationPlist(const Animations& animations, const std::vector<std::string>& framePlists, float fps) {
    PlistWriter plist;
    plist.open("animations", "dict");
    for (const auto& [name, frames] : animations) {
        plist.open(name, "dict");
        plist.put("delayPerUnit", "real", fmt::format("{}", 1 / double{fps}));
        plist.put("loops", "integer", "1");
        plist.put("restoreOriginalFrame", "false");
        plist.open("frames", "array");
        for (const std::string& frame : frames) {
            plist.open("", "dict");
            plist.put("spriteframe", "string", frame);
            plist.put("delayUnits", "integer", "1");
            plist.close();
        }
        plist.close();
        plist.close();
    }
    plist.close();
    plist.open("properties", "dict");
    plist.put("format", "integer", "2");
    plist.open("spritesheets", "array");
    for (const std::string& file : framePlists) plist.put("", "string", file);
    plist.close();
    plist.close();
    return plist.finish();
}

}  // namespace mote
