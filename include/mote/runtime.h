#pragma once

// Plays the .motefx files that Mote exports. See docs/runtime.md.
//
// Lengths are points, times are seconds, and names are UTF-8. Use each pool from one thread at a time; effects may be
// shared between pools and threads. A call with a number that is not finite, or is beyond a billion, does nothing.

// NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(mote_runtime_shared_EXPORTS)
#define MOTE_CALL __declspec(dllexport)
#elif defined(_WIN32)
#define MOTE_CALL
#else
#define MOTE_CALL __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// All memory comes from these; by default, from malloc. Call it while there is no effect and no pool. Blocks must be
// aligned as malloc's are. If `allocate` gives null, the program ends. Null for both restores the default.
MOTE_CALL void moteSetAllocator(void* (*allocate)(size_t bytes, void* context),
                                void (*release)(void* block, void* context), void* context);

// Effects

typedef struct MoteEffect MoteEffect;

typedef enum MoteResult {
    MOTE_OK,
    MOTE_NOT_AN_EFFECT,
    MOTE_NEWER,  // from a later Mote than this runtime
    MOTE_DAMAGED,
} MoteResult;

// The bytes are not needed afterwards. `*effect` is null unless the result is MOTE_OK.
MOTE_CALL MoteResult moteLoad(const void* bytes, size_t size, MoteEffect** effect);
// A sentence in English.
MOTE_CALL const char* moteResultText(MoteResult result);
// Its copies end, in every pool, with no event.
MOTE_CALL void moteRelease(MoteEffect* effect);

typedef struct MoteInfo {
    // A PNG with all its textures. Upload the pixels as they are: do not multiply them by alpha, or convert colours.
    const uint8_t* atlas;
    uint32_t atlasBytes;
    uint32_t atlasWidth;
    uint32_t atlasHeight;
    uint32_t particles;  // how much of a pool one copy takes
    float seconds;       // until its last particle dies, if no phase loops; 0 if that is never
    // The point of the editor's stage by which a game places it; y is up.
    float anchorX;
    float anchorY;
    bool isEndless;          // unless it is stopped, or its triggers are fired
    uint32_t qualityLevels;  // below the full effect
} MoteInfo;

MOTE_CALL const MoteInfo* moteInfo(const MoteEffect* effect);

typedef enum MoteNames { MOTE_VARIANTS, MOTE_TRIGGERS, MOTE_PARAMETERS, MOTE_MARKERS, MOTE_LAYERS } MoteNames;

// Null past the last. It lasts as long as the effect.
MOTE_CALL const char* moteName(const MoteEffect* effect, MoteNames kind, uint32_t index);

// Pools

// Plays many copies of any effects, with room for a fixed number of particles between them.
typedef struct MotePool MotePool;

typedef enum MoteAxis { MOTE_Y_UP, MOTE_Y_DOWN } MoteAxis;

// `axis` is that of the game's coordinates. An effect is upright in either.
MOTE_CALL MotePool* moteCreatePool(uint32_t particles, MoteAxis axis);
MOTE_CALL void moteDestroyPool(MotePool* pool);

// A pool reuses the memory of copies that have ended. This sets aside enough for that many, ahead of their first play.
// In all, a pool keeps no more set aside than its own size.
MOTE_CALL void moteReserve(MotePool* pool, const MoteEffect* effect, const char* variant, uint32_t copies);

// Its copies of `effect` go on as `newer`, from the same moment and with what the game has set. Where
// living particles cannot carry on, a copy is played again up to now, as if it had always been where it is; of an
// endless one, only the last minute. The same goes for moteSetVariant.
MOTE_CALL void moteSwap(MotePool* pool, const MoteEffect* effect, const MoteEffect* newer);

// 0, as at first, plays the full effects; 1 and up are their cheaper quality levels. An effect with fewer plays its
// last. Copies that are playing change too, as in moteSwap.
MOTE_CALL void moteSetQuality(MotePool* pool, uint32_t level);

MOTE_CALL void moteClearAll(MotePool* pool);
MOTE_CALL uint32_t moteLiveParticles(MotePool* pool);

// Copies

// One playing of an effect; never 0. Once it is over, anything that takes it does nothing.
typedef uint32_t MoteCopy;

// `variant` is null or empty for the original. Gives 0 if there is no such variant, or the effect alone is too large
// for the pool. If need be, copies make room: the oldest of those that will end, and only then the oldest endless ones.
// It starts at the next step or draw, so what is set before then holds from its first particle.
MOTE_CALL MoteCopy motePlay(MotePool* pool, const MoteEffect* effect, const char* variant, float x, float y);
MOTE_CALL bool moteIsPlaying(MotePool* pool, MoteCopy copy);

