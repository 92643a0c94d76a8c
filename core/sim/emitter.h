#pragma once

#include "core/sim/earlier_quads.h"
#include "core/sim/passes.h"

namespace mote {

// Where a game has put an emitter.
struct Node {
    Vec2 position{};  // in its parent, which is the effect
    Vec2 parent{};    // in the world
    Mat2 transform{};
    float aimDeg = 0;        // a rotation that only turns the angle of newborns
    float birthTurnDeg = 0;  // clockwise; it turns their places and their spin too

    PositionType positionType = PositionType::Free;

    Vec2 world() const { return parent + position; }
    // What a particle born now remembers.
    Vec2 origin() const { return positionType == PositionType::Relative ? position : world(); }
    WorldMap worldMap() const;
};

// Something that a game may want to know of.
struct Event {
    enum class Kind { Collision, Arrival, Marker };

    Kind kind;
    Vec2 at;                 // in the world
    int layerId = 0;         // 0 for a marker
    float speed = 0;         // into the edge, in a collision
    std::size_t marker = 0;  // its index

    std::string_view nameIn(const Program& program) const {
        if (kind == Kind::Marker) return program.markers[marker].name;
        return kind == Kind::Arrival ? "arrive" : "collide";
    }
};

class Emitter;

// The frames of a layer's own timeline that a step stands for, if phases make those differ from the time that has
// passed. They are negative before it starts. A long step may span a jump, and a short one may begin no frame.
struct TimelineFrames {
    std::span<const std::int64_t> begun;
    std::int64_t latest;
    float length;  // s
};

struct Step {
    // What will be drawn of it, which lets a seek leave work out.
    enum class Visibility {
        Now,
        AfterSeek,  // nothing is drawn until finishSeek(), and no particle from before the seek is alive then
        Never,      // the same, and all that are alive in this step are dead by then too
    };

    float dt;
    Node node;
    Visibility visibility;
    std::span<Emitter* const> children;  // one for each sub-emitter; null where that layer does not play
    std::optional<TimelineFrames> onTimeline{};
    bool isMuted = false;  // it notes no events
};

// One layer, playing. PlainEmitter is a plain plist; ExtendedEmitter has every feature; GpuEmitter only has births.
// Its LayerProgram must outlive it.
class Emitter : public OnHeap {
public:
    Emitter(const LayerProgram& layer, int seedShift) : layer_(&layer), seedShift_(seedShift) {}
    Emitter(const Emitter&) = delete;
    Emitter& operator=(const Emitter&) = delete;
    virtual ~Emitter() = default;

    virtual void step(const Step& step) = 0;
    virtual void finishSeek() {}
    // Queues births, from a parent, for the next step. What the pool could not hold is dropped.
    virtual void request(const Births& /*births*/) {}
    // Whether a request would be heard.
    virtual bool takesRequests() const { return false; }
    virtual void restart() = 0;
    // For the next restart.
    void shiftSeed(int seedShift) { seedShift_ = seedShift; }
    // It will not emit along the way from where it was.
    virtual void forgetPlace() {}
    // Until it is restarted.
    virtual void stopEmitting() = 0;
    // Moves those since the last call to the end of `events`, if the layer reports them.
    virtual void takeEvents(List<Event>& /*events*/) {}
    // It may do work that the last step left for it.
    virtual void draw(const Node& node, Batch& batch) = 0;
    // Starts to bring what draw() will read into the cache.
    virtual void prefetch() const {}
    // Keeps its quads, so that draw() can show a moment between now and a later step.
    virtual void remember(const Node& /*node*/) {}
    // How far on from those quads that moment is. 1 forgets them.
    void showShare(float share) { earlier_.show(share); }
    virtual std::size_t count() const = 0;
    // It has no particles and will emit no more of its own accord.
    virtual bool isSpent() const = 0;

    // Goes on as `edited`, with the particles that are alive. False, with nothing changed, if it cannot.
    bool applyEdit(const LayerProgram& edited);

protected:
    EarlierQuads& earlier() { return earlier_; }
    const LayerProgram& layer() const { return *layer_; }
    const ParticleProgram& program() const { return layer_->particles; }
    std::uint32_t seed() const {
        return static_cast<std::uint32_t>(layer_->seed) + static_cast<std::uint32_t>(seedShift_);
    }

private:
    // Fits the living particles to a program that differs from program(). False, with nothing changed, if it cannot.
    virtual bool adaptTo(const ParticleProgram& edited) = 0;

    const LayerProgram* layer_;
    int seedShift_;
    EarlierQuads earlier_;
};

// Clears the batch, and sets what every kind of emitter sets alike.
void beginBatch(const LayerProgram& layer, const Node& node, Batch& batch);

}  // namespace mote
