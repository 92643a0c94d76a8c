#pragma once

#include "editor/actions/handles.h"
#include "editor/state/editor.h"

// Drawing a path on the stage, and its handles. Pixels are from the stage's top left corner.
namespace mote {

// The row that says which kind of path there is.
const Property& pathProperty(PathUse use);
PathUse useOf(const Property& pathKind);

// Gives the subject a path of that kind, and takes up the tool that draws it.
void startPath(Editor& editor, PathUse use, PathKind kind);
void takePathTool(Editor& editor, PathUse use);
// A path to travel then plays from its start.
void putDownPathTool(Editor& editor);
// Null if the tool is not in hand.
const PathGeometry* pathBeingDrawn(const Tab& tab);

// For a drawn path: adds a point, or closes the path if the first is there. The point before becomes smooth, unless it
// has handles or is to be a `corner`.
void pressPathTool(Editor& editor, const OverlayView& shown, Vec2 pixel, bool corner);
// Pulls out the handles of the last point, or gives a shape its two corners.
void dragPathTool(Editor& editor, const OverlayView& shown, Vec2 from, Vec2 to, bool square);

// Those of the layer's or the group's own paths, and the lines of its groups'.
void addPathHandles(const Effect& effect, const Layer& layer, const OverlayView& shown, Overlay& overlay);

}  // namespace mote
