#include "editor/state/tab.h"

#include "core/model/limits.h"
#include "core/model/timing.h"
#include "core/sim/survey.h"
#include "core/sim/workers.h"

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

void Tab::advance(float seconds, const Checkup& checkup) {
    follow();
    playback.advance(seconds);
    measure();
    check(checkup);
}

void Tab::check(const Checkup& checkup) {
    if (std::optional<Problems> found = checking_.take()) problems_ = std::move(*found);
    Checked wanted{document.effect(), checkup, beside ? std::optional(beside->engine) : std::nullopt};
    wanted.effect.target = engine();
    if (wanted == checked_) return;
    checked_ = wanted;
    checking_.request([wanted](const std::stop_token& stop) {
        Problems found = checkEffect(wanted.effect, wanted.checkup, stop);
        if (wanted.other) noteHarm(found, wanted.effect, wanted.checkup, *wanted.other);
        return found;
    });
}

void Tab::measure() {
    if (std::optional<Cost> cost = measuring_.take()) cost_ = std::move(*cost);
    Measured wanted{played(), playback.frameAt(timelineLength()), playback.fps()};
    if (wanted == measured_) return;
    measured_ = wanted;
    measuring_.request(
        [wanted](const std::stop_token& stop) { return measureCost(wanted.effect, wanted.frames, wanted.fps, stop); });
}

void Tab::follow() {
    std::vector<Take> takes;
    const Preview own{engine(), fps};
    addCopies(takes, played(), own, 0);
    if (isSplit()) addCopies(takes, comparesSaved ? document.saved() : played(), beside.value_or(own), 1);
    playback.follow(std::move(takes));
}

void Tab::addCopies(std::vector<Take>& takes, Effect effect, Preview preview, int side) const {
    effect.target = preview.engine;
    double particles = 1;
    for (const Layer& layer : effect.layers) particles += std::max(0, layer.particles.maxParticles);
    for (int copy = 0; copy < copies && copy * particles < limits::kParticles; ++copy) {
        Take& take = takes.emplace_back(
            Take{.effect = effect,
                 .options = {.fps = preview.fps, .gpu = true, .rehearsal = rehearsal, .threads = allThreads()},
                 .placement = {.parent = placeOfCopy(copy, bounds_)},
                 .side = side});
        take.effect.scene = {};
        for (Layer& layer : take.effect.layers) layer.seed = shiftedSeed(layer.seed, seedShift() + 1009 * copy);
    }
}

bool Tab::isDisposable() const { return browsing && !document.isModified() && document.history().size() == 1; }

Effect Tab::played() const {
    Effect effect = document.effect();
    effect.target = engine();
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
    view.fit({all.min - Vec2{rehearsal.travel, 0}, all.max + Vec2{rehearsal.travel, 0}});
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
