/* Worlds for tests and benchmarks, whose scripts and images live in memory. */
#pragma once

#include <hearth/hearth.h>

#include "core/scalar.h"

enum { MAX_FILES = 16 };

typedef struct MemoryFile {
    char path[128];
    void *bytes;
    size_t size;
} MemoryFile;

typedef struct Rig {
    hearth_world *world;
    MemoryFile files[MAX_FILES];
    char log[8192]; /* every message, one to a line */
    int errors;
    hearth_particle *particles; /* as of the last rig_particles */
    size_t particle_count;
} Rig;

/* A path that is not in memory is read from disk. The config may be null. */
Rig *rig_open(const hearth_config *given);
void rig_close(Rig *rig);

void rig_write(Rig *rig, const char *path, const void *bytes, size_t size);

/* Writes main.lua, with `fx` and `m` (fx.math) declared at the start of its first line. */
__attribute__((format(printf, 2, 3))) void rig_script(Rig *rig, const char *format, ...);

/* Straight RGBA8. */
void rig_write_png(Rig *rig, const char *path, const uint32_t *pixels, int width, int height);

/* Updates in steps of 1 / fps, the last one shorter if need be. */
void rig_play(Rig *rig, double seconds, double fps);

/* Fills rig->particles, and gives their count. */
size_t rig_particles(Rig *rig);

/* Caps the instruction set of worlds and fires made from now on. False if the processor lacks it.
 * Null lifts the cap. */
bool use_simd(const char *name);
extern const char *const SIMD_NAMES[5];

/* A small generator of its own, so that tests do not lean on the one under test. */
uint32_t next_random(uint64_t *state);
double random_between(uint64_t *state, double low, double high);

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
double seconds_now(void);
