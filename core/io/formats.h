#pragma once

#include <span>

#include "core/io/save_plan.h"

namespace mote {

class InputFile;
struct FlatFormat;

// A kind of effect file. Each has a source file in formats/, and menus, options and messages are made from these rows.
struct Format {
    // Beyond the values of one plain emitter.
    struct Holds {
        bool layers = false;
        bool preview = false;  // the background, the scene, and properties that only the preview has
        bool engine = false;
        bool embeddedImages = false;
        bool direction = false;  // groups, phases, markers, parameters, variants and quality levels
    };

    std::string_view id;  // on the command line, and in .mote.json
    std::string_view label;
    std::string_view extension;
    std::string_view engines{};  // that load an export in it; empty if there is no such export
    bool forCocos = false;       // the engine profiles say how it is loaded
    Holds holds{};

    // Both are null if it is only written. `recognises` goes by content, and `read` throws Error.
    bool (*recognises)(InputFile& file) = nullptr;
    Effect (*read)(InputFile& file, const Format& self) = nullptr;
    // Null if it is only read. Throws Error.
    SavePlan (*planSave)(const Effect& effect, const Path& path, SaveStyle style, const Format& self) = nullptr;

    std::string_view convertLabel{};  // of the folder's command, if any effect can be written in it
    // Which rows of the table in game_code.cpp load it. Empty if the artist chooses a language.
    std::string_view loadingCode{};
    const FlatFormat* flat = nullptr;  // if it is one emitter as keys and values

    bool isRead() const { return read != nullptr; }
    bool isWritten() const { return planSave != nullptr; }
    bool isFlat() const { return flat != nullptr; }
    // Unlike a scene, which is only saved over what it was opened from.
    bool isWrittenAfresh() const { return !convertLabel.empty(); }
    // What cannot be opened again is no place to keep work.
    bool isSavedAs() const { return isWrittenAfresh() && isRead(); }
    bool isForRuntime() const { return isWritten() && !isRead(); }
    bool isExported() const { return isWritten() && !engines.empty(); }
};

// Mote's own, which holds everything.
extern const Format kMoteFormat;

std::span<const Format* const> formats();

using FormatTest = bool (Format::*)() const;
std::vector<const Format*> formatsWhere(FormatTest test);
std::vector<std::string_view> extensionsWhere(FormatTest test);
// As ".plist (cocos2d) or .pex (Starling)".
std::string describeFormatsWhere(FormatTest test);

// Null if there is none.
const Format* findFormat(std::string_view id);
const Format& exportFormatOf(Target target);

// What its extension says; null if that is not an effect's.
const Format* formatOfName(const Path& path);

bool isForRuntime(const Path& path);

// The file's name without its extension, of which ".mote.json" is one.
std::string stemOf(const Path& path);
// That stem, with the format's extension.
Path nameIn(const Format& format, const Path& path);
// That name, in the same folder.
Path withExtensionOf(const Format& format, const Path& path);

}  // namespace mote
