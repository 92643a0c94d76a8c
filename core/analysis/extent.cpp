#include "core/analysis/extent.h"

#include <cmath>

namespace mote {
namespace {

bool showsAnything(const Quad& quad, BlendPair blend) {
    const bool black = quad.color[0] == 0 && quad.color[1] == 0 && quad.color[2] == 0;
    const bool adds = !black && (blend.source != factor::kSourceAlpha || quad.color[3] > 0);
    const bool covers =
        blend.destination == factor::kOneMinusSourceAlpha ? quad.color[3] > 0 : blend.destination != factor::kOne;
    return (adds || covers) && quad.height != 0 && std::isfinite(quad.center.length() + quad.size + quad.height);
}

}  // namespace

ImageReach ExtentFinder::textureReachOf(const Batch& batch) {
    const Batch::Style& style = batch.style;
    const bool alphaCuts = (batch.blend.source == factor::kSourceAlpha || batch.premultiplyTexture) &&
                           batch.blend.destination != factor::kZero;
    if (!alphaCuts || style.sheetColumns * style.sheetRows > 1 || batch.kind == Batch::Kind::Strips) return {};
    const auto [known, isNew] = reaches_.try_emplace(batch.image.get());
    if (isNew) known->second = reachOf(*batch.image);
    return known->second;
}

std::optional<Rect> ExtentFinder::extentOf(const DrawList& list) {
    std::optional<Rect> extent;
    for (const Batch& batch : list.batches) {
        const ImageReach reach = textureReachOf(batch);
        const float scale = batch.transform.xAxis.length();
        const float turnRad = std::atan2(batch.transform.xAxis.y, batch.transform.xAxis.x);
        const bool strips = batch.kind == Batch::Kind::Strips;
        for (std::size_t i = 0; i < batch.count; ++i) {
            const Quad quad = batch.quad(i);
            // A clear joint still bounds the piece of ribbon that leads to it.
            if (strips ? !std::isfinite(quad.center.length() + quad.height) : !showsAnything(quad, batch.blend))
                continue;
            const float width = strips ? 0 : std::abs(quad.size) * batch.style.proportions.x * scale;
            const float height = std::abs(quad.height) * batch.style.proportions.y * scale;
            const float cosine = std::abs(std::cos(quad.rotationDeg * kRadPerDeg - turnRad));
            const float sine = std::abs(std::sin(quad.rotationDeg * kRadPerDeg - turnRad));
            const Vec2 box{width * reach.box.x, height * reach.box.y};
            const float radius = std::max(width, height) * reach.radius;
            const float margin = batch.style.pixelArt ? 1 : 0;
            const Vec2 half{std::min(radius, box.x * cosine + box.y * sine) + margin,
                            std::min(radius, box.x * sine + box.y * cosine) + margin};
            extent = extent.value_or(Rect{quad.center, quad.center})
                         .including(quad.center - half)
                         .including(quad.center + half);
        }
    }
    return extent;
}

}  // namespace mote
