#include "api/traced.h"

#include "api/spelling.h"

#include <string.h>

static int box_formula(lua_State *L) {
    box_push(L, &TRACED_CLASS, sizeof(Traced));
    return 1;
}

void push_traced(lua_State *L, Formula *formula, uint64_t trace) {
    need(L, formula != NULL);
    /* Until it is in its box the formula has no keeper, so making the box must not raise. */
    lua_pushcfunction(L, box_formula);
    if (lua_pcall(L, 0, 1, 0) != LUA_OK) {
        release(formula);
        out_of_memory(L);
    }
    Traced *traced = lua_touserdata(L, -1);
    traced->box.object = formula;
    traced->trace = trace;
    guard_charge(L, 60);
    if (formula->depth > MAX_FORMULA_DEPTH ||
        (trace && ++world_of(L)->trace.operations > MAX_TRACED_OPERATIONS))
        fail(L,
             "this program does more than %d operations: shorten its loops, or compute a part "
             "in a field and read it with fx.math.sample",
             MAX_TRACED_OPERATIONS);
}

void push_leaf(lua_State *L, Leaf leaf, uint64_t trace) {
    push_traced(L, formula_leaf(&world_of(L)->engine, leaf), trace);
}

Traced *test_traced(lua_State *L, int index) {
    Traced *traced = test_object(L, index, &TRACED_CLASS) ? lua_touserdata(L, index) : NULL;
    if (traced && traced->trace && traced->trace != world_of(L)->trace.id)
        fail(L, "this traced value was kept after its function returned: to carry a value from "
                "birth to update, store it on the particle, as in p.phase = value");
    return traced;
}

Live check_operand(lua_State *L, int index) {
    const Traced *traced = test_traced(L, index);
    if (!traced && lua_type(L, index) != LUA_TNUMBER)
        fail(L, "expected a number or a traced value, not %s", push_description(L, index));
    return traced ? (Live){0, traced->box.object} : (Live){lua_tonumber(L, index), NULL};
}

/* Plain numbers keep Lua's precision wherever the C library has the same function. */
static bool apply_to_doubles(Op op, const double *in, double *out) {
    /* clang-format off */
    switch (op) {
    case OP_ABS:    *out = fabs(in[0]); break;
    case OP_FLOOR:  *out = floor(in[0]); break;
    case OP_FRACT:  *out = in[0] - floor(in[0]); break;
    case OP_SQRT:   *out = sqrt(in[0]); break;
    case OP_EXP:    *out = exp(in[0]); break;
    case OP_LOG:    *out = log(in[0]); break;
    case OP_SIN:    *out = sin(in[0]); break;
    case OP_COS:    *out = cos(in[0]); break;
    case OP_ATAN:   *out = atan2(in[0], in[1]); break;
    case OP_MIN:    *out = in[0] < in[1] ? in[0] : in[1]; break;
    case OP_MAX:    *out = in[0] > in[1] ? in[0] : in[1]; break;
    case OP_CLAMP:  *out = fmin(fmax(in[0], in[1]), in[2]); break;
    case OP_LESS:   *out = in[0] < in[1]; break;
    case OP_SELECT: *out = in[0] != 0 ? in[1] : in[2]; break;
    case OP_MIX:    *out = in[0] + (in[1] - in[0]) * in[2]; break;
    default:        return false;
    }
    /* clang-format on */
    return true;
}

static void push_plain_results(lua_State *L, Op op, const void *data, const Live *operands) {
    double exact[MAX_INPUTS] = {0}, result;
    float in[MAX_INPUTS] = {0}, out[MAX_OUTPUTS];
    for (int i = 0; i < op_input_count(op); i++)
        in[i] = (float)(exact[i] = operands[i].number);
    if (apply_to_doubles(op, exact, &result)) {
        lua_pushnumber(L, result);
        return;
    }
    guard_charge(L, 20);
    op_evaluate(op, data, in, out);
    for (int i = 0; i < op_output_count(op); i++)
        lua_pushnumber(L, out[i]);
}

static void push_traced_results(lua_State *L, Op op, void *data, const Live *operands,
                                uint64_t trace) {
    Formula *args[MAX_INPUTS];
    for (int i = 0; i < op_input_count(op); i++)
        args[i] = live_formula(&world_of(L)->engine, operands[i]);
    Formula *whole = formula_apply(op, data, args);
    push_traced(L, whole, trace);
    for (int part = 1; part < op_output_count(op); part++)
        push_traced(L, formula_part(retain(whole), part), trace);
}

void apply_op(lua_State *L, Op op, void *data) {
    int inputs = op_input_count(op), first = lua_gettop(L) - inputs + 1;
    Live operands[MAX_INPUTS] = {0};
    bool plain = true;
    uint64_t trace = 0;
    luaL_checkstack(L, MAX_OUTPUTS + 4, NULL);
    for (int i = 0; i < inputs; i++) {
        operands[i] = check_operand(L, first + i);
        plain &= !operands[i].formula;
        trace |= operands[i].formula ? test_traced(L, first + i)->trace : 0;
    }
    /* An image changes, so a program reads it anew each time, even at a fixed place. */
    if (op == OP_SAMPLE && world_of(L)->trace.id)
        plain = false;
    if (plain)
        push_plain_results(L, op, data, operands);
    else
        push_traced_results(L, op, data, operands, trace);
    lua_rotate(L, first, op_output_count(op));
    lua_pop(L, inputs);
}

int apply_to_arguments(lua_State *L, Op op) {
    lua_settop(L, op_input_count(op));
    apply_op(L, op, NULL);
    return 1;
}

