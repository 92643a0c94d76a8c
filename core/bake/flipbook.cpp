#include "core/bake/flipbook.h"

#include <fmt/ranges.h>

#include "core/base/translation.h"

namespace mote {
namespace {

std::string blendAdvice(const Flipbook& flipbook) {
    const std::vector<FrameSequence>& sequences = flipbook.sequences;
    std::vector<std::string> blends;
    for (const FrameSequence& sequence : sequences) {
        const BlendPair blend = flipbook.blendOf(sequence);
        blends.push_back(fmt::format("{} ({}, {})", tr(infoOf(sequence.blend).label), blend.source, blend.destination));
    }
    if (sequences.size() == 1) return tr("Draw it with the blend {}.", blends[0]);
    return tr("One sheet cannot both add and cover. Draw these {} over each other: {}.", sequences.size(),
              fmt::join(blends, ", "));
}

}  // namespace

const SheetBlendInfo& infoOf(SheetBlend blend) {
    constexpr BlendPair kScreen{factor::kOne, factor::kOneMinusSourceColor};
    static constexpr auto kBlends =
        std::to_array<SheetBlendInfo>({{"normal", "Normal", kNormalBlend, kStraightBlend},
                                       {"additive", "Additive", kAdditiveBlend, kAdditiveBlend},
                                       {"screen", "Screen", kScreen, kScreen}});
    return kBlends.at(static_cast<std::size_t>(blend));
}

BlendPair Flipbook::blendOf(const FrameSequence& sequence) const {
    const bool straight = plan.settings.makesPrefab() || profileOf(plan.effect.target).has(Quirk::PremultipliesNothing);
    return straight ? infoOf(sequence.blend).straightPair : infoOf(sequence.blend).pair;
}

Findings Flipbook::findings() const {
    Findings all;
    const auto add = [&](Severity severity, std::string message) {
        all.push_back({.severity = severity, .message = std::move(message)});
    };
    if (clipped) add(Severity::Warning, tr("The effect is cut off at the edge of the frame."));
    for (const std::string& warning : plan.warnings) add(Severity::Warning, warning);
    if (!plan.settings.isAnimation()) add(Severity::Note, blendAdvice(*this));
    if (plan.settings.makesPrefab()) add(Severity::Note, tr("The prefab has its blend, pivot and scale set already."));
    if (error > 2) {
        add(Severity::Note, tr("Light cannot be added by one blend that covers: it is right on black, and up to "
                               "{:.0f}% off on grey or white.",
                               error / 2.55));
    }
    for (const std::string& note : plan.notes) add(Severity::Note, note);
    return all;
}

void Flipbook::draw(int frame, DrawList& list) const {
    const Vec2 size = toVec2(frameSize()) * (1 / plan.camera.zoom);
    list.batches.resize(sequences.size());
    for (std::size_t i = 0; i < sequences.size(); ++i) {
        Batch& batch = list.batches[i];
        batch.image = sequences[i].frames.at(static_cast<std::size_t>(frame));
        batch.blend = infoOf(sequences[i].blend).pair;
        batch.showOne(plan.camera.center, size);
    }
}

}  // namespace mote
