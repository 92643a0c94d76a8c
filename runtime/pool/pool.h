#pragma once

#include "core/base/limits.h"
#include "mote/runtime.h"
#include "runtime/pool/copy.h"

namespace mote::runtime {

bool areUsable(auto... numbers) { return ((std::abs(numbers) <= limits::kMagnitude) && ...); }

// Plays many copies of any effects, with room for a fixed number of particles between them. mote/runtime.h says how.
class Pool {
public:
    // The quads of one layer of one copy.
    struct Part {
        const Copy* copy;
        std::size_t layer;
        std::size_t firstQuad;
        std::size_t quadCount;
    };

    Pool(std::size_t particles, bool yIsDown) : room_(particles), yIsDown_(yIsDown) {}

    // Null if the effect alone is too large.
    Copy* play(const EffectRef& effect, std::size_t variant, Vec2 at);
    void reserve(const EffectRef& effect, std::size_t variant, std::size_t copies);
    // Null if it is over.
    Copy* find(std::uint32_t id);
    // Null also if a number that is to be set on it is of no use.
    Copy* findFor(std::uint32_t id, auto... numbers) { return areUsable(numbers...) ? find(id) : nullptr; }
    void clear(std::uint32_t id);
    void clear();
    void swap(const LoadedEffect& effect, const EffectRef& newer);
    void setQuality(std::size_t level);
    std::size_t quality() const { return quality_; }

    void step(float seconds);
    std::span<const MoteEvent> events() const { return events_; }

    // Back to front.
    std::span<const Part> draw();
    const MoteVertex* vertices() const { return vertices_.data(); }

    std::size_t liveParticles();

private:
    using Copies = List<std::unique_ptr<Copy>>;

    template <class Test>
    void endIf(Test test);
    void endReleased();
    void makeRoom(std::size_t particles);
    void trimSpares();

    std::size_t room_;
    bool yIsDown_;
    std::size_t quality_ = 0;
    std::uint32_t played_ = 0;
    Copies playing_;  // the oldest first
    Copies spares_;   // they have ended, and wait to be used again
    // Effects stay until the next step, for the events and the parts that name them.
    List<EffectRef> replaced_;
    List<MoteEvent> displaced_;  // the ends of those that have made room since the last step

    List<MoteEvent> events_;
    List<Part> parts_;
    List<MoteVertex> vertices_;
    // Scratch space.
    List<Event> happened_;
    Batch batch_;
};

}  // namespace mote::runtime
