#include "editor/state/playback.h"

#include "core/base/job_queue.h"
#include "core/compile/compile.h"

namespace mote {
namespace {

constexpr float kReplayPause = 0.35f;  // s
// A slower machine plays in slow motion, rather than falling ever further behind.
constexpr float kLongestFrame = 0.1f;
constexpr double kMostWorkAnEdit = 4 * kWorkBetweenFrames;
// While it plays, an endless effect need not come back to the very moment that it had reached.
constexpr float kCatchUp = 30;  // s

using RunningInstances = std::vector<Playback::RunningInstance>;

bool isCopy(const std::vector<Instance>& instances, std::size_t i) {
    return i > 0 && instances[i].effect == instances[i - 1].effect;
}

Work workOfAll(const std::vector<Instance>& instances) {
    Work all;
    Work one;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        if (!isCopy(instances, i)) {
            one = workOf(instances[i].effect, instances[i].options.fps);
            all.compile += one.compile;
        }
        all.warmUp += one.warmUp;
        all.seekStep += one.seekStep;
        all.frame += one.frame;
    }
    return all;
}

// Copies of an effect share theirs.
std::vector<Shared<Program>> compileAll(const std::vector<Instance>& instances) {
    std::vector<Shared<Program>> programs;
    for (std::size_t i = 0; i < instances.size(); ++i)
        programs.push_back(isCopy(instances, i) ? programs.back() : compile(instances[i].effect));
    return programs;
}

Placement dragged(Placement placement, Vec2 drag) {
    placement.offset = placement.offset + drag;
    return placement;
}

RunningInstances startPlayers(const std::vector<Instance>& instances, const GameInput& game, StopToken stop = {}) {
    const std::vector<Shared<Program>> programs = compileAll(instances);
    RunningInstances started;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const Instance& instance = instances[i];
        started.push_back(
            {instance.side, EffectPlayer(programs[i], instance.options, dragged(instance.placement, game.drag), stop)});
        started.back().player.setFirings(game.firings);
    }
    return started;
}

// Returns whether all their particles carry on.
bool applyEdits(RunningInstances& running, const std::vector<Instance>& instances, StopToken stop = {}) {
    const std::vector<Shared<Program>> programs = compileAll(instances);
    for (std::size_t i = 0; i < running.size(); ++i) {
        if (!running[i].player.applyEdit(programs[i], stop)) return false;
    }
    return true;
}

void place(RunningInstances& running, const std::vector<Instance>& instances, const GameInput& game) {
    for (std::size_t i = 0; i < running.size(); ++i) {
        running[i].player.place(dragged(instances[i].placement, game.drag));
        running[i].player.setFirings(game.firings);
    }
}

void seekAll(RunningInstances& running, int frame, StopToken stop = {}) {
    const double time = frame * double{running[0].player.stepLength()};
    const bool worthThreads = std::abs(frame - running[0].player.frame()) > 1 || running[0].player.count() > 10'000;
    (worthThreads ? sharedWorkers() : Workers()).forEach(running.size(), [&](std::size_t i) {
        EffectPlayer& player = running[i].player;
        player.seek(static_cast<int>(time / player.stepLength() + 0.25), stop);
    });
}

void drawAll(RunningInstances& running, std::vector<Playback::Picture>& pictures) {
    pictures.resize(running.size());
    for (std::size_t i = 0; i < running.size(); ++i) {
        running[i].player.draw(pictures[i].list);
        pictures[i].side = running[i].side;
        pictures[i].count = running[i].player.count();
    }
}

// A GPU layer's batch shares its emitter's ring, which the next step changes.
void copyRings(DrawList& list) {
    for (Batch& batch : list.batches) {
        if (batch.kind == Batch::Kind::Stateless) batch.gpu.ring = std::make_shared<GpuRing>(*batch.gpu.ring);
    }
}

void drawForAnotherThread(RunningInstances& running, std::vector<Playback::Picture>& pictures) {
    drawAll(running, pictures);
    for (Playback::Picture& picture : pictures) copyRings(picture.list);
}

bool haveSameSetup(const std::vector<Instance>& a, const std::vector<Instance>& b) {
    return std::ranges::equal(a, b, [](const Instance& x, const Instance& y) {
        return x.options == y.options && x.side == y.side && x.placement == y.placement;
    });
}

}  // namespace

void Playback::follow(std::vector<Instance> instances) {
    if (instances == instances_) return;
    const float oldFps = instances_.empty() ? instances[0].options.fps : fps();
    const bool continues = playing_ && !stale_ && haveSameSetup(instances, instances_);
    const bool wasHeavy = isHeavy();
    const bool keepsPhases = instances_.empty() || std::ranges::equal(phases(), instances[0].effect.direction.phases);
    const int oldPosition = instances_.empty() ? 0 : position();
    instances_ = std::move(instances);
    work_ = workOfAll(instances_);
    drawn_ = false;
    const bool isQuick = !isHeavy() && work_.compile + work_.warmUp < kMostWorkAnEdit;
    // Leaving a heavy effect must not wait for its step.
    if (continues && keepsPhases && (isHeavy() || !wasHeavy)) {
        edited_ = !isQuick || running_.empty();
        if (edited_ || applyEdits(running_, instances_)) return;
    }
    const auto moved = [&](int frame) { return frameAt(static_cast<float>(frame) / oldFps); };
    if (loop) loop = {moved(loop->first), moved(loop->last)};
    frame_ = moved(keepsPhases ? frame_ : oldPosition);
    for (Firing& firing : game_.firings) firing.frame = moved(firing.frame);
    if (!keepsPhases) game_.firings = firingsToReach(phases(), frame_, fps());
    startAgain();
}

