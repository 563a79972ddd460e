/* Reading files through the host's hook, and the paths that name them. */
#pragma once

#include "core/array.h"

#include <lua.h>

typedef struct hearth_world World;

/* A file's bytes, followed by a zero that is not counted. */
typedef ARRAY(char) Bytes;

/* Gives null, or else why the file could not be read. The caller frees `bytes` either way. */
const char *files_read(World *world, const char *path, Bytes *bytes);

/* Pushes `path` as seen from the folder of the file `beside`, with "." and ".." worked out. */
const char *push_path(lua_State *L, const char *beside, const char *path);

/* A counted copy of config.root, or null when memory runs out. */
char *files_new_root(World *world, const char *folder);

/* With links followed, to be freed by the caller; or null, with errno set. From disk.c. */
char *disk_real_path(const char *path);
