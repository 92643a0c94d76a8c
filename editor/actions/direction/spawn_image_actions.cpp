#include "editor/actions/direction/spawn_image_actions.h"

#include "core/base/text.h"
#include "core/compile/spawn_mask.h"
#include "core/fonts/fonts.h"
#include "core/fonts/lettering.h"
#include "core/io/texture_lookup.h"
#include "editor/actions/file_actions.h"
#include "editor/actions/layer_actions.h"

namespace mote {
namespace {

constexpr std::string_view kCannotDraw = "The text cannot be drawn";

Texture textureOf(std::string_view words, std::string_view font) {
    Texture texture = embeddedTexture(imageOfText(words, font));
    texture.name = "text.png";
    return texture;
}

Texture textureOf(const SpawnText& text) {
    if (text.font.empty()) return textureOf(text.words, fonts::bold());
    const std::string font = readFile(toPath(text.font));
    try {
        return textureOf(text.words, font);
    } catch (const Error& error) {
        throw FileError(toPath(text.font), error.what());
    }
}

Layer breakingUp(Texture image, std::string name) {
    constexpr int kParticles = 2500;
    constexpr Vec2 kLargest{240, 150};  // half the sides
    const Vec2 size = toVec2(image.image.size());
    const Vec2 half = size * std::min(kLargest.x / size.x, kLargest.y / size.y);
    const EmissionExtensions emission{.bursts = {{.count = kParticles}},
                                      .shape = SpawnShape::Image,
                                      .keepsProportions = true,
                                      .takesColors = true,
                                      .onGrid = true,
                                      .sweep = Sweep::Release,
                                      .sweepTime = 1.2f,
                                      .sweepWait = 0.5f};
    const float cell = 2 * half.x * maskOf(*image.image, emission, kParticles).halfPixel.x;
    return {.name = std::move(name),
            .particles = {.maxParticles = kParticles,
                          .lifespan = {0.8f, 0.3f},
                          .spawnArea = {std::round(half.x), std::round(half.y)},
                          .angle = {50, 35},
                          .gravityMotion = {.speed = {70, 50}, .gravity = {160, 80}},
                          .startSize = {std::ceil(cell * 1.6f), 0},
                          .endSize = {0, 0},
                          .endColor = {},
                          .blend = kNormalBlend,
                          .extensions = {.emission = emission}},
            .texture = generateTexture({.softness = 0.1f}),
            .spawnImage = std::move(image)};
}

void addBreakingLayer(Editor& editor, Layer layer) {
    if (Effect effect = editor.document().effect(); effect.layers == newEffect().layers) {
        effect.layers = {std::move(layer)};
        editor.document().edit("Add layers", std::move(effect));
    } else {
        addLayersOf(editor, {.layers = {std::move(layer)}});
    }
    editor.playback().restart();
    editor.tab().fitView();
}

}  // namespace

void breakUpText(Editor& editor) {
    editor.ask(NameRequest{"Break up a word", "It is kept as an image, so the effect opens without its font.", "",
                           [&editor](const std::string& words) {
                               editor.attempt(std::string(kCannotDraw), [&] {
                                   Layer layer = breakingUp(textureOf({words}), excerpt(words));
                                   layer.spawnText = {words};
                                   addBreakingLayer(editor, std::move(layer));
                               });
                           }});
}

void breakUpImage(Editor& editor) {
    editor.ask(FileRequest{"Choose an image to break up", FileRequest::Purpose::Open, workingFolder(editor),
                           imageExtensions(), [&editor](const Path& path) {
                               editor.attempt("The image cannot be used", [&] {
                                   addBreakingLayer(editor, breakingUp(loadTexture(path), stemOf(path)));
                               });
                           }});
}

void setSpawnText(Editor& editor, const SpawnText& text) {
    editor.attempt(std::string(kCannotDraw), [&] {
        Layer layer = editor.document().layer();
        layer.spawnImage = textureOf(text);
        layer.spawnText = text;
        layer.particles.extensions.emission.keepsProportions = true;
        editor.document().editLayer("Change the text", std::move(layer));
    });
}

void chooseSpawnFont(Editor& editor) {
    const SpawnText text = editor.document().layer().spawnText;
    const Path start = text.font.empty() ? workingFolder(editor) : toPath(text.font).parent_path();
    editor.ask(FileRequest{
        "Choose a font",
        FileRequest::Purpose::Open,
        start,
        {".ttf", ".otf", ".ttc"},
        [&editor, text](const Path& path) { setSpawnText(editor, {text.words, toPortableText(absolutePath(path))}); }});
}

}  // namespace mote
