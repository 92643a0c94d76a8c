// Coins that fly to a counter. Make the effect with `mote convert coin-collect coins.motefx`.
#include <mote/runtime.h>
#include <stdio.h>
#include <string.h>

static MoteEffect* load(const char* path) {
    static char bytes[1 << 24];
    FILE* file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        return NULL;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    MoteEffect* effect = NULL;
    const MoteResult result = moteLoad(bytes, size, &effect);
    if (result != MOTE_OK) fprintf(stderr, "%s: %s\n", path, moteResultText(result));
    return effect;
}

int main(int count, char** words) {
    MoteEffect* effect = load(count > 1 ? words[1] : "coins.motefx");
    if (effect == NULL) return 1;
    // A game decodes moteInfo(effect)->atlas here, and uploads it as a texture.
    MotePool* pool = moteCreatePool(10 * moteInfo(effect)->particles, MOTE_Y_UP);
    const MoteCopy copy = motePlay(pool, effect, NULL, 500, 100);
    moteSetTarget(pool, copy, 40, 900);

    int coins = 0;
    uint32_t drawCalls = 0;
    for (int frame = 0; frame < 600 && moteIsPlaying(pool, copy); ++frame) {
        const uint32_t events = moteStep(pool, 1.f / 60);
        for (uint32_t i = 0; i < events; ++i) {
            const MoteEvent* event = &moteEvents(pool)[i];
            if (event->kind == MOTE_ARRIVAL && strcmp(event->name, "Coins") == 0) ++coins;
        }
        // And here it uploads the frame's vertices, and draws each batch.
        const MoteFrame* drawn = moteDraw(pool);
        if (drawn->batchCount > drawCalls) drawCalls = drawn->batchCount;
    }
    printf("%d coins arrived, in at most %u draw call a frame\n", coins, drawCalls);

    moteDestroyPool(pool);
    moteRelease(effect);
    return 0;
}
