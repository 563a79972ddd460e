/* Numbered PNG frames. Compressing is most of the work, so a few are compressed at once. */
#include "bake/bake.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_AT_ONCE = 16, BATCH_PIXELS = 1 << 24 };

typedef struct Sequence {
    Bake *bake;
    Picture waiting[MOST_AT_ONCE];
    int statuses[MOST_AT_ONCE];
    int batch, staged; /* how many frames wait at most, and how many have been tried */
} Sequence;

static const char *after_number_place(const char *percent) {
    size_t digits = strspn(percent + 1, "0123456789");
    return digits <= 2 && percent[1 + digits] == 'd' ? percent + digits + 2 : NULL;
}

bool is_sequence_pattern(const char *path) {
    const char *percent = strrchr(path, '%');
    return percent && after_number_place(percent);
}

/* The pattern is never used as a format itself. */
static char *frame_path(const Sequence *sequence, int index) {
    const char *path = sequence->bake->clip.options->output, *percent = strrchr(path, '%');
    return format_text("%.*s%0*d%s", (int)(percent - path), path,
                       (int)strtol(percent + 1, NULL, 10), index, after_number_place(percent));
}

static void stage_frame(void *context, int slot) {
    Sequence *sequence = context;
    char *path = frame_path(sequence, sequence->staged + slot);
    sequence->statuses[slot] = stage_picture(path, &sequence->waiting[slot]);
    free(path);
}

static int add_frame(void *context, int index, uint32_t *pixels) {
    Sequence *sequence = context;
    const Clip *clip = &sequence->bake->clip;
    int count = index - sequence->staged + 1, status = STATUS_OK;
    bake_finish_frame(sequence->bake, pixels);
    picture_paste(&sequence->waiting[count - 1],
                  &(Picture){pixels, clip->size.width, clip->size.height}, 0, 0);
    if (count < sequence->batch && index > 0 && index + 1 < clip->frames)
        return STATUS_OK; /* the first goes alone, so that a bad path is reported once */
    hearth_parallel_for threads = hearth_sdl_parallel_for(clip->threads);
    if (threads.run)
        threads.run(threads.user, count, stage_frame, sequence);
    for (int slot = 0; slot < count; slot++) {
        if (!threads.run)
            stage_frame(sequence, slot);
        status = status ? status : sequence->statuses[slot];
    }
    sequence->staged += count;
    return status;
}

int bake_sequence(Bake *bake) {
    Size size = bake->clip.size;
    Sequence sequence = {
        bake, .batch = clamp_int(BATCH_PIXELS / (size.width * size.height), 1, MOST_AT_ONCE)};
    for (int slot = 0; slot < sequence.batch; slot++)
        sequence.waiting[slot] = picture_new(size.width, size.height);
    int status = clip_play(&bake->clip, "Baking", add_frame, &sequence);
    for (int index = 0; index < sequence.staged; index++) {
        char *path = frame_path(&sequence, index);
        status = settle_staged(path, status);
        free(path);
    }
    for (int slot = 0; slot < sequence.batch; slot++)
        free(sequence.waiting[slot].pixels);
    return status;
}
