/* hearth.host, linked into a game that has a Lua state of its own. */
#include "support/check.h"

#include <hearth/host.h>

#include <lauxlib.h>
#include <lualib.h>

static lua_State *open_game(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    luaL_requiref(L, "hearth.host", luaopen_hearth_host, false);
    return L;
}

TEST(the_module_works_in_the_games_state) {
    lua_State *L = open_game();
    if (luaL_dofile(L, SOURCE_DIR "/tests/host/host.lua"))
        FAIL("%s", lua_tostring(L, -1));
    lua_close(L);
}

TEST(c_and_lua_share_a_world) {
    lua_State *L = open_game();
    hearth_world *world = hearth_lua_create(L, NULL);
    assert_ptr_equal(hearth_lua_world(L, -1), world);
    assert_null(hearth_lua_world(L, -2));
    lua_setglobal(L, "world");
    assert_true(hearth_load(world, SOURCE_DIR "/scripts/effects/ship.lua"));
    assert_false(luaL_dostring(L, "world:spawn('respawn', 1, 2) world:update(0.1)"));
    assert_int_equal(hearth_particle_count(world), 50);
    lua_close(L);
}

RUN_TESTS(CASE(the_module_works_in_the_games_state), CASE(c_and_lua_share_a_world))
