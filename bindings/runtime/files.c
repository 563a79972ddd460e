#include "runtime/files.h"

#include "runtime/world.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct Sink {
    World *world;
    Bytes *bytes;
    const char *problem;
} Sink;

static bool receive(void *context, const void *piece, size_t size) {
    Sink *sink = context;
    Bytes *bytes = sink->bytes;
    if (size > sink->world->config.limits.file_size - bytes->count)
        sink->problem = "it is larger than limits.file_size";
    else if (!array_reserve(&sink->world->engine.heap, bytes, size + 1))
        sink->problem = "not enough memory";
    if (sink->problem)
        return false;
    memcpy(bytes->items + bytes->count, piece, size);
    bytes->count += size;
    return true;
}

static bool is_separator(char c) {
    return c == '/' || c == '\\';
}

static bool is_absolute(const char *path) {
    return is_separator(path[0]) || (path[0] != '\0' && path[1] == ':' && is_separator(path[2]));
}

/* In place. `start` is past any leading slash. */
static void tidy(char *start, bool absolute) {
    char *out = start, *floor = start; /* ".." never takes back what lies before the floor */
    for (const char *part = start; *part;) {
        size_t length = strcspn(part, "/\\");
        bool up = length == 2 && part[0] == '.' && part[1] == '.';
        const char *next = part + length + (part[length] != '\0');
        if (up && out > floor) {
            while (out > floor && *--out != '/') {
            }
        } else if (length > 0 && !(length == 1 && part[0] == '.') && !(up && absolute)) {
            if (out > start)
                *out++ = '/';
            memmove(out, part, length);
            out += length;
            floor = up ? out : floor;
        }
        part = next;
    }
    *out = '\0';
}

const char *push_path(lua_State *L, const char *beside, const char *path) {
    size_t folder = is_absolute(path) ? 0 : strlen(beside), length = strlen(path);
    while (folder > 0 && !is_separator(beside[folder - 1]))
        folder--;
    luaL_Buffer buffer;
    char *joined = luaL_buffinitsize(L, &buffer, folder + length + 1);
    memcpy(joined, beside, folder); /* NOLINT(bugprone-not-null-terminated-result): the next does */
    memcpy(joined + folder, path, length + 1);
    tidy(joined + is_separator(joined[0]), is_separator(joined[0]));
    luaL_pushresultsize(&buffer, strlen(joined));
    return lua_tostring(L, -1);
}

char *files_new_root(World *world, const char *folder) {
    char *root = text_new(&world->engine.heap, folder);
    if (root)
        tidy(root + is_separator(root[0]), is_separator(root[0]));
    return root;
}

/* Both are tidy, so any ".." is at the start. */
static bool lies_within(const char *root, const char *path) {
    size_t length = strlen(root);
    if (strncmp(root, path, length) != 0 || (length == 0 && is_absolute(path)))
        return false;
    bool at_boundary =
        length == 0 || is_separator(root[length - 1]) || is_separator(path[length++]);
    return at_boundary && !(strncmp(path + length, "..", 2) == 0 &&
                            (!path[length + 2] || is_separator(path[length + 2])));
}

static const char *check_root(const World *world, const char *path) {
    const char *const outside = "it lies outside config.root";
    if (!world->root)
        return NULL;
    if (world->config.files.read != hearth_default_files().read)
        return lies_within(world->root, path) ? NULL : outside;
    char *real_root = disk_real_path(*world->root ? world->root : "."),
         *real = real_root ? disk_real_path(path) : NULL;
    const char *problem = !real ? strerror(errno) : lies_within(real_root, real) ? NULL : outside;
    free(real_root);
    free(real);
    return problem;
}

const char *files_read(World *world, const char *path, Bytes *bytes) {
    Sink sink = {world, bytes, NULL};
    const hearth_files *files = &world->config.files;
    const char *problem = receive(&sink, "", 0) ? check_root(world, path) : sink.problem;
    problem = problem ? problem : files->read(files->user, path, receive, &sink);
    return sink.problem ? sink.problem : problem;
}
