// Plays each .motefx that is named, with nothing linked but the runtime, and prints every use of memory that the
// runtime promises not to make.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include "mote/runtime.h"

namespace {

struct Counts {
    long lent = 0;
    long held = 0;
    long byNew = 0;
} counts;

void* allocate(std::size_t bytes, void* /*context*/) {
    ++counts.lent;
    ++counts.held;
    return std::malloc(bytes);
}

void release(void* block, void* /*context*/) {
    counts.held -= block == nullptr ? 0 : 1;
    std::free(block);
}

// Returns how many blocks play() took.
long playOnce(MotePool* pool, const MoteEffect* effect, float fps) {
    const long before = counts.lent;
    const MoteCopy copy = motePlay(pool, effect, nullptr, 10, 20);
    const long taken = counts.lent - before;
    moteSetSeed(pool, copy, 0);
    for (int frame = 0; frame < 60; ++frame) {
        moteMove(pool, copy, static_cast<float>(frame), 20);
        if (frame == 50) moteFire(pool, copy, moteName(effect, MOTE_TRIGGERS, 0));
        moteStep(pool, 1 / fps);
        moteDraw(pool);
    }
    moteClear(pool, copy);
    return taken;
}

// Empty if there is none.
const char* faultIn(const std::string& bytes, float fps) {
    counts = {};
    MoteEffect* effect = nullptr;
    if (moteLoad(bytes.data(), bytes.size(), &effect) != MOTE_OK) return "it does not load";
    MotePool* pool = moteCreatePool(moteInfo(effect)->particles, MOTE_Y_UP);
    moteReserve(pool, effect, nullptr, 1);
    const long byPlay = playOnce(pool, effect, fps);
    const long cold = counts.lent;
    playOnce(pool, effect, fps);
    const long again = counts.lent - cold;
    moteRelease(effect);
    moteDestroyPool(pool);
    if (cold == 0 || counts.byNew > 0) return "it took memory that was not the host's";
    if (byPlay > 0) return "play allocated after a reserve";
    if (again > 0) return "a second playing allocated";
    return counts.held != 0 ? "it did not give all back" : "";
}

}  // namespace

void* operator new(std::size_t bytes) {
    ++counts.byNew;
    return std::malloc(bytes);
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

int main(int count, char** words) {
    moteSetAllocator(allocate, release, nullptr);
    for (int i = 1; i < count; ++i) {
        std::ifstream file(words[i], std::ios::binary);
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        for (const float fps : {60.f, 90.f}) {
            if (const std::string_view fault = faultIn(bytes, fps); !fault.empty())
                std::cout << words[i] << " at " << fps << " fps: " << fault << '\n';
        }
    }
    std::cout << count - 1 << " played\n";
}
