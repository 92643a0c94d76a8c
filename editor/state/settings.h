#pragma once

#include <set>
#include <vector>

#include <map>
#include "core/check/problem.h"
#include "core/model/curve.h"
#include "core/platform/path.h"

namespace mote {

// The pages of the right-hand pane.
enum class Page { Layer, Effect, Game, History };

// What the editor remembers between runs.
struct Settings {
    std::vector<Path> recentFiles{};  // newest first
    std::vector<Path> openFiles{};    // in the tabs' order
    Path lastFolder{};
    Path exportFolder{};
    std::map<Path, Path> exportsOnSave{};  // where each of these effects is exported whenever it is saved
    float libraryWidth = 252;              // at a UI scale of 1
    float propertiesWidth = 364;
    float layersHeight = 0;    // 0 fits the layers
    float timelineHeight = 0;  // of its rows; the same
    float uiScale = 0;         // 0 follows the monitor
    float windowWidth = 0;     // 0 suits the monitor
    float windowHeight = 0;
    bool maximized = false;
    bool showsTimeline = false;
    bool showsHandles = true;
    bool showsRanges = false;  // a varied value as its least and most
    Page page = Page::Layer;
    Target engine = kCocos2dX;  // for files that name none
    Budget budget{};
    int trimThreshold = 4;                                // the most alpha, of 255, that Trim takes for empty
    std::set<std::string, std::less<>> foldedSections{};  // by their English titles
    std::string language{};                               // empty follows the system
    std::vector<Gradient> gradients{};                    // saved for reuse
    std::string unknownFields{};

    bool operator==(const Settings&) const = default;
    void noteRecent(const Path& path);
};

// As it was last time; or else most of the work area, if that is more than the usual size. `scale` is how many of the
// work area's pixels make one of a window's units.
PixelSize windowSizeFor(const Settings& settings, PixelSize workArea, float scale);
constexpr PixelSize kUsualWindowSize{1280, 720};
constexpr PixelSize kSmallestWindowSize{900, 560};

// The defaults, if there is no such file. Throws FileError if it is damaged.
Settings loadSettings(const Path& path);
void saveSettings(const Settings& settings, const Path& path);

}  // namespace mote
