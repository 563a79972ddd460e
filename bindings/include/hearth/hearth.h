/* Hearth: scripted fire and particles. This header is the world API.
 *
 * A world loads Lua scripts, plays the effects that they declare, and draws them. Units are pixels,
 * seconds and degrees; y points down and angles grow clockwise. One world belongs to one thread at
 * a time, and worlds share nothing. Callbacks must not call back into their world. */
#ifndef HEARTH_HEARTH_H
#define HEARTH_HEARTH_H

#include <hearth/draw.h>

typedef struct hearth_world hearth_world;

/* A playing effect. Zero is none, and one that has finished is harmless everywhere. */
typedef struct hearth_effect {
    uint64_t id;
} hearth_effect;

/* ---- Configuration ---- */

typedef enum hearth_log_level {
    HEARTH_LOG_PRINT, /* a script's print */
    HEARTH_LOG_INFO,  /* a reload */
    HEARTH_LOG_ERROR, /* "file.lua:12: message"; each is reported once until the next reload */
} hearth_log_level;

/* A null `write` discards messages. */
typedef struct hearth_log {
    void (*write)(void *user, hearth_log_level level, const char *message);
    void *user;
} hearth_log;

/* Takes the next bytes of a file. False asks the reader to stop. */
typedef bool hearth_receive(void *sink, const void *bytes, size_t size);

/* Where scripts and images come from. A null `read` means the file system. */
typedef struct hearth_files {
    /* Hands the file to `receive`, in as many pieces as it likes. Gives null, or else why not. */
    const char *(*read)(void *user, const char *path, hearth_receive *receive, void *sink);
    /* A number that changes when the file does, and is 0 while it is missing or empty. If this is
     * null, files are only looked at again by hearth_reload. */
    uint64_t (*stamp)(void *user, const char *path);
    void *user;
} hearth_files;

typedef struct hearth_limits {
    size_t particles;      /* alive at once; further births are dropped and counted */
    size_t effects;        /* alive at once, children included */
    size_t memory;         /* bytes, Lua's included */
    size_t file_size;      /* bytes */
    uint64_t script_steps; /* Lua instructions between one wait and the next, or in one load */
} hearth_limits;

typedef struct hearth_config {
    uint32_t seed;   /* the same seed and calls give the same bytes */
    bool hot_reload; /* hearth_update watches the loaded files */
    /* If not null, no file outside this folder is read. It does not change where paths start from.
     * On the file system, links are followed; with a reader of the host's, the paths' texts are
     * compared. */
    const char *root;
    hearth_limits limits;
    hearth_allocator allocator;
    hearth_files files;
    hearth_log log;
    hearth_parallel_for parallel_for;
    hearth_terrain terrain;
} hearth_config;

HEARTH_API hearth_config hearth_default_config(void);

/* The file system, for a reader that falls back on it. */
HEARTH_API hearth_files hearth_default_files(void);

/* ---- Palette files. They need no world. ---- */

typedef struct hearth_palette_problem {
    const char *cause; /* a constant text */
    int line;          /* 0 if it has none */
} hearth_palette_problem;

/* Reads GIMP .gpl, JASC .pal, Paint.NET .txt, .hex or a PNG strip. Gives how many colours it has,
 * of which the first `capacity` are written; or 0, and fills `problem` if that is not null. */
HEARTH_API size_t hearth_palette_decode(const void *bytes, size_t size, hearth_color *out,
                                        size_t capacity, hearth_palette_problem *problem);

/* ---- Worlds ---- */

/* A null config means the default. Null when memory runs out. */
HEARTH_API hearth_world *hearth_create(const hearth_config *config);
HEARTH_API void hearth_destroy(hearth_world *world);

/* Runs a script, whose effects can then be spawned. On failure nothing has changed, except that the
 * file is watched, and loads when it is mended. */
HEARTH_API bool hearth_load(hearth_world *world, const char *path);

/* Looks at every loaded file now, and reloads what has changed. False if that failed. */
HEARTH_API bool hearth_reload(hearth_world *world);

/* The latest error, as "file.lua:12: message". Empty if there has been none since the last good
 * load or reload. Valid until the next call that takes the world. */
HEARTH_API const char *hearth_last_error(const hearth_world *world);

/* That error's line of source and its traceback, one to a line. May be empty. */
HEARTH_API const char *hearth_last_error_details(const hearth_world *world);

/* Advances by `dt` seconds, at most 10. Any dt gives the same effect. With one that is zero,
 * negative or not finite no time passes, but new effects start and files are watched. */
HEARTH_API void hearth_update(hearth_world *world, double dt);

/* Removes every effect, particle and waiting event, as for a change of level. */
HEARTH_API void hearth_clear(hearth_world *world);

typedef struct hearth_world_stats {
    double time;      /* seconds simulated */
    size_t effects;   /* alive, children included */
    size_t particles; /* alive */
    uint64_t dropped; /* births refused by a limit or an emitter's max */
    size_t memory;    /* bytes in use */
    uint64_t errors;  /* reported so far */
    uint64_t loads;   /* good loads and reloads so far */
} hearth_world_stats;

