/* Drawing through an SDL_Renderer, and a pool of SDL threads. Link with hearth::sdl2. */
#ifndef HEARTH_SDL2_H
#define HEARTH_SDL2_H

#include <hearth/draw.h>

struct SDL_Renderer;

/* Holds the textures for one renderer. It can draw any number of worlds, and survives a device
 * reset. Destroy it before the renderer. */
typedef struct hearth_sdl hearth_sdl;

/* Null on failure: see SDL_GetError. */
HEARTH_API hearth_sdl *hearth_sdl_create(struct SDL_Renderer *renderer);
HEARTH_API void hearth_sdl_destroy(hearth_sdl *sdl);

/* Draws over the current render target, within its viewport and clip rectangle, and leaves the
 * renderer's state as it was. The view is in the renderer's logical coordinates, whose scale must
 * be the same on both axes; a null view shows the world from (0, 0).
 *
 * What the renderer cannot blend is read back and composited on the CPU, which is right but slow:
 * "lighten", "darken" and "replace" everywhere, and all modes on SDL's software renderer.
 * False on failure: see SDL_GetError. */
HEARTH_API bool hearth_sdl_draw(hearth_sdl *sdl, const hearth_draw_list *list,
                                const hearth_view *view);

typedef struct hearth_sdl_threads hearth_sdl_threads;

/* `count` includes the calling thread; 0 means one for each processor. Null on failure. */
HEARTH_API hearth_sdl_threads *hearth_sdl_threads_create(int count);

/* Only after every world that uses it is destroyed. */
HEARTH_API void hearth_sdl_threads_destroy(hearth_sdl_threads *threads);

/* For config.parallel_for. Several worlds may share a pool. A null pool gives no threads. */
HEARTH_API hearth_parallel_for hearth_sdl_parallel_for(hearth_sdl_threads *threads);

#endif
