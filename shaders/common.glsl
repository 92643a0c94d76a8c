#version 330 core

// Every other shader here is compiled with this before it.

uniform mat2 transform;  // of the emitter's node
uniform vec2 viewCenter;
uniform vec2 viewScale;
uniform bool pixelArt;

mat2 clockwise(float angleDeg) {
    // Graphics cards lose precision in the sine of a large angle.
    float turn = -radians(mod(angleDeg, 360.0));
    return mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
}

vec4 project(vec2 world) {
    return vec4((world - viewCenter) * viewScale, 0.0, 1.0);
}

// One of the four corners of a triangle strip, from (0, 0) to (1, 1).
vec2 cornerOf(int vertex) {
    return vec2(vertex & 1, vertex >> 1);
}
