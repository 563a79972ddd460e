/* Programs: a script's own force, and the stylised flame. */
#include "bench.h"
#include "plain.h"

#include <lauxlib.h>
#include <lualib.h>

enum { COUNT = 100000, FLAME_SIDE = 256 };

/* The built-in radial and tangential forces about a fixed centre, as a script would write them. */
#define FORCE(sqrt)                                                                                \
    "local inverse = dt / " sqrt "(p.x * p.x + p.y * p.y + 0.0001) "                               \
    "local x, y = p.x * inverse, p.y * inverse "                                                   \
    "p.vx, p.vy = p.vx + x * 30 - y * 20, p.vy + y * 30 + x * 20 "

/* The stock interpreter, with no step budget. It does the force, the move and the ageing only: no
 * births, deaths or curves, all of which Hearth's side includes. */
static void open_lua(Job *job) {
    lua_State *L = job->state = luaL_newstate();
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
    job->items = COUNT;
}

static void run_lua(Job *job) {
    lua_pushvalue(job->state, -1);
    lua_call(job->state, 0, 0);
}

static void close_lua(Job *job) {
    lua_close(job->state);
}

static uint32_t scalar_pixels[FLAME_SIDE * FLAME_SIDE];

static void draw_scalar_flame(Job *job) {
    scalar_flame(scalar_pixels, FLAME_SIDE, 1.5f);
}

static int count_opaque(const uint32_t *pixels) {
    int count = 0;
    for (int i = 0; i < FLAME_SIDE * FLAME_SIDE; i++)
        count += pixels[i] >> 24 == 255;
    return count;
}

static void close_flame(Job *job) {
    const Playing *p = job->state;
    const hearth_texture *texture = hearth_get_draw_list(p->rig->world)->batches->texture;
    require(texture->width == FLAME_SIDE && count_opaque(texture->pixels) > 10000 &&
                count_opaque(scalar_pixels) > 10000,
            "a flame is missing");
    playing(job->spec).close(job);
}

void bench_programs(void) {
    const Play scripted =
        workload("", "radial = 0, tangential = 0, update = function(p, dt) " FORCE("m.sqrt") "end",
                 COUNT, 1);
    const Play built_in = workload("", "center = { x = 0, y = 0 }", COUNT, 1);
    print_heading("A script's force, on 100000", "ns each", "Baseline");
    race("Beside the same loop in plain Lua", playing(&scripted),
         (Job){open_lua, run_lua, close_lua}, (Target){30});
    race("Beside the built-in force", playing(&scripted), playing(&built_in),
         (Target){.cost = 1.3});

    Job flame =
        playing(&(Play){.path = "scripts/effects/flame.lua", .effect = "flame", .frame = UPDATE});
    flame.close = close_flame;
    print_heading("Fields", "ms", "Scalar C, -O2");
    race("The stylised flame, 256x256", flame, (Job){.run = draw_scalar_flame},
         (Target){3, .time = 0.5});
}
