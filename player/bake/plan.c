/* Works out what the command line leaves open: a clip's length, its loop and its frame. */
#include "bake/clip.h"

#include <math.h>
#include <stdlib.h>

/* Seconds. */
#define LONGEST_ONE_SHOT 30.0
#define LOOP_WARM_UP 4.0

enum { MAX_FRAMES = 1000000, LARGEST_FIT = 8192 };

/* When it is first found to have ended, or infinity. */
static int find_end(const Clip *clip, double *end) {
    Show show;
    int status = clip_start_show(clip, &show, 0, true);
    *end = INFINITY;
    for (int frame = 0; status == STATUS_OK && isinf(*end) && show.time < LONGEST_ONE_SHOT;
         frame++) {
        status = show_play_to(&show, frame / clip->fps, clip->fps);
        *end = hearth_is_alive(show.world, show.effect) ? INFINITY : show.time;
    }
    show_close(&show);
    return status;
}

static int plan_time(Clip *clip, Format format, bool is_scene) {
    const Options *options = clip->options;
    double frames =
               options->frames > 0 ? options->frames : fmax(round(options->seconds * clip->fps), 1),
           end = INFINITY;
    bool has_length = options->frames > 0 || !isnan(options->seconds);
    bool may_be_still = format == FORMAT_PNG && !has_length && !options->loop;
    bool needs_end =
        options->loop || (!has_length && !(may_be_still && (is_scene || !isnan(options->at))));
    int status = needs_end ? find_end(clip, &end) : STATUS_OK;
    if (status != STATUS_OK)
        return status;
    if (!has_length && isinf(end) && !may_be_still)
        return misuse(
            "this does not end within %g s, so give it a length with --seconds or --frames",
            LONGEST_ONE_SHOT);
    clip->start = !isnan(options->at)           ? options->at
                  : options->loop && isinf(end) ? LOOP_WARM_UP
                                                : 0;
    if (!has_length && isfinite(end))
        frames = fmax(round((end - clip->start) * clip->fps), 1);
    if (frames > MAX_FRAMES)
        return misuse("%.0f frames is past the limit of %d: lower --seconds or --fps", frames,
                      MAX_FRAMES);
    clip->frames = (int)frames;
    clip->is_sheet = format == FORMAT_PNG && (clip->frames > 1 || !isnan(options->seconds));
    if (options->loop)
        clip->loop = end <= clip->start + 2 * frames / clip->fps ? LOOP_OVERLAP : LOOP_DISSOLVE;
    return STATUS_OK;
}

/* In pixels of the output, from the effect's position. */
typedef struct Box {
    double left, top, right, bottom;
} Box;

/* An effect's bounds allow for clear margins and for any rotation, so they are drawn and scanned.
 */
static int grow_to_fit(Box *box, const Show *show, double scale) {
    hearth_rect bounds = hearth_bounds(show->world, show->effect);
    Box outer = {floor(bounds.x * scale) - 2, floor(bounds.y * scale) - 2,
                 ceil((bounds.x + bounds.width) * scale) + 2,
                 ceil((bounds.y + bounds.height) * scale) + 2};
    if (fmax(outer.right - outer.left, outer.bottom - outer.top) > LARGEST_FIT)
        return misuse("this effect grows past %d pixels, so choose a part of it with --size",
                      LARGEST_FIT);
    int width = (int)(outer.right - outer.left), height = (int)(outer.bottom - outer.top);
    hearth_view view = hearth_default_view(width, height);
    view.x = (float)((outer.left + outer.right) / 2 / scale);
    view.y = (float)((outer.top + outer.bottom) / 2 / scale);
    view.zoom = (float)scale;
    uint32_t *pixels = resize(NULL, (size_t)width * (size_t)height, sizeof *pixels);
    hearth_draw(
        show->world, &view,
        &(hearth_canvas){pixels, width, height, (ptrdiff_t)width * 4, false, &(hearth_color){0}});
    for (int y = 0; y < height; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * width;
        int first = 0, end = width;
        while (first < end && !row[first])
            first++;
        while (first < end && !row[end - 1])
            end--;
        if (first < end)
            *box = (Box){fmin(box->left, outer.left + first), fmin(box->top, outer.top + y),
                         fmax(box->right, outer.left + end), fmax(box->bottom, outer.top + y + 1)};
    }
    free(pixels);
    return status_of_interruption();
}

/* A sheet records its pivot, so it can be tight. Elsewhere the effect stays at the centre. */
static int fit_effect(const Clip *clip, Box *box) {
    Show show;
    Box seen = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    int status = clip_start_show(clip, &show, clip->start, true);
    for (int i = 0; status == STATUS_OK && i < clip->frames * (clip->loop ? 2 : 1); i++) {
        status = show_play_to(&show, clip->start + i / clip->fps, clip->fps);
        status = status ? status : grow_to_fit(&seen, &show, clip->options->scale);
    }
    show_close(&show);
    double across = fmax(-seen.left, seen.right) + 1, down = fmax(-seen.top, seen.bottom) + 1;
    if (isfinite(seen.left))
        *box = clip->is_sheet ? (Box){seen.left - 1, seen.top - 1, seen.right + 1, seen.bottom + 1}
                              : (Box){-across, -down, across, down};
    return status;
}

static int plan_frame(Clip *clip, Size size, bool fits) {
    double scale = clip->options->scale;
    Box box = {-size.width * scale / 2, -size.height * scale / 2, size.width * scale / 2,
               size.height * scale / 2};
    int status = fits ? fit_effect(clip, &box) : STATUS_OK;
    double width = fmax(round(box.right - box.left), 1),
           height = fmax(round(box.bottom - box.top), 1);
    if (status == STATUS_OK && fmax(width, height) > MAX_SIDE)
        return misuse(
            "a frame of %.0f by %.0f is past the limit of %d on a side: lower --size or --scale",
            width, height, MAX_SIDE);
    clip->size = (Size){(int)width, (int)height};
    clip->view = hearth_default_view(clip->size.width, clip->size.height);
    clip->view.x = clip->x + (float)((box.left + box.right) / 2 / scale);
    clip->view.y = clip->y + (float)((box.top + box.bottom) / 2 / scale);
    clip->view.zoom = (float)scale;
    return status;
}

int clip_plan(Clip *clip, const Options *options, Format format, hearth_sdl_threads *threads) {
    /* Browsers play a GIF that is any faster at a crawl. */
    *clip = (Clip){options, threads,
                   .fps = format == FORMAT_GIF && !options->has_fps ? 50 : options->fps};
    if (options->frames > 0 && !isnan(options->seconds))
        return misuse("give --frames or --seconds, not both");
    Show show;
    int status = show_open(&show, options, threads, true);
    bool is_scene = !show.effect_name, fits = !is_scene && options->size.width == 0;
    Size size = options->size.width ? options->size : (Size){show.scene.width, show.scene.height};
    clip->background = options->has_background ? options->background : show.scene.background;
    clip->opaque = clip->background.a >= 1;
    clip->x = fits ? 0 : (float)size.width / 2;
    clip->y = fits ? 0 : (float)size.height / 2;
    show_close(&show);
    status = status ? status : plan_time(clip, format, is_scene);
    return status ? status : plan_frame(clip, size, fits);
}
