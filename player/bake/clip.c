#include "bake/clip.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

static void note_interruption(int number) {
    interrupted = 1;
}

/* A second Ctrl+C ends the command at once. A second SIGTERM does not: `timeout` always sends two.
 */
void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    action.sa_flags |= SA_RESETHAND;
    sigaction(SIGINT, &action, NULL);
}

int status_of_interruption(void) {
    return interrupted ? fault("interrupted; nothing was written") : STATUS_OK;
}

int clip_start_show(const Clip *clip, Show *show, double time, bool rehearsal) {
    int status = show_open(show, clip->options, clip->threads, rehearsal);
    status = status ? status : show_start(show, clip->options, clip->x, clip->y);
    while (status == STATUS_OK && show->time < time) {
        double next = show->time + 64 / clip->fps;
        status = show_play_to(show, next > time - 1e-9 ? time : next, clip->fps);
        status = status ? status : status_of_interruption();
    }
    return status;
}

static void draw(const Clip *clip, const Show *show, uint32_t *pixels, bool clears) {
    hearth_draw(show->world, &clip->view,
                &(hearth_canvas){pixels, clip->size.width, clip->size.height,
                                 (ptrdiff_t)clip->size.width * 4, false,
                                 clears ? &clip->background : NULL});
}

/* `later` runs one whole clip ahead of `show`. A loop opens on `later`, and over its second half
 * turns into `show`, whose next frame would be the one that it opened with. */
static void dissolve(const Clip *clip, const Show *show, int index, uint32_t *pixels,
                     size_t count) {
    float t = clamp_float(2 * (float)index / (float)clip->frames - 1, 0, 1);
    int weight = (int)(t * t * (3 - 2 * t) * 256 + 0.5f);
    if (weight == 0)
        return;
    draw(clip, show, pixels + count, true);
    uint8_t *bytes = (uint8_t *)pixels;
    for (size_t i = 0; i < 4 * count; i++)
        bytes[i] =
            (uint8_t)((bytes[i] * (256 - weight) + bytes[4 * count + i] * weight + 128) >> 8);
}

static void show_progress(const char *activity, int done, int total, double *due) {
    if (wall_seconds() < *due || !isatty(STDERR_FILENO))
        return;
    (void)fprintf(stderr, "\r%s: frame %d of %d", activity, done, total);
    *due = wall_seconds() + 0.1;
}

int clip_play(const Clip *clip, const char *activity, FrameSink *sink, void *context) {
    size_t count = (size_t)clip->size.width * (size_t)clip->size.height;
    uint32_t *pixels = resize(NULL, count * (clip->loop == LOOP_DISSOLVE ? 2 : 1), sizeof *pixels);
    double length = clip->frames / clip->fps, first_due = wall_seconds() + 0.5, due = first_due;
    Show show, later = {0};
    int status = clip_start_show(clip, &show, clip->start, false);
    if (status == STATUS_OK && clip->loop)
        status = clip_start_show(clip, &later, clip->start + length, true);
    for (int index = 0; status == STATUS_OK && index < clip->frames; index++) {
        double time = clip->start + index / clip->fps;
        status = show_play_to(&show, time, clip->fps);
        if (status == STATUS_OK && clip->loop)
            status = show_play_to(&later, time + length, clip->fps);
        draw(clip, clip->loop ? &later : &show, pixels, true);
        if (clip->loop == LOOP_OVERLAP)
            draw(clip, &show, pixels, false);
        else if (clip->loop == LOOP_DISSOLVE)
            dissolve(clip, &show, index, pixels, count);
        status = status ? status : status_of_interruption();
        status = status ? status : sink(context, index, pixels);
        show_progress(activity, index + 1, clip->frames, &due);
    }
    if (due != first_due)
        (void)fputs("\r\033[K", stderr);
    if (status == STATUS_OK && clip->frames == 1 && hearth_get_draw_list(show.world)->count == 0)
        (void)fprintf(stderr, "note: there is nothing to draw at %g s; --at chooses the moment\n",
                      clip->start);
    show_close(&show);
    show_close(&later);
    free(pixels);
    return status;
}
