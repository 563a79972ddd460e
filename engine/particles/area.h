/* Where around an emitter its particles appear. */
#pragma once

#include "image/image.h"
#include "program/formula.h"

/* One formula serves every area. With u and v uniform in -1..1, a particle appears at
 *     centre + u * along + (0, v * height) + a point of the ring from inner to outer.
 * An image draws u and v from its alpha instead, or a fire from its heat. */
typedef enum AreaField {
    AREA_X,
    AREA_Y,
    AREA_ALONG_X,
    AREA_ALONG_Y,
    AREA_HEIGHT,
    AREA_INNER,
    AREA_OUTER,
    AREA_FIELD_COUNT,
} AreaField;

typedef struct Area {
    Live values[AREA_FIELD_COUNT];
    Image *image;
    double threshold;       /* the share of full alpha or heat that a pixel must exceed */
    ARRAY(uint32_t) totals; /* of the weights up to the end of each stretch of a row */
    uint32_t version;       /* of the image, or a fire's `changes`, when they were summed */
} Area;

Area *area_new(Heap *heap);

/* Follows a changing image. */
void area_refresh(Area *area);

/* Draws u and v from an image. False if it has nowhere to be born. */
bool area_pick(const Area *area, uint32_t seed, float *u, float *v);
