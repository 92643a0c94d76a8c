#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/harnesses.h"

// No .motefx of the presets is kept, so they are written to the corpus, which is the working folder.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    const char* reader = std::getenv("MOTE_READER");
    if (reader == nullptr || std::string_view(reader) != "motefx") return 0;
    for (int number = 0; const std::string& bytes : mote::test::motefxSamples())
        std::ofstream("preset-" + std::to_string(number++), std::ios::binary) << bytes;
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const kReader = std::getenv("MOTE_READER");
    mote::test::exercise(kReader ? kReader : "plist", std::string(data, data + size));
    return 0;
}
