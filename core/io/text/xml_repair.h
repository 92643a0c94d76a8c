#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mote {

// The one fault that loses values.
constexpr std::string_view kCutShort = "the file is cut short";

struct RepairedXml {
    std::string text;                   // well-formed; the input itself, if that was
    std::string root;                   // the root element's name; empty if there is none
    std::set<std::string_view> faults;  // each kind that was mended, in words
    std::size_t line = 0;               // of the first of them
};

// Changes as little of UTF-8 text as will make it well-formed. Throws Error only past a limit.
RepairedXml repairXml(std::string_view text);

}  // namespace mote
