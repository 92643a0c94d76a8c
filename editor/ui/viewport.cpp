#include "editor/ui/panels.h"
#include "editor/ui/widgets.h"

namespace mote {
namespace {

constexpr float kZoomANotch = 1.15f;

// A light line over a dark one shows on any background.
template <class Draw>
void outlined(float alpha, Draw draw) {
    draw(IM_COL32(0, 0, 0, static_cast<int>(alpha * 200)), px(3));
    draw(theme::withAlpha(theme::kText, alpha), px(1) * 1.2f);
}

class Stage {
public:
    explicit Stage(Editor& editor) : editor_(editor), view_(editor.view), corner_(ImGui::GetItemRectMin()) {}

    void handleInput() {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) view_.zoomAt(mouse(), std::pow(kZoomANotch, io.MouseWheel));
        if (!ImGui::IsItemActive()) return;
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor_.playback.dragTo({});
        const Vec2 moved = ImGui::IsItemActivated() ? Vec2{} : toVec2(io.MouseDelta);
        if (moved == Vec2{}) return;
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyAlt) {
            editor_.playback.dragTo(editor_.playback.drag() + view_.toWorld(mouse()) - view_.toWorld(mouse() - moved));
        } else {
            view_.panBy(moved);
        }
    }

    void drawEmitter() const {
        const Layer& layer = editor_.document.layer();
        const Vec2 home = layer.offset + layer.particles.sourcePosition + editor_.playback.drag();
        const Vec2 now = home + pathOffset(layer.path, editor_.playback.player().time());
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        if (layer.path.shape != PathShape::Still) {
            constexpr int kPoints = 64;
            outlined(0.2f, [&](ImU32 color, float thickness) {
                const bool line = layer.path.shape == PathShape::Line;
                for (int i = 0; i <= kPoints; ++i) {
                    const double lap = line ? 0.25 + 0.5 * i / kPoints : 1.0 * i / kPoints;
                    canvas.PathLineTo(onScreen(home + pathOffset(layer.path, lap * layer.path.period)));
                }
                canvas.PathStroke(color, thickness);
            });
        }
        const bool flat = layer.particles.mode == EmitterMode::Gravity && !layer.particles.extensions.space.perspective;
        if (flat) drawScenery(layer.particles.extensions);
        if (flat && layer.particles.spawnArea != Vec2{} &&
            layer.particles.extensions.emission.shape == SpawnShape::Rectangle) {
            const Vec2 half{std::abs(layer.particles.spawnArea.x), -std::abs(layer.particles.spawnArea.y)};
            outlined(0.4f, [&](ImU32 color, float thickness) {
                canvas.AddRect(onScreen(now - half), onScreen(now + half) + ImVec2(1, 1), color, 0.f, thickness);
            });
        }
        outlined(0.85f,
                 [&](ImU32 color, float thickness) { canvas.AddCircle(onScreen(now), px(7), color, 0, thickness); });
    }

private:
    void drawScenery(const Extensions& extensions) const {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        const ImU32 color = theme::withAlpha(theme::kExtension, 0.6f);
        const ImVec2 end = ImGui::GetItemRectMax();
        for (const Edge& edge : extensions.collisions.edges) {
            const ImVec2 at = onScreen({edge.at, edge.at});
            const bool level = edge.side == Side::Floor || edge.side == Side::Ceiling;
            canvas.AddLine(level ? ImVec2(corner_.x, at.y) : ImVec2(at.x, corner_.y),
                           level ? ImVec2(end.x, at.y) : ImVec2(at.x, end.y), color, px(1));
        }
        for (const Attractor& attractor : extensions.forces.attractors)
            canvas.AddCircle(onScreen({attractor.x, attractor.y}), px(5), color, 0, px(2));
    }

    Vec2 mouse() const { return toVec2(ImGui::GetMousePos() - corner_); }
    ImVec2 onScreen(Vec2 world) const { return corner_ + toImVec2(view_.toPixel(world)); }

    Editor& editor_;
    View& view_;
    ImVec2 corner_;
};

}  // namespace

void drawViewport(Editor& editor, Pictures& pictures) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size(std::max(1.f, room.x), std::max(1.f, room.y));
    ImGui::InvisibleButton(
        "stage", size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    landmark("viewport");
    editor.view.resize({static_cast<int>(size.x), static_cast<int>(size.y)}, ImGui::GetStyle().FontScaleDpi);
    Stage stage(editor);
    stage.handleInput();
    editor.playback.follow(editor.played());
    pictures.stage(editor.playback.drawList(), editor.view.camera(), editor.document.effect().background);
    // Out of the way unless the pointer is here.
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) stage.drawEmitter();
}

}  // namespace mote
