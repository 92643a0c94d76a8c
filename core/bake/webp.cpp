#include "core/bake/webp.h"

#include <webp/encode.h>
#include <webp/mux.h>

#include <cmath>
#include <memory>

#include "core/base/error.h"

namespace mote {
namespace {

void requireWebp(int succeeded) {
    if (succeeded == 0) throw Error("the WebP could not be encoded");
}

}  // namespace

std::string encodeWebP(std::span<const Shared<Image>> frames, float fps, bool lossless,
                       const ProgressCallback& progress) {
    const PixelSize size = frames[0]->size;
    WebPAnimEncoderOptions options{};
    requireWebp(WebPAnimEncoderOptionsInit(&options));
    options.anim_params = {.bgcolor = 0, .loop_count = 0};
    const std::unique_ptr<WebPAnimEncoder, void (*)(WebPAnimEncoder*)> encoder(
        WebPAnimEncoderNew(size.width, size.height, &options), WebPAnimEncoderDelete);
    requireWebp(encoder ? 1 : 0);
    WebPConfig config{};
    requireWebp(WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, 90));
    config.lossless = lossless ? 1 : 0;
    config.method = 3;
    config.use_sharp_yuv = 1;

    const auto millisecondsAt = [&](std::size_t frame) {
        return static_cast<int>(std::lround(static_cast<double>(frame) * 1000 / fps));
    };
    for (std::size_t i = 0; i < frames.size(); ++i) {
        progress(static_cast<float>(i) / static_cast<float>(frames.size()));
        WebPPicture picture{};
        requireWebp(WebPPictureInit(&picture));
        const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> freed(&picture, WebPPictureFree);
        picture.use_argb = 1;
        picture.width = size.width;
        picture.height = size.height;
        requireWebp(WebPPictureImportRGBA(&picture, frames[i]->rgba.data(), size.width * 4));
        requireWebp(WebPAnimEncoderAdd(encoder.get(), &picture, millisecondsAt(i), &config));
    }
    requireWebp(WebPAnimEncoderAdd(encoder.get(), nullptr, millisecondsAt(frames.size()), nullptr));
    WebPData data{};
    const std::unique_ptr<WebPData, void (*)(WebPData*)> freed(&data, WebPDataClear);
    requireWebp(WebPAnimEncoderAssemble(encoder.get(), &data));
    return {data.bytes, data.bytes + data.size};
}

}  // namespace mote
