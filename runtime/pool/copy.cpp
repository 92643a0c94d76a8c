#include "runtime/pool/copy.h"

namespace mote::runtime {
namespace {

constexpr float kLongestFrame = 0.25f;  // s
constexpr float kLongestSeek = 600;     // s
constexpr int kLongestReplay = 3600;    // frames

}  // namespace

Copy::Copy(EffectRef effect, std::size_t variant)
    : effect_(std::move(effect)),
      variant_(variant),
      particles_(particlesOf(*effect_)),
      player_(EffectPlayer::unstarted(this->variant().program, {.waitsForTriggers = true})),
      parameters_(effect_->parameters.size()) {}

void Copy::begin(std::uint32_t id, const CopyPlace& place, int seedShift) {
    id_ = id;
    controls_ = {};
    place_ = place;
    std::ranges::fill(parameters_, std::nullopt);
    restartWith(seedShift);
}

void Copy::restartWith(int seedShift) {
    player_.reset(seedShift);
    clock_ = {};
    stopFrame_.reset();
    skippedFrames_ = 0;
    isStarted_ = false;
    hasNewSettings_ = true;
}

Copy::Controls& Copy::changeControls() {
    hasNewSettings_ = true;
    return controls_;
}

CopyPlace& Copy::changePlace() {
    hasNewSettings_ = true;
    return place_;
}

void Copy::applySettings() {
    player_.place(place_.placement(player_.program().anchor));
    if (controls_.target) player_.setTarget(place_.inSimulation(*controls_.target));
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        if (const std::optional<Numbers>& value = parameters_[i]) player_.setParameter(i, *value);
    }
}

EffectPlayer& Copy::player() {
    if (std::exchange(hasNewSettings_, false)) applySettings();
    if (!std::exchange(isStarted_, true)) {
        player_.mute(true);
        player_.restart();
        player_.mute(false);
    }
    return player_;
}

void Copy::teleport(Vec2 position) {
    changePlace().move(position);
    player_.forgetPlace();
}

bool Copy::setParameter(std::string_view name, const Numbers& value) {
    const std::optional<std::size_t> index = indexOf(effect_->parameters, name);
    if (index) parameters_[*index] = value;
    hasNewSettings_ = true;
    return index.has_value();
}

bool Copy::setVariant(std::string_view name) {
    const std::optional<std::size_t> index = effect_->variantNamed(name, variant_ / effect_->variantsALevel());
    if (index && index != variant_) become(effect_, *index);
    return index.has_value();
}

bool Copy::fire(std::string_view trigger) {
    const std::optional<std::size_t> index = indexOf(effect_->triggers, trigger);
    if (index) player_.fire(triggerKey(*index));
    return index.has_value();
}

void Copy::stop() {
    if (!stopFrame_) stopFrame_ = player().frame();
    player_.stopEmitting();
}

void Copy::playTo(int frame) {
    EffectPlayer& started = player();
    started.mute(true);
    if (stopFrame_ && *stopFrame_ >= started.frame()) {
        started.seek(*stopFrame_);
        started.stopEmitting();
    }
    started.seek(frame);
    started.mute(false);
}

void Copy::skip(int frames) {
    List<Firing> firings(player_.firings().begin(), player_.firings().end());
    for (Firing& firing : firings) firing.frame = std::max(0, firing.frame - frames);
    player_.setFirings(firings);
    if (stopFrame_) stopFrame_ = std::max(0, *stopFrame_ - frames);
    skippedFrames_ += frames;
    isStarted_ = false;
}

bool Copy::isEndless() const {
    const bool waits = player_.firings().size() < variant().program->phases.size();
    return effect_->isEndless && !stopFrame_ && (effect_->seconds == 0 || waits);
}

void Copy::seek(float seconds) {
    const auto frame = static_cast<int>(std::lround(std::clamp(seconds, 0.f, kLongestSeek) * kStepsASecond));
    if (frame < player_.frame() || skippedFrames_ > 0) {
        skip(-skippedFrames_);
        List<Firing> firings(player_.firings().begin(), player_.firings().end());
        std::erase_if(firings, [&](const Firing& firing) { return firing.frame > frame; });
        player_.setFirings(firings);
        if (stopFrame_ > frame) stopFrame_.reset();
    }
    clock_ = {};
    playTo(frame);
}

void Copy::become(EffectRef effect, std::size_t variant) {
    List<std::optional<Numbers>> parameters(effect->parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (const auto known = indexOf(effect_->parameters, effect->parameters[i])) parameters[i] = parameters_[*known];
    }
    List<Firing> firings;
    for (const Firing& firing : player_.firings()) {
        if (const auto known = indexOf(effect->triggers, effect_->triggers[triggerIndex(firing.trigger)]))
            firings.push_back({triggerKey(*known), firing.frame});
    }
    effect_ = std::move(effect);
    variant_ = variant;
    particles_ = particlesOf(*effect_);
    parameters_ = std::move(parameters);
    hasNewSettings_ = true;
    const bool carriesOn = player_.adopt(this->variant().program) && !stopFrame_;
    player_.setFirings(firings);
    if (carriesOn || !isStarted_) return;

    // It is played again up to now. Of one that has run for long, the last minute must do.
    const int frame = player_.frame();
    const int skipped = effect_->isEndless ? std::max(0, frame - kLongestReplay) : 0;
    skip(skipped);
    playTo(frame - skipped);
}

void Copy::step(float seconds, List<Event>& events) {
    EffectPlayer& started = player();
    if (controls_.isPaused || !(seconds * controls_.speed > 0)) return;
    const auto [steps, share] = clock_.advance(std::min(seconds, kLongestFrame), controls_.speed);
    for (int left = steps; left > 0; --left) {
        left == 1 && share < 1 ? started.remember() : started.showShare(1);
        started.step();
    }
    started.showShare(share);
    started.takeEvents(events);
}

}  // namespace mote::runtime
