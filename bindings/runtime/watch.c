#include "runtime/watch.h"

#include "runtime/world.h"

#include <string.h>
#include <time.h>

/* Seconds. */
#define POLL_INTERVAL 0.02
#define QUIET_TIME 0.008    /* a save is over once the file has been still this long */
#define LONGEST_ABSENCE 1.0 /* a file that is missing or empty holds up the others this long */

void watcher_close(Watcher *watcher) {
    for (size_t i = 0; i < watcher->watches.count; i++)
        release(watcher->watches.items[i].path);
    array_free(&watcher->watches);
}

static double wall_time(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static uint64_t stamp_of(const World *world, const char *path) {
    const hearth_files *files = &world->config.files;
    return files->stamp && world->config.hot_reload ? files->stamp(files->user, path) : 0;
}

static uint32_t contents_of(const Bytes *bytes, const char *problem) {
    return problem ? 0 : hash_text(0, bytes->items, bytes->count) | 1;
}

static Watch *watch_for(World *world, Script *script, const char *path) {
    Watcher *watcher = &world->watcher;
    for (size_t i = 0; i < watcher->watches.count; i++)
        if (watcher->watches.items[i].script == script &&
            strcmp(watcher->watches.items[i].path, path) == 0)
            return &watcher->watches.items[i];
    Heap *heap = &world->engine.heap;
    char *copy = array_reserve(heap, &watcher->watches, 1) ? text_new(heap, path) : NULL;
    if (!copy)
        return NULL;
    watcher->watches.items[watcher->watches.count] = (Watch){.path = copy, .script = script};
    return &watcher->watches.items[watcher->watches.count++];
}

const char *watch_and_read(World *world, Script *script, const char *path, Bytes *bytes) {
    Watch *watch = watch_for(world, script, path);
    if (!watch)
        return "not enough memory";
    /* The stamp comes first, so a save during the read is seen later. */
    watch->stamp = stamp_of(world, path);
    const char *problem = files_read(world, path, bytes);
    watch->contents = contents_of(bytes, problem);
    return problem;
}

/* Says whether a save to this file may still be under way. */
static bool is_being_saved(const World *world, Watch *watch, double now) {
    uint64_t stamp = stamp_of(world, watch->path);
    if (stamp != watch->stamp)
        *watch = (Watch){watch->path, watch->script, stamp, watch->contents, true, now};
    return watch->unsettled &&
           fabs(now - watch->changed_at) < (stamp ? QUIET_TIME : LONGEST_ABSENCE);
}

/* A file that is missing or empty is taken to be in the middle of a save. */
static bool has_new_contents(World *world, Watch *watch) {
    Bytes bytes = {0};
    const char *problem = files_read(world, watch->path, &bytes);
    uint32_t contents = contents_of(&bytes, problem);
    bool changed = !problem && bytes.count > 0 && contents != watch->contents;
    watch->contents = changed ? contents : watch->contents;
    watch->unsettled = false;
    array_free(&bytes);
    return changed;
}

static bool all_is_quiet(World *world) {
    Watcher *watcher = &world->watcher;
    double now = wall_time();
    if (now < watcher->next_poll && now > watcher->next_poll - 2 * POLL_INTERVAL)
        return false;
    bool quiet = true;
    for (size_t i = 0; i < watcher->watches.count; i++)
        quiet &= !is_being_saved(world, &watcher->watches.items[i], now);
    watcher->next_poll = now + (quiet ? POLL_INTERVAL : QUIET_TIME);
    return quiet;
}

bool watcher_poll(World *world, bool now) {
    if (!now && !all_is_quiet(world))
        return false;
    bool any = false;
    for (size_t i = 0; i < world->watcher.watches.count; i++) {
        Watch *watch = &world->watcher.watches.items[i];
        if ((now || watch->unsettled) && has_new_contents(world, watch))
            any = watch->script->changed = true;
    }
    return any;
}
