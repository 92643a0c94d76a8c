#pragma once

#include "core/sim/draw_list.h"
#include "core/sim/removal.h"

namespace mote {

// A layer's quads as they were before its last step, each in the slot that its particle has now. With them, a screen
// can show a moment between two steps, and the steps themselves stay the editor's.
class EarlierQuads {
public:
    // To be filled with the quads as they are now.
    Batch& begin() {
        isKept_ = true;
        return quads_;
    }

    // From 0, which shows the earlier ones, to 1, which forgets them.
    void show(float share) {
        share_ = share;
        isKept_ = isKept_ && share < 1;
    }

    // Follows removeDead(), which found `before` particles and left `after`.
    void remove(std::size_t before, std::size_t after, std::span<const std::uint32_t> dead, Removal removal,
                const Swaps& swaps);

    // Moves quads back towards the earlier ones. Newborns stay as they are.
    void blendInto(Batch& quads) const;

private:
    Batch quads_;
    bool isKept_ = false;
    float share_ = 1;
};

}  // namespace mote
