/* Randomness is a hash of where it is used, never a state that is shared: so one effect cannot
 * disturb another, and the same things are born at any frame rate. */
#pragma once

#include <stdint.h>

#define RANDOM_GOLDEN 0x9e3779b9u

/* An avalanche on 32 bits. A macro, so that vectors and scalars share it. */
#define RANDOM_SCRAMBLE(x)                                                                         \
    ((x) ^= (x) >> 16, (x) *= 0x7feb352du, (x) ^= (x) >> 15, (x) *= 0x846ca68bu, (x) ^= (x) >> 16)

/* The `index`th value of the stream `seed`. It can seed a stream in turn. */
static inline uint32_t random_at(uint32_t seed, uint32_t index) {
    uint32_t x = seed + (index + 1) * RANDOM_GOLDEN;
    RANDOM_SCRAMBLE(x);
    return x;
}

/* Uniform in [0, 1). */
static inline float random_unit(uint32_t bits) {
    return (float)(bits >> 8) * 0x1p-24f;
}
