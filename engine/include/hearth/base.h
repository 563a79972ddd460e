/* What every Hearth header shares: the version, and the hooks for memory and threads. */
#ifndef HEARTH_BASE_H
#define HEARTH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HEARTH_VERSION "0.1.0"

#ifdef __cplusplus
#define HEARTH_LINKAGE extern "C"
#else
#define HEARTH_LINKAGE extern
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define HEARTH_API HEARTH_LINKAGE __attribute__((visibility("default")))
#else
#define HEARTH_API HEARTH_LINKAGE
#endif

/* The source of all memory. A null `resize` means the C library's. */
typedef struct hearth_allocator {
    /* Acts as realloc, and as free when `new_size` is 0. Null reports failure. */
    void *(*resize)(void *user, void *block, size_t old_size, size_t new_size);
    void *user;
} hearth_allocator;

typedef void hearth_job(void *context, int index);

/* The host's threads. A null `run` does all work on the calling thread. */
typedef struct hearth_parallel_for {
    /* Calls job(context, i) once for each i in 0..count-1, in any order and on any threads, and
     * returns when all are done. Results never depend on how it shares them out. */
    void (*run)(void *user, int count, hearth_job *job, void *context);
    void *user;
} hearth_parallel_for;

/* Where a particle's path meets the game's terrain. */
typedef struct hearth_hit {
    float fraction;           /* of the way along the path, 0..1 */
    float normal_x, normal_y; /* pointing out of the surface; any length */
} hearth_hit;

/* The game's own terrain, for kinds with `collide = { host = true }`. */
typedef struct hearth_terrain {
    /* Fills `hit` and gives true if the straight path, in world pixels, enters something solid.
     * It is called in particle order, on the thread that updates the world. */
    bool (*trace)(void *user, float from_x, float from_y, float to_x, float to_y, hearth_hit *hit);
    void *user;
} hearth_terrain;

/* The instruction set in use: "scalar", "sse2", "avx2", "avx512" or "neon". It is the best that
 * the processor has, capped by the environment variable HEARTH_SIMD. */
HEARTH_API const char *hearth_simd_name(void);

#endif
