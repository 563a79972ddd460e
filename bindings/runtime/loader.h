/* Script files and their versions.
 *
 * Loading is a transaction. A file, and whichever of its modules are stale, run into fresh
 * versions that are only staged. If all goes well they replace the current ones at once; if not,
 * they are thrown away and nothing has changed. */
#pragma once

#include "particles/particles.h"
#include "runtime/assets.h"
#include "runtime/errors.h"
#include "runtime/guard.h"

typedef struct Script Script;

typedef struct SceneDef {
    int width, height;
    hearth_color background;
    char *title, *help;
} SceneDef;

/* What fx.effect or fx.scene declared. */
typedef struct Definition {
    World *world;
    Script *script;
    int line;
    char *name; /* null for a scene */
    SceneDef scene;
    Params params;
    int function;   /* in the registry */
    bool runs_away; /* it has spent its budget once, and now gets a small one */
} Definition;

static inline const char *definition_title(const Definition *definition) {
    return definition->name ? definition->name : "scene";
}

typedef struct Declaration {
    Pool *pool;
    Kind *kind; /* null while only a link has named it */
    int line;
} Declaration;

typedef struct Asset {
    char *path;
    Decoder *decode;
    void *object;
} Asset;

/* One run of a file, and all that it made. */
typedef struct Version {
    World *world;
    Script *script;
    Bytes source;
    int value; /* what it returned, in the registry */
    bool running;
    ARRAY(struct Version *) modules;
    ARRAY(Definition *) definitions;
    ARRAY(Declaration) kinds;
    ARRAY(FireImage *) fires;
    ARRAY(Asset) assets;
} Version;

struct Script {
    char *path;
    uint32_t order; /* of its kinds among other files'; 0 until it has declared one */
    bool is_root;   /* the host loaded it */
    bool changed;   /* since its current version was read */
    bool reachable; /* from a root, through require */
    bool swapped;   /* `staged` holds the version that it had before */
    Version *current, *staged;
};

typedef struct Loader {
    ARRAY(Script *) scripts;
    ARRAY(Definition *) definitions; /* of every current version */
    Script *root;                    /* of the transaction in progress */
    Version *running;                /* the innermost file that is loading */
    Dice dice;
    uint32_t files_with_kinds;
    uint64_t loads;
} Loader;

void loader_close(Loader *loader);

Script *loader_find(const World *world, const char *path);

/* Finds or adds the script at a tidy path. May raise. */
Script *loader_script(lua_State *L, const char *path);

/* Whether it, or a module that it needs, has changed since it ran. */
bool script_is_stale(const Script *script);

/* The version that counts now: the staged one during a transaction. May be null. */
Version *script_version(const Script *script);

/* The start of a line of its source, or null. */
const char *script_line(const Script *script, int line);

/* Runs a root script into staged versions. On failure it reports why, and stages nothing. */
bool loader_stage(World *world, Script *root);

/* Raises if two effects, staged or current, share a name. */
void loader_check_names(lua_State *L);

/* Exchanges the staged versions with the current ones. Doing so again undoes it. */
void loader_swap(World *world);

/* Ends the transaction, letting go of whatever is staged. */
void loader_finish(World *world);

/* A null name finds the latest scene. */
Definition *loader_definition(const World *world, const char *name);

/* The current definition that stands in for an older one, or null if it was deleted. */
Definition *loader_successor(const World *world, const Definition *old);
