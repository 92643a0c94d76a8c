#pragma once

#include "core/analysis/work.h"
#include "core/base/latest_job.h"
#include "core/model/effect.h"
#include "core/sim/effect_player.h"
#include "core/sim/step_accumulator.h"

namespace mote {

// One effect on the stage: the open one, a copy of it, or what it is compared with.
struct Instance {
    Effect effect{};
    PlayOptions options{.gpu = true, .waitsForTriggers = true};
    Placement placement{};
    int side = 0;  // of the stage, if it is split

    bool operator==(const Instance&) const = default;
};

// What the artist does in the game's place.
struct GameInput {
    Vec2 drag{};
    std::vector<Firing> firings{};
};

struct FrameRange {
    int first = 0;
    int last = 0;

    bool operator==(const FrameRange&) const = default;
};

// Runs instances in step against the wall clock. Frames are those of the first. What would stall the window is done on
// another thread, and the old picture stays until it is.
class Playback {
public:
    struct RunningInstance {
        int side;
        EffectPlayer player;
    };

    struct Picture {
        int side = 0;
        std::size_t count = 0;
        DrawList list{};
    };

    explicit Playback(const Effect& effect) { follow({{effect}}); }

    // Takes up any edit: on the running particles while playing, and at the same moment while paused.
    void follow(std::vector<Instance> instances);
    // Takes the steps that are due. A finite effect starts again shortly after its last particle.
    void advance(float seconds);

    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing) { playing_ = playing; }
    void restart();

    void seek(int frame);
    // To that frame of the timeline, with each phase before it played once.
    void scrubTo(int frame);
    // Fires the trigger of the phase that is waiting, if one is.
    void endPhase();
    bool isSeeking() const { return job_.isBusy() && stale_; }
    // Whether even one step is too much for the window, so that it plays as fast as another thread can.
    bool isHeavy() const { return work_.frame > kWorkBetweenFrames; }
    // Whether the picture is yet to show the effect as it is.
    bool isBehind() const { return isSeeking() || edited_; }
    // Pauses, and goes that many steps on or back.
    void stepBy(int steps);

    // How far the emitter has been dragged. It is no part of the effect.
    Vec2 drag() const { return game_.drag; }
    void dragTo(Vec2 offset);

    int frame() const { return frame_; }
    float fps() const { return instances_[0].options.fps; }
    float time() const { return static_cast<float>(frame_) / fps(); }
    int frameAt(float seconds) const;
    PhaseClock clock() const { return {phases(), game_.firings, fps()}; }
    // The frame of the timeline, which goes back when a phase loops.
    int position() const { return static_cast<int>(std::lround(clock().positionAt(frame_))); }
    // How often it has started again.
    int replays() const { return replays_; }
    std::size_t count(int side) const;
    // Throws std::out_of_range while another thread has it.
    EffectPlayer& player() { return running_.at(0).player; }
    const EffectPlayer& player() const { return running_.at(0).player; }
    // One for each instance; none until there is a first.
    std::span<const Picture> draw();

    float speed = 1;
    float speedBoost = 1;  // multiplies the speed while a key is held
    std::optional<FrameRange> loop;

private:
    struct Progress {
        std::vector<RunningInstance> running{};  // none if they could not take up an edit
        std::vector<Picture> pictures{};
    };

    std::span<const Phase> phases() const { return instances_[0].effect.direction.phases; }
    void startAgain();
    void stepInBackground();
    void collect();
    void finishStep();

    std::vector<Instance> instances_;
    Work work_;  // of them all
    std::vector<RunningInstance> running_;
    bool stale_ = true;    // those that run are not the instances, or not at this frame
    bool edited_ = false;  // they are yet to take up an edit
    std::vector<Picture> pictures_;
    bool picturesShareRings_ = false;
    std::vector<Picture> sparePictures_;  // for the job to fill
    LatestJob<Progress> job_;
    GameInput game_;
    int frame_ = 0;
    int replays_ = 0;
    bool playing_ = true;
    bool drawn_ = false;
    StepAccumulator due_;
    float spent_ = 0;  // s since the last particle died
};

}  // namespace mote
