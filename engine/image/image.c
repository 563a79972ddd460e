#include "image/image.h"

#include "core/scalar.h"

bool image_size_is_allowed(double width, double height) {
    return width >= 1 && width <= MAX_IMAGE_SIDE && height >= 1 && height <= MAX_IMAGE_SIDE &&
           width * height <= MAX_IMAGE_PIXELS;
}

bool image_open(Image *image, Engine *engine, int width, int height, const ImageClass *class) {
    size_t padded = (size_t)width * ((size_t)height + 1) + 2 * (size_t)MAX_LANES;
    image->pixels = object_new(&engine->heap, padded * sizeof(uint32_t), NULL);
    image->engine = engine;
    image->class = class;
    image->texture = (hearth_texture){
        .id = engine_serial(engine), .width = width, .height = height, .pixels = image->pixels};
    return image->pixels != NULL;
}

void image_close(void *object) {
    Image *image = object;
    release(image->pixels);
    release((void *)image->texture.corners);
}

Image *image_new(Engine *engine, int width, int height) {
    Image *image = object_new(&engine->heap, sizeof *image, image_close);
    if (image && image_open(image, engine, width, height, NULL))
        return image;
    release(image);
    return NULL;
}

static bool is_white_with_alpha(const uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (pixels[i] != (pixels[i] >> 24) * 0x01010101u)
            return false;
    return true;
}

/* Most particle sprites are white with alpha, and those get a faster form: see sample_grey. If
 * there is no memory for it, they are drawn as colour. */
void image_seal(Image *image) {
    size_t width = (size_t)image->texture.width, count = width * (size_t)image->texture.height;
    const uint32_t *p = image->pixels;
    if (!is_white_with_alpha(p, count))
        return;
    uint32_t *corners = object_new(&image->engine->heap, count * sizeof *corners, NULL);
    for (size_t i = 0; corners && i < count; i++)
        corners[i] = (p[i] & 0xff) | (p[i + 1] & 0xff00) | (p[i + width] & 0xff0000) |
                     (p[i + width + 1] & 0xff000000);
    image->texture.corners = corners;
}

bool image_depends_on(const Image *image, const Image *other) {
    const Image *input;
    for (size_t i = 0; image->class && (input = image->class->input(image, i)); i++)
        if (image_depends_on(input, other))
            return true;
    return image == other;
}

void image_advance(Image *image, Span span) {
    if (image && image->class)
        image->class->advance(image, span);
}

void image_refresh(Image *image) {
    if (!image || !image->class || !image->class->refresh(image))
        return;
    image->texture.version++;
    image->engine->effort +=
        300 + (uint64_t)image->texture.width * (uint64_t)image->texture.height / 32;
}
