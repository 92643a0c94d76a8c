#pragma once

#include "core/base/latest_job.h"
#include "core/model/effect.h"
#include "core/sim/effect_player.h"
#include "core/sim/step_accumulator.h"

namespace mote {

// One effect on the stage: the open one, a copy of it, or what it is compared with.
struct Instance {
    Effect effect{};
    PlayOptions options{.gpu = true};
    Placement placement{};
    int side = 0;  // of the stage, if it is split

    bool operator==(const Instance&) const = default;
};

struct FrameRange {
    int first = 0;
    int last = 0;

    bool operator==(const FrameRange&) const = default;
};

// Runs takes in step against the wall clock. Frames are those of the first take.
class Playback {
public:
    struct RunningInstance {
        int side;
        EffectPlayer player;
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
    // A seek that would stall the window goes on in the background, and the old picture stays until it is done.
    void seek(int frame);
    bool isSeeking() const { return seeking_.isBusy(); }
    // Pauses, and goes that many steps on or back.
    void stepBy(int steps);

    // How far the emitter has been dragged. It is no part of the effect.
    Vec2 drag() const { return drag_; }
    void dragTo(Vec2 offset);

    int frame() const { return frame_; }
    float fps() const { return instances_[0].options.fps; }
    float time() const { return static_cast<float>(frame_) / fps(); }
    int frameAt(float seconds) const;
    // How often it has started again.
    int replays() const { return replays_; }
    std::size_t count(int side) const;
    EffectPlayer& player() { return running_[0].player; }
    const EffectPlayer& player() const { return running_[0].player; }
    // With their draw lists filled.
    std::span<const RunningInstance> draw();

    float speed = 1;
    float speedBoost = 1;  // multiplies the speed while a key is held
    std::optional<FrameRange> loop;

private:
    void place();
    bool isHeavy(int steps) const;

    std::vector<Instance> instances_;
    std::vector<Shared<Program>> programs_;  // one for each; copies of an effect share theirs
    std::vector<RunningInstance> running_;
    bool stale_ = true;  // the actors are not those of the takes
    LatestJob<std::vector<RunningInstance>> seeking_;
    Vec2 drag_;
    int frame_ = 0;
    int replays_ = 0;
    bool playing_ = true;
    bool drawn_ = false;
    StepAccumulator due_;
    float spent_ = 0;  // s since the last particle died
};

}  // namespace mote
