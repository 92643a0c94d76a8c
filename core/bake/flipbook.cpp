#include "core/bake/flipbook.h"

#include <fmt/ranges.h>

#include "core/model/translation.h"

namespace mote {

const SheetBlendInfo& infoOf(SheetBlend blend) {
    static constexpr auto kBlends =
        std::to_array<SheetBlendInfo>({{"normal", "Normal", kNormalBlend},
                                       {"additive", "Additive", kAdditiveBlend},
                                       {"screen", "Screen", {factor::kOne, factor::kOneMinusSourceColor}}});
    return kBlends.at(static_cast<std::size_t>(blend));
}

std::vector<std::string> Flipbook::notes() const {
    std::vector<std::string> all;
    const BakeOutput output = plan.settings.output;
    if (output != BakeOutput::Gif && output != BakeOutput::WebP) {
        std::vector<std::string> blends;
        for (const Reel& reel : reels) {
            const SheetBlendInfo& info = infoOf(reel.blend);
            blends.push_back(fmt::format("{} ({}, {})", tr(info.label), info.pair.source, info.pair.destination));
        }
        all.push_back(reels.size() == 1 ? tr("Draw it with the blend {}.", blends[0])
                                        : tr("One sheet cannot both add and cover. Draw these {} over each other: {}.",
                                             reels.size(), fmt::join(blends, ", ")));
    }
    if (error > 1)
        all.push_back(
            tr("Light cannot be added by one blend that covers: it is right on black, and up to {} levels off on grey "
               "or white.",
               error));
    if (clipped) all.push_back(tr("The effect is cut off at the edge of the frame."));
    all.insert(all.end(), plan.notes.begin(), plan.notes.end());
    return all;
}

void Flipbook::draw(int frame, DrawList& list) const {
    const Vec2 size = toVec2(plan.settings.frameSize) * (1 / plan.camera.zoom);
    list.batches.resize(reels.size());
    for (std::size_t i = 0; i < reels.size(); ++i) {
        Batch& batch = list.batches[i];
        batch.image = reels[i].frames.at(static_cast<std::size_t>(frame));
        batch.blend = infoOf(reels[i].blend).pair;
        batch.showOne(plan.camera.center, size);
    }
}

}  // namespace mote
