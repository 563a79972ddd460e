/* Time. Clocks are doubles, and each effect has its own: a straight line through the world's. */
#pragma once

#include <math.h>

/* An event this close to the end of a step belongs to that step. */
#define TIME_TOLERANCE 1e-6

/* Particle ages are floats. They advance in whole ticks, which floats add without rounding for
 * the first 16 seconds, so that an age does not depend on how many steps led to it. */
#define TICK 0x1p-20

typedef struct Clock {
    double offset; /* seconds */
    double rate;   /* its seconds per world second */
} Clock;

static inline double clock_read(Clock clock, double world_time) {
    return clock.offset + clock.rate * world_time;
}

/* The world time at which the clock reads `time`. */
static inline double clock_reaches(Clock clock, double time) {
    return clock.rate > 0 ? (time - clock.offset) / clock.rate : INFINITY;
}

/* Changes the rate without a jump in the reading. */
static inline Clock clock_with_rate(Clock clock, double world_time, double rate) {
    return (Clock){clock.offset + (clock.rate - rate) * world_time, rate};
}

/* Adding this to a double of ordinary size leaves no bits below a tick. */
#define TICK_ROUNDER (0x1.8p52 * TICK)

/* The time from one reading to another, such that consecutive spans add up exactly. */
static inline float ticks_between(double from, double to) {
    return (float)((to + TICK_ROUNDER) - (from + TICK_ROUNDER));
}
