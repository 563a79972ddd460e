#include "renderer.h"

#define GLSL(...) "#version 330 core\n" #__VA_ARGS__

/* clang-format off */

/* Each field of hearth_sprites is an attribute, read once per instance. */
const char SPRITE_SHADER[] = GLSL(
    layout(location = 0) in float x;
    layout(location = 1) in float y;
    layout(location = 2) in float width;
    layout(location = 3) in float height;
    layout(location = 4) in float rotation;
    layout(location = 5) in vec4 color;
    layout(location = 6) in float frame;
    uniform vec4 camera; /* x, y, zoom and rotation */
    uniform vec2 target, grid;
    uniform int shape;
    out vec4 tint;
    out vec2 uv, local; /* local is in pixels from the sprite's middle */
    flat out vec2 half_size;

    vec2 turned(vec2 p, float degrees) {
        float c = cos(radians(degrees)), s = sin(radians(degrees));
        return vec2(p.x * c - p.y * s, p.x * s + p.y * c);
    }

    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
        vec2 size = vec2(width, height) * camera.z;
        /* A sprite thinner than a pixel is widened to one, and dimmed to match. */
        vec2 thinness = min(abs(size), 1.0);
        half_size = max(abs(size), 1.0) / 2.0;
        tint = color * thinness.x * thinness.y;
        local = corner * (half_size + (shape < 0 ? 0.0 : 1.0));
        uv = (vec2(mod(frame, grid.x), floor(frame / grid.x)) + corner / 2.0 + 0.5) / grid;
        vec2 centre = turned(vec2(x, y) - camera.xy, -camera.w) * camera.z;
        vec2 at = centre + turned(local * sign(size), rotation - camera.w);
        gl_Position = vec4(at / target * vec2(2, -2), 0, 1);
    }
);

const char MESH_SHADER[] = GLSL(
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec4 color;
    layout(location = 2) in vec2 place;
    uniform vec2 target;
    out vec4 tint;
    out vec2 uv, local;
    flat out vec2 half_size;

    void main() {
        tint = color;
        uv = place;
        local = half_size = vec2(1);
        gl_Position = vec4((position / target - 0.5) * vec2(2, -2), 0, 1);
    }
);

const char PIXEL_SHADER[] = GLSL(
    uniform sampler2D image;
    uniform int shape; /* a hearth_shape, or -1 for the image */
    uniform bool darken;
    in vec4 tint;
    in vec2 uv, local;
    flat in vec2 half_size;
    out vec4 pixel;

    float edge(float pixels_inside) {
        return clamp(pixels_inside + 0.5, 0.0, 1.0);
    }

    float coverage() {
        vec2 inside = half_size - abs(local), unit = local / half_size;
        if (shape == 0) {
            float halo = pow(max(1.0 - dot(unit, unit), 0.0), 3.0);
            return halo * (0.45 + 0.55 * halo * halo);
        }
        if (shape == 1) {
            vec2 inward = normalize(vec2(-2.0 * half_size.y, half_size.x));
            return edge(min(dot(vec2(abs(local.x), local.y + half_size.y), inward), inside.y));
        }
        if (shape == 2)
            return edge(inside.x) * edge(inside.y);
        float radius = length(unit), pixels = (radius + 1e-6) / (length(unit / half_size) + 1e-9);
        return edge((1.0 - radius) * pixels) - (shape == 4 ? edge((0.8 - radius) * pixels) : 0.0);
    }

    void main() {
        pixel = tint * (shape < 0 ? texture(image, uv) : vec4(coverage()));
        if (darken)
            pixel.rgb += 1.0 - pixel.a;
    }
);

/* clang-format on */
