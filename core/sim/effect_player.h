#pragma once

#include <optional>

#include "core/base/stop_token.h"
#include "core/base/workers.h"
#include "core/sim/emitter.h"
#include "core/sim/game_scenario.h"

namespace mote {

class PlainEmitter;

struct PlayOptions {
    float fps = 60;
    std::optional<std::uint32_t> firstStepSeed{};  // see PlainEmitter
    // Lets layers take the GPU path. Their batches then hold no quads to read, only what a renderer needs.
    bool gpu = false;
    GameScenario scenario{};
    bool reportsHits = false;
    int loopSteps = 0;  // for the effect of a Loop: births repeat after this many steps
    Workers workers{};  // to spread heavy layers over; the result is the same with any number

    bool operator==(const PlayOptions&) const = default;
};

// Where a path has taken its emitter after `time` seconds.
Vec2 pathOffset(const EmitterPath& path, double time);

// Plays every visible layer of an effect, by the rules of its target. The same effect and steps give the same bits.
class EffectPlayer {
public:
    // A warm-up happens at `placement`.
    explicit EffectPlayer(const Effect& effect, PlayOptions options = {}, const Placement& placement = {});

    void step() { step(stepLength()); }
    // Extended layers keep to their own fixed steps, and take as many as are due.
    void step(float dt);
    // Goes to the state after `frame` steps: onward from here, or again from the start.
    // If it is stopped, the player must be restarted before any other use.
    void seek(int frame, StopToken stop = {});
    void restart();
    void stopEmitting();

    // Adds those since the last call, if the options ask for them.
    void takeHits(std::vector<Hit>& hits);

    // Takes up an edited effect. If its living particles cannot carry on, it restarts and returns false.
    bool applyEdit(const Effect& effect);
    void place(const Placement& placement) { placement_ = placement; }

    // One batch for each visible layer, back to front.
    void draw(DrawList& list) const;

    const Placement& placement() const { return placement_; }
    int frame() const { return frame_; }
    double time() const { return time_; }
    float stepLength() const { return 1 / options_.fps; }
    std::size_t count() const;
    // Every layer has stopped emitting and its last particle is gone.
    bool isSpent() const;

private:
    struct Track {
        int layerId;
        bool visible;  // a hidden layer plays only to trigger others
        std::unique_ptr<Emitter> emitter;
        std::int64_t steps = 0;  // taken, if it is extended
        std::size_t batch = 0;   // of the draw list, if it is visible
    };

    // Indices of tracks that depend on each other and on no others, parents first. One thread plays one.
    using Family = std::vector<std::size_t>;

    void link(const Effect& effect);
    Node nodeOf(const ResolvedLayer& layer, double time) const;
    void advance(int steps, float dt, StopToken stop);
    void advancePlain(PlainEmitter& system, int steps, float dt, StopToken stop) const;
    void advanceFamily(const Family& family, int steps, float dt, StopToken stop);
    void catchUp(const Family& family, double time, double goal);  // nothing is drawn before `goal`
    Workers workersFor(int steps) const;
    bool shows(const Track& track) const;
    int shownFrame(int frame) const { return options_.scenario.shownFrame(frame, options_.fps); }

    PlayOptions options_;
    Placement placement_;
    Vec2 home_;
    std::vector<Track> tracks_;
    std::vector<Family> families_;
    double lead_ = 0;  // s before 0 at which the first warm-up starts
    int frame_ = 0;
    double time_ = 0;
};

}  // namespace mote
