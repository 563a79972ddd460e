/* What the writers of each format share. */
#pragma once

#include "bake/clip.h"
#include "bake/inks.h"

typedef struct Bake {
    Clip clip;
    Inks inks; /* none, unless --palette gave them */
} Bake;

/* Turns a frame's packed colours into those of a PNG. */
void bake_finish_frame(Bake *bake, uint32_t *pixels);

/* Whether the last % of a path is a place for a number, such as %04d. */
bool is_sequence_pattern(const char *path);

/* Each gives a status. On failure, no file has changed. */
int bake_sheet(Bake *bake);
int bake_sequence(Bake *bake);
int bake_gif(Bake *bake);
