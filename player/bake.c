/* hearth bake. */
#include "output.h"
#include "show.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 16384 };

static int bake_frame(Show *show, const Options *options) {
    Size size = options->size.width ? options->size : (Size){show->scene.width, show->scene.height};
    int width = (int)fmax(round(size.width * options->scale), 1),
        height = (int)fmax(round(size.height * options->scale), 1);
    if (width > MAX_SIDE || height > MAX_SIDE)
        return misuse(
            "a frame of %d by %d is past the limit of %d on a side: lower --size or --scale", width,
            height, MAX_SIDE);
    hearth_view view = hearth_default_view(width, height);
    view.x = (float)size.width / 2;
    view.y = (float)size.height / 2;
    view.zoom = (float)options->scale;

    int status = show_start(show, options, view.x, view.y);
    if (status == STATUS_OK)
        status = show_play_to(show, options->at, options->fps);
    if (status != STATUS_OK)
        return status;
    uint32_t *pixels = resize(NULL, (size_t)width * (size_t)height, sizeof *pixels);
    const hearth_color *background =
        options->has_background ? &options->background : &show->scene.background;
    hearth_draw(show->world, &view,
                &(hearth_canvas){pixels, width, height, (ptrdiff_t)width * 4, false, background});
    if (hearth_get_draw_list(show->world)->count == 0)
        (void)fprintf(stderr, "note: there is nothing to draw at %g s; --at chooses the moment\n",
                      options->at);
    status = write_png(options->output, pixels, width, height, background->a >= 1);
    free(pixels);
    return status;
}

int command_bake(const Options *options) {
    if (!options->output)
        return misuse("bake needs -o OUT.png");
    if (!has_extension(options->output, ".png"))
        return misuse("bake writes a PNG, so the output's name must end in .png, not '%s'",
                      options->output);
    hearth_sdl_threads *threads = hearth_sdl_threads_create((int)options->threads);
    Show show;
    int status = show_open(&show, options, threads);
    if (status == STATUS_OK)
        status = bake_frame(&show, options);
    show_close(&show);
    hearth_sdl_threads_destroy(threads);
    return status;
}
