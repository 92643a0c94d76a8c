#include "editor/ui/dialogs/bake_job.h"

namespace mote {

ProgressCallback BakeJob::progressUntil(StopToken stop) {
    return [this, stop](float share) {
        if (stop.isStopped()) throw Cancelled();
        stageShare_ = share;
    };
}

void BakeJob::want(const Effect& effect, const BakeSettings& settings, const Path& path) {
    const bool moved = std::exchange(path_, path) != path;
    if (settings_ == settings && effect_ == effect) {
        if (moved && flipbook_) encode();
        return;
    }
    effect_ = effect;
    settings_ = settings;
    encoding_.cancel();
    baker_.reset();
    flipbook_ = {};
    files_.reset();
    problem_.clear();
    planning_.request(
        [this, effect, settings](StopToken stop) { return planBake(effect, settings, progressUntil(stop)); });
}

void BakeJob::encode() {
    files_.reset();
    problem_.clear();
    stageShare_ = 0;
    encoding_.request([this, flipbook = flipbook_, path = path_](StopToken stop) {
        return filesOf(*flipbook, path, progressUntil(stop));
    });
}

void BakeJob::advance() try {
    using Clock = std::chrono::steady_clock;
    if (std::optional<BakePlan> plan = planning_.take()) baker_.emplace(std::move(*plan));
    if (std::optional<BakedFiles> files = encoding_.take()) files_ = std::move(files);
    if (!baker_) return;
    for (const auto until = Clock::now() + std::chrono::milliseconds(40); !baker_->isDone() && Clock::now() < until;)
        baker_->bakeFrame();
    if (!baker_->isDone()) return;
    flipbook_ = Shared(baker_->flipbook());
    baker_.reset();
    encode();
} catch (const Error& error) {
    baker_.reset();
    problem_ = error.what();
}

float BakeJob::share() const {
    if (baker_) return 0.1f + 0.7f * baker_->share();
    return flipbook_ ? 0.8f + 0.2f * stageShare_ : 0.1f * stageShare_;
}

}  // namespace mote
