#pragma once

#include "core/io/formats/flat/flat_format.h"
#include "core/io/load.h"
#include "core/io/save.h"

namespace mote::test {

Path sourceFolder();
Path programPath();
// Under tests/data.
Path dataPath(std::string_view name);

constexpr Target kAxmol{"axmol"};

constexpr Target kCocos2dJs{"cocos2d-js"};

inline const FlatFormat& flatFormat(std::string_view id) { return *findFormat(id)->flat; }

// An empty folder that is deleted afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return (path_ / toPath(name)).make_preferred(); }
    Path write(std::string_view name, std::string bytes) const;
    Path copy(std::string_view dataName) const;
    // Of all files below, relative, sorted, with spaces between.
    std::string listing() const;

private:
    Path path_;
};

// Replaces the first `from`, which must be there.
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string replacedAll(std::string_view text, std::string_view from, std::string_view to);
// The lines of `after` that `before` lacks at the same place; "(lines added or removed)" if their numbers differ.
std::string changedLines(std::string_view before, std::string_view after);

// The text of inputs/clean.plist.
std::string cleanPlist();
// The same, with more entries at its end, which win over earlier ones.
std::string cleanPlistWith(std::string_view entries);
Loaded openText(std::string text);
SavePlan saveTo(const Effect& effect, const Path& path, SaveStyle style = SaveStyle::Plain);

// One a line, as "severity key message".
std::string listed(const Findings& findings);
std::string listed(const Losses& losses);

}  // namespace mote::test
