#pragma once

#include "core/sim/effect_player.h"

namespace mote {

// Runs the open effect against the wall clock.
class Playback {
public:
    explicit Playback(const Effect& effect);

    // Takes up any edit: on the running particles while playing, and at the same moment while paused.
    void follow(const Effect& effect);
    // Takes the steps that are due. A finite effect starts again shortly after its last particle.
    void advance(float seconds);

    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing) { playing_ = playing; }
    void restart();
    void skipTo(float seconds) { player_.seek(static_cast<int>(std::lround(seconds / player_.stepLength()))); }
    // Pauses, and goes that many steps on or back.
    void stepBy(int steps);

    // How far the emitter has been dragged. It is no part of the effect.
    Vec2 drag() const { return player_.placement().offset; }
    void dragTo(Vec2 offset);

    const EffectPlayer& player() const { return player_; }
    const DrawList& drawList();

private:
    Effect effect_;
    EffectPlayer player_;
    DrawList list_;
    bool playing_ = true;
    float due_ = 0;    // s not yet stepped
    float spent_ = 0;  // s since the last particle died
};

}  // namespace mote
