#pragma once

#include <string>

#include "core/io/save.h"

namespace mote {

// How a cocos game's code is written. Each line's arguments are: the variable, the file, its stem, x, y, the delay.
struct CodeLanguage {
    std::string_view id;
    std::string_view label;
    std::string_view comment;
    std::string_view engines;
    std::string_view open;
    std::string_view create;
    std::string_view place;
    std::string_view delay;
    std::string_view add;
    std::string_view close;
    std::string_view positionType;  // of the variable and the type's name
    bool startsByItself = true;     // if not, even a layer with no delay needs that line
};

std::span<const CodeLanguage> codeLanguages();
// Null if there is none.
const CodeLanguage* findCodeLanguage(std::string_view id);
const CodeLanguage& usualLanguage(Target target);

// The lines of game code that play what `plan` writes, with each layer's order, offset, delay and position type.
// `language` counts only for a format that has no loading code of its own.
std::string gameCode(const SavePlan& plan, const CodeLanguage& language);

std::string positionTypeCode(PositionType type, const CodeLanguage& language, std::string_view variable);

// Makes Cocos2d-JS use the source factor that a plist gives.
std::string sourceFactorCode();

}  // namespace mote
