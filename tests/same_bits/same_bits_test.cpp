#include <hwy/detect_targets.h>

#include "core/base/text.h"
#include "core/compile/compile.h"
#include "core/io/presets.h"
#include "core/io/text/md5.h"
#include "core/sim/vector_target.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"
#include "tests/support/runtime.h"

using namespace mote;
using namespace mote::test;

namespace {

std::string bitsAt(EffectPlayer& player, int frame) {
    player.seek(frame);
    DrawList list;
    player.draw(list);
    std::string bits = bitsOf(quadsOf(list));
    for (const Batch& batch : list.batches) {
        if (batch.kind != Batch::Kind::Stateless) continue;
        const GpuRing& ring = *batch.gpu.ring;
        for (auto i = ring.oldest; i < ring.written; ++i)
            bits.append(reinterpret_cast<const char*>(&ring.slots[i % ring.slots.size()]), sizeof(GpuParticle));
    }
    return bits;
}

// A line for each preset.
std::string hashesOfPresets() {
    std::string lines;
    for (const std::string_view name : presetNames()) {
        EffectPlayer player(compile(preset(name)));
        std::string bits;
        for (const int frame : {2, 15, 40, 150}) bits += bitsAt(player, frame);
        CHECK_MESSAGE(!bits.empty(), name);
        lines += fmt::format("{} {}\n", name, md5Of(bits));
    }
    return lines;
}

}  // namespace

// After a change to a preset or to how particles move, pin what Linux on x86-64 gives. The others must agree.
TEST_CASE("every preset gives the same bits on every system, at every vector target") {
    for (const VectorTarget target : vectorTargets()) {
        useVectorTarget(target);
        const std::string lines = hashesOfPresets();
        INFO("vector target ", target, "\n", lines);
        CHECK(md5Of(lines) == "68b5eb6f3e04c5baf8c4c3ce45a436a6");
    }
    useVectorTarget(vectorTargets().back());
}

// tests/web/runtime.test.mjs holds the WebAssembly and the plain JavaScript to the same file.
TEST_CASE("the runtime gives the same vertices for every preset on every system, at every vector target") {
    std::vector<std::pair<std::string_view, RuntimeEffect>> effects;
    for (const std::string_view name : presetNames()) effects.emplace_back(name, exported(preset(name)));
    for (const VectorTarget target : vectorTargets()) {
        useVectorTarget(target);
        std::string lines;
        for (const auto& [name, effect] : effects) {
            RuntimePool pool;
            const MoteCopy copy = pool.play(effect);
            std::string bits;
            for (const int frames : {2, 13, 25, 50}) {
                moteMove(pool, copy, static_cast<float>(4 * frames), 0);
                moteTurn(pool, copy, static_cast<float>(frames - 2));
                pool.run(frames, frames == 50 ? 110 : 60);
                bits += pool.bits();
            }
            CHECK_MESSAGE(!bits.empty(), name);
            lines += fmt::format("{} {}\n", name, md5Of(bits));
        }
        INFO("vector target ", target, "\n", lines);
        CHECK(md5Of(lines) == trimmed(readFile(dataPath("vertices.md5"))));
    }
    useVectorTarget(vectorTargets().back());
}

#if defined(__x86_64__) && defined(__GNUC__)
TEST_CASE("the simulator is built for any x86-64 processor, and chooses AVX2 or better when it runs on one with that") {
    CHECK(HWY_STATIC_TARGET > HWY_AVX2);  // the better of two targets has the lower number
    CHECK((HWY_TARGETS & HWY_AVX2) != 0);
    CHECK((vectorTarget() >= 2) == (__builtin_cpu_supports("avx2") != 0));
}
#endif
