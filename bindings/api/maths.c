#include "api/maths.h"

#include "api/curve.h"
#include "api/image.h"
#include "api/palette.h"

/* A script's draws are numbered from here, clear of those of the birth properties. */
enum { FIRST_DRAW = 1000 };

OPERATOR(math_sin, OP_SIN)
OPERATOR(math_cos, OP_COS)
OPERATOR(math_sqrt, OP_SQRT)
OPERATOR(math_exp, OP_EXP)
OPERATOR(math_log, OP_LOG)
OPERATOR(math_abs, OP_ABS)
OPERATOR(math_floor, OP_FLOOR)
OPERATOR(math_fract, OP_FRACT)
OPERATOR(math_mix, OP_MIX)
OPERATOR(math_smoothstep, OP_SMOOTHSTEP)
OPERATOR(math_less, OP_LESS)

static void default_to(lua_State *L, int index, double number) {
    if (lua_gettop(L) < index)
        lua_settop(L, index);
    if (lua_isnil(L, index)) {
        lua_pushnumber(L, number);
        lua_replace(L, index);
    }
}

static int math_atan(lua_State *L) {
    default_to(L, 2, 1);
    return apply_to_arguments(L, OP_ATAN);
}

static int math_clamp(lua_State *L) {
    default_to(L, 2, 0);
    default_to(L, 3, 1);
    return apply_to_arguments(L, OP_CLAMP);
}

static int reduce(lua_State *L, Op op) {
    check_operand(L, 1);
    while (lua_gettop(L) > 1)
        apply_op(L, op, NULL);
    return 1;
}

static int math_min(lua_State *L) {
    return reduce(L, OP_MIN);
}

static int math_max(lua_State *L) {
    return reduce(L, OP_MAX);
}

static int math_select(lua_State *L) {
    if (lua_isboolean(L, 1)) {
        lua_pushnumber(L, lua_toboolean(L, 1));
        lua_replace(L, 1);
    }
    return apply_to_arguments(L, OP_SELECT);
}

static void push_operand(lua_State *L, int index) {
    check_operand(L, index);
    lua_pushvalue(L, index);
}

/* The top of the stack becomes itself `operation` a number. */
static void with_number(lua_State *L, int operation, double number) {
    lua_pushnumber(L, number);
    lua_arith(L, operation);
}

static void with_argument(lua_State *L, int operation, int index) {
    push_operand(L, index);
    lua_arith(L, operation);
}

static int math_step(lua_State *L) {
    lua_settop(L, 2);
    lua_pushnumber(L, 1);
    push_operand(L, 2);
    push_operand(L, 1);
    apply_op(L, OP_LESS, NULL);
    lua_arith(L, LUA_OPSUB);
    return 1;
}

static int math_posterize(lua_State *L) {
    lua_settop(L, 2);
    push_operand(L, 1);
    with_argument(L, LUA_OPMUL, 2);
    apply_op(L, OP_FLOOR, NULL);
    with_argument(L, LUA_OPDIV, 2);
    return 1;
}

/* Pushes ((position - 0.5) * 2 / size)^2 for one axis. */
static void push_ellipse_term(lua_State *L, int position, int size) {
    push_operand(L, position);
    with_number(L, LUA_OPSUB, 0.5);
    lua_pushnumber(L, 2);
    with_argument(L, LUA_OPDIV, size);
    lua_arith(L, LUA_OPMUL);
    with_number(L, LUA_OPPOW, 2);
}

static int math_ellipse(lua_State *L) {
    double pixel = world_of(L)->trace.id ? world_of(L)->trace.pixel : 0;
    default_to(L, 3, 1);
    default_to(L, 4, 1);
    default_to(L, 5, pixel > 0 ? pixel : 0.01);
    lua_settop(L, 5);
    lua_pushnumber(L, 1);
    push_ellipse_term(L, 1, 3);
    push_ellipse_term(L, 2, 4);
    lua_arith(L, LUA_OPADD);
    apply_op(L, OP_SQRT, NULL);
    lua_arith(L, LUA_OPSUB);
    /* From a share of the radius to a distance, and then to a share of the edge's width. */
    push_operand(L, 3);
    push_operand(L, 4);
    apply_op(L, OP_MIN, NULL);
    with_number(L, LUA_OPMUL, 0.5);
    with_argument(L, LUA_OPDIV, 5);
    lua_arith(L, LUA_OPMUL);
    lua_pushnumber(L, 0);
    lua_pushnumber(L, 1);
    apply_op(L, OP_CLAMP, NULL);
    return 1;
}

