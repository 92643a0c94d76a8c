#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace mote {

using Path = std::filesystem::path;

// Text is UTF-8 everywhere in Mote, whatever the platform uses for paths.
inline Path toPath(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string toText(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// With forward slashes on every system, as files hold paths.
inline std::string toPortableText(const Path& path) {
    std::string text = toText(path);
    std::ranges::replace(text, static_cast<char>(Path::preferred_separator), '/');
    return text;
}

}  // namespace mote
