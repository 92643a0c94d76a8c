#pragma once

#include "core/sim/cost.h"
#include "editor/state/autosave.h"
#include "editor/state/document.h"
#include "editor/state/playback.h"
#include "editor/state/view.h"

namespace mote {

// An open effect, and how the artist is looking at it. Only the document is ever saved.
class Tab {
public:
    Tab(Document opened, const Path& autosaveFolder);

    // Call once a frame, while it is the current one.
    void advance(float seconds);
    // Makes the playback show the effect as it is now.
    void follow();
    // Whether the picture or the figures are yet to catch up.
    bool isBusy() const { return playback.isSeeking() || measuring_.isBusy(); }
    // Nothing has been done in it, so the next effect that is opened may take its place.
    bool isDisposable() const;

    // The open effect as it is played: with only the solo layer, if there is one.
    Effect played() const;
    // What is added to every seed in this replay.
    int seedShift() const { return seedLocked ? 0 : (playback.replays() - unlockedAt) * 101 % 10'000; }
    bool isSplit() const { return comparesSaved; }
    void fitView();
    // Of the effect when it was last fitted.
    const Rect& bounds() const { return bounds_; }
    // Seconds: as chosen, or else a little more than a finite effect lasts.
    float timelineLength() const;
    // Over the timeline, of one copy. It lags an edit by the time that it takes to measure.
    const Cost& cost() const { return cost_; }

    Document document;
    Playback playback;
    View view;
    Autosave autosave;
    bool browsing = false;  // it was opened just to look
    std::optional<int> soloLayer;
    float chosenLength = 0;  // s of timeline; 0 to fit the effect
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

    void addCopies(std::vector<Take>& takes, const Effect& effect, int side) const;

    Rect bounds_;
    Measured measured_;
    Latest<Cost> measuring_;
    Cost cost_;
};

}  // namespace mote
