#include "core/image/jpeg.h"

#include <turbojpeg.h>

#include <memory>

#include "core/base/error.h"

namespace mote {
namespace {

using Decoder = std::unique_ptr<void, void (*)(tjhandle)>;

// Real progressive files have about ten. Each costs a pass over the whole image.
constexpr int kMostScans = 40;

const unsigned char* jpegData(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }

Decoder open(std::string_view bytes) {
    Decoder decoder(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    if (!decoder) throw std::bad_alloc();
    tj3Set(decoder.get(), TJPARAM_SCANLIMIT, kMostScans);
    if (tj3DecompressHeader(decoder.get(), jpegData(bytes), bytes.size()) != 0 &&
        tj3Get(decoder.get(), TJPARAM_JPEGWIDTH) < 1) {
        throw Error("the JPEG is damaged");
    }
    return decoder;
}

PixelSize sizeOf(const Decoder& decoder) {
    return {tj3Get(decoder.get(), TJPARAM_JPEGWIDTH), tj3Get(decoder.get(), TJPARAM_JPEGHEIGHT)};
}

}  // namespace

PixelSize measureJpeg(std::string_view bytes) { return sizeOf(open(bytes)); }

std::vector<std::uint8_t> decodeJpeg(std::string_view bytes) {
    const Decoder decoder = open(bytes);
    std::vector<std::uint8_t> rgba(static_cast<std::size_t>(sizeOf(decoder).width * sizeOf(decoder).height) * 4);
    // A mere warning, such as for stray bytes between markers, still gives the picture.
    if (tj3Decompress8(decoder.get(), jpegData(bytes), bytes.size(), rgba.data(), 0, TJPF_RGBA) != 0 &&
        tj3GetErrorCode(decoder.get()) == TJERR_FATAL) {
        throw Error("the JPEG is damaged, or is neither RGB nor grey");
    }
    return rgba;
}

}  // namespace mote
