#pragma once

#include "core/sim/passes.h"

namespace mote {

// Where a game has put an emitter.
struct Node {
    Vec2 position{};  // in its parent, which is the effect
    Vec2 parent{};    // in the world
    Mat2 transform{};
    float aimDeg = 0;  // a rotation that only turns the angle of newborns

    Vec2 world() const { return parent + position; }
    // What a particle born now remembers.
    Vec2 originFor(PositionType type) const { return type == PositionType::Relative ? position : world(); }
    WorldMap worldMap(PositionType type) const;
};

// A particle's bounce off an edge.
struct Hit {
    Vec2 at;      // in the world
    float speed;  // into the edge
    int layerId = 0;
};

// One layer, playing. PlainEmitter is a plain plist; ExtendedEmitter has every feature; GpuEmitter only has births.
class Emitter {
public:
    Emitter() = default;
    Emitter(const Emitter&) = delete;
    Emitter& operator=(const Emitter&) = delete;
    virtual ~Emitter() = default;

    virtual void step(float dt, const Node& node) = 0;

    // A step after which every particle will die before anything is drawn.
    virtual void stepUnseen(float dt, const Node& node) { step(dt, node); }

    virtual void restart() = 0;

    // Until it is restarted.
    virtual void stopEmitting() = 0;

    // Moves those since the last call to the end of `hits`, if the layer reports them.
    virtual void takeHits(std::vector<Hit>& /*hits*/) {}

    virtual void draw(const Node& node, Batch& batch) const = 0;

    // Takes up an edit and goes on with the particles that are alive. False, with nothing changed, if it cannot.
    virtual bool applyEdit(const ResolvedLayer& layer) = 0;

    virtual const ResolvedLayer& layer() const = 0;
    virtual std::size_t count() const = 0;
    // It has no particles and will emit no more of its own accord.
    virtual bool isSpent() const = 0;
};

// Whether the particles of one can carry on as those of the other.
bool sharesParticles(const ResolvedLayer& a, const ResolvedLayer& b);

// Clears the batch, and sets what every kind of emitter sets alike.
void beginBatch(const ResolvedLayer& layer, const Node& node, Batch& batch);

}  // namespace mote
