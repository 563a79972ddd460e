/* The renderer's copies of a draw list's textures and of the shape atlases. */
#pragma once

#include <hearth/draw.h>

#include <SDL.h>

typedef struct CachedTexture {
    uint64_t id;
    uint32_t version;
    uint64_t last_draw;
    SDL_Texture *texture;
} CachedTexture;

typedef struct Textures {
    SDL_Renderer *renderer;
    SDL_Texture *atlases[HEARTH_SHAPE_COUNT];
    CachedTexture *cached;
    size_t count, capacity;
    uint64_t draws;
} Textures;

/* Up to date. Null on failure. */
SDL_Texture *textures_for_batch(Textures *textures, const hearth_batch *batch);

/* Nothing says when an image is gone, so one that has not been drawn for a while is dropped. */
void textures_end_draw(Textures *textures);

void textures_drop_all(Textures *textures);
