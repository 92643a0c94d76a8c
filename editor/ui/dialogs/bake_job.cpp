#include "editor/ui/dialogs/bake_job.h"

namespace mote {

ProgressCallback BakeJob::progressUntil(StopToken stop, float from, float to) {
    return [this, stop, from, to](float share) {
        if (stop.isStopped()) throw Cancelled();
        share_ = std::lerp(from, to, share);
    };
}

void BakeJob::want(const Effect& effect, const BakeSettings& settings, const Path& path) try {
    const bool moved = std::exchange(path_, path) != path;
    if (settings_ == settings && effect_ == effect) {
        if (moved && flipbook_) encode();
        return;
    }
    cancel();
    effect_ = effect;
    settings_ = settings;
    const SpareContext& context = context_ ? *context_ : context_.emplace();
    baking_.request([this, &context, effect, settings](StopToken stop) {
        Flipbook baked{planBake(effect, settings, progressUntil(stop, 0, 0.1f))};
        context.use([&] { baked = bake(baked.plan, progressUntil(stop, 0.1f, 0.8f)); });
        return baked;
    });
} catch (const Error& error) {
    problem_ = error.what();
}

void BakeJob::cancel() {
    baking_.cancel();
    encoding_.cancel();
    effect_ = {};
    settings_.reset();
    flipbook_ = {};
    files_.reset();
    problem_.clear();
    share_ = 0;
}

void BakeJob::encode() {
    files_.reset();
    problem_.clear();
    encoding_.request([this, flipbook = flipbook_, path = path_](StopToken stop) {
        return filesOf(*flipbook, path, progressUntil(stop, 0.8f, 1));
    });
}

void BakeJob::advance() try {
    if (std::optional<BakedFiles> files = encoding_.take()) files_ = std::move(files);
    if (std::optional<Flipbook> baked = baking_.take()) {
        flipbook_ = Shared(std::move(*baked));
        encode();
    }
} catch (const Error& error) {
    problem_ = error.what();
}

}  // namespace mote
