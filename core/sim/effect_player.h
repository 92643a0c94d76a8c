#pragma once

#include "core/sim/particle_system.h"

namespace mote {

// What the game, or a drag in the viewport, does with the effect as a whole.
struct Placement {
    Vec2 offset{};  // added to each emitter's position
    Vec2 parent{};
    float rotationDeg = 0;  // clockwise, of each emitter
    float scale = 1;
};

struct PlayOptions {
    float fps = 60;
    std::optional<std::uint32_t> firstStepSeed{};  // see ParticleSystem
};

// Where a path has taken its emitter after `time` seconds.
Vec2 pathOffset(const EmitterPath& path, double time);

// Plays every visible layer of an effect, by the rules of its target. The same effect and steps give the same bits.
class EffectPlayer {
public:
    explicit EffectPlayer(const Effect& effect, PlayOptions options = {});

    void step() { step(stepLength()); }
    void step(float dt);
    // Goes to the state after `frame` steps: onward from here, or again from the start.
    void seek(int frame);
    void restart();

    // Takes up an edited effect. Living particles carry on where they can; a layer that cannot is simulated again.
    void retune(const Effect& effect);
    void place(const Placement& placement);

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
        ParticleSystem system;
    };

    Node nodeOf(const ResolvedLayer& layer, double time) const;
    void advance(ParticleSystem& system, double time, int steps, float dt) const;

    PlayOptions options_;
    Placement placement_;
    Mat2 transform_;
    std::vector<Track> tracks_;
    int frame_ = 0;
    double time_ = 0;
};

}  // namespace mote
