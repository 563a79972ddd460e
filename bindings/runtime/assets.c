#include "runtime/assets.h"

#include "api/errors.h"
#include "runtime/world.h"

#include <stdio.h>
#include <string.h>

static void *read_and_decode(World *world, Script *script, const char *path, Decoder *decode,
                             Problem *problem) {
    Bytes bytes = {0};
    const char *unreadable = watch_and_read(world, script, path, &bytes);
    if (unreadable)
        (void)snprintf(problem->text, sizeof problem->text, "%s", unreadable);
    void *object = unreadable ? NULL : decode(&world->engine, &bytes, problem);
    array_free(&bytes);
    return object;
}

void *asset_load(lua_State *L, const char *path, Decoder *decode) {
    World *world = world_of(L);
    Place place = script_place(L);
    Script *script = place.path ? loader_find(world, place.path) : NULL;
    Version *version = script ? script_version(script) : NULL;
    if (!version)
        fail(L, "cannot tell which file names '%s'", path);
    path = push_path(L, script->path, path);
    for (size_t i = 0; i < version->assets.count; i++)
        if (version->assets.items[i].decode == decode &&
            strcmp(version->assets.items[i].path, path) == 0)
            return version->assets.items[i].object;

    guard_charge(L, 20000);
    need(L, array_reserve(heap_of(L), &version->assets, 1));
    Problem problem = {"not enough memory", 0};
    void *object = read_and_decode(world, script, path, decode, &problem);
    char *kept_path = object ? text_new(heap_of(L), path) : NULL;
    if (!kept_path) {
        release(object);
        fail(L, "%s%s: %s", path, problem.line ? lua_pushfstring(L, ":%d", problem.line) : "",
             problem.text);
    }
    version->assets.items[version->assets.count++] = (Asset){kept_path, decode, object};
    return object;
}