static int math_ease(lua_State *L) {
    Reader reader = reader_for(L);
    int ease;
    lua_settop(L, 2);
    READ_ARGUMENT(&reader, 1, &ease, "ease", CHOICE, .choices = &EASES);
    lua_pushinteger(L, ease);
    apply_op(L, OP_EASE, NULL);
    return 1;
}

static int math_random(lua_State *L) {
    Trace *trace = &world_of(L)->trace;
    default_to(L, 1, 1);
    if (lua_isnoneornil(L, 2)) {
        lua_pushnumber(L, 0);
        lua_insert(L, 1);
    }
    lua_settop(L, 2);
    if (!trace->id) {
        lua_pushnumber(L, guard_random(L));
        return apply_to_arguments(L, OP_MIX);
    }
    push_leaf(L, leaf_of(LEAF_ARGUMENT, ARGUMENT_DRAW), trace->id);
    lua_pushinteger(L, FIRST_DRAW + trace->draws++);
    lua_rotate(L, 1, 2);
    return apply_to_arguments(L, OP_RANDOM);
}

typedef struct NoiseOptions {
    int tile[2];
    int octaves;
} NoiseOptions;

static void read_tile(Reader *reader, int index, const Property *property, void *field) {
    Live periods[2];
    if (lua_istable(reader->L, index))
        read_vector(reader, index, periods);
    else
        periods[0] = periods[1] = (Live){read_number(reader, index, NULL), NULL};
    for (int axis = 0; axis < 2; axis++) {
        double period = periods[axis].number;
        if (periods[axis].formula || period != floor(period) || period < 0 || period > 65536)
            reader_fail(reader, "must be a whole number of cells, from 0 to 65536");
        ((int *)field)[axis] = (int)period;
    }
}

static const Type TILE = {"integer|hearth.Vector", read_tile, NULL};

const Schema NOISE_OPTIONS = {
    "hearth.NoiseOptions", "The options of `noise`, `voronoi` and `curl`. A cell is one unit wide.",
    (const Property[]){{"tile", &TILE, offsetof(NoiseOptions, tile), "0",
                        "Repeats after this many cells; a vector sets each axis. 0 is never."},
                       {"octaves", &INTEGER, offsetof(NoiseOptions, octaves), "3",
                        "For `noise`: layers of finer detail.", BETWEEN(1, 8)},
                       {0}}};

static int lattice_noise(lua_State *L, Op op) {
    Reader reader = reader_for(L);
    NoiseOptions options = {.octaves = 3};
    default_to(L, 2, 0);
    read_table(&reader, 3, &NOISE_OPTIONS, &options);
    lua_settop(L, 2);
    lua_pushinteger(L, options.tile[0]);
    lua_pushinteger(L, options.tile[1]);
    lua_pushinteger(L, options.octaves);
    apply_to_arguments(L, op);
    return op_output_count(op);
}

static int math_noise(lua_State *L) {
    return lattice_noise(L, OP_NOISE);
}

static int math_voronoi(lua_State *L) {
    return lattice_noise(L, OP_VORONOI);
}

static int math_curl(lua_State *L) {
    return lattice_noise(L, OP_CURL);
}

