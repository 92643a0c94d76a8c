#pragma once

#include "core/bake/bake_plan.h"

namespace mote {

// Puts the frames of an effect's variants side by side, each with its name.
class VariantGrid {
public:
    // Throws Error if the picture would be too large.
    VariantGrid(const BakePlan& plan, std::size_t count);

    void add(std::string_view name, std::span<const Shared<Image>> frames);
    std::vector<Shared<Image>> takeFrames();

private:
    PixelSize tile_;
    int columns_;
    int added_ = 0;
    std::vector<Image> frames_;
};

}  // namespace mote
