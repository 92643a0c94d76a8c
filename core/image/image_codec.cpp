#include "core/image/image_codec.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <memory>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/jpeg.h"
#include "core/image/tiff.h"

namespace mote {
namespace {

using namespace std::literals;

const std::uint8_t* dataOf(std::string_view bytes) { return reinterpret_cast<const std::uint8_t*>(bytes.data()); }

WebPBitstreamFeatures webpFeatures(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(dataOf(bytes), bytes.size(), &features) != VP8_STATUS_OK) throw Error("the WebP is damaged");
    return features;
}

// Read here because stb_image calls a very large PNG corrupt, and the user should hear its size.
PixelSize pngSize(std::string_view bytes) {
    const std::size_t header = bytes.substr(0, 64).find("IHDR");
    if (header == std::string_view::npos || bytes.size() < header + 12) throw Error("the PNG is damaged");
    const auto number = [&](std::size_t at) {
        const std::uint8_t* b = dataOf(bytes) + header + at;
        return b[0] > 127 ? 0 : b[0] << 24 | b[1] << 16 | b[2] << 8 | b[3];
    };
    return {number(4), number(8)};
}

PixelSize sizeInHeader(std::string_view bytes) {
    switch (imageFormatOf(bytes)) {
        case ImageFormat::None: throw Error("it is not a PNG, TIFF, JPEG or WebP image");
        case ImageFormat::Png:
        case ImageFormat::ApplePng: return pngSize(bytes);
        case ImageFormat::Tiff: return measureTiff(bytes);
        case ImageFormat::WebP: return {webpFeatures(bytes).width, webpFeatures(bytes).height};
        case ImageFormat::Jpeg: break;
    }
    return measureJpeg(bytes);
}

void decodeWebP(Image& image) {
    image.premultipliedOnLoad = webpFeatures(image.file).has_alpha != 0;
    image.rgba.resize(static_cast<std::size_t>(image.size.width * image.size.height) * 4);
    if (!WebPDecodeRGBAInto(dataOf(image.file), image.file.size(), image.rgba.data(), image.rgba.size(),
                            image.size.width * 4)) {
        throw Error("the WebP is damaged, or animated");
    }
}

void decodePng(Image& image) {
    // Xcode's PNGs are premultiplied BGRA.
    [[maybe_unused]] static const bool kReadsApplePng = [] {
        stbi_convert_iphone_png_to_rgb(1);
        stbi_set_unpremultiply_on_load(1);
        return true;
    }();
    PixelSize size;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(dataOf(image.file), static_cast<int>(image.file.size()), &size.width, &size.height,
                              &channels, 4),
        stbi_image_free);
    if (!pixels || size != image.size) throw Error("the PNG is damaged");
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * size.width * size.height);
    image.premultipliedOnLoad = channels == 4;
}

}  // namespace

ImageFormat imageFormatOf(std::string_view bytes) {
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (has(0, "\x89PNG\r\n\x1a\n")) return has(12, "CgBI") ? ImageFormat::ApplePng : ImageFormat::Png;
    if (has(0, "\xff\xd8\xff")) return ImageFormat::Jpeg;
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv)) return ImageFormat::Tiff;
    return has(0, "RIFF") && has(8, "WEBP") ? ImageFormat::WebP : ImageFormat::None;
}

std::string_view extensionOf(ImageFormat format) {
    switch (format) {
        case ImageFormat::Jpeg: return ".jpg";
        case ImageFormat::Tiff: return ".tiff";
        case ImageFormat::WebP: return ".webp";
        default: return ".png";
    }
}

PixelSize measureImage(std::string_view bytes) {
    const PixelSize size = sizeInHeader(bytes);
    if (size.width < 1 || size.height < 1) throw Error("its header is damaged");
    if (size.width > limits::kImageSide || size.height > limits::kImageSide) {
        throw Error("it is {}x{} pixels, and the limit is {} a side", size.width, size.height, limits::kImageSide);
    }
    return size;
}

Image decodeImage(std::string bytes) {
    Image image{.size = measureImage(bytes), .format = imageFormatOf(bytes), .file = std::move(bytes)};
    if (image.format == ImageFormat::Tiff) {
        image.rgba = decodeTiff(image.file);
    } else if (image.format == ImageFormat::Jpeg) {
        image.rgba = decodeJpeg(image.file);
        image.premultipliedOnLoad = false;
    } else if (image.format == ImageFormat::WebP) {
        decodeWebP(image);
    } else {
        decodePng(image);
    }
    return image;
}

std::string encodePng(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, image.size.width, image.size.height, 4, image.rgba.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return png;
}

std::string fileBytesOf(const Image& image) { return image.file.empty() ? encodePng(image) : image.file; }

}  // namespace mote
