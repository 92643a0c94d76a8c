#include "core/io/text/packing.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdint>
#include <memory>

#include "core/base/error.h"
#include "core/base/limits.h"

namespace mote {
namespace {

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<int, 256> kDigitValues = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < kDigits.size(); ++i)
        values[static_cast<unsigned char>(kDigits[i])] = static_cast<int>(i);
    return values;
}();

// The largest image as an uncompressed TIFF, with room for its tags.
constexpr std::size_t kMostInflated = std::size_t{4} * limits::kImageSide * limits::kImageSide + limits::kMebibyte;

// zlib chooses the wrapper by adding these to the window size.
constexpr int kGzipWrapper = 16;
constexpr int kEitherWrapper = 32;

z_stream streamOver(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

}  // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += kDigits[(bits >> (count - 6)) & 63];
    }
    if (count > 0) text += kDigits[(bits << (6 - count)) & 63];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 3);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char c : text.substr(0, text.find('='))) {
        const int value = kDigitValues[static_cast<unsigned char>(c)];
        if (value < 0) continue;
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count);
    }
    return bytes;
}

Compression compressionOf(std::string_view bytes) {
    if (bytes.starts_with("\x1f\x8b")) return Compression::Gzip;
    if (bytes.size() < 2) return Compression::None;
    const int header = static_cast<unsigned char>(bytes[0]) << 8 | static_cast<unsigned char>(bytes[1]);
    return (header & 0x8f00) == 0x0800 && header % 31 == 0 ? Compression::Zlib : Compression::None;
}

std::string compress(std::string_view bytes, Compression compression) {
    if (compression == Compression::None) return std::string(bytes);
    z_stream stream = streamOver(bytes);
    const int window = MAX_WBITS + (compression == Compression::Gzip ? kGzipWrapper : 0);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> ender(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

std::string decompress(std::string_view bytes) {
    if (compressionOf(bytes) == Compression::None) return std::string(bytes);
    z_stream stream = streamOver(bytes);
    if (inflateInit2(&stream, MAX_WBITS + kEitherWrapper) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> ender(&stream, inflateEnd);
    std::string plain;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        std::array<char, 16384> buffer;
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = static_cast<uInt>(buffer.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR) throw Error("its compressed data is cut short");
        if (status != Z_OK && status != Z_STREAM_END) throw Error("its compressed data is damaged");
        if (stream.total_out > kMostInflated) {
            throw Error("it inflates to more than the limit of {} MiB", kMostInflated / limits::kMebibyte);
        }
        plain.append(buffer.data(), buffer.size() - stream.avail_out);
    }
    return plain;
}

// FNV-1a. It tells images apart; it is no defence against forgery.
std::string fingerprint(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return fmt::format("{:016x}", hash);
}

}  // namespace mote
