// One instance is one GpuParticle, as it was at birth. This works out what the CPU's passes would have made of it.
layout(location = 0) in vec4 start;     // x, y, z, lifespan
layout(location = 1) in vec4 velocity;  // x, y, z, steps for which it is drawn
layout(location = 2) in vec3 force;
layout(location = 3) in uint birthStep;
layout(location = 4) in vec4 looks;  // end size, size rate, end spin, spin rate
layout(location = 5) in vec4 endColor;
layout(location = 6) in vec4 colorRate;
layout(location = 7) in vec2 origin;

uniform uint steps;
uniform float dt;
uniform vec2 gravity;
uniform float flip;
uniform float growth;
uniform vec2 fades;  // in, out
uniform bool premultiplyColor;
uniform bool perspective;
uniform vec4 camera;  // z, focal length, near plane, far plane
uniform vec2 base;
uniform mat2 originMap;

out vec2 world;
out vec2 uv;
out vec4 tint;
flat out float cell;

void main() {
    float taken = float(steps - birthStep);
    float t = taken * dt;
    float timeLeft = max(0.0, start.w - t);
    // Semi-implicit Euler is ahead of the textbook's a * t * t / 2 by half a step.
    vec3 moved = velocity.xyz * t + (force + vec3(gravity, 0.0)) * (t * (t + dt) / 2.0);
    vec3 position = start.xyz + moved * vec3(flip, flip, 1.0);
    float size = taken > velocity.w ? 0.0 : max(0.0, looks.x - looks.y * timeLeft + growth * t);
    if (perspective) {
        float depth = camera.x - position.z;
        float nearness = 1.0 / max(depth, camera.z);
        position.xy *= camera.y * nearness;
        size = depth < camera.z || depth > camera.w ? 0.0 : size * nearness;
    }

    vec2 corner = cornerOf(gl_VertexID);
    world = base + originMap * origin + transform * (position.xy + clockwise(looks.z - looks.w * timeLeft) * ((corner - 0.5) * size));
    gl_Position = project(world);
    uv = vec2(corner.x, 1.0 - corner.y);
    cell = 0.0;

    vec4 color = endColor - colorRate * timeLeft;
    if (fades.x > 0.0) color.a *= min(1.0, t / fades.x);
    if (fades.y > 0.0) color.a *= min(1.0, timeLeft / fades.y);
    if (premultiplyColor) color.rgb *= color.a;
    tint = floor(clamp(color, 0.0, 1.0) * 255.0) / 255.0;
}
