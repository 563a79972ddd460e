#include "runtime/guard.h"

#include "core/embedded.h"
#include "core/random.h"
#include "runtime/instance.h"
#include "runtime/world.h"

#include <locale.h>
#include <lualib.h>

enum { STEPS_PER_HOOK = 2000 };

/* sandbox.lua and patterns.lua, put here by the build. */
extern const EmbeddedFile SANDBOX[];

static const char MAKE_GLOBALS_KEY = 0;

bool guard_is_spent(const World *world) {
    return world->guard.steps_left < 0;
}

static void count_steps(lua_State *L, lua_Debug *event) {
    (void)event;
    guard_charge(L, STEPS_PER_HOOK);
}

/* A pcall can catch this error. So from here on every instruction raises it again, and it climbs
 * out one level at a time. */
void guard_charge(lua_State *L, double steps) {
    World *world = world_of(L);
    world->guard.steps_left -= (int64_t)clamp_double(steps + (double)world->engine.effort, 0, 1e15);
    world->engine.effort = 0;
    if (!guard_is_spent(world))
        return;
    world->guard.steps_left = -1;
    lua_sethook(L, count_steps, LUA_MASKCOUNT, 1);
    lua_pushliteral(L, "the script ran too long without waiting: an endless loop needs an "
                       "fx.wait() in it (see limits.script_steps)");
    lua_error(L);
}

int guard_resume(lua_State *thread, lua_State *from, int arguments, uint64_t steps, int *results) {
    World *world = world_of(thread);
    world->guard.steps_left = steps < INT64_MAX ? (int64_t)steps : INT64_MAX;
    world->engine.effort = 0;
    lua_sethook(thread, count_steps, LUA_MASKCOUNT, STEPS_PER_HOOK);
#if defined(LC_ALL_MASK)
    /* Lua writes numbers and sorts text by the locale, which is the host's to set. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), hosts = uselocale(plain);
    int status = lua_resume(thread, from, arguments, results);
    uselocale(hosts);
    if (plain)
        freelocale(plain);
    return status;
#else
    return lua_resume(thread, from, arguments, results);
#endif
}

static Dice *current_dice(lua_State *L) {
    World *world = world_of(L);
    return world->scheduler.running ? &world->scheduler.running_instance->dice
                                    : &world->loader.dice;
}

double guard_random(lua_State *L) {
    Dice *dice = current_dice(L);
    return random_at(dice->seed, dice->rolls++) * 0x1p-32;
}

static int math_random(lua_State *L) {
    int count = lua_gettop(L);
    double unit = guard_random(L);
    if (count == 0) {
        lua_pushnumber(L, unit);
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(L, 1) : 1,
                high = luaL_checkinteger(L, count > 1 ? 2 : 1);
    luaL_argcheck(L, low <= high, count, "interval is empty");
    lua_Unsigned span = (lua_Unsigned)high - (lua_Unsigned)low;
    lua_pushinteger(L,
                    (lua_Integer)((lua_Unsigned)low + (lua_Unsigned)(unit * ((double)span + 1))));
    return 1;
}

static int math_randomseed(lua_State *L) {
    if (!lua_isnone(L, 1))
        *current_dice(L) = (Dice){bits_of_float((float)luaL_checknumber(L, 1)), 0};
    return 0;
}

static int print(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(L, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    guard_charge(L, 1000);
    world_log(world_of(L), HEARTH_LOG_PRINT, lua_tostring(L, -1));
    return 0;
}

static int charge(lua_State *L) {
    guard_charge(L, lua_tonumber(L, 1));
    return 0;
}

static int is_spent(lua_State *L) {
    lua_pushboolean(L, guard_is_spent(world_of(L)));
    return 1;
}

static void push_own_chunk(lua_State *L, const EmbeddedFile *file) {
    if (luaL_loadbufferx(L, (const char *)file->bytes, file->size, "=hearth", "t") != LUA_OK)
        lua_error(L);
}

void guard_open(lua_State *L) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8}};
    static const luaL_Reg helpers[] = {
        {"charge", charge},      {"is_spent", is_spent},          {"print", print},
        {"random", math_random}, {"randomseed", math_randomseed}, {NULL, NULL}};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
        lua_pop(L, 1);
    }
    push_own_chunk(L, &SANDBOX[0]);
    lua_newtable(L);
    luaL_setfuncs(L, helpers, 0);
    push_own_chunk(L, &SANDBOX[1]);
    lua_pushcfunction(L, charge);
    lua_call(L, 1, 1);
    lua_setfield(L, -2, "patterns");
    lua_call(L, 1, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &MAKE_GLOBALS_KEY);
}

void guard_push_globals(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &MAKE_GLOBALS_KEY);
    lua_call(L, 0, 1);
}
