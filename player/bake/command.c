/* hearth bake. */
#include "bake/bake.h"
#include "output.h"

void bake_finish_frame(Bake *bake, uint32_t *pixels) {
    Size size = bake->clip.size;
    if (bake->clip.opaque || !bake->clip.options->premultiplied || bake->inks.count > 0)
        straighten(pixels, (size_t)size.width * (size_t)size.height, bake->clip.opaque);
    for (int y = 0; bake->inks.count > 0 && y < size.height; y++) {
        for (int x = 0; x < size.width; x++, pixels++) {
            int ink = ink_for(&bake->inks, *pixels, x, y);
            *pixels = ink == NO_INK ? 0 : bake->inks.colors[ink];
        }
    }
}

static int choose_format(const char *path, Format *format) {
    if (!path)
        return misuse("bake needs -o OUT.png, -o OUT.gif or -o FOLDER/%%04d.png");
    *format = has_extension(path, ".gif") ? FORMAT_GIF
              : is_sequence_pattern(path) ? FORMAT_SEQUENCE
                                          : FORMAT_PNG;
    return *format == FORMAT_GIF || has_extension(path, ".png")
               ? STATUS_OK
               : misuse("the output's name must end in .png or .gif, not '%s'", path);
}

int command_bake(const Options *options) {
    Format format = FORMAT_PNG;
    int status = choose_format(options->output, &format);
    if (status == STATUS_OK && options->dither && !options->palette && format != FORMAT_GIF)
        return misuse("--dither needs --palette, or a GIF");
    hearth_sdl_threads *threads = hearth_sdl_threads_create((int)options->threads);
    Bake bake = {.inks = {.dithers_color = options->dither, .dithers_alpha = options->dither}};
    catch_interruptions();
    if (status == STATUS_OK && options->palette)
        status = inks_load(&bake.inks, options->palette);
    status = status ? status : clip_plan(&bake.clip, options, format, threads);
    if (status == STATUS_OK)
        status = (format == FORMAT_GIF        ? bake_gif
                  : format == FORMAT_SEQUENCE ? bake_sequence
                                              : bake_sheet)(&bake);
    inks_free(&bake.inks);
    hearth_sdl_threads_destroy(threads);
    return status;
}
