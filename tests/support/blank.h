#pragma once

#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

namespace mote::test {

// An editor with a new effect, and the steps that build one up.
struct Blank {
    Blank() {
        rig.press(ImGuiMod_Ctrl | ImGuiKey_N);
        rig.press(ImGuiKey_1);
    }

    void addFeature(const std::string& id) {
        rig.click("features");
        rig.click("feature." + id);
        rig.frames(3);
    }

    void rename(const std::string& name) {
        rig.press(ImGuiKey_F2);
        rig.enter("field", name);
    }

    void addLayer(const std::string& name) {
        rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_N);
        rename(name);
    }

    void group(const std::string& name) {
        rig.press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_G);
        rename(name);
    }

    void alsoSelect(const std::string& name) {
        rig.hold(ImGuiMod_Ctrl, [&] { rig.click("layer." + name); });
    }

    void burstOf(const std::string& count) {
        addFeature("bursts");
        rig.enter("bursts.0.count", count);
    }

    // Along the timeline.
    void dragBy(const std::string& name, float seconds) {
        const float width = rig.landmarks().at("timeline.ruler").area.size().x;
        rig.drag(name, {seconds / rig.editor.tab().timelineLength() * width, 0});
    }

    void dragOnStage(Vec2 from, Vec2 to) { rig.drag(rig.onStage(from), rig.onStage(to) - rig.onStage(from)); }

    const Layer& named(std::string_view name) const {
        const Layer* layer = findNamed(rig.effect().layers, name);
        return layer ? *layer : *findNamed(rig.effect().groups, name);
    }

    const Extensions& extensions() const { return rig.editor.document().subject().particles.extensions; }

    std::vector<float> keyTimes(const char* id) const {
        std::vector<float> times;
        if (const Track* track = trackOf(rig.editor.document().subject(), propertyWithId(id)))
            std::ranges::transform(track->keys, std::back_inserter(times), &Key::time);
        return times;
    }

    std::vector<Quad> shown(std::size_t picture = 0) {
        rig.settle();
        return quadsOf(rig.editor.playback().draw()[picture].list);
    }

    Scratch home;
    Rig rig{home, {1600, 1000}};
};

}  // namespace mote::test
