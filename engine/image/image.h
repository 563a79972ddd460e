/* Images: still ones, and those that change with time (fires and fields). A changing image does no
 * work while nothing uses it, and makes its pixels only when they are asked for. */
#pragma once

#include <hearth/draw.h>

#include "core/engine.h"

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 4096 * 4096 };

/* A stretch of world time. */
typedef struct Span {
    double from, to;
} Span;

typedef struct Image Image;

typedef struct ImageClass {
    /* Lets the part of `span` pass that has not passed for it yet. */
    void (*advance)(Image *image, Span span);
    /* Brings the pixels up to date, and says whether they changed. */
    bool (*refresh)(Image *image);
    /* The images that it is made from, by number, and then null. */
    Image *(*input)(const Image *image, size_t index);
} ImageClass;

/* The first member of a fire's or a field's struct. */
struct Image {
    hearth_texture texture;
    uint32_t *pixels; /* padded by a row and two vectors, for the samplers */
    Engine *engine;
    const ImageClass *class; /* null for a still image */
};

bool image_size_is_allowed(double width, double height);

/* Sets up the Image at the start of a zeroed object. Its destructor must call image_close. */
bool image_open(Image *image, Engine *engine, int width, int height, const ImageClass *class);
void image_close(void *object);

/* A clear, still image. Fill its pixels, then seal it. */
Image *image_new(Engine *engine, int width, int height);
void image_seal(Image *image);

/* Whether `image` is `other`, or is made from it. */
bool image_depends_on(const Image *image, const Image *other);

/* Both accept null. */
void image_advance(Image *image, Span span);
void image_refresh(Image *image);
