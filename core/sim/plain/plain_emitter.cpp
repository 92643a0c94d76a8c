#include "core/sim/plain/plain_emitter.h"

#include <hwy/cache_control.h>

#include "core/base/hash.h"
#include "core/sim/removal.h"

namespace mote {

PlainEmitter::PlainEmitter(const LayerProgram& layer, int seedShift, std::optional<std::uint32_t> firstStepSeed,
                           float stepLength)
    : Emitter(layer, seedShift), firstStepSeed_(firstStepSeed), byteColors_(stepLength) {
    reservePool(program().maxParticles);
}

void PlainEmitter::reservePool(std::size_t capacity) {
    particles_.count = std::min(particles_.count, capacity);
    particles_.columns.reserve(column::Count, capacity, particles_.count);
    dead_.resize(capacity);
}

void PlainEmitter::restart() {
    particles_.count = 0;
    pending_ = {};
    skipped_ = {};
    clock_ = {};
    byteColors_.restart();
    steps_ = born_ = 0;
}

void PlainEmitter::step(const Step& step) {
    finishStep();
    const Births births = takeBirths(step);
    if (step.visibility == Step::Visibility::Now && births.count > 0) {
        spawn(particles_, program(), births);
        turnBirths(particles_, program(), births.count, step.node.birthTurnDeg);
        byteColors_.apply(particles_, particles_.count - births.count, program().colorSteps);
    }
    const bool bendsRamps =
        program().colorSteps != ColorSteps::Exact && byteColors_.noteStep(step.dt, program().longestLife);
    if (step.visibility == Step::Visibility::Now) {
        pending_ = {ageAndRemove(step.dt, column::Count), step.dt};
        if (bendsRamps) recolor(program());
        return;
    }
    if (births.count > 0)
        spawnLifetimes(particles_, program(), births, static_cast<std::uint32_t>(skipped_.lengths.size()));
    const bool shows = step.visibility == Step::Visibility::AfterSeek;
    if (shows) skipped_.add(step.dt, births);
    const std::size_t columnCount = shows ? std::size_t{column::LifetimeCount} : 1;
    applySwaps(particles_.columns, ageAndRemove(step.dt, columnCount), columnCount);
}

void PlainEmitter::finishStep() {
    const PendingStep pending = std::exchange(pending_, {});
    if (!pending.dt) return;
    applySwaps(particles_.columns, pending.swaps, column::Count);
    move(particles_, program(), *pending.dt);
}

void PlainEmitter::recolor(const ParticleProgram& p) {
    finishStep();
    restyle(particles_, p);
    byteColors_.apply(particles_, 0, p.colorSteps);
}

void PlainEmitter::finishSeek() {
    if (skipped_.lengths.empty()) return;
    completeSpawns(particles_, program(), skipped_);
    byteColors_.apply(particles_, 0, program().colorSteps);
    const auto still = [](const List<float>& values) {
        return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
    };
    if (still(skipped_.originXs) && still(skipped_.originYs))
        particles_.sharedOrigin = {skipped_.originXs[0], skipped_.originYs[0]};
    skipped_ = {};
}

Births PlainEmitter::takeBirths(const Step& step) {
    const Births births{clock_.take(program(), step.dt, program().maxParticles - particles_.count), birthSeed(), born_,
                        step.node.origin(), step.node.aimDeg};
    born_ += static_cast<std::uint32_t>(births.count);
    ++steps_;
    if (births.count > 0) particles_.expectBirthsAt(births.origin);
    return births;
}

Swaps PlainEmitter::ageAndRemove(float dt, std::size_t columnCount) {
    const std::size_t deaths = age(particles_, dt, clock_.deadline(program(), dt), dead_.data());
    const std::size_t before = particles_.count;
    const Swaps swaps = removeDead(particles_, dead_.data(), deaths, program().removal, columnsBelow(columnCount));
    earlier().remove(before, particles_.count, {dead_.data(), deaths}, program().removal, swaps);
    return swaps;
}

std::uint32_t PlainEmitter::birthSeed() const {
    if (program().generator == Generator::Hashed) return hashedSeed(seed());
    return firstStepSeed_ ? *firstStepSeed_ + steps_ : hashPair(seed(), steps_);
}

void PlainEmitter::draw(const Node& node, Batch& batch) {
    beginBatch(layer(), node, batch);
    fill(node, batch);
    earlier().blendInto(batch);
}

// The processor finds its own way along a long column, but a short one has ended by then.
void PlainEmitter::prefetch() const {
    const std::size_t rows = std::min<std::size_t>(particles_.count, 64);
    const auto fetch = [&](std::size_t first, std::size_t end) {
        for (std::size_t c = first; c < end; ++c) {
            for (std::size_t row = 0; row < rows; row += kMaxLanes) hwy::Prefetch(particles_.columns[c] + row);
        }
    };
    fetch(column::TimeLeft, column::TimeLeft + 1);
    fetch(column::X, particles_.sharedOrigin ? column::OriginX : column::EndSize);
    fetch(column::EndSize, column::Count);
}

void PlainEmitter::fill(const Node& node, Batch& batch) {
    batch.count = particles_.count;
    batch.columns.reserve(Batch::PlainColumnCount, program().maxParticles, 0);
    fillQuads(particles_, program(), std::exchange(pending_, {}), node.worldMap(), batch);
}

bool PlainEmitter::adaptTo(const ParticleProgram& edited) {
    finishStep();
    reservePool(edited.maxParticles);
    recolor(edited);
    clock_.applyEdit(program(), edited);
    return true;
}

}  // namespace mote
