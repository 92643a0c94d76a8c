#include "runtime/pool/pool.h"

#include "core/platform/platform.h"
#include "runtime/game/effect_data.h"

namespace mote::game {
namespace {

[[maybe_unused]] const bool kUsesLargePages = (heap.allocate = platform::allocateZeroed) != nullptr;

std::uint32_t idOf(Copy copy) { return static_cast<std::uint32_t>(copy); }

}  // namespace

struct Pool::State {
    runtime::Pool pool;
    std::vector<Event> events{};
    std::vector<Collision> collisions{};
    std::vector<Batch> batches{};
};

Pool::Pool(std::size_t particles) : state_(std::make_unique<State>(State{{particles, false}})) {}
Pool::Pool(Pool&&) noexcept = default;
Pool& Pool::operator=(Pool&&) noexcept = default;
Pool::~Pool() = default;

Copy Pool::play(const Effect& effect, Point at) {
    const runtime::Copy* copy =
        runtime::areUsable(at.x, at.y) ? state_->pool.play(effect.data_->effect, 0, {at.x, at.y}) : nullptr;
    return copy == nullptr ? Copy::None : Copy{copy->id()};
}

void Pool::move(Copy copy, Point to) {
    if (runtime::Copy* found = state_->pool.findFor(idOf(copy), to.x, to.y)) found->changePlace().move({to.x, to.y});
}

void Pool::fire(Copy copy, std::string_view trigger) {
    if (runtime::Copy* found = state_->pool.find(idOf(copy))) found->fire(trigger);
}

void Pool::setTarget(Copy copy, Point target) {
    if (runtime::Copy* found = state_->pool.findFor(idOf(copy), target.x, target.y))
        found->changeControls().target = {target.x, target.y};
}

bool Pool::setParameter(Copy copy, std::string_view name, float first, float second, float third) {
    runtime::Copy* found = state_->pool.findFor(idOf(copy), first, second, third);
    return found != nullptr && found->setParameter(name, {first, second, third, 1});
}

void Pool::stop(Copy copy) {
    if (runtime::Copy* found = state_->pool.find(idOf(copy))) found->stop();
}

void Pool::clear(Copy copy) { state_->pool.clear(idOf(copy)); }

void Pool::clear() { state_->pool.clear(); }

void Pool::step(float seconds) {
    State& state = *state_;
    state.collisions.clear();
    state.events.clear();
    state.pool.step(seconds);
    for (const MoteEvent& event : state.pool.events()) {
        const Copy copy{event.copy};
        const Point at{event.x, event.y};
        if (event.kind == MOTE_COLLISION) state.collisions.push_back({copy, event.name, at, event.speed});
        if (event.kind == MOTE_ARRIVAL) state.events.push_back({copy, "arrive", event.name, at});
        if (event.kind == MOTE_MARKER) state.events.push_back({copy, event.name, {}, at});
    }
}

std::span<const Batch> Pool::draw() {
    static_assert(sizeof(Vertex) == sizeof(MoteVertex) && offsetof(Vertex, red) == offsetof(MoteVertex, red));
    State& state = *state_;
    state.batches.clear();
    for (const runtime::Pool::Part& part : state.pool.draw()) {
        const auto& effect = static_cast<const GameEffect&>(*part.copy->effect());
        const Skin& skin = part.copy->variant().skins[part.layer];
        const auto* vertices = reinterpret_cast<const Vertex*>(state.pool.vertices());
        state.batches.push_back({Copy{part.copy->id()},
                                 effect.layers[part.layer],
                                 effect.textures[effect.textureOf[part.layer]],
                                 skin.blend.source,
                                 skin.blend.destination,
                                 skin.isNearest,
                                 {vertices + 4 * part.firstQuad, 4 * part.quadCount}});
    }
    return state.batches;
}

std::span<const Collision> Pool::collisions() const { return state_->collisions; }

std::span<const Event> Pool::events() const { return state_->events; }

bool Pool::isPlaying(Copy copy) const {
    const runtime::Copy* found = state_->pool.find(idOf(copy));
    return found != nullptr && !found->isSpent();
}

std::size_t Pool::liveParticles() const { return state_->pool.liveParticles(); }

}  // namespace mote::game
