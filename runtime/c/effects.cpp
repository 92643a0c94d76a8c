#include "core/motefx/motefx.h"
#include "runtime/c/handles.h"

using namespace mote;

void moteSetAllocator(void* (*allocate)(size_t, void*), void (*release)(void*, void*), void* context) {
    heap = allocate != nullptr && release != nullptr ? Heap{allocate, release, context, false} : Heap();
}

MoteResult moteLoad(const void* bytes, size_t size, MoteEffect** effect) {
    *effect = nullptr;
    const auto loaded = std::allocate_shared<MoteEffect>(HeapAllocator<MoteEffect>());
    switch (readMotefx({static_cast<const std::uint8_t*>(bytes), size}, *loaded)) {
        case MotefxFault::NotAnEffect: return MOTE_NOT_AN_EFFECT;
        case MotefxFault::Newer: return MOTE_NEWER;
        case MotefxFault::Damaged: return MOTE_DAMAGED;
        case MotefxFault::None: break;
    }
    const Program& program = *loaded->variants[0].program;
    loaded->info = {.atlas = loaded->atlas.data(),
                    .atlasBytes = static_cast<std::uint32_t>(loaded->atlas.size()),
                    .atlasWidth = static_cast<std::uint32_t>(loaded->atlasSize.width),
                    .atlasHeight = static_cast<std::uint32_t>(loaded->atlasSize.height),
                    .particles = static_cast<std::uint32_t>(particlesOf(*loaded)),
                    .seconds = loaded->seconds,
                    .anchorX = program.anchor.x,
                    .anchorY = program.anchor.y,
                    .isEndless = loaded->isEndless,
                    .qualityLevels = static_cast<std::uint32_t>(loaded->qualityLevels)};
    loaded->self = loaded;
    *effect = loaded.get();
    return MOTE_OK;
}

const char* moteResultText(MoteResult result) {
    switch (result) {
        case MOTE_OK: return "It is loaded.";
        case MOTE_NOT_AN_EFFECT: return "It is not a .motefx file. Export one from Mote.";
        case MOTE_NEWER: return "It is from a newer Mote. Update the runtime.";
        case MOTE_DAMAGED: break;
    }
    return "It is damaged or cut short. Export it again.";
}

void moteRelease(MoteEffect* effect) {
    if (effect == nullptr) return;
    effect->isReleased = effect->isDropped = true;
    const runtime::EffectRef share = std::move(effect->self);
}

const MoteInfo* moteInfo(const MoteEffect* effect) { return &effect->info; }

const char* moteName(const MoteEffect* effect, MoteNames kind, uint32_t index) {
    const auto among = [&](const List<Name>& names) { return index < names.size() ? names[index].c_str() : nullptr; };
    switch (kind) {
        case MOTE_VARIANTS:
            return index < effect->variantsALevel() - 1 ? effect->variants[index + 1].name.c_str() : nullptr;
        case MOTE_TRIGGERS: return among(effect->triggers);
        case MOTE_PARAMETERS: return among(effect->parameters);
        case MOTE_MARKERS: return among(effect->markers);
        case MOTE_LAYERS: return among(effect->layers);
    }
    return nullptr;
}
