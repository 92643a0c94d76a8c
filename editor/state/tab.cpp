#include "editor/state/tab.h"

#include "core/analysis/survey.h"
#include "core/base/job_queue.h"
#include "core/base/limits.h"
#include "core/model/direction/keying.h"
#include "core/model/engine_profile.h"
#include "core/model/property.h"
#include "core/model/timing.h"
#include "core/transform/nearest_plain.h"
#include "core/transform/reduction.h"
#include "core/transform/variants.h"

namespace mote {
namespace {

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

// Whether there is something that an endless effect would never show again.
bool changesOnce(const Effect& effect) {
    bool once = !effect.direction.phases.empty();
    forLayersAndGroups(effect, [&](const Layer& layer) {
        const Extensions& more = layer.particles.extensions;
        once = once || (more.travel.path.exists() && more.travel.pace == Pace::Once) ||
               !std::ranges::all_of(more.tracks, &Track::repeats);
    });
    return once;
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
    view.fit(bounds_);
    fitView();
}

void Tab::advance(float seconds, const CheckContext& context) {
    if (const std::optional<Surveyed> seen = surveying_.take()) fitTo(*seen);
    // Another engine is no reason to lose sight of the backdrop.
    if (document.effect().scene.backdrop.image) framed_.engine = engine();
    if (view.isFitted() && framed_ != framing()) fitView();
    follow();
    playback.advance(seconds);
    const bool isPastEnd = playback.position() > playback.frameAt(timelineLength());
    if (playback.isPlaying() && !playback.loop && isPastEnd && changesOnce(document.effect())) playback.restart();
    analysis.measure({played(), playback.frameAt(timelineLength()), playback.fps()});
    Effect saved = document.isEdited() ? document.saved() : Effect();
    saved.target = engine();
    analysis.measureSaved({std::move(saved), 0, playback.fps()});
    analysis.check({effectForEngine(), context, preview.engineBeside()});
}

Effect Tab::effectForEngine() const {
    Effect effect = document.effect();
    effect.target = engine();
    return effect;
}

void Tab::follow() {
    std::vector<Instance> instances;
    const EngineChoice own{engine(), preview.fps};
    for (const auto& [name, place] : shownVariants()) addCopies(instances, playedAs(name), own, 0, place);
    if (preview.isSplit()) addCopies(instances, playedBeside(), preview.beside.value_or(own), 1);
    playback.follow(std::move(instances));
}

std::vector<std::pair<std::string, Vec2>> Tab::shownVariants() const {
    std::vector<std::string> names{""};
    for (const Variant& each : document.effect().direction.variants) names.push_back(each.name);
    const auto edited = std::ranges::find(names, variant() ? variant()->name : "");
    std::vector<std::pair<std::string, Vec2>> shown{{*edited, {}}};
    if (!preview.variants.all) return shown;
    // In the grid that comes nearest to a stage's proportions.
    const Vec2 cell = bounds_.size() * 1.1f;
    const auto count = static_cast<float>(names.size());
    const auto columns =
        static_cast<std::ptrdiff_t>(std::clamp(std::round(std::sqrt(count * 1.3f * cell.y / cell.x)), 1.f, count));
    const auto placeOf = [&](std::ptrdiff_t i) {
        const std::ptrdiff_t row = i / columns;
        return Vec2{static_cast<float>(i % columns) * cell.x, static_cast<float>(-row) * cell.y};
    };
    for (auto name = names.begin(); name != names.end(); ++name) {
        if (name != edited) shown.emplace_back(*name, placeOf(name - names.begin()) - placeOf(edited - names.begin()));
    }
    return shown;
}

bool Tab::showsExportBeside() const {
    return preview.beside && !preview.comparesSaved && profileOf(preview.beside->engine).playsPlists() &&
           !isPlain(document.effect());
}

Effect Tab::playedBeside() {
    Effect effect = preview.comparesSaved ? document.saved() : played();
    if (preview.beside) effect.target = preview.beside->engine;
    if (!showsExportBeside()) return effect;
    if (exported_.first != effect) exported_ = {effect, nearestPlain(effect)};
    return exported_.second;
}

void Tab::addCopies(std::vector<Instance>& instances, Effect effect, EngineChoice choice, int side, Vec2 place) const {
    effect.target = choice.engine;
    effect.scene = {};
    double particles = 1;
    for (const Layer& layer : effect.layers) particles += std::max(0, layer.particles.maxParticles);
    const auto hasRoom = [&] {
        return static_cast<double>(std::ranges::count(instances, side, &Instance::side)) * particles <
               limits::kParticles;
    };
    for (int copy = 0; copy < preview.copies && hasRoom(); ++copy) {
        instances.push_back({.effect = effect,
                             .options = {.fps = choice.fps,
                                         .gpu = true,
                                         .waitsForTriggers = true,
                                         .scenario = preview.scenario,
                                         .seedShift = seedShift() + 1009 * copy,
                                         .workers = sharedWorkers()},
                             .placement = {.parent = place + placeOfCopy(copy, bounds_)},
                             .side = side});
    }
}

std::vector<OutlineRow> Tab::listedRows() const {
    std::vector<OutlineRow> rows;
    for (const OutlineRow& row : outlineOf(document.effect())) {
        if (rows.empty() || row.depth <= rows.back().depth || !widgets.foldedGroups.contains(rows.back().id))
            rows.push_back(row);
    }
    return rows;
}

bool Tab::isDisposable() const { return browsing && !document.isModified() && document.history().size() == 1; }

Effect Tab::playedAs(std::string_view variant) const {
    if (quality() > 0 && (atQuality_.level != quality() || atQuality_.full != document.effect()))
        atQuality_ = {document.effect(), quality(), withQuality(document.effect(), quality())};
    Effect effect = withVariant(quality() > 0 ? atQuality_.reduced : document.effect(), variant);
    effect.target = engine();
    if (preview.soloLayer && findLayerOrGroup(effect, *preview.soloLayer) != nullptr) {
        for (Layer& layer : effect.layers) layer.visible = isWithin(layer, *preview.soloLayer, effect);
    }
    return effect;
}

Tab::Framed Tab::framing() const {
    return {engine(), preview.engineBeside(), preview.scenario, shownVariants().size()};
}

void Tab::fitView() {
    playback.dragTo({});
    framed_ = framing();
    const Effect own = played();
    const std::optional<Effect> beside = preview.beside ? std::optional(playedBeside()) : std::nullopt;
    const auto look = [own, beside](StopToken stop) {
        return Surveyed{survey(own, stop), beside ? std::optional(survey(*beside, stop).bounds) : std::nullopt};
    };
    if (isQuickToSurvey(own) && (!beside || isQuickToSurvey(*beside))) {
        surveying_.cancel();
        fitTo(look({}));
    } else {
        surveying_.request(look);
    }
}

void Tab::fitTo(const Surveyed& seen) {
    // Snow takes seconds to fill the sky.
    if (std::exchange(isOpening_, false) && isEndless(document.effect()) && playback.isPlaying() &&
        !changesOnce(document.effect()))
        playback.seek(std::max(playback.frame(), playback.frameAt(seen.own.bestTime)));
    Rect one = bounds_ = seen.own.bounds;
    if (seen.beside) one = joined(one, *seen.beside);
    one = sweptBy(preview.scenario, one, anchorOf(document.effect()));
    Rect all = one;
    for (int copy = 1; copy < preview.copies; ++copy)
        all = joined(all, {one.min + placeOfCopy(copy, bounds_), one.max + placeOfCopy(copy, bounds_)});
    one = all;
    for (const auto& [name, place] : shownVariants()) all = joined(all, {one.min + place, one.max + place});
    view.fit(all);
}

float Tab::playhead() const {
    const int length = std::max(1, playback.frameAt(timelineLength()));
    const int position = playback.position();
    const bool comesRound =
        position > length && (playback.isPlaying() || lengthOf(document.effect()) > timelineLength());
    return static_cast<float>(comesRound ? position % length : std::min(position, length)) / playback.fps();
}

float Tab::timelineLength() const {
    if (preview.chosenLength > 0) return preview.chosenLength;
    const float directed = directedLengthOf(document.effect());
    float length = std::max(directed, lengthOf(document.effect()));
    if (std::isinf(length) && directed < kEndlessSeconds) return kEndlessSeconds;
    if (std::isinf(length)) length = directed;
    // In coarse steps, so that the ruler seldom moves under an edit.
    const float step = length < 3 ? 0.5f : 2;
    return std::min(60.f, step * std::floor(length * 1.1f / step + 1));
}

}  // namespace mote
