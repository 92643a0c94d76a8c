#include "core/base/limits.h"

#include "core/image/image_codec.h"
#include "core/io/text/packing.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;
using namespace std::literals;

namespace {

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (std::size_t i = 0; i < times; ++i) text += part;
    return text;
}

std::string refusalOf(std::string text) {
    return errorOf([&] { openText(std::move(text)); });
}

std::string moteJson(std::string_view layers) {
    return fmt::format(R"({{"format": "mote", "version": 1, "layers": [{}]}})", layers);
}

// A PNG whose header claims this size.
std::string pngClaiming(int width, int height) {
    const auto word = [](int n) {
        return std::string{0, static_cast<char>(n >> 16), static_cast<char>(n >> 8), static_cast<char>(n)};
    };
    return readFile(dataPath("images/rgba8.png")).replace(16, 8, word(width) + word(height));
}

std::string findingsForImage(std::string_view bytes) {
    return listed(openText(cleanPlistWith(fmt::format("<key>textureImageData</key><string>{}</string>",
                                                      toBase64(compress(bytes, Compression::Gzip)))))
                      .findings);
}

// Arrays that each hold the next one `fanOut` times.
std::string binaryPlistOfArrays(int levels, char fanOut) {
    std::string bytes = "bplist00";
    std::string table;
    for (int level = 0; level <= levels; ++level) {
        table += {static_cast<char>(bytes.size() >> 8), static_cast<char>(bytes.size())};
        bytes += level == levels ? "\x09"s
                                 : static_cast<char>(0xa0 + fanOut) +
                                       std::string(static_cast<std::size_t>(fanOut), static_cast<char>(level + 1));
    }
    const auto number = [](std::size_t n) {
        return std::string(6, '\0') + static_cast<char>(n >> 8) + static_cast<char>(n);
    };
    return bytes + table + std::string(6, '\0') + "\x02\x01" + number(table.size() / 2) + number(0) +
           number(bytes.size());
}

}  // namespace

TEST_CASE("a file over 64 MiB is refused unread") {
    const Scratch folder;
    const Path file = folder.write("huge.plist", cleanPlist());
    std::filesystem::resize_file(file, limits::kFileBytes + 1);
    CHECK_CONTAINS(errorOf([&] { loadEffect(file); }), "huge.plist: it is larger than the limit of 64 MiB");
}

TEST_CASE("nesting of 64 opens, and 65 does not") {
    const auto plist = [](std::size_t depth) {
        return cleanPlistWith("<key>deep</key>" + repeated("<array>", depth - 1) + "<real>1</real>" +
                              repeated("</array>", depth - 1));
    };
    const auto json = [](std::size_t depth) {
        return R"({"maxParticles": 1, "deep": )" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}";
    };
    CHECK(refusalOf(plist(64)) == "");
    CHECK(refusalOf(json(64)) == "");
    for (const std::string& text : {plist(65), json(65), plist(100'000), json(100'000), binaryPlistOfArrays(65, 1),
                                    "<particleEmitterConfig>" + repeated("<a>", 99)}) {
        CHECK_CONTAINS(refusalOf(text), "nested deeper than the limit of 64");
    }
}

TEST_CASE("a file of countless small values is refused") {
    for (const std::string& text : {cleanPlistWith(repeated("<true/>", limits::kValues)),
                                    "[" + repeated("0,", limits::kValues) + "0]", binaryPlistOfArrays(30, 14)}) {
        CHECK_CONTAINS(refusalOf(text), "limit of 1000000 values");
    }
}

TEST_CASE("an image over 4,096 pixels a side, or one that inflates past that, is a finding") {
    CHECK_CONTAINS(findingsForImage(pngClaiming(4097, 1)), "it is 4097x1 pixels, and the limit is 4096 a side");
    CHECK_CONTAINS(findingsForImage(pngClaiming(2, 1'000'000)), "the limit is 4096 a side");
    CHECK_CONTAINS(findingsForImage(std::string(70 * limits::kMebibyte, '\0')), "inflates to more than the limit");
    CHECK(findingsForImage(encodePng({.size = {4096, 1}, .rgba = std::vector<std::uint8_t>(std::size_t{4096} * 4)})) ==
          "");
}

TEST_CASE("an effect has at most 256 layers, 4,000,000 particles and 256 MiB of images") {
    const std::string layer = R"({"maxParticles": 15625})";
    CHECK(refusalOf(moteJson(repeated(layer + ",", 255) + layer)) == "");
    CHECK_CONTAINS(refusalOf(moteJson(repeated(layer + ",", 256) + layer)), "257 layers; the limit is 256");
    CHECK_CONTAINS(refusalOf(moteJson(R"({"maxParticles": 4000000}, {"maxParticles": 1})")),
                   "4000001 particles; the limit is 4000000");
    CHECK_CONTAINS(refusalOf(cleanPlistWith("<key>maxParticles</key><real>1e30</real>")), "the limit is 4000000");

    std::string layers = layer;
    for (int i = 0; i < 5; ++i)
        layers += fmt::format(R"(, {{"maxParticles": 1, "texture": {{"source": "embedded", "data": "{}"}}}})",
                              toBase64(pngClaiming(4096, 4096 - i)));
    CHECK_CONTAINS(refusalOf(moteJson(layers)), "limit of 256 MiB");
}
