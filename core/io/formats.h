#pragma once

#include <optional>
#include <span>

#include "core/io/text/scalar.h"
#include "core/model/source.h"
#include "core/platform/path.h"

namespace mote {

struct FormatInfo {
    Format format;
    std::string_view id;
    std::string_view label;
    std::string_view extension;
    // The flat formats, all but Mote's own, hold one emitter as keys and values.
    std::string_view blank{};
    Scalars (*read)(std::string_view text) = nullptr;
    std::string (*change)(std::string_view text, const Changes& changes) = nullptr;
};

std::span<const FormatInfo> formats();
const FormatInfo& infoOf(Format format);

// What its extension says; nothing if that is not an effect's.
std::optional<Format> formatOfName(const Path& path);
// The file's name without its extension, of which ".mote.json" is one.
std::string stemOf(const Path& path);

// That stem, with the format's extension.
Path nameIn(Format format, const Path& path);

struct AxesInfo {
    Axes axes;
    std::string_view id;
    std::string_view label;
};

std::span<const AxesInfo> axesConventions();
const AxesInfo& infoOf(Axes axes);

}  // namespace mote
