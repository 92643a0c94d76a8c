#pragma once

#include <string>
#include <string_view>

namespace mote {

// Thirty-two hex digits, by RFC 1321. Cocos Creator names the parts of an asset by it; it guards nothing.
std::string md5Of(std::string_view bytes);

}  // namespace mote
