// One instance is the piece of ribbon between two joints. The locations are Batch::Column, and 7 more for the next.
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 3) in float rotationDeg;
layout(location = 4) in vec4 color;
layout(location = 5) in float height;
layout(location = 6) in float along;
layout(location = 7) in float nextX;
layout(location = 8) in float nextY;
layout(location = 10) in float nextRotationDeg;
layout(location = 11) in vec4 nextColor;
layout(location = 12) in float nextHeight;
layout(location = 13) in float nextAlong;

out vec2 world;
out vec2 uv;
out vec4 tint;
flat out float cell;

void main() {
    vec2 corner = cornerOf(gl_VertexID);
    // Between the end of one ribbon and the start of the next, the piece folds to nothing.
    bool next = corner.x > 0.5 && nextAlong > along;
    float width = (next ? nextHeight : height) * length(transform[0]);
    if (pixelArt && width > 0.0) corner.y += (corner.y - 0.5) * 1.5 / width;
    world = (next ? vec2(nextX, nextY) : vec2(x, y)) + clockwise(next ? nextRotationDeg : rotationDeg) * vec2(0.0, (corner.y - 0.5) * width);
    gl_Position = project(world);
    uv = vec2(next ? nextAlong : along, 1.0 - corner.y);
    tint = next ? nextColor : color;
    cell = 0.0;
}
