#include "runtime/vertices.h"

#include "core/sim/passes.h"

namespace mote {
namespace {

game::Vertex vertexOf(const Quad& quad, Vec2 fromCenter, Vec2 uv) {
    const Vec2 at = quad.center + fromCenter;
    return {{at.x, at.y}, uv.x, uv.y, quad.color[0], quad.color[1], quad.color[2], quad.color[3]};
}

void addQuad(const Batch& batch, const Quad& quad, std::vector<game::Vertex>& vertices) {
    const Batch::Style& style = batch.style;
    const Mat2 turn = turnedAndScaled(quad.rotationDeg, 1);
    const auto frame = static_cast<int>(quad.frame);
    const Vec2 cell = toVec2({frame % style.sheetColumns, frame / style.sheetColumns});
    const Vec2 sheet = toVec2({style.sheetColumns, style.sheetRows});
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 arm{(corner.x - 0.5f) * quad.size * style.proportions.x,
                       (corner.y - 0.5f) * quad.height * style.proportions.y};
        vertices.push_back(vertexOf(quad, batch.transform * (turn * arm),
                                    {(cell.x + corner.x) / sheet.x, (cell.y + 1 - corner.y) / sheet.y}));
    }
}

void addRibbonPiece(const Quad& from, const Quad& to, float scale, std::vector<game::Vertex>& vertices) {
    for (const float side : {0.f, 1.f}) {
        for (const Quad* joint : {&from, &to})
            vertices.push_back(
                vertexOf(*joint, turnedAndScaled(joint->rotationDeg, scale) * Vec2{0, (side - 0.5f) * joint->height},
                         {joint->frame, 1 - side}));
    }
}

}  // namespace

void addVertices(const Batch& batch, std::vector<game::Vertex>& vertices) {
    for (std::size_t i = 0; i < batch.count; ++i) {
        const Quad quad = batch.quad(i);
        if (batch.kind != Batch::Kind::Strips) {
            addQuad(batch, quad, vertices);
        } else if (i + 1 < batch.count && batch.quad(i + 1).frame > quad.frame) {
            addRibbonPiece(quad, batch.quad(i + 1), batch.transform.xAxis.length(), vertices);
        }
    }
}

}  // namespace mote
