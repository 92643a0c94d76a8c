#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/harnesses.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const kReader = std::getenv("MOTE_READER");
    mote::test::exercise(kReader ? kReader : "plist", std::string(data, data + size));
    return 0;
}
