#include "core/sim/vector_target.h"
#include "runtime/pool/vertices.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/pool/vertex_pass.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/motion-inl.h"

HWY_BEFORE_NAMESPACE();
namespace mote::HWY_NAMESPACE {
namespace {

using runtime::View;

HWY_INLINE Bits bitsOf(Floats values) { return hn::BitCast(kBits, values); }

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Bits loadBits(const float* from) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, from, sizeof bits);
    return allBits(bits);
}

HWY_INLINE void storeBits(float* to, Bits bits) {
    const std::uint32_t word = hn::GetLane(bits);
    std::memcpy(to, &word, sizeof word);
}

HWY_INLINE void putWords(Bits a, Bits b, Bits c, Bits d, std::uint32_t* to) {
    const std::array words{hn::GetLane(a), hn::GetLane(b), hn::GetLane(c), hn::GetLane(d)};
    std::memcpy(to, words.data(), sizeof words);
}
#else
constexpr std::size_t kWordsAQuad = 4 * sizeof(MoteVertex) / sizeof(float);

HWY_INLINE Bits loadBits(const float* from) { return bitsOf(load(from)); }
HWY_INLINE void storeBits(float* to, Bits bits) { store(to, hn::BitCast(kFloat, bits)); }

// Each four lanes go to a quad, four quads apart.
template <class Tag>
HWY_INLINE void putBlocks(Tag tag, hn::Vec<Tag> words, std::uint32_t* to) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        hn::StoreU(words, tag, to);
    } else {
        constexpr hn::Half<Tag> kHalf;
        putBlocks(kHalf, hn::LowerHalf(kHalf, words), to);
        putBlocks(kHalf, hn::UpperHalf(kHalf, words), to + hn::MaxLanes(kHalf) * kWordsAQuad);
    }
}

// Four words in a row of each lane's quad. No shuffle here leaves its four lanes, as those that do are slow.
HWY_INLINE void putWords(Bits a, Bits b, Bits c, Bits d, std::uint32_t* to) {
    constexpr hn::Repartition<std::uint64_t, decltype(kBits)> kPairs;
    const auto putTwo = [&](Bits ab, Bits cd, std::uint32_t* first) HWY_ATTR {
        const auto left = hn::BitCast(kPairs, ab);
        const auto right = hn::BitCast(kPairs, cd);
        putBlocks(kBits, hn::BitCast(kBits, hn::InterleaveLower(kPairs, left, right)), first);
        putBlocks(kBits, hn::BitCast(kBits, hn::InterleaveUpper(kPairs, left, right)), first + kWordsAQuad);
    };
    putTwo(hn::InterleaveLower(kBits, a, b), hn::InterleaveLower(kBits, c, d), to);
    putTwo(hn::InterleaveUpper(kBits, a, b), hn::InterleaveUpper(kBits, c, d), to + 2 * kWordsAQuad);
}
#endif

// The left or the right edge of a quad.
struct QuadSide {
    Points middle;
    Points up;  // from there to its top
    Floats u;
    Bits color;
};

HWY_INLINE void putQuads(const QuadSide& left, const QuadSide& right, Floats top, Floats bottom, MoteVertex* vertices) {
    auto* to = reinterpret_cast<std::uint32_t*>(vertices);
    const Points a = left.middle - left.up;
    const Points b = right.middle - right.up;
    const Points c = left.middle + left.up;
    const Points d = right.middle + right.up;
    putWords(bitsOf(a.x), bitsOf(a.y), bitsOf(left.u), bitsOf(bottom), to);
    putWords(left.color, bitsOf(b.x), bitsOf(b.y), bitsOf(right.u), to + 4);
    putWords(bitsOf(bottom), right.color, bitsOf(c.x), bitsOf(c.y), to + 8);
    putWords(bitsOf(left.u), bitsOf(top), left.color, bitsOf(d.x), to + 12);
    putWords(bitsOf(d.y), bitsOf(right.u), bitsOf(top), right.color, to + 16);
}

// Copies of all that it reads, which the compiler knows that no store changes.
class VertexWriter {
public:
    HWY_INLINE VertexWriter(const Batch& batch, const Skin& skin, const View& view, const Color& tint)
        : columns_(batch.columns.view()), skin_(skin), view_(view), factors_(tint) {
        // A blend that does not multiply by alpha needs the colour faded too.
        const bool fadesColor = skin.blend.source != factor::kSourceAlpha;
        for (std::size_t i = 0; fadesColor && i < 3; ++i) factors_[i] *= tint[3];
        recolors_ = skin.multipliesByAlpha || skin.dropsAlpha || tint != Color{1, 1, 1, 1};
        if (skin.dropsAlpha) factors_[3] = 0;
    }

