#include "textures.h"

enum { DRAWS_KEPT = 600 };

static SDL_Texture *create(const Textures *textures, int width, int height) {
    return SDL_CreateTexture(textures->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                             width, height);
}

static SDL_Texture *atlas_for(Textures *textures, hearth_shape shape) {
    enum { SIDE = HEARTH_SHAPE_ATLAS_SIDE };
    if (textures->atlases[shape])
        return textures->atlases[shape];
    uint32_t *pixels = SDL_malloc(sizeof *pixels * SIDE * SIDE);
    SDL_Texture *atlas = pixels ? create(textures, SIDE, SIDE) : NULL;
    if (atlas) {
        hearth_shape_atlas(shape, pixels);
        SDL_UpdateTexture(atlas, NULL, pixels, SIDE * 4);
    }
    SDL_free(pixels);
    return textures->atlases[shape] = atlas;
}

static CachedTexture *entry_for(Textures *textures, const hearth_texture *source) {
    for (size_t i = 0; i < textures->count; i++)
        if (textures->cached[i].id == source->id)
            return &textures->cached[i];
    if (textures->count == textures->capacity) {
        size_t capacity = 2 * textures->capacity + 16;
        CachedTexture *grown = SDL_realloc(textures->cached, capacity * sizeof *grown);
        if (!grown)
            return NULL;
        textures->cached = grown;
        textures->capacity = capacity;
    }
    SDL_Texture *texture = create(textures, source->width, source->height);
    if (!texture)
        return NULL;
    textures->cached[textures->count] = (CachedTexture){source->id, ~source->version, 0, texture};
    return &textures->cached[textures->count++];
}

SDL_Texture *textures_for_batch(Textures *textures, const hearth_batch *batch) {
    const hearth_texture *source = batch->texture;
    if (!source)
        return atlas_for(textures, batch->shape);
    CachedTexture *entry = entry_for(textures, source);
    if (!entry)
        return NULL;
    if (entry->version != source->version &&
        SDL_UpdateTexture(entry->texture, NULL, source->pixels, source->width * 4) != 0)
        return NULL;
    entry->version = source->version;
    entry->last_draw = textures->draws;
    return entry->texture;
}

void textures_end_draw(Textures *textures) {
    textures->draws++;
    for (size_t i = textures->count; i-- > 0;) {
        if (textures->draws - textures->cached[i].last_draw > DRAWS_KEPT) {
            SDL_DestroyTexture(textures->cached[i].texture);
            textures->cached[i] = textures->cached[--textures->count];
        }
    }
}

void textures_drop_all(Textures *textures) {
    for (int shape = 0; shape < HEARTH_SHAPE_COUNT; shape++)
        if (textures->atlases[shape])
            SDL_DestroyTexture(textures->atlases[shape]);
    for (size_t i = 0; i < textures->count; i++)
        SDL_DestroyTexture(textures->cached[i].texture);
    SDL_free(textures->cached);
    *textures = (Textures){.renderer = textures->renderer};
}
