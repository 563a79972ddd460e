/* The draw list: what a world looks like, as plain data that any renderer can draw.
 *
 * A packed colour is a uint32_t whose bytes in memory are R, G, B, A, premultiplied by alpha. Light
 * has colour and no alpha, so it survives being drawn on a clear layer. */
#ifndef HEARTH_DRAW_H
#define HEARTH_DRAW_H

#include <hearth/palette.h>

/* With source S of alpha a, and target D. Only ALPHA and REPLACE change the target's alpha. */
typedef enum hearth_blend {
    HEARTH_BLEND_ALPHA,    /* S + D (1 - a) */
    HEARTH_BLEND_ADD,      /* D + S */
    HEARTH_BLEND_MULTIPLY, /* D (S + 1 - a) */
    HEARTH_BLEND_SCREEN,   /* S + D (1 - S) */
    HEARTH_BLEND_SUBTRACT, /* D - S */
    HEARTH_BLEND_LIGHTEN,  /* max(S, D a) + D (1 - a) */
    HEARTH_BLEND_DARKEN,   /* min(S, D a) + D (1 - a) */
    HEARTH_BLEND_REPLACE,  /* S, wherever the shape or the image's rectangle lies */
    HEARTH_BLEND_COUNT,
} hearth_blend;

typedef enum hearth_filter { HEARTH_FILTER_LINEAR, HEARTH_FILTER_NEAREST } hearth_filter;

/* Each fills its sprite's rectangle. */
typedef enum hearth_shape {
    HEARTH_SHAPE_GLOW,     /* a soft light, brightest in the middle */
    HEARTH_SHAPE_TRIANGLE, /* its tip at the top */
    HEARTH_SHAPE_SQUARE,
    HEARTH_SHAPE_CIRCLE,
    HEARTH_SHAPE_RING,
    HEARTH_SHAPE_COUNT,
} hearth_shape;

typedef struct hearth_texture {
    uint64_t id;            /* never reused, in this world or another */
    uint32_t version;       /* changes when the pixels do: upload them again */
    int width, height;      /* pixels; they never change */
    const uint32_t *pixels; /* packed colours, top row first, with no gap between rows */
    /* Private. */
    const uint32_t *corners;
} hearth_texture;

/* One array per field, each `count` long, in drawing order. */
typedef struct hearth_sprites {
    size_t count;
    const float *x, *y;          /* the centre, in world pixels */
    const float *width, *height; /* world pixels; a negative one mirrors */
    const float *rotation;       /* degrees clockwise */
    const uint32_t *color;       /* multiplies the shape or the texture */
    const float *frame;          /* a whole number: which cell of the texture; null for 0 */
} hearth_sprites;

typedef struct hearth_vertex {
    float x, y;     /* pixels */
    uint32_t color; /* multiplies the texture */
    float u, v;     /* 0..1 across the texture */
} hearth_vertex;

/* Things drawn alike: either sprites, or one triangle strip. */
typedef struct hearth_batch {
    int layer;
    hearth_blend blend;
    hearth_filter filter;
    const hearth_texture *texture; /* null for sprites of `shape` */
    hearth_shape shape;
    int columns, rows; /* the texture's grid of frames, read like text */
    hearth_sprites sprites;
    const hearth_vertex *strip; /* in world pixels; repeated vertices separate its parts */
    size_t strip_count;
} hearth_batch;

/* Batches, back to front. To draw only some, copy this and narrow `batches` and `count`. */
typedef struct hearth_draw_list {
    const hearth_batch *batches;
    size_t count;
    /* Private. */
    const struct Engine *engine;
} hearth_draw_list;

typedef struct hearth_rect {
    int x, y, width, height; /* pixels */
} hearth_rect;

/* A camera. */
typedef struct hearth_view {
    float x, y;                  /* the world position seen at the viewport's centre */
    float zoom;                  /* target pixels per world pixel */
    float rotation;              /* the camera's, in degrees clockwise */
    hearth_rect viewport;        /* the part of the target to draw in */
    int first_layer, last_layer; /* inclusive */
} hearth_view;

/* The host's pixels: 32 bits each, premultiplied. */
typedef struct hearth_canvas {
    void *pixels;
    int width, height;
    ptrdiff_t pitch;           /* bytes from one row to the next; negative for bottom-up rows */
    bool bgra;                 /* bytes in memory are B, G, R, A rather than R, G, B, A */
    const hearth_color *clear; /* fills the viewport first; null draws over what is there */
} hearth_canvas;

/* A particle as it is drawn. */
typedef struct hearth_particle {
    const char *kind;
    float x, y;         /* pixels */
    float vx, vy;       /* pixels per second */
    float age, life;    /* seconds */
    float size;         /* pixels */
    float rotation;     /* degrees */
    hearth_color color; /* straight */
} hearth_particle;

typedef void hearth_particle_visitor(void *user, const hearth_particle *particle);

/* Triangles for a GPU, in the caller's memory. */
enum { HEARTH_MESH_VERTICES = 4096, HEARTH_MESH_INDICES = 3 * HEARTH_MESH_VERTICES };
typedef struct hearth_mesh {
    hearth_vertex vertices[HEARTH_MESH_VERTICES]; /* in target pixels */
    uint16_t indices[HEARTH_MESH_INDICES];        /* three to a triangle */
    int vertex_count, index_count;
} hearth_mesh;

enum { HEARTH_SHAPE_ATLAS_SIDE = 544 }; /* pixels */

/* Shows every layer of the world from (0, 0) to (width, height), pixel for pixel. */
HEARTH_API hearth_view hearth_default_view(int width, int height);

/* The world position under a position on the target, such as the mouse's. */
HEARTH_API void hearth_view_to_world(const hearth_view *view, float *x, float *y);

HEARTH_API bool hearth_view_sees_layer(const hearth_view *view, int layer);

/* Draws on the CPU, anti-aliased. This is the reference for every other renderer. */
HEARTH_API void hearth_rasterize(const hearth_draw_list *list, const hearth_view *view,
                                 const hearth_canvas *canvas);

/* The part of the viewport that a batch can touch. Empty if it is out of sight. */
HEARTH_API hearth_rect hearth_batch_extent(const hearth_batch *batch, const hearth_view *view);

/* Fills `mesh` with the next part of a batch, less the sprites that the view cannot see. Start
 * `cursor` at 0, and call until this gives false. Draw each mesh with the batch's texture or, if it
 * has none, with the atlas of its shape, filtered linearly. */
HEARTH_API bool hearth_tessellate(const hearth_draw_list *list, const hearth_batch *batch,
                                  const hearth_view *view, size_t *cursor, hearth_mesh *mesh);

/* Draws a shape at many sizes into a square of HEARTH_SHAPE_ATLAS_SIDE packed colours. */
HEARTH_API void hearth_shape_atlas(hearth_shape shape, uint32_t *pixels);

/* Converts packed colours to straight alpha, for a PNG. Light gets the least alpha that holds it,
 * so the result laid over black looks as it did. */
HEARTH_API void hearth_unpremultiply(uint32_t *pixels, size_t count);

#endif
