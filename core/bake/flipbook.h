#pragma once

#include "core/bake/bake_plan.h"
#include "core/model/finding.h"

namespace mote {

// The frames of one run of layers. Normal ones have straight alpha; the others are opaque, on black.
struct FrameSequence {
    SheetBlend blend;
    std::vector<Shared<Image>> frames{};
};

// Baked frames. Draw the sequences in order.
struct Flipbook {
    BakePlan plan;
    std::vector<FrameSequence> sequences{};
    int error = 0;  // the most levels by which a sequence that adds and covers is wrong, on mid-grey or on white
    bool clipped = false;

    // With variants side by side, it is larger than the plan's.
    PixelSize frameSize() const { return sequences.at(0).frames.at(0)->size; }

    // What the artist should know of it, the warnings first.
    Findings findings() const;

    // For a sprite of that sequence, in the engine that the flipbook is for.
    BlendPair blendOf(const FrameSequence& sequence) const;

    // As a game draws that frame: a sprite for each sequence, where the effect stands.
    void draw(int frame, DrawList& list) const;
};

struct SheetBlendInfo {
    std::string_view id;
    std::string_view label;
    BlendPair pair;          // in an engine that multiplies colour by alpha on loading, as cocos2d-x does
    BlendPair straightPair;  // in one that does not, as Cocos Creator
};

const SheetBlendInfo& infoOf(SheetBlend blend);

}  // namespace mote