    // A block of rows goes through several short loops. The processor overlaps those better than one long one.
    HWY_INLINE void putSprites(const Batch& batch, MoteVertex* vertices) const {
        constexpr std::size_t kBlock = 128;
        enum : std::size_t { RightX, RightY, UpX, UpY, Colors, Count };
        HWY_ALIGN std::array<float, Count * kBlock> scratch;
        const ColumnView block{scratch.data(), kBlock};
        const Mat2 axes = view_.axes * batch.transform;
        const Vec2 half = batch.style.proportions * 0.5f;
        const bool isSquare = batch.kind == Batch::Kind::Quads;
        const float* heights = columns_[isSquare ? Batch::Size : Batch::Height];
        const int sheetColumns = batch.style.sheetColumns;
        const bool hasFrames = !isSquare && sheetColumns * batch.style.sheetRows > 1;
        for (std::size_t first = 0, count = batch.count; first < count; first += kBlock) {
            const std::size_t size = std::min(kBlock, count - first);
            for (std::size_t i = 0; i < size; i += kLanes) storePoints(block, RightX, i, turnAt(first + i));
            for (std::size_t i = 0; i < size; i += kLanes) {
                const Points turn = loadPoints(block, RightX, i);
                const Floats halfWidth = at(Batch::Size, first + i) * all(half.x);
                const Floats halfHeight = load(heights + first + i) * all(half.y);
                storePoints(block, RightX, i, transformed(axes, {turn.x, hn::Neg(turn.y)}) * halfWidth);
                storePoints(block, UpX, i, transformed(axes, {turn.y, turn.x}) * halfHeight);
                storeBits(block[Colors] + i, colorAt(first + i));
            }
            for (std::size_t i = 0; i < size; i += kLanes) {
                const Points corner = hasFrames ? frameCornerAt(first + i, sheetColumns) : allAt(skin_.corner);
                const Points center = centerAt(first + i);
                const Points right = loadPoints(block, RightX, i);
                const Points up = loadPoints(block, UpX, i);
                const Bits color = loadBits(block[Colors] + i);
                putQuads({center - right, up, corner.x, color},
                         {center + right, up, corner.x + all(skin_.size.x), color}, corner.y,
                         corner.y + all(skin_.size.y), vertices + 4 * (first + i));
            }
        }
    }

    void putRibbons(const Batch& batch, MoteVertex* vertices) const {
        const Floats half = all(batch.transform.xAxis.length() / 2);
        const auto joint = [&](std::size_t row) HWY_ATTR {
            const Points turn = turnAt(row);
            return QuadSide{centerAt(row), transformed(view_.axes, {turn.y, turn.x}) * (at(Batch::Height, row) * half),
                            all(skin_.corner.x) + at(Batch::Frame, row) * all(skin_.size.x), colorAt(row)};
        };
        for (std::size_t row = 0; row + 1 < batch.count; row += kLanes) {
            QuadSide from = joint(row);
            QuadSide to = joint(row + 1);
            // Between the end of one ribbon and the start of the next, the piece folds to nothing.
            const auto joins = at(Batch::Frame, row + 1) > at(Batch::Frame, row);
            const Floats kept = hn::IfThenElseZero(joins, all(1));
            from.up = from.up * kept;
            to.up = to.up * kept;
            putQuads(from, to, all(skin_.corner.y), all(skin_.corner.y + skin_.size.y), vertices + 4 * row);
        }
    }

private:
    HWY_INLINE Floats at(Batch::Column column, std::size_t row) const { return load(columns_[column] + row); }

    HWY_INLINE Points centerAt(std::size_t row) const {
        return allAt(view_.base) + transformed(view_.axes, {at(Batch::X, row), at(Batch::Y, row)});
    }

    HWY_INLINE Points frameCornerAt(std::size_t row, int sheetColumns) const {
        const Floats columns = all(static_cast<float>(sheetColumns));
        const Floats down = hn::Floor((at(Batch::Frame, row) + all(0.5f)) / columns);
        const Floats across = at(Batch::Frame, row) - down * columns;
        return allAt(skin_.corner) + Points{across * all(skin_.pitch.x), down * all(skin_.pitch.y)};
    }

    // Upright ones get exactly what directions() would give them.
    HWY_INLINE Points turnAt(std::size_t row) const {
        const Floats degrees = at(Batch::Rotation, row);
        if (hn::AllTrue(kFloat, degrees == all(0))) return {all(1), all(0)};
        return directions((degrees - all(360) * hn::Round(degrees * all(1.f / 360))) * all(kRadPerDeg));
    }

    HWY_INLINE Bits colorAt(std::size_t row) const {
        const Bits color = loadBits(columns_[Batch::Color] + row);
        if (!recolors_) return color;
        const Floats alpha = toFloats(hn::ShiftRight<24>(color));
        const Floats weight = skin_.multipliesByAlpha ? alpha * all(1.f / 255) : all(1);
        const auto rounded = [](Floats level) HWY_ATTR {
            return hn::BitCast(kBits, hn::ConvertInRangeTo(kSigned, level + all(0.5f)));
        };
        const auto channel = [&](Bits shifted, std::size_t i) HWY_ATTR {
            return rounded(toFloats(shifted & allBits(255)) * (weight * all(factors_[i])));
        };
        return channel(color, 0) | hn::ShiftLeft<8>(channel(hn::ShiftRight<8>(color), 1)) |
               hn::ShiftLeft<16>(channel(hn::ShiftRight<16>(color), 2)) |
               hn::ShiftLeft<24>(rounded(alpha * all(factors_[3])));
    }

    ColumnView columns_;
    Skin skin_;
    View view_;
    Color factors_;
    bool recolors_ = false;
};

void vertexPass(const Batch& batch, const Skin& skin, const View& view, const Color& tint, MoteVertex* vertices) {
    if (batch.kind == Batch::Kind::Strips) return VertexWriter(batch, skin, view, tint).putRibbons(batch, vertices);
    VertexWriter(batch, skin, view, tint).putSprites(batch, vertices);
}

}  // namespace
}  // namespace mote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote {

void runtime::writeVertices(const Batch& batch, const Skin& skin, const View& view, const Color& tint,
                            MoteVertex* vertices) {
    MOTE_DISPATCH(vertexPass)(batch, skin, view, tint, vertices);
}

}  // namespace mote
#endif
