#include "core/io/text/binary_plist.h"

#include <plist/plist.h>

#include <cstdint>
#include <memory>

#include "core/base/error.h"
#include "core/base/limits.h"

namespace mote {
namespace {

[[noreturn]] void damaged() { throw Error("the binary plist is damaged"); }

// Objects may be shared, so a tiny file can stand for a vast or bottomless tree, all of which libplist would build.
// This walks the tree first, and throws at a limit.
class TreeLimitCheck {
public:
    explicit TreeLimitCheck(std::string_view bytes) : bytes_(bytes) {
        if (bytes.size() < 40) damaged();
        const std::size_t trailer = bytes.size() - 32;
        offsetWidth_ = number(trailer + 6, 1);
        referenceWidth_ = number(trailer + 7, 1);
        objects_ = number(trailer + 8, 8);
        table_ = number(trailer + 24, 8);
        if (objects_ > bytes.size() || table_ > bytes.size()) damaged();
        visit(number(trailer + 16, 8), 0);
    }

private:
    // The high four bits of an object's first byte.
    enum Type : std::uint64_t { Data = 4, Ascii = 5, Utf16 = 6, Array = 10, Set = 12, Dictionary = 13 };

    // Big-endian.
    std::uint64_t number(std::uint64_t at, std::uint64_t width) const {
        if (width == 0 || width > 8 || at > bytes_.size() || width > bytes_.size() - at) damaged();
        std::uint64_t value = 0;
        for (const char byte : bytes_.substr(at, width)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

    void visit(std::uint64_t object, int depth) {
        if (object >= objects_) damaged();
        if (++values_ > limits::kValues) throw Error("it holds more than the limit of {} values", limits::kValues);
        std::uint64_t at = number(table_ + object * offsetWidth_, offsetWidth_);
        const std::uint64_t type = number(at, 1) >> 4;
        const bool isText = type == Data || type == Ascii || type == Utf16;
        if (!isText && type != Array && type != Set && type != Dictionary) return;

        std::uint64_t length = number(at++, 1) & 15;
        if (length == 15) {
            const std::uint64_t width = std::uint64_t{1} << (number(at++, 1) & 15);
            length = number(at, width);
            at += width;
        }
        if (length > bytes_.size()) damaged();
        if (isText) {
            textBytes_ += length;
            if (textBytes_ > limits::kFileBytes)
                throw Error("it unpacks to more than the limit of {} MiB", limits::kFileBytes / limits::kMebibyte);
            return;
        }
        if (depth == limits::kNesting) throw Error("it is nested deeper than the limit of {}", limits::kNesting);
        for (std::uint64_t i = 0; i < length * (type == Dictionary ? 2 : 1); ++i) {
            visit(number(at + i * referenceWidth_, referenceWidth_), depth + 1);
        }
    }

    std::string_view bytes_;
    std::uint64_t offsetWidth_ = 0;
    std::uint64_t referenceWidth_ = 0;
    std::uint64_t objects_ = 0;
    std::uint64_t table_ = 0;
    std::uint64_t values_ = 0;
    std::uint64_t textBytes_ = 0;
};

// On Windows a DLL may have a heap of its own.
void freeXml(char* xml) {
#ifdef PLIST_IS_INT  // libplist 2.3 and later
    plist_mem_free(xml);
#else
    plist_to_xml_free(xml);
#endif
}

}  // namespace

std::string binaryPlistToXml(std::string_view bytes) {
    const TreeLimitCheck withinLimits(bytes);
    plist_t parsed = nullptr;
    plist_from_bin(bytes.data(), static_cast<std::uint32_t>(bytes.size()), &parsed);
    const std::unique_ptr<void, void (*)(plist_t)> root(parsed, plist_free);
    if (!root) damaged();
    char* printed = nullptr;
    std::uint32_t size = 0;
    plist_to_xml(root.get(), &printed, &size);
    const std::unique_ptr<char, void (*)(char*)> xml(printed, freeXml);
    if (!xml) damaged();
    return {xml.get(), size};
}

}  // namespace mote
