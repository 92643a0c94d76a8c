#pragma once

#include "core/sim/effect_player.h"
#include "runtime/pool/copy_clock.h"
#include "runtime/pool/copy_place.h"
#include "runtime/pool/loaded_effect.h"

namespace mote::runtime {

// One playing of an effect, and all that the game has set on it. Once it is over, it can begin again as another.
class Copy : public OnHeap {
public:
    // What takes no more than setting.
    struct Controls {
        Color tint{1, 1, 1, 1};  // with the opacity
        float speed = 1;
        bool isPaused = false;
        std::optional<Vec2> target{};  // in the game's coordinates
    };

    Copy(EffectRef effect, std::size_t variant);

    // It allocates nothing, and leaves the warm-up until the copy is first needed.
    void begin(std::uint32_t id, const CopyPlace& place, int seedShift);

    const Controls& controls() const { return controls_; }
    const CopyPlace& place() const { return place_; }
    Controls& changeControls();
    CopyPlace& changePlace();
    void teleport(Vec2 position);
    void restartWith(int seedShift);
    // These three give false if the effect has no such name.
    bool setParameter(std::string_view name, const Numbers& value);
    bool setVariant(std::string_view name);
    bool fire(std::string_view trigger);
    void stop();
    void seek(float seconds);
    // Goes on from the same moment as a variant of another effect, or of the same.
    void become(EffectRef effect, std::size_t variant);

    // Adds what happened to `events`, in the simulator's coordinates.
    void step(float seconds, List<Event>& events);
    void prefetch() const { player_.prefetch(); }
    // Up to date with all that has been set.
    EffectPlayer& player();

    std::uint32_t id() const { return id_; }
    const EffectRef& effect() const { return effect_; }
    const CompiledVariant& variant() const { return effect_->variants[variant_]; }
    std::size_t particles() const { return particles_; }
    float time() const { return isStarted_ ? static_cast<float>(player_.frame() + skippedFrames_) / kStepsASecond : 0; }
    bool isEndless() const;
    bool isSpent() const { return isStarted_ && player_.isSpent(); }

private:
    void applySettings();
    void playTo(int frame);
    // Makes it an unstarted one that begins that much later in its life.
    void skip(int frames);

    EffectRef effect_;
    std::size_t variant_;
    std::size_t particles_;
    EffectPlayer player_;
    List<std::optional<Numbers>> parameters_;  // those that the game has set

    std::uint32_t id_ = 0;
    Controls controls_;
    CopyPlace place_;
    CopyClock clock_;
    std::optional<int> stopFrame_;
    int skippedFrames_ = 0;  // of its life, which the player has not played
    bool isStarted_ = false;
    bool hasNewSettings_ = true;  // that the player does not have yet
};

}  // namespace mote::runtime
