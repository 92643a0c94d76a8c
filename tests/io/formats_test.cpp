#include "core/io/game_code.h"
#include "core/io/presets.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("each format that is written and read recognises what it wrote, under any name, and holds what it says") {
    Effect effect = newEffect();
    effect.target = kAxmol;
    effect.background = {1, 0, 0, 1};
    for (const Format* format : formatsWhere(&Format::isWrittenAfresh)) {
        INFO(format->id);
        CHECK(format->isWritten());
        if (!format->isRead()) continue;
        const Path name = nameIn(*format, "effect");
        const Loaded loaded = readEffect(planSave(effect, name, SaveStyle::Plain).files.back().bytes, "misnamed.txt");
        CHECK(loaded.format == format);
        CHECK((loaded.effect.target == kAxmol) == format->holds.engine);
        CHECK((loaded.effect.background == effect.background) == format->holds.preview);
        CHECK(static_cast<bool>(loaded.effect.layers[0].texture.image) == format->holds.embeddedImages);
        CHECK((planSave(loadPreset("explosion")->effect, name, SaveStyle::Plain).files.back().path == name) ==
              format->holds.layers);
    }
}

TEST_CASE("a format that is only read is saved as Mote's own, and is offered for no save") {
    REQUIRE_FALSE(findFormat("solar2d-scene")->isWritten());
    CHECK(loadEffect(dataPath("formats/scene.json")).format == &kMoteFormat);
    CHECK(errorOf([] { planSave(newEffect(), "a.txt", SaveStyle::Plain); }) ==
          "a.txt: the name must end in .mote.json, .plist (cocos2d), .pex (Starling), .prefab (Cocos Creator), .json "
          "(Solar2D), .motefx, .mote.prefab or .html");
}

TEST_CASE("each engine names a format to export, a code language and another engine") {
    for (const EngineProfile& engine : engineProfiles()) {
        INFO(engine.label);
        REQUIRE(findFormat(engine.exportFormats[0]) != nullptr);
        CHECK(findFormat(engine.exportFormats[0])->isExported());
        CHECK(findCodeLanguage(engine.codeLanguage) != nullptr);
        CHECK(profileNamed(engine.comparedWith.name).target != engine.target);
    }
}
