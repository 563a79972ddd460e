#include "image/image.h"
#include "runtime/assets.h"
#include "runtime/png_pixels.h"

#include <stdio.h>

static void premultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24, result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            result |= ((pixels[i] >> shift & 255) * alpha + 127) / 255 << shift;
        pixels[i] = result;
    }
}

typedef struct Decoding {
    Engine *engine;
    Problem *problem;
    Image *image;
} Decoding;

static uint32_t *make_image(void *context, uint32_t width, uint32_t height) {
    Decoding *d = context;
    if (!image_size_is_allowed(width, height))
        (void)snprintf(d->problem->text, sizeof d->problem->text,
                       "%u by %u is past the limit of %d pixels, and %d on a side", width, height,
                       MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE);
    else if (!(d->image = image_new(d->engine, (int)width, (int)height)))
        (void)snprintf(d->problem->text, sizeof d->problem->text, "not enough memory");
    return d->image ? d->image->pixels : NULL;
}

void *decode_png(Engine *engine, const Bytes *bytes, Problem *problem) {
    Decoding d = {engine, problem};
    const char *damage = png_read_pixels(bytes->items, bytes->count, make_image, &d);
    if (damage) {
        (void)snprintf(problem->text, sizeof problem->text, "%s", damage);
        release(d.image);
        return NULL;
    }
    if (d.image) {
        premultiply(d.image->pixels,
                    (size_t)d.image->texture.width * (size_t)d.image->texture.height);
        image_seal(d.image);
    }
    return d.image;
}
