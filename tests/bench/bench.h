/* The benchmark: Hearth through its public interfaces, beside each baseline in the same run. */
#pragma once

#include "race.h"
#include "support/harness.h"

enum { WIDTH = 1280, HEIGHT = 720 };

/* What a frame does. UPDATE is 1/60 s and the draw list, where the curves over life are applied. */
enum { UPDATE = 1, CLEAR = 2, DRAW = 4, VERTICES = 8 };

/* A world to time. */
typedef struct Play {
    const char *script; /* the text of a file, or else */
    const char *path;   /* one in the source tree */
    const char *effect; /* "e" by default; a path with none plays its scene */
    int effects;        /* how many to spawn: 1 by default */
    bool moving;        /* the host moves each, 600 pixels a second */
    double warm_up;     /* seconds */
    int frame;          /* what each does */
    int replay;         /* if set, each run starts afresh and lasts this many frames */
    bool threaded;      /* on two */
    int particles;      /* about this many must be alive; the time is then for each */
    bool roughly;       /* it is enough for that count to be over seven tenths */
    bool whole;         /* the time is for the frame all the same */
    bool shows;         /* its draw list must be one image */
} Play;

typedef struct Playing {
    Rig *rig;
    hearth_view view;
    uint32_t *pixels;
    hearth_effect *effects;
    int frames;
    int vertices; /* the most that a frame gave */
} Playing;

/* Its state is a Playing. Its scripts may load the grey.png and colour.png of paint_sprite. */
Job playing(const Play *play);

/* Gives how many vertices a GPU would get. */
int tessellate_all(hearth_world *world, const hearth_view *view);

enum { SPRITE_SIDE = 64 };
void paint_sprite(uint32_t *straight, bool colored);

/* The particle workload's properties, less the radial and tangential forces. */
#define PLAIN_PROPERTIES                                                                           \
    "life = { 0.5, 1.5 }, speed = { 50, 150 }, spread = 360, gravity = { y = 100 }, drag = 0.5, "  \
    "spin = { -180, 180 }, "                                                                       \
    "over_life = { size = { 1, 2, 0.5 }, color = { '#ffffff', '#ff8000c0', '#80000000' } }, "
#define ORBIT_PROPERTIES "radial = 30, tangential = 20, "

/* Effects that keep about `count` of the workload's particles alive between them, in steady state.
 * Later keys in `more` replace its own. */
Play workload(const char *preamble, const char *more, int count, int effects);

/* The same workload in LÖVE. Drawn, it is of sprites of 8 pixels, on two threads of llvmpipe. */
typedef struct Love {
    int count;
    bool drawn;
} Love;

Job in_love(const Love *love);

void bench_fire(void);
void bench_particles(void);
void bench_programs(void);
void bench_drawing(void);
void bench_jobs(void);
void bench_features(void);
void bench_looks(void);
void bench_stock(void);
void bench_frames(void);
void bench_scale(void);
