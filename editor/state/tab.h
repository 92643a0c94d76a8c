#pragma once

#include "core/analysis/survey.h"
#include "core/model/direction/groups.h"
#include "editor/state/autosave.h"
#include "editor/state/document.h"
#include "editor/state/effect_analysis.h"
#include "editor/state/playback.h"
#include "editor/state/preview_options.h"
#include "editor/state/view.h"
#include "editor/state/widget_state.h"

namespace mote {

// An open effect, and how the artist is looking at it. Only the document is ever saved.
class Tab {
public:
    Tab(Document opened, const Path& autosaveFolder);

    // Call once a frame, while it is the current one.
    void advance(float seconds, const CheckContext& context);
    // Makes the playback show the effect as it is now.
    void follow();
    // Whether the picture or the figures are yet to catch up.
    bool isBusy() const { return playback.isBehind() || analysis.isBusy() || surveying_.isBusy(); }
    // Nothing has been done in it, so the next effect that is opened may take its place.
    bool isDisposable() const;

    Target engine() const { return preview.engine.value_or(document.effect().target); }

    // The open effect, with engine() as its target.
    Effect effectForEngine() const;
    // The level on the stage; 0 for the full effect.
    std::size_t quality() const { return std::min(preview.quality, document.effect().direction.qualityLevels.size()); }

    // The layers and groups in the lists: all but those in a folded group.
    std::vector<OutlineRow> listedRows() const;

    // Null while the original is shown.
    const Variant* variant() const { return findNamed(document.effect().direction.variants, preview.variants.name); }
    // The names of those on the stage, and where each stands. The first is the one that is edited.
    std::vector<std::pair<std::string, Vec2>> shownVariants() const;

    // The open effect as it is played: that variant and level, by engine(), and with only the solo layer, if any.
    Effect played() const { return playedAs(variant() ? variant()->name : ""); }
    // What is added to every seed in this replay.
    int seedShift() const { return preview.seedLocked ? 0 : (playback.replays() - preview.unlockedAt) * 101 % 10'000; }

    // At once, or if the effect is heavy, when another thread has looked it over.
    void fitView();
    // Of the effect when it was last fitted.
    const Rect& bounds() const { return bounds_; }
    // Seconds: as chosen, or else a little more than a finite effect lasts.
    float timelineLength() const;
    // Seconds on the timeline. In an endless effect it comes round again.
    float playhead() const;
    // Whether the engine beside it plays the nearest plists, in place of the effect.
    bool showsExportBeside() const;

    Document document;
    Playback playback;
    View view;
    Autosave autosave;
    PreviewOptions preview;
    EffectAnalysis analysis;  // of one copy
    WidgetState widgets;
    bool browsing = false;  // it was opened just to look

private:
    // What the view was last fitted for.
    struct Framed {
        Target engine{};
        std::optional<Target> other{};
        GameScenario scenario{};
        std::size_t variants = 0;
        bool operator==(const Framed&) const = default;
    };

    struct Surveyed {
        Survey own{};
        std::optional<Rect> beside{};
    };

    Framed framing() const;
    void fitTo(const Surveyed& seen);
    Effect playedAs(std::string_view variant) const;
    Effect playedBeside();

    void addCopies(std::vector<Instance>& instances, Effect effect, EngineChoice choice, int side,
                   Vec2 place = {}) const;

    Rect bounds_{{-200, -200}, {200, 200}};
    LatestJob<Surveyed> surveying_;
    bool isOpening_ = true;  // it is yet to be surveyed for the first time
    Framed framed_;
    std::pair<Effect, Effect> exported_;  // an effect, and its nearest plists

    // Cropping textures is too slow for every frame.
    struct AtQuality {
        Effect full{};
        std::size_t level = 0;
        Effect reduced{};
    };
    mutable AtQuality atQuality_;
};

}  // namespace mote
