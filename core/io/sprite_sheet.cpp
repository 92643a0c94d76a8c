#include "core/io/sprite_sheet.h"

#include <tinyxml2.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/image_edits.h"
#include "core/io/files.h"
#include "core/io/text/binary_plist.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/xml_repair.h"
#include "core/io/texture_lookup.h"

namespace mote {
namespace {

using Element = tinyxml2::XMLElement;

std::string_view textOf(const Element* element) { return element && element->GetText() ? element->GetText() : ""; }

// Null if either the dictionary or the key is absent.
const Element* valueAt(const Element* dictionary, std::string_view key) {
    for (const Element* entry = dictionary ? dictionary->FirstChildElement("key") : nullptr; entry;
         entry = entry->NextSiblingElement("key")) {
        if (textOf(entry) == key) return entry->NextSiblingElement();
    }
    return nullptr;
}

// The numbers under those keys, in order, from texts such as "{{2,4},{30,12}}". Absent ones are 0.
std::array<float, 4> numbersAt(const Element* frame, std::initializer_list<std::string_view> keys) {
    std::array<float, 4> numbers{};
    std::size_t count = 0;
    for (const std::string_view key : keys) {
        std::string_view text = textOf(valueAt(frame, key));
        for (std::size_t at = 0; count < 4 && (at = text.find_first_of("-0123456789")) != std::string_view::npos;) {
            text.remove_prefix(at);
            const std::size_t length = std::min(text.size(), text.find_first_of(",}"));
            const double number = Scalar::string(std::string(text.substr(0, length))).asReal();
            numbers[count++] = static_cast<float>(std::clamp<double>(number, -limits::kImageSide, limits::kImageSide));
            text.remove_prefix(length);
        }
    }
    return numbers;
}

// Each format has its own names for the same things, so all are tried.
SpriteSheet::Frame readFrame(std::string_view name, const Element* entry) {
    const auto whole = [](float number) { return static_cast<int>(std::abs(number)); };
    const auto area = numbersAt(entry, {"frame", "textureRect", "x", "y", "width", "height"});
    const auto original = numbersAt(entry, {"sourceSize", "spriteSourceSize", "originalWidth", "originalHeight"});
    const auto offset = numbersAt(entry, {"offset", "spriteOffset", "offsetX", "offsetY"});
    const Element* rotated = valueAt(entry, valueAt(entry, "rotated") ? "rotated" : "textureRotated");
    const PixelSize size{std::max(1, whole(area[2])), std::max(1, whole(area[3]))};
    return {.name = std::string(name),
            .left = whole(area[0]),
            .top = whole(area[1]),
            .size = size,
            .original = {std::max(size.width, whole(original[0])), std::max(size.height, whole(original[1]))},
            .offset = {offset[0], offset[1]},
            .rotated = rotated != nullptr && std::string_view(rotated->Name()) == "true"};
}

std::string wellFormedText(const Path& path) {
    std::string bytes = readFile(path);
    try {
        return repairXml(isBinaryPlist(bytes) ? binaryPlistToXml(bytes) : decodeText(std::move(bytes)).utf8).text;
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

// Starling's frame is the whole picture's rectangle, measured from the corner of the trimmed one.
SpriteSheet::Frame readSubTexture(const Element& entry) {
    const auto pixels = [&](const char* name) {
        const float number = entry.FloatAttribute(name);
        return std::abs(number) <= limits::kImageSide ? static_cast<int>(number) : 0;
    };
    const bool rotated = entry.BoolAttribute("rotated");
    const PixelSize size{std::max(1, pixels(rotated ? "height" : "width")),
                         std::max(1, pixels(rotated ? "width" : "height"))};
    const PixelSize original{std::max(size.width, pixels("frameWidth")), std::max(size.height, pixels("frameHeight"))};
    const Vec2 spare = (toVec2(original) - toVec2(size)) * 0.5f;
    return {.name = entry.Attribute("name") ? entry.Attribute("name") : "",
            .left = pixels("x"),
            .top = pixels("y"),
            .size = size,
            .original = original,
            .offset = {static_cast<float>(-pixels("frameX")) - spare.x, spare.y + static_cast<float>(pixels("frameY"))},
            .rotated = rotated};
}

struct FrameList {
    std::vector<SpriteSheet::Frame> frames{};
    std::string imageName{};
};

FrameList readFrameList(const Path& path) {
    tinyxml2::XMLDocument document;
    document.Parse(wellFormedText(path).c_str());
    FrameList list;
    if (const Element* atlas = document.FirstChildElement("TextureAtlas")) {
        for (const Element* entry = atlas->FirstChildElement("SubTexture"); entry;
             entry = entry->NextSiblingElement("SubTexture"))
            list.frames.push_back(readSubTexture(*entry));
        list.imageName = atlas->Attribute("imagePath") ? atlas->Attribute("imagePath") : "";
        return list;
    }
    const Element* root = document.RootElement() ? document.RootElement()->FirstChildElement("dict") : nullptr;
    const Element* frames = valueAt(root, "frames");
    for (const Element* key = frames ? frames->FirstChildElement("key") : nullptr; key;
         key = key->NextSiblingElement("key"))
        list.frames.push_back(readFrame(textOf(key), key->NextSiblingElement()));
    list.imageName = textOf(valueAt(valueAt(root, "metadata"), "textureFileName"));
    return list;
}

}  // namespace

std::vector<std::string> frameNamesOf(const Path& file) {
    std::vector<std::string> names;
    try {
        if (isSpriteSheet(readFile(file)))
            std::ranges::transform(readFrameList(file).frames, std::back_inserter(names), &SpriteSheet::Frame::name);
    } catch (const FileError&) {
        return {};
    }
    return names;
}

bool isSpriteSheet(std::string_view bytes) {
    const auto has = [&](std::string_view text) { return bytes.find(text) != std::string_view::npos; };
    if (has("<TextureAtlas")) return true;
    return (isBinaryPlist(bytes) ? has("frames") : has("<key>frames</key>")) && !has("maxParticles");
}

SpriteSheet::SpriteSheet(const Path& plist) : path_(absolutePath(plist)) {
    auto [frames, name] = readFrameList(plist);
    frames_ = std::move(frames);
    if (frames_.empty()) throw FileError(plist, tr("it is not a sprite sheet: it lists no frames"));

    imagePath_ = name.empty() ? Path(path_).replace_extension(".png") : path_.parent_path() / toPath(name);
    image_ = loadTexture(imagePath_).image;
}

Texture SpriteSheet::texture(std::string_view frameName) const {
    const auto frame = std::ranges::find(frames_, frameName, &Frame::name);
    if (frame == frames_.end()) throw FileError(path_, tr("it has no frame called \"{}\"", excerpt(frameName)));
    const auto [width, height] = frame->size;
    const Image upright = frame->rotated ? turned(cropped(*image_, frame->left, frame->top, {height, width}))
                                         : cropped(*image_, frame->left, frame->top, frame->size);
    const auto margin = [](int spare, float offset) { return static_cast<int>(std::lround(spare / 2.0 + offset)); };
    const Image whole = cropped(upright, -margin(frame->original.width - width, frame->offset.x),
                                -margin(frame->original.height - height, -frame->offset.y), frame->original);
    Texture texture = embeddedTexture(whole);
    texture.link = {toText(path_), frame->name};
    return texture;
}

}  // namespace mote
