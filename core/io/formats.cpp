#include "core/io/formats.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"
#include "core/io/formats/pex.h"
#include "core/io/formats/plist.h"
#include "core/io/formats/solar2d.h"

namespace mote {
namespace {

// ".mote.json" comes before ".json", which it ends with.
constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::Mote, "mote", "Mote effect", ".mote.json"},
    {Format::Plist, "plist", "cocos2d plist", ".plist", plist::kBlank, plist::read, plist::change},
    {Format::Pex, "pex", "Starling pex", ".pex", pex::kBlank, pex::read, pex::change},
    {Format::Solar2d, "solar2d", "Solar2D JSON", ".json", solar2d::kBlank, solar2d::read, solar2d::change},
});

constexpr auto kAxes = std::to_array<AxesInfo>({
    {Axes::YUp, "up", "y up (Particle Designer)"},
    {Axes::YDown, "down", "y down (Starling, Solar2D)"},
    {Axes::Urho3d, "urho3d", "Urho3D"},
});

}  // namespace

std::span<const FormatInfo> formats() { return kFormats; }
const FormatInfo& infoOf(Format format) { return *std::ranges::find(kFormats, format, &FormatInfo::format); }

std::optional<Format> formatOfName(const Path& path) {
    const std::string name = lowercase(toText(path.filename()));
    for (const FormatInfo& info : kFormats) {
        if (name.ends_with(info.extension)) return info.format;
    }
    return std::nullopt;
}

std::string stemOf(const Path& path) {
    const std::optional<Format> format = formatOfName(path);
    if (!format) return toText(path.stem());
    const std::string name = toText(path.filename());
    return name.substr(0, name.size() - infoOf(*format).extension.size());
}

std::span<const AxesInfo> axesConventions() { return kAxes; }
const AxesInfo& infoOf(Axes axes) { return *std::ranges::find(kAxes, axes, &AxesInfo::axes); }

Path nameIn(Format format, const Path& path) { return toPath(stemOf(path).append(infoOf(format).extension)); }

}  // namespace mote
