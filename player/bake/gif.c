/* An animated GIF with one palette. The clip plays twice: to count its colours, and to write it. */
#include "bake/bake.h"
#include "output.h"

#include <gif_lib.h>
#include <math.h>
#include <stdlib.h>

typedef struct Gif {
    Bake *bake;
    Census *census;
    bool has_clear; /* if so, the entry after the inks is transparent */
    GifFileType *file;
} Gif;

static int count_frame(void *context, int index, uint32_t *pixels) {
    Gif *gif = context;
    Size size = gif->bake->clip.size;
    straighten(pixels, (size_t)size.width * (size_t)size.height, gif->bake->clip.opaque);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++, pixels++)
            if (inks_leave_clear(&gif->bake->inks, *pixels, x, y))
                gif->has_clear = true;
            else
                census_add(gif->census, *pixels);
    return STATUS_OK;
}

static int choose_inks(Gif *gif) {
    Inks *inks = &gif->bake->inks;
    if (inks->count > 0) {
        gif->has_clear = !gif->bake->clip.opaque;
        return inks->count + gif->has_clear <= MAX_INKS
                   ? STATUS_OK
                   : misuse("a transparent GIF has room for 255 colours: use a smaller --palette, "
                            "or a --background");
    }
    inks->dithers_alpha = true; /* or else faint light would vanish */
    gif->census = census_new();
    int status = clip_play(&gif->bake->clip, "Choosing colours", count_frame, gif);
    census_choose(gif->census, inks, MAX_INKS - gif->has_clear);
    return status;
}

static int status_of(const Gif *gif, bool written) {
    return written ? STATUS_OK
                   : fault("cannot write %s: %s", gif->bake->clip.options->output,
                           GifErrorString(gif->file->Error));
}

static int write_frame(void *context, int index, uint32_t *pixels) {
    Gif *gif = context;
    const Clip *clip = &gif->bake->clip;
    Inks *inks = &gif->bake->inks;
    /* Whole hundredths of a second, which add up to the right length. */
    GraphicsControlBlock control = {
        gif->has_clear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
        (int)(round((index + 1) * 100 / clip->fps) - round(index * 100 / clip->fps)),
        gif->has_clear ? inks->count : NO_TRANSPARENT_COLOR};
    GifByteType extension[4], row[MAX_SIDE];
    EGifGCBToExtension(&control, extension);
    bool written =
        EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
        EGifPutImageDesc(gif->file, 0, 0, clip->size.width, clip->size.height, false, NULL);
    straighten(pixels, (size_t)clip->size.width * (size_t)clip->size.height, clip->opaque);
    for (int y = 0; written && y < clip->size.height; y++) {
        for (int x = 0; x < clip->size.width; x++) {
            int ink = ink_for(inks, *pixels++, x, y);
            row[x] = (GifByteType)(ink == NO_INK ? inks->count : ink);
        }
        written = EGifPutLine(gif->file, row, clip->size.width);
    }
    return status_of(gif, written);
}

static int write_header(const Gif *gif) {
    const Inks *inks = &gif->bake->inks;
    GifColorType colors[MAX_INKS] = {0};
    for (int i = 0; i < inks->count; i++)
        colors[i] = (GifColorType){inks->colors[i] & 255, inks->colors[i] >> 8 & 255,
                                   inks->colors[i] >> 16 & 255};
    int bits = GifBitSize(inks->count + gif->has_clear);
    const GifByteType forever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    return status_of(gif, EGifPutScreenDesc(gif->file, gif->bake->clip.size.width,
                                            gif->bake->clip.size.height, 8,
                                            gif->has_clear ? inks->count : 0,
                                            &(ColorMapObject){1 << bits, bits, false, colors}) &&
                              EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
                              EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0") &&
                              EGifPutExtensionBlock(gif->file, sizeof forever, forever) &&
                              EGifPutExtensionTrailer(gif->file));
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

int bake_gif(Bake *bake) {
    const char *path = bake->clip.options->output;
    Gif gif = {bake};
    int status = choose_inks(&gif), error;
    FILE *file = status == STATUS_OK ? stage_open(path) : NULL;
    if (!file)
        return status ? status : STATUS_FAULT;
    if (bake->clip.fps > 50)
        (void)fputs("note: browsers play a GIF of more than --fps 50 too slowly\n", stderr);
    gif.file = EGifOpen(file, write_bytes, &error);
    status = gif.file ? write_header(&gif) : fault("not enough memory");
    status = status ? status : clip_play(&bake->clip, "Baking", write_frame, &gif);
    EGifCloseFile(gif.file, &error);
    return settle_staged(path, stage_close(path, file, status));
}
