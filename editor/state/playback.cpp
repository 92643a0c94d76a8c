#include "editor/state/playback.h"
#include "core/base/job_queue.h"
#include "core/compile/compile.h"

namespace mote {
namespace {

constexpr float kReplayPause = 0.35f;  // s
// A slower machine plays in slow motion, rather than falling ever further behind.
constexpr float kLongestFrame = 0.1f;
// What a step costs, in ns a particle, and how much of that fits in one frame of the editor.
constexpr double kPlainCost = 0.6;
constexpr double kExtendedCost = 8;
constexpr double kMostWorkAFrame = 12e6;
// While it plays, an endless effect need not come back to the very moment that it had reached.
constexpr float kCatchUp = 30;  // s

using RunningInstances = std::vector<Playback::RunningInstance>;

std::vector<Shared<Program>> compileAll(const std::vector<Instance>& instances) {
    std::vector<Shared<Program>> programs;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const bool isCopy = i > 0 && instances[i].effect == instances[i - 1].effect;
        programs.push_back(isCopy ? programs.back() : compile(instances[i].effect));
    }
    return programs;
}

Placement dragged(Placement placement, Vec2 drag) {
    placement.offset = placement.offset + drag;
    return placement;
}

RunningInstances startPlayers(const std::vector<Instance>& instances, const std::vector<Shared<Program>>& programs,
                              Vec2 drag) {
    RunningInstances started;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const Instance& instance = instances[i];
        started.push_back(
            {instance.side, EffectPlayer(programs[i], instance.options, dragged(instance.placement, drag))});
    }
    return started;
}

void seekAll(RunningInstances& runningInstances, int frame, StopToken stop = {}) {
    const double time = frame * double{runningInstances[0].player.stepLength()};
    const bool worthThreads =
        std::abs(frame - runningInstances[0].player.frame()) > 1 || runningInstances[0].player.count() > 10'000;
    (worthThreads ? sharedWorkers() : Workers()).forEach(runningInstances.size(), [&](std::size_t i) {
        EffectPlayer& player = runningInstances[i].player;
        player.seek(static_cast<int>(time / player.stepLength() + 0.25), stop);
    });
}

bool haveSameSetup(const std::vector<Instance>& a, const std::vector<Instance>& b) {
    return std::ranges::equal(a, b, [](const Instance& x, const Instance& y) {
        return x.options == y.options && x.side == y.side && x.placement == y.placement;
    });
}

}  // namespace

void Playback::follow(std::vector<Instance> instances) {
    if (instances == instances_) return;
    const float now = instances_.empty() ? 0 : time();
    const float oldFps = instances_.empty() ? instances[0].options.fps : fps();
    bool continues = playing_ && !stale_ && haveSameSetup(instances, instances_);
    instances_ = std::move(instances);
    programs_ = compileAll(instances_);
    drawn_ = false;
    for (std::size_t i = 0; continues && i < instances_.size(); ++i)
        continues = running_[i].player.applyEdit(programs_[i]);
    if (continues && !isSeeking()) return;
    stale_ = true;
    if (loop)
        loop = {frameAt(static_cast<float>(loop->first) / oldFps), frameAt(static_cast<float>(loop->last) / oldFps)};
    seek(frameAt(playing_ ? std::min(now, kCatchUp) : now));
}

bool Playback::isHeavy(int steps) const {
    double work = 0;
    for (std::size_t i = 0; i < instances_.size(); ++i) {
        for (const LayerProgram& layer : programs_[i]->layers) {
            const ParticleProgram& p = layer.particles;
            const double warmUp = stale_ ? p.emission.warmUp * instances_[i].options.fps : 0;
            work +=
                (p.extended ? kExtendedCost : kPlainCost) * static_cast<double>(p.maxParticles + 50) * (steps + warmUp);
        }
    }
    return work > kMostWorkAFrame;
}

void Playback::seek(int frame) {
    frame_ = std::max(0, frame);
    drawn_ = false;
    spent_ = 0;
    const int from = stale_ || frame_ < player().frame() ? 0 : player().frame();
    if (!running_.empty() && (stale_ || frame_ - from > 1) && isHeavy(frame_ - from)) {
        seeking_.request([instances = instances_, programs = programs_, drag = drag_, goal = frame_](StopToken stop) {
            RunningInstances runningInstances = startPlayers(instances, programs, drag);
            seekAll(runningInstances, goal, stop);
            return runningInstances;
        });
        return;
    }
    seeking_.cancel();
    if (std::exchange(stale_, false)) running_ = startPlayers(instances_, programs_, drag_);
    seekAll(running_, frame_);
}

void Playback::advance(float seconds) {
    if (std::optional<RunningInstances> found = seeking_.take()) {
        running_ = std::move(*found);
        stale_ = false;
        place();
    }
    if (!playing_ || isSeeking()) return;
    const float step = 1 / fps();
    due_.add(std::min(seconds, kLongestFrame) * speed * speedBoost);
    for (int steps = 1; !isSeeking() && due_.take(step); ++steps) {
        if (steps > 1 && isHeavy(steps)) continue;
        seekAll(running_, ++frame_);
        drawn_ = false;
        const bool over =
            std::ranges::all_of(running_, [](const RunningInstance& running) { return running.player.isSpent(); });
        spent_ = over ? spent_ + step : 0;
        if (loop ? frame_ > loop->last || frame_ < loop->first : spent_ > kReplayPause * speed) restart();
    }
}

void Playback::restart() {
    ++replays_;
    seek(loop ? loop->first : 0);
}

void Playback::stepBy(int steps) {
    playing_ = false;
    seek(frame_ + steps);
}

void Playback::dragTo(Vec2 offset) {
    drag_ = offset;
    if (!stale_) place();
}

void Playback::place() {
    drawn_ = false;
    for (std::size_t i = 0; i < running_.size(); ++i) running_[i].player.place(dragged(instances_[i].placement, drag_));
}

int Playback::frameAt(float seconds) const {
    return static_cast<int>(std::lround(std::clamp(seconds * fps(), 0.f, 1e8f)));
}

std::size_t Playback::count(int side) const {
    std::size_t total = 0;
    for (const RunningInstance& running : running_) total += running.side == side ? running.player.count() : 0;
    return total;
}

std::span<const Playback::RunningInstance> Playback::draw() {
    if (std::exchange(drawn_, true)) return running_;
    for (RunningInstance& running : running_) running.player.draw(running.list);
    return running_;
}

}  // namespace mote
