/* Draws a draw list with OpenGL 3.3: one instanced call for each batch of sprites. */
#pragma once

#include <hearth/draw.h>

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

enum { CACHED_TEXTURES = 64 };

typedef struct CachedTexture {
    uint64_t id, last_used;
    uint32_t version;
    GLuint name;
} CachedTexture;

typedef struct Renderer {
    GLuint sprite_program, mesh_program, sprite_array, mesh_array, buffer;
    CachedTexture textures[CACHED_TEXTURES];
    uint64_t uses;
    hearth_mesh mesh;
} Renderer;

/* Needs a current context, which owns all that this makes. False if a shader does not compile. */
bool renderer_open(Renderer *renderer);

/* The view's viewport must be the whole of OpenGL's. */
void renderer_draw(Renderer *renderer, const hearth_draw_list *list, const hearth_view *view);

extern const char SPRITE_SHADER[], MESH_SHADER[], PIXEL_SHADER[];
