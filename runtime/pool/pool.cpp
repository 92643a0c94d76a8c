#include "runtime/pool/pool.h"

#include "runtime/pool/vertices.h"

namespace mote::runtime {
namespace {

// Across pools, so that none answers to another's copy.
std::uint32_t nextId() {
    static constinit std::atomic<std::uint32_t> last = 0;
    const std::uint32_t id = ++last;
    return id != 0 ? id : ++last;
}

std::size_t particlesIn(const List<std::unique_ptr<Copy>>& copies) {
    std::size_t sum = 0;
    for (const std::unique_ptr<Copy>& copy : copies) sum += copy->particles();
    return sum;
}

MoteEvent endOf(const Copy& copy) {
    const Vec2 at = copy.place().position();
    return {copy.id(), MOTE_FINISHED, "", at.x, at.y, 0};
}

MoteEvent inGame(const Event& event, const Copy& copy) {
    const Vec2 at = copy.place().view() * event.at;
    const LoadedEffect& effect = *copy.effect();
    if (event.kind == Event::Kind::Marker)
        return {copy.id(), MOTE_MARKER, effect.markers[event.marker].c_str(), at.x, at.y, 0};
    const List<LayerProgram>& layers = copy.variant().program->layers;
    const auto layer = std::ranges::find(layers, event.layerId, &LayerProgram::id) - layers.begin();
    return {copy.id(),
            event.kind == Event::Kind::Arrival ? MOTE_ARRIVAL : MOTE_COLLISION,
            effect.layers[static_cast<std::size_t>(layer)].c_str(),
            at.x,
            at.y,
            event.speed};
}

}  // namespace

template <class Test>
void Pool::endIf(Test test) {
    for (std::unique_ptr<Copy>& copy : playing_) {
        if (test(*copy)) spares_.push_back(std::move(copy));
    }
    std::erase(playing_, nullptr);
}

void Pool::endReleased() {
    endIf([](const Copy& copy) { return copy.effect()->isReleased.load(std::memory_order_relaxed); });
}

void Pool::makeRoom(std::size_t particles) {
    endReleased();
    for (std::size_t used = particlesIn(playing_); used + particles > room_;) {
        auto oldest = std::ranges::find_if(playing_, [&](const auto& copy) { return copy->particles() > room_; });
        if (oldest == playing_.end()) oldest = std::ranges::find_if_not(playing_, &Copy::isEndless);
        if (oldest == playing_.end()) oldest = playing_.begin();
        used -= (*oldest)->particles();
        displaced_.push_back(endOf(**oldest));
        spares_.push_back(std::move(*oldest));
        playing_.erase(oldest);
    }
}

// So that memory stays in proportion to the pool, however many effects pass through it.
void Pool::trimSpares() {
    std::size_t kept = particlesIn(spares_);
    for (std::unique_ptr<Copy>& spare : spares_) {
        if (kept <= room_ && !spare->effect()->isDropped.load(std::memory_order_relaxed)) continue;
        kept -= spare->particles();
        spare.reset();
    }
    std::erase(spares_, nullptr);
}

void Pool::reserve(const EffectRef& effect, std::size_t variant, std::size_t copies) {
    const CompiledVariant& wanted = effect->variants[variant];
    copies = std::min(copies, room_ / std::max<std::size_t>(1, particlesOf(*effect)));
    auto held = static_cast<std::size_t>(
        std::ranges::count_if(spares_, [&](const auto& spare) { return &spare->variant() == &wanted; }));
    for (; held < copies; ++held) spares_.push_back(std::make_unique<Copy>(effect, variant));
    // Any of them may move to the other list, or be displaced.
    if (const std::size_t all = playing_.size() + spares_.size(); all > playing_.capacity()) {
        playing_.reserve(2 * all);
        spares_.reserve(2 * all);
        displaced_.reserve(2 * all);
    }
}

Copy* Pool::play(const EffectRef& effect, std::size_t variant, Vec2 at) {
    const CompiledVariant& wanted = effect->variants[variant];
    const std::size_t particles = particlesOf(*effect);
    if (particles > room_) return nullptr;
    makeRoom(particles);
    auto spare =
        std::find_if(spares_.rbegin(), spares_.rend(), [&](const auto& each) { return &each->variant() == &wanted; });
    if (spare == spares_.rend()) {
        reserve(effect, variant, 1);
        spare = spares_.rbegin();
    }
    Copy& copy = *playing_.emplace_back(std::move(*spare));
    spares_.erase(std::next(spare).base());
    copy.begin(nextId(), {at, yIsDown_}, static_cast<int>(played_++ % 1'000'000 * 1009));
    return &copy;
}

Copy* Pool::find(std::uint32_t id) {
    if (playing_.empty()) return nullptr;
    // Counted from the oldest, ids rise even where they wrap.
    const std::uint32_t oldest = playing_.front()->id();
    const auto found =
        std::ranges::lower_bound(playing_, id - oldest, {}, [&](const auto& copy) { return copy->id() - oldest; });
    const bool isThere = found != playing_.end() && (*found)->id() == id && !(*found)->effect()->isReleased;
    return isThere ? found->get() : nullptr;
}

void Pool::clear(std::uint32_t id) {
    endIf([&](const Copy& copy) { return copy.id() == id; });
}

void Pool::clear() {
    endIf([](const Copy&) { return true; });
}

void Pool::swap(const LoadedEffect& effect, const EffectRef& newer) {
    endReleased();
    for (const std::unique_ptr<Copy>& copy : playing_) {
        if (copy->effect().get() != &effect) continue;
        if (replaced_.empty() || replaced_.back() != copy->effect()) replaced_.push_back(copy->effect());
        copy->become(newer, newer->variantNamed(copy->variant().name, quality_)
                                .value_or(newer->variantNamed("", quality_).value_or(0)));
    }
    makeRoom(0);
}

void Pool::setQuality(std::size_t level) {
    if (std::exchange(quality_, level) == level) return;
    for (const std::unique_ptr<Copy>& copy : playing_) {
        const std::size_t variant = copy->effect()->variantNamed(copy->variant().name, level).value_or(0);
        if (&copy->effect()->variants[variant] != &copy->variant()) copy->become(copy->effect(), variant);
    }
}

void Pool::step(float seconds) {
    endReleased();
    trimSpares();
    replaced_.clear();
    events_ = displaced_;
    displaced_.clear();
    endIf([&](Copy& copy) {
        happened_.clear();
        copy.step(seconds, happened_);
        for (const Event& event : happened_) events_.push_back(inGame(event, copy));
        // A paused one may yet be taken back in time.
        const bool ends = !copy.controls().isPaused && copy.isSpent();
        if (ends) events_.push_back(endOf(copy));
        return ends;
    });
}

std::span<const Pool::Part> Pool::draw() {
    endReleased();
    parts_.clear();
    std::size_t quads = 0;
    for (std::size_t next = 1; const std::unique_ptr<Copy>& copy : playing_) {
        if (next < playing_.size()) playing_[next++]->prefetch();
        EffectPlayer& player = copy->player();
        const Color& tint = copy->controls().tint;
        for (std::size_t layer = 0; tint[3] > 0 && layer < player.program().layers.size(); ++layer) {
            if (!player.program().layers[layer].visible) continue;
            player.drawLayer(layer, batch_);
            const std::size_t count = quadsIn(batch_);
            if (count == 0) continue;
            if (const std::size_t needed = 4 * (quads + count + kMaxLanes); needed > vertices_.size())
                vertices_.resize(needed);
            writeVertices(batch_, copy->variant().skins[layer], copy->place().view(), tint, &vertices_[4 * quads]);
            parts_.push_back({copy.get(), layer, quads, count});
            quads += count;
        }
    }
    return parts_;
}

std::size_t Pool::liveParticles() {
    endReleased();
    std::size_t sum = 0;
    for (const std::unique_ptr<Copy>& copy : playing_) sum += copy->player().count();
    return sum;
}

}  // namespace mote::runtime
