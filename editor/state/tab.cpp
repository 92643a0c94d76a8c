#include "editor/state/tab.h"

#include "core/model/limits.h"
#include "core/model/timing.h"
#include "core/sim/survey.h"

namespace mote {
namespace {

constexpr float kUsualTimeline = 10;  // s

// In a sunflower's pattern, which fills a disc evenly at any count.
Vec2 placeOfCopy(int copy, const Rect& bounds) {
    constexpr float kGoldenAngle = 2.39996323f;
    const auto index = static_cast<float>(copy);
    const float reach = 0.45f * std::sqrt(index);
    return {std::cos(index * kGoldenAngle) * reach * bounds.size().x,
            std::sin(index * kGoldenAngle) * reach * bounds.size().y};
}

}  // namespace

Tab::Tab(Document opened, const Path& autosaveFolder)
    : document(std::move(opened)), playback(document.effect()), autosave(autosaveFolder) {
    const Effect& effect = document.effect();
    const Survey seen = survey(effect);
    view.fit(bounds_ = seen.bounds);
    // Snow takes seconds to fill the sky.
    if (isEndless(effect)) playback.seek(playback.frameAt(seen.bestTime));
}

void Tab::advance(float seconds) {
    follow();
    playback.advance(seconds);

    if (std::optional<Cost> cost = measuring_.take()) cost_ = std::move(*cost);
    Measured wanted{played(), playback.frameAt(timelineLength()), playback.fps()};
    if (wanted == measured_) return;
    measured_ = wanted;
    measuring_.request(
        [wanted](const std::stop_token& stop) { return measureCost(wanted.effect, wanted.frames, wanted.fps, stop); });
}

void Tab::follow() {
    std::vector<Take> takes;
    addCopies(takes, played(), 0);
    if (comparesSaved) addCopies(takes, document.saved(), 1);
    playback.follow(std::move(takes));
}

void Tab::addCopies(std::vector<Take>& takes, const Effect& effect, int side) const {
    double particles = 1;
    for (const Layer& layer : effect.layers) particles += std::max(0, layer.particles.maxParticles);
    for (int copy = 0; copy < copies && copy * particles < limits::kParticles; ++copy) {
        Take& take = takes.emplace_back(
            Take{.effect = effect, .placement = {.parent = placeOfCopy(copy, bounds_)}, .side = side});
        take.effect.scene = {};
        for (Layer& layer : take.effect.layers) layer.seed = shiftedSeed(layer.seed, seedShift() + 1009 * copy);
    }
}

bool Tab::isDisposable() const { return browsing && !document.isModified() && document.history().size() == 1; }

Effect Tab::played() const {
    Effect effect = document.effect();
    if (soloLayer && findLayer(effect, *soloLayer) != nullptr) {
        for (Layer& layer : effect.layers) layer.visible = layer.id == *soloLayer;
    }
    return effect;
}

void Tab::fitView() {
    playback.dragTo({});
    Rect all = bounds_ = survey(played()).bounds;
    for (int copy = 1; copy < copies; ++copy)
        all =
            all.including(bounds_.min + placeOfCopy(copy, bounds_)).including(bounds_.max + placeOfCopy(copy, bounds_));
    view.fit(all);
}

float Tab::timelineLength() const {
    if (chosenLength > 0) return chosenLength;
    const float length = lengthOf(document.effect());
    if (std::isinf(length)) return kUsualTimeline;
    // In coarse steps, so that the ruler seldom moves under an edit.
    const float step = length < 3 ? 0.5f : 2;
    return std::min(60.f, step * std::floor(length * 1.1f / step + 1));
}

}  // namespace mote
