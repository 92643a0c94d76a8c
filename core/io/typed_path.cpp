#include "core/io/typed_path.h"

#include <charconv>

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/platform/platform.h"

namespace mote {
namespace {

std::string withoutPercentEscapes(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = 0;
        const char* digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += escape ? static_cast<char>(code) : text[i];
        if (escape) i += 2;
    }
    return plain;
}

}  // namespace

Path resolveTypedPath(std::string_view text, const Path& folder) {
    text = trimmed(text);
    if (text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
        text = text.substr(1, text.size() - 2);
    }
    if (text.starts_with("file://")) {
        const std::string address = withoutPercentEscapes(text.substr(7));
        if (!address.starts_with('/'))
            return absolutePath(toPath("//" + address));  // on a server
                                                          // On Windows it is "/C:/…".
        const bool hasDrive = toPath(address.substr(1)).has_root_name();
        return absolutePath(toPath(address.substr(hasDrive ? 1 : 0)));
    }
    if (text == "~") return platform::homeFolder();
    if (text.starts_with("~/")) return absolutePath(platform::homeFolder() / toPath(text.substr(2)));
    return absolutePath(toPath(text), folder);
}

}  // namespace mote
