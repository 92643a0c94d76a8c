#include <algorithm>
#include <atomic>
#include <cmath>

#include "core/platform/platform.h"
#include "core/sim/effect_player.h"
#include "core/sim/step_accumulator.h"
#include "runtime/effect_data.h"
#include "runtime/vertices.h"

namespace mote::game {
namespace {

bool isFinite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

}  // namespace

struct Pool::State {
    struct Playing {
        Copy copy;
        std::shared_ptr<const Effect::Data> data;
        Point start;
        EffectPlayer player;
        bool endless;
        DrawList list{};
    };

    Playing* find(Copy copy) {
        const auto found = std::ranges::find(playing, copy, &Playing::copy);
        return found == playing.end() ? nullptr : &*found;
    }

    std::size_t used() const {
        std::size_t sum = 0;
        for (const Playing& each : playing) sum += each.data->particles;
        return sum;
    }

    // Its effect stays until the next step, for the batches and the collisions that name it.
    template <class Test>
    void removeIf(Test test) {
        for (const Playing& each : playing) {
            if (test(each)) retired.push_back(each.data);
        }
        std::erase_if(playing, test);
    }

    void makeRoom(std::size_t particles) {
        if (used() + particles > room) removeIf([](const Playing& each) { return each.player.isSpent(); });
        while (used() + particles > room) {
            const Copy victim = std::ranges::min_element(playing, {}, &Playing::endless)->copy;
            removeIf([&](const Playing& each) { return each.copy == victim; });
        }
    }

    void takeStep() {
        for (Playing& each : playing) {
            each.player.step();
            taken.clear();
            each.player.takeEvents(taken);
            for (const mote::Event& event : taken) {
                const Layer* layer = findLayer(each.data->effect, event.layerId);
                const std::string_view name = layer ? layer->name : std::string_view();
                if (event.kind == mote::Event::Kind::Collision) {
                    collisions.push_back({each.copy, name, {event.at.x, event.at.y}, event.speed});
                } else {
                    events.push_back({each.copy, event.nameIn(*each.data->program), name, {event.at.x, event.at.y}});
                }
            }
        }
    }

    std::size_t room;
    std::vector<Playing> playing{};  // the oldest first
    std::vector<std::shared_ptr<const Effect::Data>> retired{};
    std::uint64_t played = 0;
    StepAccumulator due{};
    std::vector<mote::Event> taken{};
    std::vector<Event> events{};
    std::vector<Collision> collisions{};
    std::vector<Vertex> vertices{};
    std::vector<std::size_t> ends{};  // of each batch's vertices
    std::vector<Batch> batches{};
};

Pool::Pool(std::size_t particles) : state_(std::make_unique<State>(State{particles})) {
    useColumnAllocator(platform::allocateZeroed);
}
Pool::Pool(Pool&&) noexcept = default;
Pool& Pool::operator=(Pool&&) noexcept = default;
Pool::~Pool() = default;

Copy Pool::play(const Effect& effect, Point at) {
    // Across pools, so that none answers to another's copy.
    static std::atomic<std::uint64_t> lastCopy = 0;
    if (effect.particles() > state_->room || !isFinite(at)) return Copy::None;
    state_->makeRoom(effect.particles());
    const Effect::Data& data = *effect.data_;
    const PlayOptions options{.waitsForTriggers = true,
                              .seedShift = static_cast<int>(state_->played++ % 1'000'000 * 1009)};
    const Placement placement{.parent = Vec2{at.x, at.y} - data.program->anchor};
    const Copy copy{++lastCopy};
    state_->playing.push_back({copy, effect.data_, at, EffectPlayer(data.program, options, placement), data.endless});
    state_->playing.back().player.takeEvents(state_->taken);  // those of a warm-up are never heard
    return copy;
}

void Pool::move(Copy copy, Point to) {
    State::Playing* found = state_->find(copy);
    if (!found || !isFinite(to)) return;
    found->player.place(
        {.offset = {to.x - found->start.x, to.y - found->start.y}, .parent = found->player.placement().parent});
}

void Pool::fire(Copy copy, std::string_view trigger) {
    if (State::Playing* found = state_->find(copy)) found->player.fire(trigger);
}

void Pool::setTarget(Copy copy, Point target) {
    State::Playing* found = state_->find(copy);
    if (found && isFinite(target)) found->player.setTarget(Vec2{target.x, target.y});
}

bool Pool::setParameter(Copy copy, std::string_view name, float first, float second, float third) {
    State::Playing* found = state_->find(copy);
    if (!found || !std::isfinite(first + second + third)) return false;
    const std::vector<EffectParameter>& parameters = found->data->effect.direction.parameters;
    const EffectParameter* parameter = findNamed(parameters, name);
    if (parameter)
        found->player.setParameter(static_cast<std::size_t>(parameter - parameters.data()), {first, second, third, 1});
    return parameter != nullptr;
}

void Pool::stop(Copy copy) {
    State::Playing* found = state_->find(copy);
    if (!found) return;
    found->player.stopEmitting();
    found->endless = false;
}

void Pool::clear(Copy copy) {
    state_->removeIf([&](const State::Playing& each) { return each.copy == copy; });
}

void Pool::clear() {
    state_->removeIf([](const State::Playing&) { return true; });
}

void Pool::step(float seconds) {
    constexpr float kStep = 1.f / 60;
    state_->collisions.clear();
    state_->events.clear();
    state_->retired.clear();
    std::erase_if(state_->playing, [](const State::Playing& each) { return each.player.isSpent(); });
    if (seconds > 0) state_->due.add(std::min(seconds, 0.25f));
    while (state_->due.take(kStep)) state_->takeStep();
}

std::span<const Batch> Pool::draw() {
    State& state = *state_;
    state.vertices.clear();
    state.ends.clear();
    state.batches.clear();
    for (State::Playing& each : state.playing) {
        each.player.draw(each.list);
        for (const mote::Batch& batch : each.list.batches) {
            if (batch.count == 0) continue;
            addVertices(batch, state.vertices);
            state.ends.push_back(state.vertices.size());
            state.batches.push_back({each.copy,
                                     findLayer(each.data->effect, batch.layerId)->name,
                                     each.data->textures[each.data->textureOf.at(batch.layerId)],
                                     batch.blend.source,
                                     batch.blend.destination,
                                     batch.style.pixelArt,
                                     {}});
        }
    }
    for (std::size_t i = 0, first = 0; i < state.batches.size(); first = state.ends[i++])
        state.batches[i].vertices = std::span(state.vertices).subspan(first, state.ends[i] - first);
    return state.batches;
}

std::span<const Collision> Pool::collisions() const { return state_->collisions; }

std::span<const Event> Pool::events() const { return state_->events; }

bool Pool::isPlaying(Copy copy) const {
    const State::Playing* found = state_->find(copy);
    return found != nullptr && !found->player.isSpent();
}

std::size_t Pool::liveParticles() const {
    std::size_t sum = 0;
    for (const State::Playing& each : state_->playing) sum += each.player.count();
    return sum;
}

}  // namespace mote::game
