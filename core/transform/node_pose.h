#pragma once

#include "core/model/effect.h"

namespace mote {

// Finite however many scales multiply, and without the noise that sines leave.
float tidied(double number, double steps = 1e4);
Vec2 tidied(Vec2 v, double steps = 1e4);

// Whether the axes neither turn nor scale.
bool isUpright(const Mat2& axes);

// Changes the layer's values to those that it seems to have under these axes. Returns whether the look is just the
// same.
bool applyAxes(Layer& layer, const Mat2& axes);

// With its pose in its values.
Layer withPoseApplied(Layer layer);

}  // namespace mote
