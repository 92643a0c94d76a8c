uniform sampler2D image;

in vec2 uv;
in vec4 tint;

out vec4 fragment;

void main() {
    fragment = texture(image, uv) * tint;
}