static int sample_curve(lua_State *L) {
    World *world = world_of(L);
    /* Its params are checked with the program or the property that the result ends up in. */
    Reader reader = {.L = L, .unchecked = true, .keys = {"a curve"}, .depth = 1};
    int channels = curve_has_colors(L, 1) ? 4 : 1;
    Live t = check_operand(L, 2);
    Keys keys = read_keys(&reader, 1, channels == 4);
    for (int channel = 0; channel < channels; channel++) {
        bool plain = !t.formula;
        for (size_t i = 0; i < keys.count; i++)
            plain &= !keys.items[i].value[channel].formula;
        Formula *formula =
            curve_formula(keys.items, keys.count, channel, live_formula(&world->engine, t));
        push_traced(L, formula, t.formula ? test_traced(L, 2)->trace : 0);
        if (plain) {
            lua_pushnumber(L, formula_evaluate(formula, NULL));
            lua_remove(L, -2);
        }
    }
    return channels;
}

static int math_sample(lua_State *L) {
    Palette *palette = test_object(L, 1, &PALETTE_CLASS);
    Image *image = test_image(L, 1);
    lua_settop(L, image ? 3 : 2);
    if (!palette && !image)
        return sample_curve(L);
    if (image && !world_of(L)->trace.id) {
        image_catch_up(L, image);
        image_refresh(image);
    }
    apply_op(L, image ? OP_SAMPLE : OP_GRADIENT, image ? (void *)image : palette);
    return 4;
}

#define UNARY "x: number -> number"
#define LATTICE "x: number, y?: number, options?: hearth.NoiseOptions -> number"

const Library MATH_LIBRARY = {
    "fx.math", "Works on traced values and on plain numbers alike.",
    (const Function[]){
        {"sin", math_sin, UNARY, "Of radians."},
        {"cos", math_cos, UNARY, "Of radians."},
        {"atan", math_atan, "y: number, x?: number -> number", "The angle of (x, y), in radians."},
        {"sqrt", math_sqrt, UNARY, "The square root."},
        {"exp", math_exp, UNARY, "e to the power x."},
        {"log", math_log, UNARY, "The natural logarithm."},
        {"abs", math_abs, UNARY, "Without its sign."},
        {"floor", math_floor, UNARY, "Rounded down."},
        {"fract", math_fract, UNARY, "x - floor(x)."},
        {"min", math_min, "x: number, ...: number -> number", "The least."},
        {"max", math_max, "x: number, ...: number -> number", "The greatest."},
        {"clamp", math_clamp, "x: number, low?: number, high?: number -> number",
         "Kept between two bounds: 0 and 1 by default."},
        {"mix", math_mix, "a: number, b: number, t: number -> number", "a + (b - a) t."},
        {"step", math_step, "edge: number, x: number -> number", "0 below the edge, else 1."},
        {"smoothstep", math_smoothstep, "from: number, to: number, x: number -> number",
         "A smooth rise from 0 at `from` to 1 at `to`."},
        {"less", math_less, "a: number, b: number -> number", "1 if a < b, else 0."},
        {"select", math_select, "condition: number|boolean, yes: number, no: number -> number",
         "`yes` unless the condition is 0 or false. This is a program's `if`."},
        {"random", math_random, "low?: number, high?: number -> number",
         "Between the two; with one argument from 0, and with none from 0 to 1. Each call is its "
         "own draw."},
        {"noise", math_noise, LATTICE, "Smooth value noise, from 0 to 1."},
        {"voronoi", math_voronoi, LATTICE,
         "The distance to the nearest of one point in each cell, at most 1."},
        {"curl", math_curl, LATTICE ", number",
         "The x and y of a swirling flow, whose speed is about 1."},
        {"ellipse", math_ellipse,
         "u: number, v: number, width?: number, height?: number, softness?: number -> number",
         "1 inside an ellipse about (0.5, 0.5), and 0 outside. In a field its edge is one pixel "
         "soft."},
        {"posterize", math_posterize, "x: number, steps: number -> number",
         "floor(x steps) / steps."},
        {"ease", math_ease, "ease: hearth.Ease, t: number -> number",
         "An easing curve at `t`, from 0 to 1."},
        {"sample", math_sample,
         "source: hearth.Curve|hearth.ColorCurve|hearth.Palette|hearth.Image, t: number, v?: "
         "number -> number, number, number, number",
         "Reads a curve or a palette at `t`, or an image at (t, v), all from 0 to 1. A colour "
         "comes as r, g, b, a."},
        {0}}};
