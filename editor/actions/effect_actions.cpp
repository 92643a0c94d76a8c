#include "editor/actions/effect_actions.h"

#include "core/base/hash.h"
#include "core/io/texture_lookup.h"
#include "core/model/direction/groups.h"
#include "core/transform/hue.h"
#include "core/transform/rescaling.h"
#include "editor/actions/file_actions.h"

namespace mote {
namespace {

void fitToScreen(Scene& scene) {
    if (scene.backdrop.image && scene.screen.width > 0)
        scene.backdrop.scale = toVec2(scene.screen).x / toVec2(scene.backdrop.image->size).x;
}

void showAround(Editor& editor, Vec2 center, Vec2 size) {
    editor.view().fit({center - size * 0.5f, center + size * 0.5f});
}

}  // namespace

std::span<const Adjustment> adjustments() {
    static constexpr auto kAll = std::to_array<Adjustment>({
        {"scale", "Scale", "Scale", "Makes the whole picture larger or smaller: motion, sizes and offsets.", false,
         scaled},
        {"spread", "Spread", "Scale the motion", "Sends particles further or less far, at the same size.", false,
         spread},
        {"size", "Particle size", "Scale the sizes", "Makes particles larger or smaller, on the same paths.", false,
         resized},
        {"time", "Time taken", "Retime", "At 200% it takes twice as long, along the same paths.", false, retimed,
         retime},
        {"hue", "Hue", "Shift the hue",
         "Turns every colour around the colour wheel. A coloured texture stays as it is.", true, hueShifted, shiftHues},
    });
    return kAll;
}

void adjust(Editor& editor, const Adjustment& adjustment, Effect base, float amount, bool everyLayer) {
    const float by = adjustment.isAngle ? amount : amount / 100;
    const std::vector<int> selection = editor.document().selection();
    forLayersAndGroups(base, [&](Layer& layer) {
        const bool isCarried = everyLayer || isInAnyGroup(layer, selection, editor.document().effect());
        if (!isCarried && std::ranges::count(selection, layer.id) == 0) return;
        Layer adjusted = adjustment.apply(layer, by);
        // Adjusted by itself, a layer or a group keeps its place and its start.
        if (!isCarried) std::tie(adjusted.offset, adjusted.delay) = std::pair(layer.offset, layer.delay);
        layer = std::move(adjusted);
    });
    if (everyLayer && adjustment.applyToDirection) adjustment.applyToDirection(base.direction, by);
    editor.document().edit(std::string(adjustment.undoLabel), std::move(base));
}

void rerollSeeds(Editor& editor) {
    Effect effect = editor.document().effect();
    for (Layer& layer : effect.layers) {
        const std::uint32_t hash =
            hashPair(static_cast<std::uint32_t>(layer.seed), static_cast<std::uint32_t>(layer.id));
        layer.seed = static_cast<int>(hash % 1'000'000);
    }
    editor.document().edit("Reroll the seed", std::move(effect));
}

void toggleSeedLock(Editor& editor) {
    Tab& tab = editor.tab();
    Effect effect = tab.document.effect();
    for (Layer& layer : effect.layers) layer.seed = shiftedSeed(layer.seed, tab.seedShift());
    tab.document.edit("Lock the seed", std::move(effect));
    tab.preview.seedLocked = !tab.preview.seedLocked;
    tab.preview.unlockedAt = tab.playback.replays();
}

void setBackground(Editor& editor, const Color& color) {
    Effect effect = editor.document().effect();
    effect.background = parseHexColor(toHex(color)).value();  // as it will be saved
    effect.scene.checker = false;
    editor.document().edit("Change background", std::move(effect));
}

void setScene(Editor& editor, std::string label, Scene scene) {
    Effect effect = editor.document().effect();
    effect.scene = std::move(scene);
    editor.document().edit(std::move(label), std::move(effect));
}

void setScreen(Editor& editor, PixelSize screen) {
    Scene scene = editor.document().effect().scene;
    scene.screen = screen;
    if (!scene.backdrop.image)
        scene.backdrop.center = screen == PixelSize{} ? Vec2{} : anchorOf(editor.document().effect());
    fitToScreen(scene);
    if (screen.width > 0 && screen.height > 0) showAround(editor, scene.backdrop.center, toVec2(screen));
    setScene(editor, "Change the screen size", std::move(scene));
}

void useBackdrop(Editor& editor, const Path& path) {
    editor.attempt("The image cannot be used", [&] {
        Scene scene = editor.document().effect().scene;
        scene.backdrop = {loadTexture(path).image, anchorOf(editor.document().effect())};
        fitToScreen(scene);
        showAround(editor, scene.backdrop.center, toVec2(scene.backdrop.image->size) * scene.backdrop.scale);
        setScene(editor, "Change the backdrop", std::move(scene));
        editor.settings.page = Page::Effect;
    });
}

void chooseBackdrop(Editor& editor) {
    editor.ask(FileRequest{"Choose a backdrop", FileRequest::Purpose::Open, workingFolder(editor), imageExtensions(),
                           [&editor](const Path& path) { useBackdrop(editor, path); }});
}

}  // namespace mote
