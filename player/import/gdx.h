/* One emitter of a libGDX .p file. y points up, angles turn anticlockwise, and times are in ms. */
#pragma once

#include "import/import.h"

enum { MAX_STOPS = 256 };

typedef struct Emitter {
    Import *import;
    char *name;
    int number, line;
    Entries entries; /* named "Section/key" */
    Texts images;
} Emitter;

/* A value goes from a draw of `low` towards one of `high`, as far as its scaling says. */
typedef struct Track {
    bool active, relative, independent;
    double low[2], high[2];
    int stops;
    double times[MAX_STOPS], scaling[MAX_STOPS];
} Track;

/* Reading: gdx_file.c. A value that should be there and is not fails the import. */

/* Calls `visit` for each emitter in turn. Gives how many there were. */
int gdx_each_emitter(Import *import, const Buffer *file, void (*visit)(const Emitter *));

double gdx_number(const Emitter *emitter, const char *section, const char *key);
bool gdx_is(const Emitter *emitter, const char *name, const char *value);

/* Its values are multiplied by `unit`. */
Track gdx_track(const Emitter *emitter, const char *section, double unit);

/* In order, and from 0 to 1. Gives the count, which is at least 1. */
int gdx_timeline(const Emitter *emitter, const char *section, double times[MAX_STOPS]);

bool track_is_flat(const Track *track);

/* The low (0) or high (1) end of what it can be at its first stop. */
double track_start(const Track *track, int end);

/* Whether it is one number, for every particle and at all times. */
bool track_is_fixed(const Track *track);

/* Writing: gdx_kind.c. */

/* Declares what the value needs in `setup`, as attributes of `owner` or else as locals, and gives
 * an expression for it at `time`. The caller frees that. */
char *say_track(const Track *track, const char *name, const char *owner, const char *time,
                Buffer *setup);

void say_gdx_kind(const Emitter *emitter);

/* -1, unless the import flips it. */
double gdx_down(const Emitter *emitter);
