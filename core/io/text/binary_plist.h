#pragma once

#include <string>
#include <string_view>

namespace mote {

inline bool isBinaryPlist(std::string_view bytes) { return bytes.starts_with("bplist"); }

// The same entries as XML. Throws Error if it is damaged or past a limit.
std::string binaryPlistToXml(std::string_view bytes);

}  // namespace mote
