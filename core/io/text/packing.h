#pragma once

#include <string>
#include <string_view>

// How an image's bytes are wrapped to sit inside a text file.
namespace mote {

std::string toBase64(std::string_view bytes);
// Skips stray characters, as cocos2d-x does.
std::string fromBase64(std::string_view text);

enum class Compression { None, Gzip, Zlib };

Compression compressionOf(std::string_view bytes);
std::string compress(std::string_view bytes, Compression compression);
// Throws Error if the data is damaged, or inflates to more than the largest image would.
std::string decompress(std::string_view bytes);

// Sixteen hex digits that are the same on every machine.
std::string fingerprint(std::string_view bytes);

}  // namespace mote
