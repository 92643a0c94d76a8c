#include <cstring>

#include "core/motefx/fields.h"
#include "core/motefx/motefx.h"

namespace mote {
namespace {

// Counts and indices take four bytes on every system; flags and choices take one.
class Writer {
public:
    explicit Writer(List<std::uint8_t>& bytes) : bytes_(bytes) {}

    void operator()(const auto&... values) { (write(values), ...); }

private:
    template <class T>
    void put(T value) {
        const auto raw = std::bit_cast<std::array<std::uint8_t, sizeof value>>(value);
        bytes_.insert(bytes_.end(), raw.begin(), raw.end());
    }

    template <class T>
    void write(const T& value) {
        if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && sizeof value == 1)) {
            put(static_cast<std::uint8_t>(value));
        } else if constexpr (std::is_integral_v<T>) {
            put(static_cast<std::uint32_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            put(value);
        } else if constexpr (std::ranges::range<T>) {
            if constexpr (requires { value.capacity(); }) write(value.size());
            for (const auto& item : value) write(item);
        } else {
            fields(*this, value);
        }
    }

    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <class T>
    void write(const Unbounded<T>& number) {
        put(number.value);
    }

    void write(const ColumnSet& columns) { put(std::uint64_t{columns.to_ullong()}); }
    void write(const std::string& key) { write(triggerIndex(key)); }
    void write(const Shared<Program>& program) { write(*program); }

    List<std::uint8_t>& bytes_;
};

}  // namespace

List<std::uint8_t> writeMotefx(const CompiledEffect& effect) {
    List<std::uint8_t> bytes(sizeof(MotefxHeader));
    Writer writer(bytes);
    writer(effect);
    const std::span body = std::span(bytes).subspan(sizeof(MotefxHeader));
    const MotefxHeader header{.size = static_cast<std::uint32_t>(body.size()), .checksum = checksumOf(body)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace mote
