#include "editor/state/tab.h"

#include "core/analysis/survey.h"
#include "core/base/job_queue.h"
#include "core/base/limits.h"
#include "core/model/engine_profile.h"
#include "core/model/property.h"
#include "core/model/timing.h"
#include "core/transform/nearest_plain.h"

namespace mote {
namespace {

constexpr float kUsualTimeline = 10;  // s

Rect joined(const Rect& a, const Rect& b) { return a.including(b.min).including(b.max); }

// About all that `bounds` passes over, as the game turns and scales it about `anchor`, and moves it.
Rect sweptBy(const GameScenario& scenario, const Rect& bounds, Vec2 anchor) {
    const float scale = std::max(1.f, scenario.scale);
    Rect swept = joined(bounds, {anchor + (bounds.min - anchor) * scale, anchor + (bounds.max - anchor) * scale});
    if (scenario.turnDeg != 0) {
        const float reach =
            std::max({anchor.x - swept.min.x, swept.max.x - anchor.x, anchor.y - swept.min.y, swept.max.y - anchor.y});
        swept = {anchor - Vec2{reach, reach}, anchor + Vec2{reach, reach}};
    }
    return {swept.min - Vec2{scenario.travel, 0}, swept.max + Vec2{scenario.travel, 0}};
}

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
    framed_ = framing();
    // Snow takes seconds to fill the sky.
    if (isEndless(effect)) playback.seek(playback.frameAt(seen.bestTime));
}

void Tab::advance(float seconds, const CheckContext& context) {
    if (view.isFitted() && framed_ != framing()) fitView();
    follow();
    playback.advance(seconds);
    measure();
    check(context);
}

void Tab::check(const CheckContext& context) {
    if (std::optional<Found> found = checking_.take()) found_ = std::move(*found);
    Checked wanted{document.effect(), context, beside ? std::optional(beside->engine) : std::nullopt};
    wanted.effect.target = engine();
    if (wanted == checked_) return;
    checked_ = wanted;
    checking_.request([wanted](StopToken stop) {
        Found found{checkEffect(wanted.effect, wanted.context, stop)};
        if (!wanted.other) return found;
        noteSideEffects(found.own, wanted.effect, wanted.context, *wanted.other);
        Effect there = wanted.effect;
        there.target = *wanted.other;
        found.beside = checkEffect(there, wanted.context, stop);
        std::erase_if(found.beside, [&](const Problem& problem) {
            return problem.severity == Severity::Note ||
                   std::ranges::count(found.own, problem.message, &Problem::message) > 0;
        });
        noteSideEffects(found.beside, there, wanted.context, wanted.effect.target);
        return found;
    });
}

void Tab::measure() {
    if (std::optional<Cost> cost = measuring_.take()) cost_ = std::move(*cost);
    Measured wanted{played(), playback.frameAt(timelineLength()), playback.fps()};
    if (wanted == measured_) return;
    measured_ = wanted;
    measuring_.request(
        [wanted](StopToken stop) { return measureCost(wanted.effect, wanted.frames, wanted.fps, stop); });
}

void Tab::follow() {
    std::vector<Instance> instances;
    const Preview own{engine(), fps};
    addCopies(instances, played(), own, 0);
    if (isSplit()) addCopies(instances, playedBeside(), beside.value_or(own), 1);
    playback.follow(std::move(instances));
}

bool Tab::showsExportBeside() const {
    return beside && !comparesSaved && profileOf(beside->engine).playsPlists() && !isPlain(document.effect());
}

Effect Tab::playedBeside() {
    Effect effect = comparesSaved ? document.saved() : played();
    if (beside) effect.target = beside->engine;
    if (!showsExportBeside()) return effect;
    if (exported_.first != effect) exported_ = {effect, nearestPlain(effect)};
    return exported_.second;
}

void Tab::addCopies(std::vector<Instance>& instances, Effect effect, Preview preview, int side) const {
    effect.target = preview.engine;
    effect.scene = {};
    double particles = 1;
    for (const Layer& layer : effect.layers) particles += std::max(0, layer.particles.maxParticles);
    for (int copy = 0; copy < copies && copy * particles < limits::kParticles; ++copy) {
        instances.push_back({.effect = effect,
                             .options = {.fps = preview.fps,
                                         .gpu = true,
                                         .scenario = scenario,
                                         .seedShift = seedShift() + 1009 * copy,
                                         .workers = sharedWorkers()},
                             .placement = {.parent = placeOfCopy(copy, bounds_)},
                             .side = side});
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

Tab::Framed Tab::framing() const { return {engine(), beside ? std::optional(beside->engine) : std::nullopt, scenario}; }

void Tab::fitView() {
    playback.dragTo({});
    framed_ = framing();
    Rect one = bounds_ = survey(played()).bounds;
    if (beside) one = joined(one, survey(playedBeside()).bounds);
    one = sweptBy(scenario, one, anchorOf(document.effect()));
    Rect all = one;
    for (int copy = 1; copy < copies; ++copy)
        all = joined(all, {one.min + placeOfCopy(copy, bounds_), one.max + placeOfCopy(copy, bounds_)});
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
