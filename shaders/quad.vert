#version 330 core

// One instance is one particle. The locations are Batch::Column.
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float size;
layout(location = 3) in float rotationDeg;
layout(location = 4) in vec4 color;

uniform mat2 transform;
uniform vec2 viewCenter;
uniform vec2 viewScale;

out vec2 uv;
flat out vec4 tint;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Graphics cards lose precision in the sine of a large angle.
    float turn = -radians(mod(rotationDeg, 360.0));
    mat2 rotation = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec2 world = vec2(x, y) + transform * (rotation * ((corner - 0.5) * size));
    gl_Position = vec4((world - viewCenter) * viewScale, 0.0, 1.0);
    uv = vec2(corner.x, 1.0 - corner.y);
    tint = color;
}
