// One instance is one particle. The locations are Batch::Column.
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float width;
layout(location = 3) in float rotationDeg;
layout(location = 4) in vec4 color;
layout(location = 5) in float height;
layout(location = 6) in float frame;

uniform vec2 proportions;

out vec2 world;
out vec2 uv;
out vec4 tint;
flat out float cell;

void main() {
    vec2 size = vec2(width, height) * proportions;
    vec2 corner = cornerOf(gl_VertexID);
    // A pixel whose middle is inside the quad is drawn whole, so there must be room for the rest of it.
    if (pixelArt && width * height != 0.0) corner += (corner - 0.5) * 1.5 / abs(size);
    world = vec2(x, y) + transform * (clockwise(rotationDeg) * ((corner - 0.5) * size));
    gl_Position = project(world);
    uv = vec2(corner.x, 1.0 - corner.y);
    tint = color;
    cell = frame;
}
