#pragma once

#include <string>

#include "core/io/save.h"

namespace mote {

enum class CodeLanguage { Cpp, Lua, TypeScript, JavaScript };

struct CodeLanguageInfo {
    CodeLanguage language;
    std::string_view id;
    std::string_view label;
};

std::span<const CodeLanguageInfo> codeLanguages();
CodeLanguage usualLanguage(Target target);

// The lines of game code that play what `plan` writes, with each layer's order, offset, delay and position type.
// `language` is for plists: C++ and Lua suit cocos2d-x and Axmol, TypeScript Cocos Creator, and JavaScript Cocos2d-JS.
// A pex gets ActionScript for Starling, and a Solar2D file Lua.
std::string gameCode(const SavePlan& plan, CodeLanguage language);

std::string positionTypeCode(PositionType type, CodeLanguage language, std::string_view variable);

// Makes Cocos2d-JS use the source factor that a plist gives.
std::string sourceFactorCode();

}  // namespace mote
