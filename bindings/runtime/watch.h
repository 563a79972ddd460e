/* Notices saved files, by polling their paths: that survives every way that editors save. */
#pragma once

#include "runtime/files.h"

typedef struct Script Script;

typedef struct Watch {
    char *path;
    Script *script;    /* which must reload when the file changes */
    uint64_t stamp;    /* at the last look */
    uint32_t contents; /* a hash of what the script last read; 0 if it could not */
    bool unsettled;    /* the stamp has changed, and the file is not yet read */
    double changed_at; /* wall time */
} Watch;

typedef struct Watcher {
    ARRAY(Watch) watches;
    double next_poll; /* wall time */
} Watcher;

void watcher_close(Watcher *watcher);

/* As files_read, and from now on watches the path for `script`, even if it is missing. */
const char *watch_and_read(World *world, Script *script, const char *path, Bytes *bytes);

/* Marks the scripts whose files have new contents, and says whether there were any. Unless `now`,
 * it looks only every so often, and waits for a save to finish. */
bool watcher_poll(World *world, bool now);
