#include "runtime/c/handles.h"

using namespace mote;
using namespace mote::runtime;

MotePool* moteCreatePool(uint32_t particles, MoteAxis axis) { return new MotePool(particles, axis == MOTE_Y_DOWN); }

void moteDestroyPool(MotePool* pool) { delete pool; }

void moteReserve(MotePool* pool, const MoteEffect* effect, const char* variant, uint32_t copies) {
    if (effect == nullptr) return;
    if (const auto index = effect->variantNamed(textOf(variant), pool->quality()))
        pool->reserve(effect->self, *index, copies);
}

void moteSwap(MotePool* pool, const MoteEffect* effect, const MoteEffect* newer) {
    if (effect != nullptr && newer != nullptr) pool->swap(*effect, newer->self);
}

void moteSetQuality(MotePool* pool, uint32_t level) { pool->setQuality(level); }

void moteClearAll(MotePool* pool) { pool->clear(); }

uint32_t moteLiveParticles(MotePool* pool) { return static_cast<std::uint32_t>(pool->liveParticles()); }

uint32_t moteStep(MotePool* pool, float seconds) {
    pool->step(areUsable(seconds) ? seconds : 0);
    return static_cast<std::uint32_t>(pool->events().size());
}

const MoteEvent* moteEvents(const MotePool* pool) { return pool->events().data(); }

const MoteFrame* moteDraw(MotePool* pool) {
    const auto stateOf = [](const MoteBatch& batch) {
        return std::tuple(batch.effect, batch.blendSource, batch.blendDestination, batch.isNearest);
    };
    List<MoteBatch>& batches = pool->batches;
    batches.clear();
    std::uint32_t quads = 0;
    for (const Pool::Part& part : pool->draw()) {
        const Skin& skin = part.copy->variant().skins[part.layer];
        const MoteBatch batch{.effect = static_cast<const MoteEffect*>(part.copy->effect().get()),
                              .firstQuad = quads,
                              .quadCount = 0,
                              .blendSource = static_cast<std::uint32_t>(skin.blend.source),
                              .blendDestination = static_cast<std::uint32_t>(skin.blend.destination),
                              .isNearest = skin.isNearest};
        if (batches.empty() || stateOf(batches.back()) != stateOf(batch)) batches.push_back(batch);
        batches.back().quadCount += static_cast<std::uint32_t>(part.quadCount);
        quads += static_cast<std::uint32_t>(part.quadCount);
    }
    pool->frame = {pool->vertices(), quads, batches.data(), static_cast<std::uint32_t>(batches.size())};
    return &pool->frame;
}
