#include <cstring>

#include "core/base/limits.h"
#include "core/motefx/fields.h"
#include "core/motefx/motefx.h"

namespace mote {
namespace {

// After a fault it gives zeroes, and so comes to an end.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    void operator()(auto&&... values) { (read(values), ...); }
    bool hasReadAll() const { return isSound_ && rest_.empty(); }

private:
    bool require(bool holds) {
        isSound_ = isSound_ && holds;
        return isSound_;
    }

    void takeBytes(void* to, std::size_t size) {
        if (!require(size <= rest_.size()) || size == 0) return;
        std::memcpy(to, rest_.data(), size);
        rest_ = rest_.subspan(size);
    }

    template <class T>
    T take() {
        T value{};
        takeBytes(&value, sizeof value);
        return value;
    }

    std::uint32_t takeUpTo(std::size_t most) {
        const auto number = take<std::uint32_t>();
        return require(number <= most) ? number : 0;
    }

    std::uint8_t takeChoice(int last) {
        const auto choice = take<std::uint8_t>();
        return require(choice <= last) ? choice : 0;
    }

    template <class T>
    void read(T& value) {
        // Sums and curves of Mote's largest numbers stay below this.
        constexpr float kLargest = 1000 * limits::kMagnitude;
        if constexpr (std::is_same_v<T, bool>) {
            value = takeChoice(1) == 1;
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(takeChoice(static_cast<int>(std::get<T>(kLastEnumerators))));
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(take<std::uint32_t>());
        } else if constexpr (std::is_floating_point_v<T>) {
            value = take<T>();
            if (!require(std::abs(value) <= kLargest)) value = 0;
        } else if constexpr (std::ranges::range<T>) {
            for (auto& item : value) read(item);
        } else {
            fields(*this, value);
        }
    }

    // An item can take far more memory than file, and time in every step. So only plain numbers may be very many.
    template <class T>
    void read(List<T>& list) {
        std::size_t most = limits::kLayers;
        if (std::is_same_v<T, CompiledVariant>) most = (limits::kNamedItems + 1) * (limits::kQualityLevels + 1);
        if (std::is_same_v<T, float>) most = rest_.size() / sizeof(float);
        if (std::is_same_v<T, Instruction> || std::is_same_v<T, Ramp::Segment>) most = 16 * limits::kFormulaLength;
        const std::size_t count = takeUpTo(std::min(rest_.size(), most));
        list = List<T>(count);
        for (T& item : list) read(item);
    }

    template <class T>
    void read(std::optional<T>& value) {
        if (takeChoice(1) == 1) read(value.emplace());
    }

    template <class T>
    void read(Unbounded<T>& number) {
        number.value = take<T>();
    }

    void read(List<std::uint8_t>& bytes) {
        bytes.resize(takeUpTo(rest_.size()));
        takeBytes(bytes.data(), bytes.size());
    }

    void read(Name& name) {
        name.resize(takeUpTo(rest_.size()));
        takeBytes(name.data(), name.size());
    }

    void read(ColumnSet& columns) { columns = ColumnSet(take<std::uint64_t>()); }
    void read(std::string& key) { key = triggerKey(takeUpTo(limits::kNamedItems - 1)); }

    void read(Shared<Program>& shared) {
        Program program;
        read(program);
        for (LayerProgram& layer : program.layers) {
            layer.particles.path = sampled(layer.particles.emission.path);
            for (NodeProgram& node : layer.nodes) node.path = sampled(node.travel.path);
        }
        shared = Shared(std::move(program));
    }

    // Variants, and the layers of a group, have the same paths.
    Shared<SampledPath> sampled(const PathGeometry& path) {
        constexpr std::size_t kMostPaths = 2 * limits::kLayers + limits::kGroups;
        if (!path.exists() || !require(path.points.size() <= limits::kListItems)) return {};
        for (const auto& [known, samples] : paths_) {
            if (known == path) return samples;
        }
        if (!require(paths_.size() < 4 * kMostPaths)) return {};
        return paths_.emplace_back(path, Shared(sample(path))).second;
    }

    std::span<const std::uint8_t> rest_;
    bool isSound_ = true;
    List<std::pair<PathGeometry, Shared<SampledPath>>> paths_;
};

}  // namespace

MotefxFault readMotefx(std::span<const std::uint8_t> bytes, CompiledEffect& effect) {
    static_assert(std::endian::native == std::endian::little);
    MotefxHeader header;
    if (bytes.size() < header.magic.size() || std::memcmp(bytes.data(), header.magic.data(), header.magic.size()) != 0)
        return MotefxFault::NotAnEffect;
    if (bytes.size() < sizeof header) return MotefxFault::Damaged;
    std::memcpy(&header, bytes.data(), sizeof header);
    if (header.version > kMotefxVersion) return MotefxFault::Newer;
    const std::span body = bytes.subspan(sizeof header);
    if (header.version == 0 || header.size != body.size() || bytes.size() > limits::kFileBytes ||
        header.checksum != checksumOf(body))
        return MotefxFault::Damaged;
    Reader reader(body);
    reader(effect);
    return reader.hasReadAll() && isPlayable(effect) ? MotefxFault::None : MotefxFault::Damaged;
}

}  // namespace mote
