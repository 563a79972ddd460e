/* Builds the draw list. Things added in a row with the same style share one batch. */
#pragma once

#include <hearth/draw.h>

#include "core/engine.h"
#include "image/image.h"

/* What a sprite shows: an image, or else a built-in shape. */
typedef struct Shape {
    int builtin; /* a hearth_shape */
    Image *image;
} Shape;

/* How a batch is drawn. The image is borrowed. */
typedef struct Style {
    Shape shape;
    int blend, filter; /* a hearth_blend and a hearth_filter */
    int layer;
    int columns, rows;
    bool square; /* the sprites have no heights: their widths serve */
} Style;

typedef enum SpriteField {
    SPRITE_X,
    SPRITE_Y,
    SPRITE_WIDTH,
    SPRITE_HEIGHT,
    SPRITE_ROTATION,
    SPRITE_COLOR, /* the bits of a packed colour */
    SPRITE_FRAME,
    SPRITE_FIELD_COUNT,
} SpriteField;

/* Where a run of sprites goes. Each array has MAX_LANES of padding. */
typedef struct SpriteRun {
    float *fields[SPRITE_FIELD_COUNT];
} SpriteRun;

typedef struct DrawList {
    Engine *engine;
    ARRAY(hearth_batch) batches;
    ARRAY(Image *) images; /* kept alive for as long as the list names them */
    ARRAY(float) sprites;  /* one stretch of `sprite_room` per field */
    size_t sprite_room, sprite_count;
    ARRAY(hearth_vertex) vertices;
    ARRAY(float) path;  /* of the stroke in hand */
    Image *profile;     /* the cross-sections of ribbons and lines */
    bool only_measured; /* the particles of other owners are left out */
    hearth_draw_list finished;
} DrawList;

void draw_list_close(DrawList *list);

/* Empties the list, and makes room for every sprite that will be added. */
bool draw_list_begin(DrawList *list, size_t sprite_count);

/* Where the next sprites go. The caller fills them in, and then adds them. */
SpriteRun draw_list_next_sprites(const DrawList *list);
bool draw_list_add_sprites(DrawList *list, const Style *style, size_t count);

/* The same for the vertices of a strip, whose style must have an image. Null if there is no room.
 */
hearth_vertex *draw_list_next_vertices(DrawList *list, size_t most);
bool draw_list_add_strip(DrawList *list, const Style *style, size_t count);

const hearth_draw_list *draw_list_finish(DrawList *list);
