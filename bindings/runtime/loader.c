/* Running script files, and `require`. */
#include "runtime/loader.h"

#include "api/errors.h"
#include "api/module.h"
#include "core/random.h"
#include "runtime/world.h"

#include <string.h>

static void destroy_script(void *object) {
    release(((Script *)object)->path);
}

static void destroy_version(void *object) {
    Version *version = object;
    luaL_unref(version->world->lua, LUA_REGISTRYINDEX, version->value);
    for (size_t i = 0; i < version->kinds.count; i++) {
        release(version->kinds.items[i].pool);
        release(version->kinds.items[i].kind);
    }
    for (size_t i = 0; i < version->assets.count; i++) {
        release(version->assets.items[i].path);
        release(version->assets.items[i].object);
    }
    array_release_items(&version->modules);
    array_release_items(&version->definitions);
    array_release_items(&version->fires);
    array_free(&version->modules);
    array_free(&version->definitions);
    array_free(&version->fires);
    array_free(&version->kinds);
    array_free(&version->assets);
    array_free(&version->source);
}

void loader_close(Loader *loader) {
    for (size_t i = 0; i < loader->scripts.count; i++) {
        release(loader->scripts.items[i]->current);
        release(loader->scripts.items[i]->staged);
    }
    array_release_items(&loader->scripts);
    array_free(&loader->scripts);
    array_free(&loader->definitions);
}

Script *loader_find(const World *world, const char *path) {
    for (size_t i = 0; i < world->loader.scripts.count; i++)
        if (strcmp(world->loader.scripts.items[i]->path, path) == 0)
            return world->loader.scripts.items[i];
    return NULL;
}

Script *loader_script(lua_State *L, const char *path) {
    Loader *loader = &world_of(L)->loader;
    Script *script = loader_find(world_of(L), path);
    if (script)
        return script;
    need(L, array_reserve(heap_of(L), &loader->scripts, 1));
    script = object_new(heap_of(L), sizeof *script, destroy_script);
    if (script && (script->path = text_new(heap_of(L), path)))
        return loader->scripts.items[loader->scripts.count++] = script;
    release(script);
    out_of_memory(L);
}

bool script_is_stale(const Script *script) {
    if (script->changed || !script->current)
        return true;
    for (size_t i = 0; i < script->current->modules.count; i++) {
        const Version *module = script->current->modules.items[i];
        if (module != module->script->current || script_is_stale(module->script))
            return true;
    }
    return false;
}

Version *script_version(const Script *script) {
    return script->staged && script->staged->world->loader.root ? script->staged : script->current;
}

const char *script_line(const Script *script, int line) {
    const Version *version = script ? script_version(script) : NULL;
    const char *text = version ? version->source.items : NULL;
    for (; text && line > 1; line--) {
        text += strcspn(text, "\r\n");
        if (!*text)
            return NULL;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    }
    return text;
}

/* Editors add a byte order mark and shells want a #! line. Lua's own loader skips both. */
static void compile(lua_State *L, const Version *version) {
    const char *path = version->script->path, *text = version->source.items;
    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        raise_error(L, "%s:1: this file is saved as UTF-16; save it as UTF-8", path);
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    text += text[0] == '#' ? strcspn(text, "\r\n") : 0;
    if (text[0] == LUA_SIGNATURE[0])
        raise_error(L, "%s:1: this is compiled Lua; scripts must be source text", path);
    size_t size = version->source.count - (size_t)(text - version->source.items);
    if (luaL_loadbufferx(L, text, size, lua_pushfstring(L, "@%s", path), "t") != LUA_OK)
        lua_error(L);
    lua_remove(L, -2);
}

static int require(lua_State *L);

static void push_chunk(lua_State *L, const Version *version) {
    compile(L, version);
    guard_push_globals(L);
    lua_pushlightuserdata(L, version->script);
    lua_pushcclosure(L, require, 1);
    lua_setfield(L, -2, "require");
    lua_setupvalue(L, -2, 1);
}

static void check_links(lua_State *L, const Version *version) {
    for (size_t i = 0; i < version->kinds.count; i++) {
        const Declaration *declared = &version->kinds.items[i];
        if (!declared->kind)
            raise_error(L, "%s:%d: this file declares no particle kind named '%s'",
                        version->script->path, declared->line, declared->pool->name);
    }
}

