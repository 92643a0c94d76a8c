#pragma once

#include "core/io/text/scalar.h"

// XML property lists. All of these take well-formed text (see xml_mending.h), and look only at the root dictionary.
namespace mote::plist {

constexpr std::string_view kBlank = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
</dict>
</plist>
)";

// The last of duplicate keys wins.
Scalars read(std::string_view text);

// Leaves every other byte as it is. A value keeps its element if that can hold it, and a new key takes the layout of
// its neighbours.
std::string change(std::string_view text, const Changes& changes);

// Other readers refuse a key with no value.
std::string withoutLoneKeys(std::string_view text);

}  // namespace mote::plist
