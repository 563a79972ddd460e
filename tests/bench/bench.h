/* The benchmark: Hearth through its public interfaces, beside each baseline in the same run. */
#pragma once

#include "support/harness.h"

#include <hearth/sdl2.h>

typedef struct Timing {
    double median; /* seconds */
    double spread; /* between the quartiles, as a share of the median */
} Timing;

/* Times `work`, in batches long enough for the clock, for a fraction of a second. */
Timing measure(void (*work)(void *), void *context);
Timing timing_of(double *samples, size_t count);

void print_heading(const char *title, const char *unit, const char *baseline);

/* Times are divided by `per` to make the heading's unit. A positive target is the least ratio of
 * baseline to Hearth, a negative one the most of Hearth to baseline, and 0 is none. */
__attribute__((format(printf, 5, 6))) void print_row(Timing hearth, Timing baseline, double per,
                                                     double target, const char *format, ...);

/* Ends the run if a side did not really do its work. */
void require(bool holds, const char *what);

/* A world that has loaded the rig's main.lua, or the run ends. */
void load_or_quit(Rig *rig);
Rig *open_with_threads(hearth_sdl_threads *threads);

/* The lines that the LÖVE program prints for one workload. A median of 0 if LÖVE is missing. */
Timing time_love(const char *workload, int count);

void bench_fire(void);
void bench_particles(void);
void bench_programs(void);
void bench_features(void);
void bench_drawing(void);
void bench_jobs(void);
void bench_scale(void);

/* The particle workload's properties, less the radial and tangential forces. */
#define PLAIN_PROPERTIES                                                                           \
    "life = { 0.5, 1.5 }, speed = { 50, 150 }, spread = 360, gravity = { y = 100 }, drag = 0.5, "  \
    "spin = { -180, 180 }, "                                                                       \
    "over_life = { size = { 1, 2, 0.5 }, color = { '#ffffff', '#ff8000c0', '#80000000' } }, "
#define ORBIT_PROPERTIES "radial = 30, tangential = 20, "

/* One update at 1/60 s, and the draw list, which is where the curves over life are applied. */
void update_and_list(void *context);

/* `effects` effects that keep about `count` particles alive between them, in steady state. */
Rig *open_workload(const char *preamble, const char *properties, int count, int effects,
                   hearth_sdl_threads *threads);

/* Baselines, each compiled with its own flags. */

typedef struct PlainFire {
    int width, height;
    uint8_t *heat; /* has two spare rows, and a spare cell before and after */
    uint32_t *pixels;
    uint32_t palette[256];
    uint32_t random;
} PlainFire;

void textbook_average(void *context);
void textbook_doom(void *context);
void vectorised_average(void *context);
void vectorised_doom(void *context);

void scalar_flame(uint32_t *pixels, int size, float time);