OPERATOR(add, OP_ADD)
OPERATOR(subtract, OP_SUBTRACT)
OPERATOR(multiply, OP_MULTIPLY)
OPERATOR(divide, OP_DIVIDE)
OPERATOR(modulo, OP_MODULO)
OPERATOR(power, OP_POWER)
OPERATOR(negate, OP_NEGATE)

static int floor_divide(lua_State *L) {
    apply_op(L, OP_DIVIDE, NULL);
    apply_op(L, OP_FLOOR, NULL);
    return 1;
}

static int compare(lua_State *L) {
    fail(L,
         "a traced value has no number yet, so it cannot be compared or branched on: use "
         "fx.math.select(fx.math.less(a, b), yes, no), or fx.math.min and max%s",
         world_of(L)->trace.id ? "" : "; self.params.NAME reads a param now");
}

static int misuse(lua_State *L) {
    fail(L, "a traced value only takes + - * / // %% ^ and the functions of fx.math");
}

Name bare_param(lua_State *L, int index) {
    const Formula *formula = test_object(L, index, &TRACED_CLASS);
    Leaf leaf = formula && formula->op == OP_LEAF ? (Leaf)formula->immediate : 0;
    bool bare = leaf_group(leaf) == LEAF_PARAM && leaf_param_reading(leaf) == PARAM_NUMBER;
    return bare ? leaf_param_name(leaf) : NO_NAME;
}

/* fx.param("tint").r */
static int channel(lua_State *L) {
    static const char channels[] = "rgba";
    const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    const char *found = strlen(key) == 1 ? strchr(channels, key[0]) : NULL;
    if (!found || bare_param(L, 1) == NO_NAME)
        fail(L, "a traced value has no fields; only a colour param has r, g, b and a");
    push_leaf(L, leaf_of_param(bare_param(L, 1), PARAM_RED + (int)(found - channels)), 0);
    return 1;
}

const Class TRACED_CLASS = {
    .name = "hearth.Traced",
    .noun = "traced value",
    .metamethods =
        (const luaL_Reg[]){{"__add", add},           {"__sub", subtract},    {"__mul", multiply},
                           {"__div", divide},        {"__mod", modulo},      {"__pow", power},
                           {"__idiv", floor_divide}, {"__unm", negate},      {"__lt", compare},
                           {"__le", compare},        {"__eq", compare},      {"__band", misuse},
                           {"__bor", misuse},        {"__bxor", misuse},     {"__shl", misuse},
                           {"__shr", misuse},        {"__bnot", misuse},     {"__concat", misuse},
                           {"__index", channel},     {"__newindex", misuse}, {NULL, NULL}},
};

uint64_t begin_trace(lua_State *L, double pixel) {
    World *world = world_of(L);
    if (world->trace.id)
        fail(L, "a program cannot declare another: make this first, and use it here");
    world->trace = (Trace){.pixel = pixel};
    return engine_serial(&world->engine);
}

/* Lua's own errors name no line if they come from a C function that a C function called. */
static int add_place(lua_State *L) {
    Place place = script_place(L);
    const char *message = lua_tostring(L, 1);
    if (message && place.path && !strchr(message, ':'))
        lua_pushfstring(L, "%s:%d: %s", place.path, place.line, message);
    return 1;
}

void call_traced(lua_State *L, uint64_t id, int arguments) {
    int handler = lua_gettop(L) - arguments;
    lua_pushcfunction(L, add_place);
    lua_insert(L, handler);
    world_of(L)->trace.id = id;
    int status = lua_pcall(L, arguments, 0, handler);
    world_of(L)->trace.id = 0;
    lua_remove(L, handler);
    if (status != LUA_OK)
        lua_error(L);
}

typedef struct ParamCheck {
    Reader *reader;
    Leaf missing;
    bool out_of_memory;
} ParamCheck;

static void check_leaf(void *context, const Formula *formula) {
    ParamCheck *check = context;
    Leaf leaf = (Leaf)formula->immediate;
    Kind *kind = check->reader->kind;
    if (formula->op != OP_LEAF || !leaf_is_owned(leaf) || check->reader->unchecked)
        return;
    if (!kind) {
        if (!check->reader->owner || !owner_provides(check->reader->owner, leaf))
            check->missing = leaf;
        return;
    }
    for (size_t i = 0; i < kind->params.count; i++)
        if (kind->params.items[i] == leaf)
            return;
    check->out_of_memory |= !array_push(&kind->engine->heap, &kind->params, leaf);
}

const char *push_missing_param(lua_State *L, const Owner *owner, Leaf leaf) {
    const World *world = world_of(L);
    const char *name = engine_name_text(&world->engine, leaf_param_name(leaf));
    const Param *param = params_find(&owner->params, leaf_param_name(leaf));
    if (param)
        return lua_pushfstring(L, "reads param '%s' as a %s, but it is a %s", name,
                               param->is_color ? "number" : "colour",
                               param->is_color ? "colour" : "number");
    return lua_pushfstring(L, "reads param '%s', which this effect does not declare%s", name,
                           hint_param(world, &owner->params, name).text);
}

void reader_check_params(Reader *reader, Formula *formula) {
    ParamCheck check = {.reader = reader};
    formula_visit(formula, check_leaf, &check);
    need(reader->L, !check.out_of_memory);
    if (check.missing && !reader->owner)
        reader_fail(reader, "reads a param or fx.owner, but what is made at file level is shared, "
                            "and has no effect to read from: make it inside the effect");
    if (check.missing)
        reader_fail(reader, "%s", push_missing_param(reader->L, reader->owner, check.missing));
}
