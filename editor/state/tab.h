#pragma once

#include "core/analysis/cost.h"
#include "core/check/checker.h"
#include "editor/state/autosave.h"
#include "editor/state/document.h"
#include "editor/state/playback.h"
#include "editor/state/view.h"

namespace mote {

struct Preview {
    Target engine = kCocos2dX;
    float fps = 60;
};

// An open effect, and how the artist is looking at it. Only the document is ever saved.
class Tab {
public:
    Tab(Document opened, const Path& autosaveFolder);

    // Call once a frame, while it is the current one.
    void advance(float seconds, const CheckContext& context);
    // Makes the playback show the effect as it is now.
    void follow();
    // Whether the picture or the figures are yet to catch up.
    bool isBusy() const { return playback.isSeeking() || measuring_.isBusy() || checking_.isBusy(); }
    // Nothing has been done in it, so the next effect that is opened may take its place.
    bool isDisposable() const;

    Target engine() const { return previewedAs.value_or(document.effect().target); }

    // The open effect as it is played: by engine(), and with only the solo layer, if there is one.
    Effect played() const;
    // What is added to every seed in this replay.
    int seedShift() const { return seedLocked ? 0 : (playback.replays() - unlockedAt) * 101 % 10'000; }
    bool isSplit() const { return comparesSaved || beside; }
    void fitView();
    // Of the effect when it was last fitted.
    const Rect& bounds() const { return bounds_; }
    // Seconds: as chosen, or else a little more than a finite effect lasts.
    float timelineLength() const;
    // Over the timeline, of one copy. It lags an edit by the time that it takes to measure.
    const Cost& cost() const { return cost_; }

    // In engine(), the worst first. They lag an edit in the same way.
    const Problems& problems() const { return found_.own; }

    // The warnings and errors that only the engine beside it has.
    const Problems& problemsBeside() const { return found_.beside; }

    // Whether the engine beside it plays the nearest plists, in place of the effect.
    bool showsExportBeside() const;

    Document document;
    Playback playback;
    View view;
    Autosave autosave;
    bool browsing = false;  // it was opened just to look
    std::optional<int> soloLayer;
    float chosenLength = 0;             // s of timeline; 0 to fit the effect
    std::optional<Target> previewedAs;  // in place of the effect's own target
    float fps = 60;
    std::optional<Preview> beside;
    GameScenario scenario;
    int copies = 1;
    bool seedLocked = true;
    int unlockedAt = 0;  // the replay in which it was last unlocked
    bool comparesSaved = false;
    bool showsOverdraw = false;
    bool followsMouse = false;

private:
    struct Measured {
        Effect effect{};
        int frames = 0;
        float fps = 0;

        bool operator==(const Measured&) const = default;
    };

    struct Checked {
        Effect effect{};
        CheckContext context{};
        std::optional<Target> other{};

        bool operator==(const Checked&) const = default;
    };

    struct Found {
        Problems own{};
        Problems beside{};
    };

    // What the view was last fitted for.
    struct Framed {
        Target engine{};
        std::optional<Target> other{};
        GameScenario scenario{};
        bool operator==(const Framed&) const = default;
    };

    Framed framing() const;
    Effect playedBeside();
    void measure();
    void check(const CheckContext& context);
    void addCopies(std::vector<Instance>& instances, Effect effect, Preview preview, int side) const;

    Rect bounds_;
    Measured measured_;
    LatestJob<Cost> measuring_;
    Cost cost_;
    Checked checked_;
    LatestJob<Found> checking_;
    Found found_;
    Framed framed_;
    std::pair<Effect, Effect> exported_;  // an effect, and its nearest plists
};

}  // namespace mote