HEARTH_API hearth_world_stats hearth_stats(hearth_world *world);
HEARTH_API size_t hearth_particle_count(hearth_world *world);

/* ---- What the scripts declare. Texts are valid until the next load or reload. ---- */

/* The name of effect number `index`, from 0, or null past the last. */
HEARTH_API const char *hearth_effect_name(const hearth_world *world, size_t index);

typedef struct hearth_param {
    const char *name;
    bool is_color;
    double number;      /* the default, if it is a number */
    hearth_color color; /* the default, if it is a colour */
} hearth_param;

/* Param number `index` of an effect, in order of name. False past the last. */
HEARTH_API bool hearth_get_param(const hearth_world *world, const char *effect, size_t index,
                                 hearth_param *param);

typedef struct hearth_scene {
    int width, height; /* pixels */
    hearth_color background;
    const char *title, *help; /* may be empty */
} hearth_scene;

/* The scene of the latest loaded file that has one. False if none has. */
HEARTH_API bool hearth_get_scene(const hearth_world *world, hearth_scene *scene);

/* ---- Effects ---- */

/* The effect starts in the next update, so whatever is set before then is its initial state. An
 * unknown name is logged, and gives zero. */
HEARTH_API hearth_effect hearth_spawn(hearth_world *world, const char *name, float x, float y);

/* Spawns the scene at (0, 0). */
HEARTH_API hearth_effect hearth_spawn_scene(hearth_world *world);

/* The effect travels there over the next update, giving birth along the way. */
HEARTH_API void hearth_move(hearth_world *world, hearth_effect effect, float x, float y,
                            float angle);

/* Jumps, leaving nothing in between. */
HEARTH_API void hearth_teleport(hearth_world *world, hearth_effect effect, float x, float y,
                                float angle);

/* An unknown param, or one of the other type, is logged. */
HEARTH_API void hearth_set_number(hearth_world *world, hearth_effect effect, const char *param,
                                  double number);
HEARTH_API void hearth_set_color(hearth_world *world, hearth_effect effect, const char *param,
                                 hearth_color color);

/* Scales every length, speed and force. A negative scale mirrors left and right. */
HEARTH_API void hearth_set_scale(hearth_world *world, hearth_effect effect, float scale);

/* Its seconds per world second, 0..1000. Children follow. */
HEARTH_API void hearth_set_time_scale(hearth_world *world, hearth_effect effect, float time_scale);

/* Two effects with the same seed look the same. Set it before the effect starts. */
HEARTH_API void hearth_set_seed(hearth_world *world, hearth_effect effect, uint32_t seed);

/* Whether it still has a task, handler, emitter, shown thing, child or particle. */
HEARTH_API bool hearth_is_alive(const hearth_world *world, hearth_effect effect);

/* A box in the world around all that it and its children draw now, however each sprite is turned;
 * empty if that is nothing. It goes through every particle of the kinds that it uses. */
HEARTH_API hearth_rect hearth_bounds(hearth_world *world, hearth_effect effect);

/* Ends its scripts and emitters. Particles live out their lives, and fires burn out. */
HEARTH_API void hearth_stop(hearth_world *world, hearth_effect effect);

/* Removes it and all that it made, now. */
HEARTH_API void hearth_kill(hearth_world *world, hearth_effect effect);

/* ---- Events ---- */

enum { HEARTH_MAX_ARGUMENTS = 8 };

/* A text, or a number if `text` is null. A script's true and false arrive as 1 and 0. */
typedef struct hearth_value {
    double number;
    const char *text;
} hearth_value;

typedef struct hearth_event {
    hearth_effect effect; /* the one that the host spawned, even if a child signalled */
    const char *name;     /* a signal's, or "finished" */
    int count;
    hearth_value arguments[HEARTH_MAX_ARGUMENTS];
} hearth_event;

/* Calls the effect's handlers for `name` at the start of the next update. */
HEARTH_API void hearth_send(hearth_world *world, hearth_effect effect, const char *name,
                            const hearth_value *arguments, int count);

/* Whether the effect has a handler for `name` now. */
HEARTH_API bool hearth_listens(const hearth_world *world, hearth_effect effect, const char *name);

/* Takes the oldest waiting event. Its texts are valid until the next poll. Only the latest 65,536
 * events wait. */
HEARTH_API bool hearth_poll_event(hearth_world *world, hearth_event *event);

/* ---- Drawing. It changes nothing, and may happen any number of times per update. ---- */

/* Draws into the host's pixels. A null view shows the world from (0, 0), pixel for pixel. */
HEARTH_API void hearth_draw(hearth_world *world, const hearth_view *view,
                            const hearth_canvas *canvas);

/* For any other renderer. Valid until the world next changes. */
HEARTH_API const hearth_draw_list *hearth_get_draw_list(hearth_world *world);

/* Calls `visit` for each particle, in drawing order. */
HEARTH_API void hearth_visit_particles(hearth_world *world, hearth_particle_visitor *visit,
                                       void *user);

#endif