void Playback::startAgain() {
    stale_ = true;
    seek(playing_ && game_.firings.empty() ? std::min(frame_, frameAt(kCatchUp)) : frame_);
}

void Playback::scrubTo(int frame) {
    std::vector<Firing> firings = firingsToReach(phases(), frame, fps());
    stale_ = stale_ || firings != game_.firings;
    game_.firings = std::move(firings);
    seek(frame);
}

void Playback::endPhase() {
    const std::optional<std::size_t> awaited = clock().awaited();
    if (!awaited) return;
    game_.firings.push_back({phases()[*awaited].trigger, frame_});
    if (!stale_) place(running_, instances_, game_);
}

void Playback::seek(int frame) {
    frame_ = std::max(0, frame);
    if (std::erase_if(game_.firings, [&](const Firing& firing) { return firing.frame > frame_; }) > 0) stale_ = true;
    drawn_ = false;
    spent_ = 0;
    stale_ = stale_ || std::exchange(edited_, false) || running_.empty();
    const bool fromStart = stale_ || frame_ < player().frame();
    const int steps = frame_ - (fromStart ? 0 : player().frame());
    if (isHeavy() && !fromStart && steps <= 1) {
        stepInBackground();
    } else if (isHeavy() || (steps > 1 && work_.seekStep * steps > kWorkBetweenFrames) ||
               (fromStart && work_.warmUp + (stale_ ? work_.compile : 0) > kMostWorkAnEdit)) {
        stale_ = true;
        job_.request([instances = instances_, game = game_, goal = frame_](StopToken stop) {
            Progress progress{startPlayers(instances, game, stop)};
            seekAll(progress.running, goal, stop);
            if (!stop.isStopped()) drawForAnotherThread(progress.running, progress.pictures);
            return progress;
        });
    } else {
        job_.cancel();
        if (std::exchange(stale_, false)) running_ = startPlayers(instances_, game_);
        seekAll(running_, frame_);
    }
}

// Takes the running instances away, with any edit, to the current frame.
void Playback::stepInBackground() {
    drawn_ = true;
    // The window goes on showing these, and may have drawn them itself.
    if (std::exchange(picturesShareRings_, false)) {
        for (Picture& picture : pictures_) copyRings(picture.list);
    }
    const auto lent =
        std::make_shared<Progress>(Progress{std::exchange(running_, {}), std::exchange(sparePictures_, {})});
    job_.request([lent, instances = instances_, edited = std::exchange(edited_, false), game = game_,
                  goal = frame_](StopToken stop) {
        if (edited && !applyEdits(lent->running, instances, stop)) return Progress();
        place(lent->running, instances, game);
        seekAll(lent->running, goal, stop);
        if (!stop.isStopped()) drawForAnotherThread(lent->running, lent->pictures);
        return std::move(*lent);
    });
}

void Playback::collect() {
    std::optional<Progress> progress = job_.take();
    if (!progress) return;
    running_ = std::move(progress->running);
    if (running_.empty()) {
        startAgain();
        return;
    }
    sparePictures_ = std::exchange(pictures_, std::move(progress->pictures));
    picturesShareRings_ = false;
    place(running_, instances_, game_);
    if (!std::exchange(stale_, false) && playing_) finishStep();
}

void Playback::advance(float seconds) {
    collect();
    if (job_.isBusy()) return;
    if (playing_) due_.add(std::min(seconds, kLongestFrame) * speed * speedBoost);
    if (isHeavy() || edited_) {
        bool isDue = false;
        while (due_.take(1 / fps())) isDue = playing_;
        frame_ += isDue ? 1 : 0;
        if (isDue || edited_ || !drawn_) stepInBackground();
        return;
    }
    for (int steps = 1; playing_ && !job_.isBusy() && due_.take(1 / fps()); ++steps) {
        if (work_.frame * steps > 2 * kWorkBetweenFrames) continue;
        seekAll(running_, ++frame_);
        drawn_ = false;
        finishStep();
    }
}

void Playback::finishStep() {
    const bool over =
        std::ranges::all_of(running_, [](const RunningInstance& running) { return running.player.isSpent(); });
    spent_ = over ? spent_ + 1 / fps() : 0;
    if (loop ? position() > loop->last || frame_ < loop->first : spent_ > kReplayPause * speed) restart();
}

void Playback::restart() {
    ++replays_;
    scrubTo(loop ? loop->first : 0);
}

void Playback::stepBy(int steps) {
    playing_ = false;
    seek(frame_ + steps);
}

void Playback::dragTo(Vec2 offset) {
    drawn_ = std::exchange(game_.drag, offset) == offset && drawn_;
    if (!stale_) place(running_, instances_, game_);
}

int Playback::frameAt(float seconds) const {
    return static_cast<int>(std::lround(std::clamp(seconds * fps(), 0.f, 1e8f)));
}

std::size_t Playback::count(int side) const {
    std::size_t total = 0;
    for (const RunningInstance& running : running_) total += running.side == side ? running.player.count() : 0;
    for (const Picture& picture : running_.empty() ? std::span(pictures_) : std::span<const Picture>())
        total += picture.side == side ? picture.count : 0;
    return total;
}

std::span<const Playback::Picture> Playback::draw() {
    if (!stale_ && !isHeavy() && !running_.empty() && !std::exchange(drawn_, true)) {
        drawAll(running_, pictures_);
        picturesShareRings_ = true;
    }
    return pictures_;
}

}  // namespace mote
