// Measures what `mote bench` cannot: allocations in a steady frame, and the editor's own frame.
#include <glad/glad.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>

#include "core/base/job_queue.h"
#include "core/compile/compile.h"
#include "core/gl/context.h"
#include "core/io/presets.h"
#include "editor/actions/preset_actions.h"
#include "editor/ui/workspace.h"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* __real_calloc(std::size_t count, std::size_t size);

extern "C" void* __wrap_calloc(std::size_t count, std::size_t size) {
    ++allocations;
    return __real_calloc(count, size);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* block = std::malloc(std::max<std::size_t>(size, 1))) return block;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }

[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace mote {
namespace {

void countAllocations() {
    constexpr int kFrames = 600;
    std::size_t steady = 0;
    std::size_t settling = 0;
    for (const std::string_view name : presetNames()) {
        const Effect effect = loadFileOrPreset(name).effect;
        EffectPlayer player(compile(effect), {.gpu = true, .workers = sharedWorkers(2)});
        DrawList list;
        const auto allocationsIn = [&](int frames) {
            const std::size_t before = allocations;
            for (int frame = 0; frame < frames; ++frame) player.step(), player.draw(list);
            return allocations - before;
        };
        settling += allocationsIn(3 * kFrames);
        const std::size_t count = allocationsIn(kFrames);
        if (count > 0) fmt::print("  {} allocates {} times\n", name, count);
        steady += count;
    }
    fmt::print("Allocations by all presets: {} in their first 30 s, {} in the next 10 s (goal: 0)\n", settling, steady);
}

void timeEditor() {
    const Path home = std::filesystem::temp_directory_path() /
                      fmt::format("mote-frames-{}", std::chrono::steady_clock::now().time_since_epoch().count());
    const Context context = Context::headless();
    // Drawing aside: software OpenGL would shade the vertices on this thread.
    glEnable(GL_RASTERIZER_DISCARD);
    glDrawArraysInstanced = [](GLenum, GLint, GLsizei, GLsizei) {};
    Editor editor({home, home});
    Workspace workspace(editor);
    ImGui::GetIO().DisplaySize = {1280, 720};
    for (const char* name : {"fire", "explosion", "showcase", "fireworks"}) {
        openPreset(editor, *editor.library.find(name));
        std::vector<double> costs;
        for (int frame = 0; frame < 600; ++frame) {
            ImGui::GetIO().DeltaTime = 1.f / 60;
            const auto start = std::chrono::steady_clock::now();
            workspace.frame(1, 0);
            costs.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
        std::ranges::sort(costs);
        fmt::print("The editor's frame, playing {}: {:.2f} ms (goal: 2)\n", name, costs[costs.size() / 2]);
    }
    std::filesystem::remove_all(home);
}

}  // namespace
}  // namespace mote

int main() try {
    mote::countAllocations();
    mote::timeEditor();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
