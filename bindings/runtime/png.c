#include "image/image.h"
#include "runtime/assets.h"

#include <spng.h>
#include <stdio.h>

static void premultiply(uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24, result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            result |= ((pixels[i] >> shift & 255) * alpha + 127) / 255 << shift;
        pixels[i] = result;
    }
}

const char *png_error_text(int error) {
    return error == SPNG_ESIGNATURE ? "this is not a PNG file"
           : error == SPNG_IO_EOF   ? "this PNG file is cut short"
                                    : spng_strerror(error);
}

static Image *refuse(Problem *problem, int error) {
    (void)snprintf(problem->text, sizeof problem->text, "%s", png_error_text(error));
    return NULL;
}

static Image *decode(Engine *engine, spng_ctx *png, Problem *problem) {
    struct spng_ihdr header;
    int error = spng_get_ihdr(png, &header);
    if (error)
        return refuse(problem, error);
    if (!image_size_is_allowed(header.width, header.height)) {
        (void)snprintf(problem->text, sizeof problem->text,
                       "%u by %u is past the limit of %d pixels, and %d on a side", header.width,
                       header.height, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE);
        return NULL;
    }
    size_t count = (size_t)header.width * header.height;
    Image *image = image_new(engine, (int)header.width, (int)header.height);
    error = image
                ? spng_decode_image(png, image->pixels, count * 4, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)
                : SPNG_EMEM;
    if (error) {
        release(image);
        return refuse(problem, error);
    }
    premultiply(image->pixels, count);
    image_seal(image);
    return image;
}

void *decode_png(Engine *engine, const Bytes *bytes, Problem *problem) {
    spng_ctx *png = spng_ctx_new(0);
    int error = png ? spng_set_png_buffer(png, bytes->items, bytes->count) : SPNG_EMEM;
    Image *image = error ? refuse(problem, error) : decode(engine, png, problem);
    spng_ctx_free(png);
    return image;
}
