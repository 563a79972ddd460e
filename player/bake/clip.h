/* A clip: which frames a bake has, and of what part of the world. It keeps no pixels. Playing it
 * runs the script afresh, and gives the same frames each time. */
#pragma once

#include "show.h"

enum { MAX_SIDE = 16384 };

typedef enum Format { FORMAT_PNG, FORMAT_GIF, FORMAT_SEQUENCE } Format;

typedef enum Loop {
    LOOP_NONE,
    LOOP_OVERLAP,  /* a one-shot starts again over its own tail */
    LOOP_DISSOLVE, /* the end fades into what led up to the start */
} Loop;

typedef struct Clip {
    const Options *options;
    hearth_sdl_threads *threads;
    double start, fps;
    int frames;
    bool is_sheet, opaque;
    Loop loop;
    Size size;
    hearth_view view;
    hearth_color background;
    float x, y; /* where the effect plays, in the world */
} Clip;

/* Takes one frame of packed colours, which it may change. Gives a status. */
typedef int FrameSink(void *context, int index, uint32_t *pixels);

/* Each gives a status, having said what is wrong. */
int clip_plan(Clip *clip, const Options *options, Format format, hearth_sdl_threads *threads);
int clip_play(const Clip *clip, const char *activity, FrameSink *sink, void *context);

/* Opens the clip's show, and plays it to `time`. A rehearsal's prints are not shown. */
int clip_start_show(const Clip *clip, Show *show, double time, bool rehearsal);

/* From now on Ctrl+C fails a bake, so that it tidies up, rather than ending the command. */
void catch_interruptions(void);
int status_of_interruption(void);
