#include "core/bake/gif.h"

#include <gif_lib.h>

#include <cmath>
#include <memory>

#include "core/bake/color_table.h"
#include "core/base/error.h"

namespace mote {
namespace {

constexpr std::uint8_t kUnchanged = 255;  // the transparent index, which shows the frame before

struct CloseGif {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

void requireGif(int status) {
    if (status != GIF_OK) throw Error("the GIF could not be encoded");
}

void putHeader(GifFileType* gif, PixelSize size, const std::vector<Rgb>& colors) {
    std::array<GifColorType, 256> table{};
    std::ranges::transform(colors, table.begin(), [](Rgb color) { return GifColorType{color[0], color[1], color[2]}; });
    const ColorMapObject map{.ColorCount = 256, .BitsPerPixel = 8, .SortFlag = false, .Colors = table.data()};
    EGifSetGifVersion(gif, true);
    requireGif(EGifPutScreenDesc(gif, size.width, size.height, 8, 0, &map));
    constexpr std::array<std::uint8_t, 3> kForEver{1, 0, 0};
    requireGif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    requireGif(EGifPutExtensionBlock(gif, kForEver.size(), kForEver.data()));
    requireGif(EGifPutExtensionTrailer(gif));
}

void putFrame(GifFileType* gif, PixelSize size, std::vector<std::uint8_t> indices, int hundredths) {
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .UserInputFlag = false,
                                       .DelayTime = hundredths,
                                       .TransparentColor = kUnchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    requireGif(EGifPutImageDesc(gif, 0, 0, size.width, size.height, false, nullptr));
    requireGif(EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())));
}

// Only where it makes a run: scattered transparent pixels compress worse than the picture does.
std::vector<std::uint8_t> changesOf(std::vector<std::uint8_t> now, const std::vector<std::uint8_t>& before) {
    constexpr std::size_t kShortestRun = 8;
    for (std::size_t first = 0, end = 0; first < before.size(); first = ++end) {
        while (end < now.size() && now[end] == before[end]) ++end;
        if (end - first >= kShortestRun) std::fill_n(&now[first], end - first, kUnchanged);
    }
    return now;
}

}  // namespace

std::string encodeGif(std::span<const Shared<Image>> frames, float fps, const Color& background,
                      const ProgressCallback& progress) {
    ColorTable table(frames, {toByte(background[0]), toByte(background[1]), toByte(background[2])}, kUnchanged);
    std::string bytes;
    const auto append = [](GifFileType* gif, const GifByteType* data, int size) {
        static_cast<std::string*>(gif->UserData)->append(data, data + size);
        return size;
    };
    std::unique_ptr<GifFileType, CloseGif> gif(EGifOpen(&bytes, append, nullptr));
    requireGif(gif ? GIF_OK : GIF_ERROR);
    putHeader(gif.get(), frames[0]->size, table.colors());

    // Delays are whole hundredths, so each makes up for the rounding of those before it.
    const auto hundredthsAt = [&](std::size_t frame) {
        return static_cast<int>(std::lround(static_cast<double>(frame) * 100 / fps));
    };
    std::vector<std::uint8_t> before;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        progress(static_cast<float>(i) / static_cast<float>(frames.size()));
        std::vector<std::uint8_t> indices = table.indicesOf(*frames[i]);
        putFrame(gif.get(), frames[i]->size, changesOf(indices, before), hundredthsAt(i + 1) - hundredthsAt(i));
        before = std::move(indices);
    }
    gif.reset();
    return bytes;
}

}  // namespace mote
