#include "picture.h"

#include "runtime/png_pixels.h"

#include <stdlib.h>
#include <string.h>
#include <tiffio.h>
#include <unistd.h>
#include <zlib.h>

enum { LARGEST_TEXTURE = 4096 };

#define TOO_LARGE "it is past the limit of 4096 pixels on a side"

Picture picture_new(int width, int height) {
    uint32_t *pixels = calloc((size_t)width * (size_t)height + 1, sizeof *pixels);
    if (!pixels)
        exit(fault("not enough memory"));
    return (Picture){pixels, width, height};
}

void picture_paste(Picture *picture, const Picture *part, int x, int y) {
    for (ptrdiff_t row = 0; row < part->height; row++)
        memcpy(picture->pixels + (y + row) * picture->width + x, part->pixels + row * part->width,
               (size_t)part->width * sizeof *part->pixels);
}

bool same_picture(const Picture *a, const Picture *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * 4) == 0;
}

void straighten(uint32_t *pixels, size_t count, bool opaque) {
    for (size_t i = 0; opaque && i < count; i++)
        pixels[i] |= 0xff000000;
    if (!opaque)
        hearth_unpremultiply(pixels, count);
}

bool picture_encode(const Picture *picture, FILE *file) {
    struct spng_ihdr header = {.width = (uint32_t)picture->width,
                               .height = (uint32_t)picture->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    /* Soft, noisy light has few repeats to search for: runs alone pack it about as small. */
    bool written =
        png && !spng_set_option(png, SPNG_IMG_COMPRESSION_STRATEGY, Z_RLE) &&
        !spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_PAETH) &&
        !spng_set_png_file(png, file) && !spng_set_ihdr(png, &header) &&
        !spng_encode_image(png, picture->pixels, (size_t)header.width * header.height * 4,
                           SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    spng_ctx_free(png);
    return written;
}

static uint32_t *make_room(void *picture, uint32_t width, uint32_t height) {
    if (width == 0 || height == 0 || width > LARGEST_TEXTURE || height > LARGEST_TEXTURE)
        return NULL;
    return (*(Picture *)picture = picture_new((int)width, (int)height)).pixels;
}

static const char *decode_png(Picture *picture, const Buffer *file) {
    if (png_read_pixels(file->bytes, file->size, make_room, picture))
        return "it is a damaged PNG";
    return picture->pixels ? NULL : TOO_LARGE;
}

/* LibTIFF reads from a file, and gives premultiplied colours. */
static const char *decode_tiff(Picture *picture, const Buffer *file) {
    TIFFSetErrorHandler(NULL);
    TIFFSetWarningHandler(NULL);
    FILE *copy = tmpfile();
    bool copied = copy && fwrite(file->bytes, 1, file->size, copy) == file->size &&
                  fflush(copy) == 0 && lseek(fileno(copy), 0, SEEK_SET) == 0;
    TIFF *tiff = copied ? TIFFFdOpen(fileno(copy), "texture", "rm") : NULL;
    const char *problem = "it is a damaged TIFF";
    uint32_t width = 0, height = 0;
    if (tiff && TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width) &&
        TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height)) {
        if (!make_room(picture, width, height))
            problem = TOO_LARGE;
        else if (TIFFReadRGBAImageOriented(tiff, width, height, picture->pixels,
                                           ORIENTATION_TOPLEFT, true))
            problem = NULL;
    }
    if (!problem)
        hearth_unpremultiply(picture->pixels, (size_t)width * height);
    if (tiff)
        TIFFCleanup(tiff);
    if (copy)
        (void)fclose(copy);
    return problem;
}

static bool starts_with(const Buffer *file, const char magic[4]) {
    return file->size >= 4 && memcmp(file->bytes, magic, 4) == 0;
}

const char *picture_decode(Picture *picture, const Buffer *file) {
    *picture = (Picture){0};
    const char *problem = starts_with(file, "\x89PNG") ? decode_png(picture, file)
                          : starts_with(file, "MM\0*") || starts_with(file, "II*\0")
                              ? decode_tiff(picture, file)
                              : "it is neither a PNG nor a TIFF";
    if (problem) {
        free(picture->pixels);
        *picture = (Picture){0};
    }
    return problem;
}
