/* cmocka, and the assertions and shorthand that the suites share. */
#pragma once

#include "support/harness.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka leaves a failed test by longjmp, which an analyser cannot see. */
#define FAIL(...) (print_error(__VA_ARGS__), print_error("\n"), fail(), abort())

static inline void check_near(double value, double expected, double tolerance, const char *what,
                              const char *file, int line) {
    if (!(fabs(value - expected) <= tolerance))
        FAIL("%s:%d: %s is %.9g, not %.9g within %g", file, line, what, value, expected, tolerance);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part))
        FAIL("%s:%d: \"%s\" does not contain \"%s\"", file, line, text, part);
}

#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define assert_between(value, low, high)                                                           \
    assert_near(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0 + 1e-4)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

#define TEST(name) static void name(void **state)
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

/* A test that takes its frame rate from FPS, at each of four. */
#define FPS (*(const double *)*state)
#define AT_RATE(name, fps)                                                                         \
    {                                                                                              \
#name " at " #fps, name, NULL, NULL, &(double) {                                           \
            fps                                                                                    \
        }                                                                                          \
    }
#define AT_EVERY_RATE(name)                                                                        \
    AT_RATE(name, 10), AT_RATE(name, 30), AT_RATE(name, 60), AT_RATE(name, 144)

static inline void load(Rig *rig) {
    if (!hearth_load(rig->world, "main.lua"))
        FAIL("%s", hearth_last_error(rig->world));
}

/* A world that has loaded this script. */
#define WORLD(rig, ...)                                                                            \
    Rig *rig = rig_open(NULL);                                                                     \
    rig_script(rig, __VA_ARGS__);                                                                  \
    load(rig)

/* One whose effect "e" has these params and this body, and whose kind `k` has these properties. */
static inline Rig *world_with(const char *properties, const char *body) {
    WORLD(rig,
          "local k = fx.particles('k', { %s }) fx.effect('e', { a = 1, tint = '#336699' }, "
          "function(self) %s end)",
          properties, body);
    return rig;
}

static inline hearth_effect spawn(Rig *rig) {
    return hearth_spawn(rig->world, "e", 0, 0);
}

/* The same, spawned at (0, 0) and played, with its particles listed. */
static inline Rig *played(const char *properties, const char *body, double seconds, double fps) {
    Rig *rig = world_with(properties, body);
    spawn(rig);
    rig_play(rig, seconds, fps);
    rig_particles(rig);
    return rig;
}

/* Closes a rig that should have seen no error. */
static inline void finish(Rig *rig) {
    if (rig->errors > 0)
        FAIL("%s", rig->log);
    rig_close(rig);
}

static inline int channel_of(uint32_t pixel, int channel) {
    return (int)(pixel >> 8 * channel & 255);
}

static inline uint32_t rgba(int r, int g, int b, int a) {
    return (uint32_t)r | (uint32_t)g << 8 | (uint32_t)b << 16 | (uint32_t)a << 24;
}

static inline void check_pixel(uint32_t pixel, uint32_t expected, int tolerance, const char *file,
                               int line) {
    for (int channel = 0; channel < 4; channel++)
        if (abs(channel_of(pixel, channel) - channel_of(expected, channel)) > tolerance)
            FAIL("%s:%d: the pixel is %08x, not %08x (as aabbggrr)", file, line, pixel, expected);
}

#define assert_pixel(pixel, expected, tolerance)                                                   \
    check_pixel(pixel, expected, tolerance, __FILE__, __LINE__)

enum { SIDE = 64 };

typedef struct Picture {
    uint32_t at[SIDE][SIDE]; /* by row, then column */
} Picture;

static inline hearth_canvas canvas_of(Picture *picture, const hearth_color *clear) {
    return (hearth_canvas){picture->at, SIDE, SIDE, sizeof picture->at[0], false, clear};
}

/* The world from (0, 0), over a background. */
static inline Picture picture_of(Rig *rig, hearth_color background) {
    Picture picture;
    hearth_canvas canvas = canvas_of(&picture, &background);
    hearth_draw(rig->world, NULL, &canvas);
    return picture;
}

#define BLACK ((hearth_color){0, 0, 0, 1})
#define CLEAR ((hearth_color){0, 0, 0, 0})

/* The sum of one channel, in whole pixels' worth. */
static inline double total_of(const Picture *picture, int channel) {
    double total = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        total += channel_of(picture->at[i / SIDE][i % SIDE], channel) / 255.0;
    return total;
}