// Moves the emitters, which emit along the way. Floors and attractors stay where the copy was started.
MOTE_CALL void moteMove(MotePool* pool, MoteCopy copy, float x, float y);
// The same, with nothing emitted along the way.
MOTE_CALL void moteTeleport(MotePool* pool, MoteCopy copy, float x, float y);
// Moves all of it, with its living particles, floors and attractors.
MOTE_CALL void moteCarry(MotePool* pool, MoteCopy copy, float x, float y);
// Clockwise from upright. It turns the emitters and what they emit from now on; gravity and floors stay level.
MOTE_CALL void moteTurn(MotePool* pool, MoteCopy copy, float degrees);
// All of it, about where it is, along its own turned axes. A negative scale mirrors what it emits; down stays down.
MOTE_CALL void moteScale(MotePool* pool, MoteCopy copy, float x, float y);

// These multiply its colours, by 0 to 1.
MOTE_CALL void moteTint(MotePool* pool, MoteCopy copy, float red, float green, float blue);
MOTE_CALL void moteFade(MotePool* pool, MoteCopy copy, float opacity);

MOTE_CALL void motePause(MotePool* pool, MoteCopy copy, bool isPaused);
// From 0 to 16; 1 is as in the editor.
MOTE_CALL void moteSetSpeed(MotePool* pool, MoteCopy copy, float speed);
// Goes to that time since its start, up to 600, with no events. Going back undoes later triggers, and a later stop.
MOTE_CALL void moteSeek(MotePool* pool, MoteCopy copy, float seconds);
// Since its start.
MOTE_CALL float moteTime(MotePool* pool, MoteCopy copy);
// It starts again, with these random numbers; 0 gives the editor's. Without it, each copy in a pool has others.
MOTE_CALL void moteSetSeed(MotePool* pool, MoteCopy copy, int32_t seed);

// These three give false if the effect has no such name.
// A number; x and y on the editor's stage; or red, green and blue, from 0 to 1.
MOTE_CALL bool moteSetParameter(MotePool* pool, MoteCopy copy, const char* name, float first, float second,
                                float third);
MOTE_CALL bool moteSetVariant(MotePool* pool, MoteCopy copy, const char* variant);
// Ends the phase that loops until this trigger.
MOTE_CALL bool moteFire(MotePool* pool, MoteCopy copy, const char* trigger);

// Where particles fly to, in the game's coordinates, in place of the effect's own target.
MOTE_CALL void moteSetTarget(MotePool* pool, MoteCopy copy, float x, float y);

// It emits no more, and is over when its last particle dies.
MOTE_CALL void moteStop(MotePool* pool, MoteCopy copy);
// At once, with no event.
MOTE_CALL void moteClear(MotePool* pool, MoteCopy copy);

// Frames

typedef enum MoteEventKind {
    MOTE_COLLISION,  // a particle has hit a floor or a wall
    MOTE_ARRIVAL,    // or has reached its target
    MOTE_MARKER,     // the timeline has passed one
    MOTE_FINISHED,   // the copy is over, or has made room for another
} MoteEventKind;

typedef struct MoteEvent {
    MoteCopy copy;
    MoteEventKind kind;
    const char* name;  // of the marker, or of the particle's layer; empty for MOTE_FINISHED
    float x;
    float y;
    float speed;  // into the edge, in a collision
} MoteEvent;

// Lets that much time pass, and at most a quarter of a second. Returns the number of events.
MOTE_CALL uint32_t moteStep(MotePool* pool, float seconds);
// Those of the last step. They hold until the next, so a game may play an effect for each.
MOTE_CALL const MoteEvent* moteEvents(const MotePool* pool);

typedef struct MoteVertex {
    float x;
    float y;
    float u;
    float v;  // 0 is the atlas's top
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} MoteVertex;

// One draw call: texel times vertex colour, with no culling.
typedef struct MoteBatch {
    const MoteEffect* effect;  // whose atlas it takes
    uint32_t firstQuad;
    uint32_t quadCount;
    // OpenGL's numbers. Normal and Additive layers alike are GL_ONE, GL_ONE_MINUS_SRC_ALPHA.
    uint32_t blendSource;
    uint32_t blendDestination;
    bool isNearest;  // sample the nearest texel; otherwise filter linearly
} MoteBatch;

typedef struct MoteFrame {
    const MoteVertex* vertices;  // four a quad, for the triangles 0 1 2 and 2 1 3
    uint32_t quadCount;
    const MoteBatch* batches;  // back to front
    uint32_t batchCount;
} MoteFrame;

// It holds until the next draw.
MOTE_CALL const MoteFrame* moteDraw(MotePool* pool);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size)