/* Gives null, with the version staged and its source read, or else why not. */
static const char *stage_version(lua_State *L, Script *script) {
    World *world = world_of(L);
    Version *version = need_object(L, object_new(heap_of(L), sizeof *version, destroy_version));
    *version = (Version){.world = world, .script = script, .value = LUA_NOREF};
    script->staged = version;
    const char *problem = watch_and_read(world, script, script->path, &version->source);
    if (problem)
        object_assign(&script->staged, NULL);
    return problem;
}

/* A file's random numbers depend on the world's seed and its own name, and on nothing else. */
static void run_version(lua_State *L, Version *version) {
    Loader *loader = &world_of(L)->loader;
    const char *slash = strrchr(version->script->path, '/'),
               *name = slash ? slash + 1 : version->script->path;
    Version *outer = loader->running;
    Dice outer_dice = loader->dice;
    push_chunk(L, version);
    loader->running = version;
    loader->dice = (Dice){hash_text(version->world->config.seed, name, strlen(name)), 0};
    version->running = true;
    lua_call(L, 0, 1);
    version->running = false;
    loader->running = outer;
    loader->dice = outer_dice;
    check_links(L, version);
    if (lua_isnil(L, -1))
        lua_pushboolean(L, true);
    version->value = luaL_ref(L, LUA_REGISTRYINDEX);
}

/* Null if there is no such file. */
static Version *module_at(lua_State *L, const char *path) {
    Script *script = loader_script(L, path);
    if (!world_of(L)->loader.root)
        return script->current;
    if (!script->staged && script_is_stale(script)) {
        if (stage_version(L, script))
            return NULL;
        run_version(L, script->staged);
    }
    return script_version(script);
}

/* Looks beside the file that the host loaded, then beside the one that asks; and above each. */
static Version *find_module(lua_State *L, const Script *asker, const char *name) {
    const Script *root = world_of(L)->loader.root, *besides[] = {root ? root : asker, asker};
    const char *file = lua_pushfstring(L, "../%s.lua", luaL_gsub(L, name, ".", "/"));
    for (int i = 0; i < 4; i++) {
        Version *module = module_at(L, push_path(L, besides[i / 2]->path, i % 2 ? file : file + 3));
        if (module)
            return module;
    }
    if (strstr(name, ".lua"))
        fail(L, "module '%s' not found: leave out the .lua", name);
    if (!root)
        fail(L, "module '%s' is not loaded: require it at the top of the file", name);
    fail(L, "module '%s' not found: there is no %s or %s", name, push_path(L, root->path, file + 3),
         push_path(L, root->path, file));
}

static int require(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    if (strcmp(name, "hearth") == 0)
        return push_module(L);
    Version *asker = world_of(L)->loader.running;
    Version *module = find_module(L, lua_touserdata(L, lua_upvalueindex(1)), name);
    if (module->running)
        fail(L, "module '%s' has not finished loading: it requires itself, or it failed", name);
    if (asker) {
        need(L, array_push(heap_of(L), &asker->modules, module));
        retain(module);
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, module->value);
    return 1;
}

static int run_root(lua_State *L) {
    Script *root = world_of(L)->loader.root;
    const char *problem = stage_version(L, root);
    if (problem)
        raise_error(L, "%s: cannot be read: %s", root->path, problem);
    run_version(L, root->staged);
    loader_check_names(L);
    return 0;
}

/* A thread of its own keeps its stack after an error, for the traceback. */
static int run_in_thread(lua_State *L) {
    World *world = world_of(L);
    bool *succeeded = lua_touserdata(L, 1);
    lua_State *thread = lua_newthread(L);
    int results;
    lua_pushcfunction(thread, run_root);
    *succeeded = guard_resume(thread, L, 0, world->config.limits.script_steps, &results) == LUA_OK;
    if (!*succeeded)
        report_lua_error(world, thread);
    return 0;
}

bool loader_stage(World *world, Script *root) {
    Loader *loader = &world->loader;
    bool succeeded = false;
    loader->root = root;
    if (!world_protect(world, run_in_thread, &succeeded)) {
        report_lua_error(world, world->lua);
        lua_pop(world->lua, 1);
    }
    loader->root = NULL;
    loader->running = NULL;
    if (succeeded)
        return true;
    root->changed = true;
    loader_finish(world);
    return false;
}
