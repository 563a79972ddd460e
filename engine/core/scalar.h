/* Small helpers on single numbers. Every clamp sends NaN to its low bound. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(fixed) (sizeof(fixed) / sizeof((fixed)[0]))

#define PI 3.14159265358979323846
#define RADIANS_PER_DEGREE (PI / 180)

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline int clamp_int(int x, int low, int high) {
    return min_int(max_int(x, low), high);
}

static inline float clamp_float(float x, float low, float high) {
    return min_float(max_float(x, low), high);
}

static inline double clamp_double(double x, double low, double high) {
    return x > low ? (x < high ? x : high) : low;
}

static inline float mix_float(float a, float b, float t) {
    return a + (b - a) * t;
}

static inline size_t round_up(size_t x, size_t multiple) {
    return (x + multiple - 1) / multiple * multiple;
}

/* Programs carry seeds and packed colours in float lanes, bit for bit. */
typedef union Bits {
    float number;
    uint32_t bits;
} Bits;

static inline float float_from_bits(uint32_t bits) {
    return (Bits){.bits = bits}.number;
}

static inline uint32_t bits_of_float(float number) {
    return (Bits){.number = number}.bits;
}
