#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/rig.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("a layer's cost stands under its values, and after an edit the saved version's beside it") {
    const Scratch home;
    Effect effect = effectWith({R"("bursts": [{"count": 90}], "startSize": {"value": 64})"});
    saveTo(effect, home / "a.mote.json");
    Rig rig(home);
    rig.drop(home / "a.mote.json");
    rig.settle();
    CHECK(rig.shows("layerCost.90 particles, 0.40 screens"));
    CHECK_FALSE(rig.shows("layerCost.saved.90 particles, 0.40 screens"));
    rig.enter("startSize", "16");
    rig.settle();
    CHECK(rig.shows("layerCost.90 particles, 0.025 screens"));
    CHECK(rig.shows("layerCost.saved.90 particles, 0.40 screens"));
}

TEST_CASE("Trim takes a faint border for empty, and says what a stronger one would need") {
    const Scratch home;
    Rig rig(home);
    const auto dropWithBorderOf = [&](std::uint8_t alpha) {
        Image image = cropped(*generateTexture({}).image, -32, -32, {128, 128});
        for (std::size_t i = 3; i < image.rgba.size(); i += 4) image.rgba[i] = std::max(image.rgba[i], alpha);
        rig.drop(home.write(fmt::format("{}.png", alpha), encodePng(image)));
        rig.click("trimTexture");
    };
    dropWithBorderOf(2);
    CHECK(rig.layer().texture.image.size().width <= 66);
    dropWithBorderOf(9);
    CHECK(rig.layer().texture.image.size().width == 128);
    CHECK_CONTAINS(rig.editor.notice.text, "an alpha of up to 9");
    rig.enter("trimThreshold", "9");
    rig.click("trimTexture");
    CHECK(rig.layer().texture.image.size().width <= 66);
}

TEST_CASE("chosen files are reduced in place, with their costs listed first, and stay plists") {
    const Scratch home;
    const Path file = home.write("fx/a.plist", cleanPlist());
    const double before = costToReduce(loadEffect(file).effect).peak.pixels;
    Rig rig(home);
    rig.drop(home / "fx");
    rig.settle();
    rig.press(ImGuiMod_Ctrl | ImGuiKey_A);
    rig.command("Reduce the files");
    rig.enter("reduce.overdraw", "30");
    rig.click("button.Reduce");
    rig.settle();
    CHECK_CONTAINS(rig.words(), " screens → ");
    CHECK(readFile(file) == cleanPlist());
    rig.click("button.Write");
    rig.settle();
    CHECK(costToReduce(loadEffect(file).effect).peak.pixels / before == within(0.05, 0.25));
    CHECK(loadEffect(file).format->id == "plist");
}

TEST_CASE("cancelling Reduce while it searches changes nothing") {
    const Scratch home;
    Rig rig(home);
    rig.menu("Game", "reduce");
    rig.click("button.Cancel");
    CHECK(rig.editor.dialogs.empty());
    CHECK_FALSE(rig.editor.document().isModified());
}

TEST_CASE("the saved version's cost does not depend on the length of the edited one") {
    const Scratch home;
    saveTo(effectWith({R"("maxParticles": 100, "duration": 2, "lifespan": {"value": 4})"}), home / "a.mote.json");
    Rig rig(home);
    rig.drop(home / "a.mote.json");
    rig.enter("duration", "0.1");
    rig.enter("lifespan", "0.2");
    rig.settle();
    CHECK(static_cast<double>(rig.editor.tab().analysis.savedCost().peak.particles) == within(1, 50));
}

TEST_CASE("the cost of long-lived particles is that of the full effect, past the timeline's end") {
    const Scratch home;
    Rig rig(home);
    rig.enter("lifespan", "25");
    rig.settle();
    CHECK(static_cast<double>(rig.editor.tab().analysis.cost().peak.particles) ==
          within(3, rig.particles().maxParticles));
}

TEST_CASE("Reduce starts from the budget, and the export dialog writes the chosen quality level as a plist") {
    const Scratch home;
    const std::string level = R"("qualityLevels": [{"particles": 0.5, "layers": [{"id": 1, "count": 0.5}]}])";
    saveTo(effectWith({R"("maxParticles": 100, "lifespan": {"value": 1})"}, level), home / "a.mote.json");
    Rig rig(home);
    rig.drop(home / "a.mote.json");
    rig.editor.settings.budget.particles = 30;
    rig.settle();
    rig.menu("Game", "reduce");
    CHECK(rig.editor.reduceSettings.shares == CostShares{1, 0.3f});
    rig.press(ImGuiKey_Escape);

    rig.menu("File", "export");
    rig.click("export.quality");
    rig.click("export.level.1");
    rig.click("button.Export");
    CHECK(loadEffect(rig.editor.document().exports.path).effect.layers[0].particles.maxParticles == 50);
}
