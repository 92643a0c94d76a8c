#version 330 core

uniform sampler2D image;

in vec2 uv;
flat in vec4 tint;

out vec4 fragment;

void main() {
    fragment = texture(image, uv) * tint;
}
