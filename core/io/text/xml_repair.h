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

enum class XmlEncoding { Utf8, InDoubt };

// Changes as little of the text as will make it well-formed. Throws Error only past a limit. Text whose encoding is in
// doubt keeps its bytes, and the encoding that it declares.
RepairedXml repairXml(std::string_view text, XmlEncoding encoding = XmlEncoding::Utf8);

}  // namespace mote
