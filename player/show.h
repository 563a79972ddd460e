/* A show: one script's world, playing its scene or one of its effects. */
#pragma once

#include <hearth/sdl2.h>

#include "options.h"

/* The size of an effect's frame, when nothing gives one. */
enum { DEFAULT_SIDE = 256 };

typedef struct Show {
    hearth_world *world;
    hearth_effect effect;
    const char *effect_name; /* null for the scene */
    hearth_scene scene;      /* for an effect: transparent, and of the default size */
    double time;
} Show;

/* Errors and prints go to standard error. */
hearth_config show_config(const Options *options, hearth_sdl_threads *threads);

/* Loads the options' file, and chooses what to play. A `quiet` show logs only errors. Gives a
 * status. Close it either way. */
int show_open(Show *show, const Options *options, hearth_sdl_threads *threads, bool quiet);
void show_close(Show *show);

/* Starts it, an effect at (x, y). Gives a status. */
int show_start(Show *show, const Options *options, float x, float y);

/* Plays on in steps of 1 / fps, the last one shorter if need be. Gives a status. */
int show_play_to(Show *show, double time, double fps);

/* Reads one NAME=VALUE for an effect. Gives a status. */
int read_param_setting(const hearth_world *world, const char *effect, const char *setting,
                       hearth_param *param);
void apply_param(hearth_world *world, hearth_effect effect, const hearth_param *param);

/* The one that the file is named after, or else its first. Null if it has none. */
const char *default_effect(const hearth_world *world, const char *path);

bool has_effect(const hearth_world *world, const char *name);

/* Says that the file has no such effect, and which it has. Gives the status. */
int no_such_effect(const hearth_world *world, const char *path, const char *name);
