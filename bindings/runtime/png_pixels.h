/* Reading a PNG's pixels. It is all here, so that the command can use it too. */
#pragma once

#include <spng.h>

/* Gives room for a picture's pixels, or null to leave it unread. */
typedef uint32_t *PngRoom(void *context, uint32_t width, uint32_t height);

/* As straight RGBA8. Gives what is wrong with the file, or else null. */
static inline const char *png_read_pixels(const void *bytes, size_t size, PngRoom *make_room,
                                          void *context) {
    spng_ctx *png = spng_ctx_new(0);
    struct spng_ihdr header = {0};
    int error = png ? spng_set_png_buffer(png, bytes, size) : SPNG_EMEM;
    error = error ? error : spng_get_ihdr(png, &header);
    uint32_t *pixels = error ? NULL : make_room(context, header.width, header.height);
    if (pixels)
        error = spng_decode_image(png, pixels, (size_t)header.width * header.height * 4,
                                  SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    spng_ctx_free(png);
    return !error                     ? NULL
           : error == SPNG_ESIGNATURE ? "this is not a PNG file"
           : error == SPNG_IO_EOF     ? "this PNG file is cut short"
                                      : spng_strerror(error);
}
