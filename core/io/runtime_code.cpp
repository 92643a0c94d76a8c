#include "core/io/runtime_code.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/text/string_literal.h"

namespace mote {
namespace {

struct RuntimeCode {
    std::string_view loadingCode;  // as in a Format
    std::string_view pattern;      // TypeScript
};

constexpr auto kRuntimeCodes = std::to_array<RuntimeCode>({
    {"mote-prefab",
     "// For Cocos Creator 3.8. Drag the prefab into a scene, or with the\n"
     "// files in assets/resources, play it at the point `where`:\n"
     "import {{ Node, Prefab, Vec3, instantiate, resources }} from \"cc\";\n\n"
     "export function playEffect(parent: Node, where: Vec3): Node {{\n"
     "    const effect = new Node();\n"
     "    resources.load({stem}, Prefab, (error, prefab) => {{\n"
     "        if (error) throw error;\n"
     "        if (effect.isValid) effect.addChild(instantiate(prefab));\n"
     "    }});\n"
     "    effect.setPosition(where);\n"
     "    parent.addChild(effect);\n"
     "    return effect;\n"
     "}}\n"},
    {"motefx",
     "// For any web game. docs/runtime.md has PixiJS, Phaser, cocos2d-x and C.\n"
     "import {{ fetchBytes, loadRuntime }} from \"mote-runtime\";\n\n"
     "const runtime = await loadRuntime();\n"
     "const effect = runtime.load(await fetchBytes({file}));\n"
     "const pool = runtime.createPool({{ particles: 10 * effect.particles }});\n"
     "pool.play(effect, x, y);\n\n"
     "// In each frame:\n"
     "pool.step(seconds);\n"
     "draw(pool.draw());\n"},
});

}  // namespace

std::string runtimeCode(const SavePlan& plan) {
    const auto row = std::ranges::find(kRuntimeCodes, plan.format->loadingCode, &RuntimeCode::loadingCode);
    if (row == kRuntimeCodes.end()) return "";
    const Path& path = plan.files.back().path;
    return fmt::format(fmt::runtime(row->pattern),
                       fmt::arg("file", stringLiteral(toText(path.filename()), Escapes::Unicode)),
                       fmt::arg("stem", stringLiteral(toText(path.stem()), Escapes::Unicode)));
}

}  // namespace mote
