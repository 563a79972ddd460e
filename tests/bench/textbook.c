/* The loops as tutorials write them, compiled at -O2. */
#include "plain.h"

#include <math.h>

static uint32_t lcg(PlainFire *fire) {
    return (fire->random = fire->random * 1664525 + 1013904223) >> 8;
}

static void colorize(PlainFire *fire) {
    for (int i = 0; i < fire->width * fire->height; i++)
        fire->pixels[i] = fire->palette[fire->heat[i]];
}

static void average(PlainFire *fire) {
    int w = fire->width, h = fire->height;
    uint8_t *heat = fire->heat;
    for (int x = 0; x < w; x++)
        heat[(h - 1) * w + x] = heat[h * w + x] = (uint8_t)(lcg(fire) >> 16);
    for (int y = 0; y < h - 1; y++)
        for (int x = 0; x < w; x++)
            heat[y * w + x] =
                (uint8_t)((heat[(y + 1) * w + (x - 1 + w) % w] + heat[(y + 1) * w + x] +
                           heat[(y + 1) * w + (x + 1) % w] + heat[(y + 2) * w + x]) /
                          4.0125);
    colorize(fire);
}

static void doom(PlainFire *fire) {
    int w = fire->width, h = fire->height;
    for (int x = 0; x < w; x++)
        fire->heat[(h - 1) * w + x] = 36;
    for (int y = 1; y < h; y++) {
        for (int x = 0; x < w; x++) {
            int shift = (int)(lcg(fire) * 3 >> 24) - 1, heat = fire->heat[y * w + x] - (shift == 0);
            int to = x + shift < 0 ? w - 1 : x + shift == w ? 0 : x + shift;
            fire->heat[(y - 1) * w + to] = (uint8_t)(heat < 0 ? 0 : heat);
        }
    }
    colorize(fire);
}

const PlainRules TEXTBOOK = {average, doom};

/* The maths of scripts/effects/flame.lua at its default params, one pixel at a time. */

static float saturate(float x) {
    return x < 0 ? 0 : x > 1 ? 1 : x;
}

static float mix(float a, float b, float t) {
    return a + (b - a) * t;
}

static int whole(float x) {
    return (int)x - (x < (float)(int)x);
}

static uint32_t lattice(int x, int y) {
    uint32_t h = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u;
    h = (h ^ h >> 15) * 0x2c1b3c6du;
    return h ^ h << 13;
}

static int wrapped(int cell, int period) {
    return cell < 0 ? cell + period : cell >= period ? cell - period : cell;
}

static float noise(float x, float y, int period) {
    float sum = 0, strength = 1;
    for (int octave = 0; octave < 3; octave++, period *= 2) {
        int ix = whole(x), iy = whole(y), top = wrapped(iy, period),
            bottom = wrapped(top + 1, period);
        float s = x - (float)ix, t = y - (float)iy;
        s = s * s * (3 - 2 * s);
        t = t * t * (3 - 2 * t);
        sum += strength *
               mix(mix((float)(lattice(ix, top) >> 8), (float)(lattice(ix + 1, top) >> 8), s),
                   mix((float)(lattice(ix, bottom) >> 8), (float)(lattice(ix + 1, bottom) >> 8), s),
                   t);
        strength /= 2;
        x *= 2;
        y *= 2;
    }
    return sum * (0x1p-24f / 1.75f);
}

static float voronoi(float x, float y, int period) {
    int ix = whole(x), iy = whole(y);
    float nearest = 1;
    for (int row = iy - 1; row <= iy + 1; row++) {
        for (int column = ix - 1; column <= ix + 1; column++) {
            uint32_t h = lattice(column, wrapped(row, period));
            float dx = (float)column + (float)(h >> 16) * 0x1p-16f - x,
                  dy = (float)row + (float)(h & 0xffff) * 0x1p-16f - y;
            nearest = dx * dx + dy * dy < nearest ? dx * dx + dy * dy : nearest;
        }
    }
    return sqrtf(nearest);
}

static float ellipse(float u, float v, float width, float height, float softness) {
    float x = (u - 0.5f) * (2 / width), y = (v - 0.5f) * (2 / height);
    return saturate((1 - sqrtf(x * x + y * y)) * (width < height ? width : height) * 0.5f /
                    softness);
}

static uint32_t flame_pixel(float u, float v, float scroll, float size) {
    const float tint[] = {1, 0.361f, 0.102f};
    float up = 1 - v, smooth = noise(u * 4, v * 2.48f + scroll * 28, 28);
    float y =
        up * 1.2f +
        (0.46f - mix(smooth, voronoi(u * 4.5f, v * 2.79f + scroll * 36, 36), 0.55f)) * 1.7f * up;
    y = saturate(y > up * up * up * up ? y : up * up * up * up);
    float warped = 1 - (1 - y) * (1 - y),
          x = (u - 0.5f) * (1.55f + up * 0.2f) + 0.5f + (smooth - 0.5f) * up * 0.5f;
    float body = ellipse(x, warped, 1, 1, (2.2f - y * 1.9f) / size),
          core = ellipse(x, warped + 0.11f, 0.7f, 0.5f, 2.2f / size);
    float level = ((1 - y) * (1 - y) + 0.3f) * 4.5f, band = (float)whole(level);
    float heat = ((band - 1 + saturate((level - band) * size / 12)) / 3 + core) * 1.5f;
    float weak = heat * heat * 0.7f, strong = sqrtf(heat > 0 ? heat : 0) * 1.15f;
    uint32_t pixel = (uint32_t)(body * 255 + 0.5f) << 24;
    for (int i = 0; i < 3; i++)
        pixel |= (uint32_t)(saturate(mix(weak, strong, tint[i]) * tint[i]) * body * 255 + 0.5f)
                 << 8 * i;
    return pixel;
}

void scalar_flame(uint32_t *pixels, int size, float time) {
    float side = (float)size;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            pixels[y * size + x] =
                flame_pixel(((float)x + 0.5f) / side, ((float)y + 0.5f) / side, time / 8, side);
}
