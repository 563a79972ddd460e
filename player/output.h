/* Writing files so that a failure never damages one that is there. */
#pragma once

#include "support.h"

#include <stdio.h>

/* Bytes go to a file beside the real one, which takes its place only when it is whole. */
typedef struct Output {
    FILE *file;
    char *path, *temporary;
} Output;

/* These give a status, having said what is wrong. Opening makes the folders that are missing. */
int output_open(Output *output, const char *path);
int output_commit(Output *output);
void output_abandon(Output *output);

int make_folders_for(const char *path);

/* Packed colours, which this converts to straight alpha in place. An `opaque` picture is written as
 * a window shows it: "replace" makes no holes in it. */
int write_png(const char *path, uint32_t *pixels, int width, int height, bool opaque);
