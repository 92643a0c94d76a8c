#include "core/analysis/drive.h"

#include "core/compile/compile.h"

namespace mote {
namespace {

Effect driven(Effect effect, const Drive& drive) {
    for (Layer& layer : effect.layers) {
        layer.particles.positionType = drive.positionType.value_or(layer.particles.positionType);
        if (!drive.premultiplied) continue;
        Image image = *layer.texture.imageOrStandIn();
        image.premultipliedOnLoad = *drive.premultiplied;
        layer.texture.image = Shared(std::move(image));
    }
    return effect;
}

}  // namespace

DrivenPlayer::DrivenPlayer(const Effect& effect, Drive drive)
    : drive_(std::move(drive)),
      player_(compile(driven(effect, drive_), {.reportsEvents = true}),
              {.fps = drive_.fps, .firstStepSeed = drive_.firstStepSeed, .waitsForTriggers = true}) {
    player_.setTarget(drive_.target);
    List<Event> ofWarmUp;
    player_.takeEvents(ofWarmUp);
}

void DrivenPlayer::step() {
    const float dt = drive_.stepLengths[static_cast<std::size_t>(player_.frame()) % drive_.stepLengths.size()];
    for (const Firing& firing : drive_.firings) {
        if (firing.frame == player_.frame()) player_.fire(firing.trigger);
    }
    const Placement& last = player_.placement();
    player_.place({last.offset + drive_.nodeVelocity * dt, last.parent + drive_.parentVelocity * dt,
                   drive_.nodeRotationDeg, drive_.nodeScale});
    player_.step(dt);
}

}  // namespace mote
