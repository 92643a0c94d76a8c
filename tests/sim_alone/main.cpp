// Plays a program that is written by hand, with nothing of Mote linked but the simulator.
#include "core/sim/effect_player.h"

int main() {
    using namespace mote;
    const ParticleProgram particles{.maxParticles = 100,
                                    .lifespan = {10, 0},
                                    .gravityMotion = {.speed = {60, 0}},
                                    .emissionRate = 64,
                                    .longestLife = 10};
    EffectPlayer player(Shared(Program{.layers = {{.particles = particles}}, .groups = {{0}}}), {.fps = 64});
    player.seek(64);
    DrawList list;
    player.draw(list);
    // One birth a step, and the first has flown for a second.
    return list.batches[0].count == 64 && list.batches[0].quad(0).center == Vec2{60, 0} ? 0 : 1;
}
