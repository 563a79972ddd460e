/* Brings playing effects onto new versions of their scripts. */
#pragma once

#include "runtime/loader.h"

typedef struct Reloader {
    bool restarting; /* restarted effects are running up to their first waits */
    bool rejected;   /* one that played well before has failed at once on the new code */
    ARRAY(FireImage *) heirlooms; /* fires whose heat is kept for their successors */
} Reloader;

void reloader_close(Reloader *reloader);

/* Loads a root script, or reloads it if it is stale. */
bool reload_script(World *world, Script *root);

/* Reloads every stale root. */
bool reload_all(World *world);

/* Gives a new fire the heat of the one that it replaces, if there is one. */
void reload_pass_on_heat(const World *world, FireImage *fire);
