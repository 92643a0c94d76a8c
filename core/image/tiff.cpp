#include "core/image/tiff.h"

#include <tiffio.h>

#include <climits>
#include <memory>

#include "core/base/error.h"
#include "core/base/limits.h"

namespace mote {
namespace {

constexpr auto kMostMemory = static_cast<tmsize_t>(200 * limits::kMebibyte);

// A TIFF in memory, open for reading.
class TiffReader {
public:
    explicit TiffReader(std::string_view bytes) : bytes_(bytes) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        const auto silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silence, nullptr);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silence, nullptr);
        TIFFOpenOptionsSetMaxCumulatedMemAlloc(options.get(), kMostMemory);
        tiff_.reset(TIFFClientOpenExt(
            "", "r", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t self) -> toff_t { return of(self).bytes_.size(); }, nullptr,
            nullptr, options.get()));
        if (!tiff_) throw Error("the TIFF is damaged");
    }

    TIFF* get() const { return tiff_.get(); }

    PixelSize size() const {
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        TIFFGetField(get(), TIFFTAG_IMAGEWIDTH, &width);
        TIFFGetField(get(), TIFFTAG_IMAGELENGTH, &height);
        return {static_cast<int>(std::min<std::uint32_t>(width, INT_MAX)),
                static_cast<int>(std::min<std::uint32_t>(height, INT_MAX))};
    }

private:
    static TiffReader& of(thandle_t self) { return *static_cast<TiffReader*>(self); }

    static tmsize_t read(thandle_t self, void* to, tmsize_t size) {
        TiffReader& reader = of(self);
        if (reader.at_ >= reader.bytes_.size()) return 0;
        const std::size_t copied =
            reader.bytes_.copy(static_cast<char*>(to), static_cast<std::size_t>(size), reader.at_);
        reader.at_ += copied;
        return static_cast<tmsize_t>(copied);
    }

    static toff_t seek(thandle_t self, toff_t offset, int whence) {
        TiffReader& reader = of(self);
        if (whence != SEEK_CUR) reader.at_ = whence == SEEK_END ? reader.bytes_.size() : 0;
        return reader.at_ += offset;
    }

    std::string_view bytes_;
    toff_t at_ = 0;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

// libtiff premultiplies straight alpha, which loses colour. Told that it is premultiplied already, it copies.
// Returns whether it was straight.
bool keepAlphaAsStored(TIFF* tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
    if (count == 0 || kinds[0] != EXTRASAMPLE_UNASSALPHA) return false;
    std::vector<std::uint16_t> claimed(kinds, kinds + count);
    claimed[0] = EXTRASAMPLE_ASSOCALPHA;
    return TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data()) == 1;
}

}  // namespace

PixelSize measureTiff(std::string_view bytes) { return TiffReader(bytes).size(); }

std::vector<std::uint8_t> decodeTiff(std::string_view bytes) {
    const TiffReader tiff(bytes);
    const bool straight = keepAlphaAsStored(tiff.get());
    const auto width = static_cast<std::uint32_t>(tiff.size().width);
    const auto height = static_cast<std::uint32_t>(tiff.size().height);
    std::vector<std::uint32_t> pixels(std::size_t{width} * height);
    if (TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.data(), ORIENTATION_TOPLEFT, 1) == 0) {
        throw Error("the TIFF is damaged");
    }
    std::vector<std::uint8_t> rgba(pixels.size() * 4);
    auto out = rgba.begin();
    for (const std::uint32_t pixel : pixels) {
        const std::uint32_t alpha = TIFFGetA(pixel);
        const bool asStored = straight || alpha == 0 || alpha == 255;
        for (const std::uint32_t channel : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)}) {
            *out++ =
                static_cast<std::uint8_t>(asStored ? channel : std::min(255U, (channel * 255 + alpha / 2) / alpha));
        }
        *out++ = static_cast<std::uint8_t>(alpha);
    }
    return rgba;
}

bool isLzwTiff(std::string_view bytes) {
    std::uint16_t compression = COMPRESSION_NONE;
    TIFFGetField(TiffReader(bytes).get(), TIFFTAG_COMPRESSION, &compression);
    return compression == COMPRESSION_LZW;
}

bool isSimpleTiff(std::string_view bytes) {
    const TiffReader tiff(bytes);
    std::uint16_t compression = COMPRESSION_NONE;
    TIFFGetField(tiff.get(), TIFFTAG_COMPRESSION, &compression);
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return bytes.starts_with("MM") && (compression == COMPRESSION_NONE || compression == COMPRESSION_PACKBITS) &&
           (count == 0 || kinds[0] != EXTRASAMPLE_ASSOCALPHA);
}

}  // namespace mote
