#pragma once

#include <algorithm>
#include <span>
#include <string_view>

// Files that the build compiles in, so that the program runs from anywhere.
namespace mote::embedded {

struct File {
    std::string_view name;
    std::string_view bytes;
};

std::span<const File> fonts();
std::span<const File> languages();
std::span<const File> presets();
std::span<const File> shaders();
// Empty in a build without MOTE_WEB_DIR.
std::span<const File> web();

// Empty if there is no such file.
inline std::string_view bytesOf(std::span<const File> files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &File::name);
    return found == files.end() ? std::string_view() : found->bytes;
}

}  // namespace mote::embedded
