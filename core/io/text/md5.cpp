#include "core/io/text/md5.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace mote {
namespace {

using Md5State = std::array<std::uint32_t, 4>;

void addMd5Block(Md5State& state, std::string_view block) {
    constexpr std::array kTurns{7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
    std::array<std::uint32_t, 16> words{};
    for (std::size_t i = 0; i < block.size(); ++i)
        words[i / 4] |= std::uint32_t{static_cast<std::uint8_t>(block[i])} << (i % 4 * 8);
    auto [a, b, c, d] = state;
    for (std::size_t i = 0; i < 64; ++i) {
        const std::size_t round = i / 16;
        const std::array mixes{(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        const std::array places{i, 5 * i + 1, 3 * i + 5, 7 * i};
        const auto constant = static_cast<std::uint32_t>(std::abs(std::sin(static_cast<double>(i + 1))) * 0x1p32);
        const std::uint32_t sum = a + mixes[round] + constant + words[places[round] % 16];
        a = d;
        d = c;
        c = b;
        b += std::rotl(sum, kTurns[round * 4 + i % 4]);
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
}

}  // namespace

std::string md5Of(std::string_view bytes) {
    std::string message = std::string(bytes) + '\x80';
    message.resize((message.size() + 8 + 63) / 64 * 64 - 8);
    for (int shift = 0; shift < 64; shift += 8) message += static_cast<char>(std::uint64_t{bytes.size()} * 8 >> shift);

    Md5State state{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    for (std::size_t start = 0; start < message.size(); start += 64)
        addMd5Block(state, std::string_view(message).substr(start, 64));
    std::string digits;
    for (const std::uint32_t word : state) {
        for (int shift = 0; shift < 32; shift += 8) digits += fmt::format("{:02x}", word >> shift & 0xff);
    }
    return digits;
}

}  // namespace mote
