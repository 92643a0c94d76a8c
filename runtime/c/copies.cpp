#include "runtime/c/handles.h"

using namespace mote;
using namespace mote::runtime;

namespace {

float share(float number) { return std::clamp(number, 0.f, 1.f); }

}  // namespace

MoteCopy motePlay(MotePool* pool, const MoteEffect* effect, const char* variant, float x, float y) {
    const auto index = effect == nullptr ? std::nullopt : effect->variantNamed(textOf(variant), pool->quality());
    const Copy* copy = index && areUsable(x, y) ? pool->play(effect->self, *index, {x, y}) : nullptr;
    return copy == nullptr ? 0 : copy->id();
}

bool moteIsPlaying(MotePool* pool, MoteCopy copy) { return pool->find(copy) != nullptr; }

void moteMove(MotePool* pool, MoteCopy copy, float x, float y) {
    if (Copy* found = pool->findFor(copy, x, y)) found->changePlace().move({x, y});
}

void moteTeleport(MotePool* pool, MoteCopy copy, float x, float y) {
    if (Copy* found = pool->findFor(copy, x, y)) found->teleport({x, y});
}

void moteCarry(MotePool* pool, MoteCopy copy, float x, float y) {
    if (Copy* found = pool->findFor(copy, x, y)) found->changePlace().carry({x, y});
}

void moteTurn(MotePool* pool, MoteCopy copy, float degrees) {
    if (Copy* found = pool->findFor(copy, degrees)) found->changePlace().turn(degrees);
}

void moteScale(MotePool* pool, MoteCopy copy, float x, float y) {
    if (Copy* found = pool->findFor(copy, x, y)) found->changePlace().scale({x, y});
}

void moteTint(MotePool* pool, MoteCopy copy, float red, float green, float blue) {
    if (Copy* found = pool->findFor(copy, red, green, blue))
        found->changeControls().tint = {share(red), share(green), share(blue), found->controls().tint[3]};
}

void moteFade(MotePool* pool, MoteCopy copy, float opacity) {
    if (Copy* found = pool->findFor(copy, opacity)) found->changeControls().tint[3] = share(opacity);
}

void motePause(MotePool* pool, MoteCopy copy, bool isPaused) {
    if (Copy* found = pool->find(copy)) found->changeControls().isPaused = isPaused;
}

void moteSetSpeed(MotePool* pool, MoteCopy copy, float speed) {
    if (Copy* found = pool->findFor(copy, speed)) found->changeControls().speed = std::clamp(speed, 0.f, 16.f);
}

void moteSeek(MotePool* pool, MoteCopy copy, float seconds) {
    if (Copy* found = pool->findFor(copy, seconds)) found->seek(seconds);
}

float moteTime(MotePool* pool, MoteCopy copy) {
    const Copy* found = pool->find(copy);
    return found == nullptr ? 0 : found->time();
}

void moteSetSeed(MotePool* pool, MoteCopy copy, int32_t seed) {
    if (Copy* found = pool->find(copy)) found->restartWith(seed);
}

bool moteSetParameter(MotePool* pool, MoteCopy copy, const char* name, float first, float second, float third) {
    Copy* found = pool->findFor(copy, first, second, third);
    return found != nullptr && found->setParameter(textOf(name), {first, second, third, 1});
}

bool moteSetVariant(MotePool* pool, MoteCopy copy, const char* variant) {
    Copy* found = pool->find(copy);
    return found != nullptr && found->setVariant(textOf(variant));
}

bool moteFire(MotePool* pool, MoteCopy copy, const char* trigger) {
    Copy* found = pool->find(copy);
    return found != nullptr && found->fire(textOf(trigger));
}

void moteSetTarget(MotePool* pool, MoteCopy copy, float x, float y) {
    if (Copy* found = pool->findFor(copy, x, y)) found->changeControls().target = {x, y};
}

void moteStop(MotePool* pool, MoteCopy copy) {
    if (Copy* found = pool->find(copy)) found->stop();
}

void moteClear(MotePool* pool, MoteCopy copy) { pool->clear(copy); }
