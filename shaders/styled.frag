// particle.frag, with sprite frames, flat tints, pixel art and the overdraw view.
uniform sampler2D image;
uniform vec2 sheet;  // columns, rows
uniform bool flatTint;
uniform bool premultiplied;
uniform vec4 heat;  // if it is not 0, it is drawn in place of the particle

in vec2 world;
in vec2 uv;
in vec4 tint;
flat in float cell;

out vec4 fragment;

void main() {
    fragment = heat;
    if (heat.a > 0.0) return;
    vec2 at = uv;
    if (pixelArt) {
        // Where the middle of this point-sized pixel lies in the quad. The nudge settles ties one way.
        vec2 toMiddle = (floor(world) + vec2(0.501, 0.502) - world) / vec2(dFdx(world.x), dFdy(world.y));
        at += dFdx(uv) * toMiddle.x + dFdy(uv) * toMiddle.y;
    }
    vec2 texels = vec2(textureSize(image, 0));
    // Half a texel in, so that filtering never reaches the next frame.
    vec2 inset = min(vec2(0.5), 0.5 * sheet / texels);
    float row = floor((cell + 0.5) / sheet.x);
    vec2 inSheet = (vec2(cell - row * sheet.x, row) + clamp(at, inset, 1.0 - inset)) / sheet;
    vec4 texel = textureLod(image, inSheet, 0.0);
    if (pixelArt) {
        texel = texelFetch(image, ivec2(inSheet * texels), 0);
        if (at != clamp(at, 0.0, 1.0) || texel.a < 0.5) discard;
        texel = vec4(premultiplied ? texel.rgb / texel.a : texel.rgb, 1.0);
    }
    if (flatTint) texel.rgb = vec3(premultiplied ? texel.a : 1.0);
    fragment = texel * tint;
}
