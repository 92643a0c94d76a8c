#pragma once

#include <string>

#include "core/io/save.h"
#include "core/io/text/string_literal.h"

namespace mote {

// How a game's code is written. The patterns take the named arguments of `fill`, in game_code.cpp.
struct CodeLanguage {
    std::string_view id{};
    std::string_view label{};
    std::string_view comment = "//";
    Escapes escapes = Escapes::Unicode;
    std::string_view engines;
    std::string_view imports{};
    std::string_view declare{};  // for each layer, before `open`
    std::string_view open;
    std::string_view indent{};  // of the layers' lines, which are from here to `add`
    std::string_view create{};
    std::string_view positionType{};
    std::string_view place{};
    std::string_view start{};  // without a delay
    std::string_view delay{};
    std::string_view add{};
    std::string_view close;
};

// Those that load a plist.
std::span<const CodeLanguage> codeLanguages();
// Null if there is none.
const CodeLanguage* findCodeLanguage(std::string_view id);
const CodeLanguage& usualLanguage(Target target);

// The lines of game code that play what `plan` writes, with each layer's order, offset, delay and position type.
// `language` counts only for a format that has no loading code of its own, and `engine` only where engines that load
// one format need different code.
std::string gameCode(const SavePlan& plan, const CodeLanguage& language, Target engine = kCocos2dX);

std::string positionTypeCode(PositionType type, const CodeLanguage& language, std::string_view variable);

// Makes Cocos2d-JS use the source factor that a plist gives.
std::string sourceFactorCode();

}  // namespace mote
