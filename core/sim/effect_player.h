#pragma once

#include <optional>

#include "core/base/stop_token.h"
#include "core/base/workers.h"
#include "core/sim/directed/live_layer.h"
#include "core/sim/emitter.h"
#include "core/sim/game_scenario.h"

namespace mote {

struct PlayOptions {
    float fps = 60;
    std::optional<std::uint32_t> firstStepSeed{};  // see PlainEmitter
    // Lets layers take the GPU path. Their batches then hold no quads to read, only what a renderer needs.
    bool gpu = false;
    // Phases loop until their triggers are fired. Otherwise each plays once.
    bool waitsForTriggers = false;
    GameScenario scenario{};
    int seedShift = 0;  // added to every seed, so that copies of an effect differ
    int loopSteps = 0;  // for the effect of a Loop: births repeat after this many steps
    Workers workers{};  // to spread heavy layers over; the result is the same with any number

    bool operator==(const PlayOptions&) const = default;
};

// Where a path has taken its emitter after `time` seconds.
Vec2 pathOffset(const EmitterPath& path, double time);

// Plays one copy of a program. The same program and steps give the same bits.
class EffectPlayer {
public:
    // A warm-up happens at `placement`. `stop` cuts it short, here and below, as it does a seek.
    explicit EffectPlayer(Shared<Program> program, PlayOptions options = {}, const Placement& placement = {},
                          StopToken stop = {});

    // It must be restarted before any use but setting it up, which its warm-up then follows.
    static EffectPlayer unstarted(Shared<Program> program, PlayOptions options);
    // Makes it an unstarted one again, for another copy, and allocates nothing.
    void reset(int seedShift);

    void step() { step(stepLength()); }
    // Extended layers keep to their own fixed steps, and take as many as are due.
    void step(float dt);
    // Goes to the state after `frame` steps: onward from here, or again from the start.
    // If it is stopped, the player must be restarted before any other use.
    void seek(int frame, StopToken stop = {});
    void restart(StopToken stop = {});
    void stopEmitting();

    // All that the game has fired since the start, in order. They stay through a restart, and so through a seek.
    // Change only those that are not before frame().
    void setFirings(std::span<const Firing> firings);
    std::span<const Firing> firings() const { return firings_; }
    // Now. It does nothing unless a phase still waits for it.
    void fire(std::string_view trigger);
    // By its index in the effect.
    void setParameter(std::size_t index, const Numbers& value) { parameters_[index] = value; }
    std::span<const Numbers> parameters() const { return parameters_; }
    // In the world, for every layer, in place of their own.
    void setTarget(std::optional<Vec2> target) { target_ = target; }

    // Adds those since the last call, if the program was compiled to report them.
    void takeEvents(List<Event>& events);
    // Meanwhile it notes none.
    void mute(bool isMuted) { isMuted_ = isMuted; }

    // Goes on with the program of an edited effect. If its living particles cannot carry on, it restarts and returns
    // false.
    bool applyEdit(Shared<Program> program, StopToken stop = {});
    // The same, but it leaves the restart to the caller.
    bool adopt(Shared<Program> program);
    void place(const Placement& placement) { placement_ = placement; }

    // After a jump, so that nothing is emitted or shown along the way.
    void forgetPlace();

    // For a screen that shows moments between steps: call this before a step, and showShare() after it.
    void remember();
    // 0 shows the particles as they were remembered, and 1 as they are.
    void showShare(float share);

    // One batch for each visible layer, back to front. A plain layer's last step is finished on the way.
    void draw(DrawList& list);
    // For a caller with many small players: call it on the next, and draw this one meanwhile.
    void prefetch() const;
    // By its index in the program. It must be visible.
    void drawLayer(std::size_t index, Batch& batch);

    const Program& program() const { return *program_; }
    const Placement& placement() const { return placement_; }
    int frame() const { return frame_; }
    double time() const { return time_; }
    float stepLength() const { return 1 / options_.fps; }
    std::size_t count() const;
    // Every layer has stopped emitting and its last particle is gone, and no phase or marker is to come.
    bool isSpent() const;

private:
    struct RunningLayer {
        const LayerProgram* program;  // that of `live`, if there is one
        std::unique_ptr<LiveLayer> live;
        std::unique_ptr<Emitter> emitter;
        std::int64_t steps = 0;  // taken, if it is extended
        std::size_t batch = 0;   // of the draw list, if it is visible
        List<Emitter*> children{};
        // For the frames under way.
        float ownStep = 0;        // s, if it is extended
        double firstSeenEnd = 0;  // s; a step that ends earlier is Step::Visibility::Never, if this is a seek
        bool seeks = false;
        // With phases.
        bool started = false;
        std::int64_t lastFrame = 0;  // of the game, that a step has stood for
        List<std::int64_t> framesBegun{};
    };

    // Frames of the game, after which the effect is drawn. Those of a warm-up have numbers up to 0.
    struct Frames {
        int first;
        int count;
        float length;
        double start;  // s
    };

    // One of them.
    struct Frame {
        int number;
        double start;
        double end;
    };

    explicit EffectPlayer(PlayOptions options) : options_(options) {}

    void updateClock();
    void advance(const Frames& frames, StopToken stop);
    void advanceGroup(const Program::Group& group, const Frames& frames, StopToken stop);
    void prepare(RunningLayer& layer, const Frames& frames) const;
    void takeDueSteps(RunningLayer& layer, const Frame& frame, float frameLength) const;
    void takeStep(RunningLayer& layer, float dt, double end, double pathTime,
                  const std::optional<TimelineFrames>& onTimeline = {}) const;
    void takeStepInPhases(RunningLayer& layer, double start, double end, double frameEnd) const;
    void passMarkers(double before);
    // It also gives a live layer its values for that time.
    Node nodeOf(RunningLayer& running, double time) const;
    Node nodeAt(RunningLayer& running, double time, const Placement& placement) const;
    Moment momentAt(double time) const { return {clock_, time, stepLength(), parameters_}; }
    Workers workersFor(int frames) const;
    bool shows(const LayerProgram& layer) const;
    int shownFrame(int frame) const { return options_.scenario.shownFrame(frame, options_.fps); }

    Shared<Program> program_;
    PlayOptions options_;
    Placement placement_;
    List<RunningLayer> layers_;  // in the order of the program's
    List<Firing> firings_;
    PhaseClock clock_;
    List<Numbers> parameters_;
    std::optional<Vec2> target_;
    List<Event> markersPassed_;
    bool stopped_ = false;
    bool isMuted_ = false;
    int frame_ = 0;
    double time_ = 0;
};

}  // namespace mote
