#pragma once

#include <map>

#include "core/bake/sheet_layout.h"

// What cocos's SpriteFrameCache and AnimationCache read, both in format 2.
namespace mote {

// The names of each animation's frames.
using Animations = std::map<std::string, std::vector<std::string>>;

// XML has no way to write most control characters, or bytes that are not UTF-8. This replaces them.
std::string plistSafeName(std::string_view name);

std::string framePlist(const Sheet& sheet, std::size_t page, const std::vector<std::string>& names,
                       const std::string& image, PixelSize frameSize, Vec2 anchor);

std::string animationPlist(const Animations& animations, const std::vector<std::string>& framePlists, float fps);

}  // namespace mote
