/* The command line. One table describes each option, for both parsing and help. */
#pragma once

#include "support.h"

typedef enum Renderer { RENDERER_AUTO, RENDERER_CPU, RENDERER_GPU } Renderer;

typedef struct Size {
    int width, height;
} Size;

/* A number that was left out is NaN, where it has no default. */
typedef struct Options {
    Texts paths;
    const char *output, *effect, *palette;
    Texts params; /* NAME=VALUE */
    Size size;    /* 0 if left out */
    double at, seconds, fps, scale;
    double seed, threads, frames, columns, padding;
    bool loop, dither, premultiplied, flip_y, force;
    bool has_background, has_fps;
    hearth_color background;
    Renderer renderer;
    bool help;
} Options;

typedef struct Command {
    const char *name;
    int (*run)(const Options *options);
    const char *operands;
    int least_paths, most_paths;
    const char *flags; /* the names of its options, each between spaces */
    const char *summary, *example;
} Command;

/* Gives a status, having said what is wrong. Free the options either way. */
int options_parse(Options *options, const Command *command, int count, char **arguments);
void options_free(Options *options);

/* "#rrggbb" and its relatives, with or without the #, or "transparent". */
bool parse_color(const char *text, hearth_color *color);

void print_command_help(const Command *command);

int command_run(const Options *options);
int command_bake(const Options *options);
int command_import(const Options *options);
int command_inspect(const Options *options);
int command_check(const Options *options);
int command_new(const Options *options);
