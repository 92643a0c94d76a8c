#pragma once

#include <fmt/format.h>

#include "tests/support/files.h"

namespace mote::test {

// One of the small projects in tests/data/reports.
inline void copyReport(std::string_view name, const Scratch& into) {
    const Path from = dataPath(fmt::format("reports/{}", name));
    for (const Path& file : listFilesBelow(from)) into.write(toText(file.lexically_relative(from)), readFile(file));
}

inline std::string torchPrefab() { return readFile(dataPath("reports/creator-custom/assets/prefabs/torch.prefab")); }

// A prefab with a sprite frame, and another that overrides a plist.
class CreatorProject : public Scratch {
public:
    explicit CreatorProject(std::string_view version = "3.8.5") {
        copyReport("creator-custom", *this);
        copyReport("creator-override", *this);
        write("package.json", fmt::format(R"({{"creator": {{"version": "{}"}}}})", version));
    }

    Path torch() const { return *this / "assets/prefabs/torch.prefab"; }
};

}  // namespace mote::test
