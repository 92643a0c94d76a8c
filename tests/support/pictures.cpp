#include <glad/glad.h>

#include "core/compile/compile.h"
#include "core/gl/context.h"
#include "core/gl/renderer.h"
#include "tests/support/effects.h"

namespace mote::test {

void useOpenGl() {
    // Never destroyed: by the time statics are, the driver may be gone.
    [[maybe_unused]] static const Context* const kContext = new Context(Context::headless());
    glDisable(GL_RASTERIZER_DISCARD);
}

Image pictureOf(const Effect& effect, int frame, PixelSize size, Vec2 center, const Color& background) {
    useOpenGl();
    EffectPlayer player(compile(effect));
    player.seek(frame);
    DrawList list;
    player.draw(list);
    Renderer renderer;
    Framebuffer picture;
    picture.begin(size, background);
    renderer.draw(list, {.center = center}, picture);
    return picture.read();
}

}  // namespace mote::test
