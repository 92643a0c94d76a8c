#include <cstring>

#include "core/io/formats/motefx/game_program.h"
#include "core/io/presets.h"
#include "core/motefx/motefx.h"
#include "mote/runtime.h"
#include "tests/fuzz/harnesses.h"

namespace mote::test {
namespace {

// So that a change reaches the reader, and is not turned away at the checksum.
std::string sealed(std::string bytes) {
    MotefxHeader header;
    if (bytes.size() < sizeof header) return bytes;
    std::memcpy(&header, bytes.data(), sizeof header);
    header.size = static_cast<std::uint32_t>(bytes.size() - sizeof header);
    header.checksum = checksumOf({reinterpret_cast<const std::uint8_t*>(bytes.data()) + sizeof header, header.size});
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

void playVariant(MotePool* pool, const MoteEffect* effect, const char* variant) {
    const MoteCopy copy = motePlay(pool, effect, variant, 0, 0);
    for (int frame = 0; frame < 8; ++frame) {
        if (frame == 2) moteTurn(pool, copy, 30);
        if (frame == 3) moteSetParameter(pool, copy, moteName(effect, MOTE_PARAMETERS, 0), 5, 6, 7);
        if (frame == 5) moteSeek(pool, copy, 1.5f);
        if (frame == 6) moteFire(pool, copy, moteName(effect, MOTE_TRIGGERS, 0));
        moteStep(pool, frame % 2 == 0 ? 0.05f : 0.011f);
        moteDraw(pool);
    }
    moteSetVariant(pool, copy, "");
    moteClear(pool, copy);
}

}  // namespace

bool exerciseMotefx(const std::string& bytes) {
    const std::string file = sealed(bytes);
    MoteEffect* effect = nullptr;
    if (moteLoad(file.data(), file.size(), &effect) != MOTE_OK) return false;
    // Larger ones only slow the search.
    MotePool* pool = moteCreatePool(3000, MOTE_Y_UP);
    playVariant(pool, effect, moteName(effect, MOTE_VARIANTS, 0));
    moteDestroyPool(pool);
    moteRelease(effect);
    return true;
}

std::vector<std::string> motefxSamples() {
    std::vector<std::string> samples;
    for (const std::string_view name : presetNames()) {
        CompiledEffect compiled = compileForGame(loadPreset(name).value().effect);
        compiled.atlasSize = {1, 1};
        const List<std::uint8_t> bytes = writeMotefx(compiled);
        samples.emplace_back(bytes.begin(), bytes.end());
    }
    return samples;
}

}  // namespace mote::test
