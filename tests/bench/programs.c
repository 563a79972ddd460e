/* Programs: a script's own force, and the stylised flame. */
#include "bench.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

enum { COUNT = 100000, FLAME_SIDE = 256 };

/* The built-in radial and tangential forces about a fixed centre, as a script would write them. */
#define FORCE(sqrt)                                                                                \
    "local inverse = dt / " sqrt "(p.x * p.x + p.y * p.y + 0.0001) "                               \
    "local x, y = p.x * inverse, p.y * inverse "                                                   \
    "p.vx, p.vy = p.vx + x * 30 - y * 20, p.vy + y * 30 + x * 20 "

static Timing time_kind(const char *properties) {
    Rig *rig = open_workload("", properties, COUNT, 1, NULL);
    Timing timing = measure(update_and_list, rig);
    require(hearth_particle_count(rig->world) > COUNT * 9 / 10, "too few particles");
    rig_close(rig);
    return timing;
}

static void call_lua(void *L) {
    lua_pushvalue(L, -1);
    lua_call(L, 0, 0);
}

/* The stock interpreter, with no step budget. It does the force, the move and the ageing only: no
 * births, deaths or curves, all of which Hearth's side includes. */
static Timing time_plain_lua(void) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    require(
        luaL_dostring(
            L,
            "local all, sqrt, dt = {}, math.sqrt, 1 / 60 "
            "for i = 1, 100000 do all[i] = { x = i % 97 + 0.5, y = i % 89 + 0.5, vx = 1.5, vy = "
            "2.5, age = 0.5 } end "
            "return function() for i = 1, #all do local p = all[i] "
            "p.vx, p.vy = p.vx * (1 - 0.5 * dt), p.vy * (1 - 0.5 * dt) + 100 * dt " FORCE(
                "sqrt") "p.x, p.y, p.age = p.x + p.vx * dt, p.y + p.vy * dt, p.age + dt end end") ==
            LUA_OK,
        "the plain Lua does not run");
    Timing timing = measure(call_lua, L);
    lua_close(L);
    return timing;
}

static void draw_scalar_flame(void *pixels) {
    scalar_flame(pixels, FLAME_SIDE, 1.5f);
}

static int count_opaque(const uint32_t *pixels) {
    int count = 0;
    for (int i = 0; i < FLAME_SIDE * FLAME_SIDE; i++)
        count += pixels[i] >> 24 == 255;
    return count;
}

static void bench_flame(void) {
    uint32_t *pixels = malloc(sizeof *pixels * FLAME_SIDE * FLAME_SIDE);
    Timing scalar = measure(draw_scalar_flame, pixels);
    Rig *rig = rig_open(NULL);
    require(hearth_load(rig->world, SOURCE_DIR "/scripts/effects/flame.lua"), rig->log);
    hearth_spawn(rig->world, "flame", 0, 0);
    Timing hearth = measure(update_and_list, rig);
    const hearth_texture *texture = hearth_get_draw_list(rig->world)->batches->texture;
    require(texture->width == FLAME_SIDE && count_opaque(texture->pixels) > 10000 &&
                count_opaque(pixels) > 10000,
            "a flame is missing");
    print_heading("Fields", "ms", "Scalar C, -O2");
    print_row(hearth, scalar, 1e-3, 3, "The stylised flame, 256x256 (target 0.5 ms)");
    rig_close(rig);
    free(pixels);
}

void bench_programs(void) {
    Timing scripted = time_kind(PLAIN_PROPERTIES "update = function(p, dt) " FORCE("m.sqrt") "end");
    print_heading("A script's force, on 100000", "ns each", "Baseline");
    print_row(scripted, time_plain_lua(), 1e-9 * COUNT, 30, "Beside the same loop in plain Lua");
    print_row(scripted, time_kind(PLAIN_PROPERTIES ORBIT_PROPERTIES "center = { x = 0, y = 0 }"),
              1e-9 * COUNT, -1.3, "Beside the built-in force");
    bench_flame();
}
