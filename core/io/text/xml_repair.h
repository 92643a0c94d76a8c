#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mote {

struct RepairedXml {
    std::string text;                   // well-formed; the input itself, if that was
    std::string root;                   // the root element's name; empty if there is none
    std::set<std::string_view> faults;  // each kind that was mended, in words
    std::size_t line = 0;               // of the first of them
    bool cutShort = false;              // the one fault that loses values
};

// Changes as little of the text as will make it well-formed. Throws Error only past a limit. Bytes that are not UTF-8
// pass through unchanged.
RepairedXml repairXml(std::string_view text);

}  // namespace mote
