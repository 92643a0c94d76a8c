#pragma once

#include <memory>
#include <span>

#include "core/io/formats/motefx/motefx_export.h"
#include "mote/runtime.h"
#include "tests/support/check.h"

namespace mote::test {

using RuntimeEffect = std::unique_ptr<MoteEffect, decltype([](MoteEffect* effect) { moteRelease(effect); })>;

inline std::string motefxOf(const Effect& effect) {
    Losses losses;
    return mote::motefxOf(effect, losses);
}

inline RuntimeEffect loadMotefx(const std::string& bytes) {
    MoteEffect* effect = nullptr;
    REQUIRE(moteLoad(bytes.data(), bytes.size(), &effect) == MOTE_OK);
    return RuntimeEffect(effect);
}

inline RuntimeEffect exported(const Effect& effect) { return loadMotefx(motefxOf(effect)); }

class RuntimePool {
public:
    explicit RuntimePool(std::uint32_t particles = 4'000'000, MoteAxis axis = MOTE_Y_UP)
        : pool_(moteCreatePool(particles, axis)) {}
    RuntimePool(const RuntimePool&) = delete;
    RuntimePool& operator=(const RuntimePool&) = delete;
    ~RuntimePool() { moteDestroyPool(pool_); }

    operator MotePool*() const { return pool_; }

    // With the editor's random numbers.
    MoteCopy play(const RuntimeEffect& effect, Vec2 at = {}, const char* variant = nullptr) {
        const MoteCopy copy = motePlay(pool_, effect.get(), variant, at.x, at.y);
        moteSetSeed(pool_, copy, 0);
        return copy;
    }

    std::vector<MoteEvent> run(int frames, float fps = 60) {
        std::vector<MoteEvent> events;
        for (int frame = 0; frame < frames; ++frame) {
            const std::uint32_t count = moteStep(pool_, 1 / fps);
            events.insert(events.end(), moteEvents(pool_), moteEvents(pool_) + count);
        }
        return events;
    }

    std::span<const MoteVertex> vertices() {
        const MoteFrame* frame = moteDraw(pool_);
        return {frame->vertices, std::size_t{4} * frame->quadCount};
    }

    std::string bits() {
        const std::span<const MoteVertex> all = vertices();
        return {reinterpret_cast<const char*>(all.data()), all.size_bytes()};
    }

    Vec2 centerOf(std::size_t quad) {
        const std::span<const MoteVertex> all = vertices();
        REQUIRE(4 * quad < all.size());
        return Vec2{all[4 * quad].x + all[4 * quad + 3].x, all[4 * quad].y + all[4 * quad + 3].y} * 0.5f;
    }

private:
    MotePool* pool_;
};

}  // namespace mote::test
