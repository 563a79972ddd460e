#include "api/params.h"

#include "api/color.h"
#include "api/spelling.h"
#include "runtime/instance.h"

#include <string.h>

enum { MAX_PARAMS = 64 };

static const char *check_key(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TSTRING)
        fail(L, "params have names, as in { thrust = 1 }; found %s as a key",
             push_description(L, index));
    return lua_tostring(L, index);
}

static Name intern(lua_State *L, const char *text) {
    Name name = engine_name(&world_of(L)->engine, text);
    need(L, name != NO_NAME);
    return name;
}

static void read_value(lua_State *L, int index, const char *name, bool is_color, double value[4]) {
    Reader reader = {.L = L, .keys = {name}, .depth = 1};
    if (test_traced(L, index))
        reader_fail(&reader, "takes a plain value, not a traced one: use self.params.NAME");
    hearth_color color = is_color ? read_plain_color(&reader, index) : (hearth_color){0};
    value[0] = is_color ? color.r : read_number(&reader, index, NULL);
    value[1] = color.g;
    value[2] = color.b;
    value[3] = color.a;
}

static void insert_by_name(lua_State *L, Params *params, Param param) {
    const Engine *engine = &world_of(L)->engine;
    if (params->count == MAX_PARAMS)
        fail(L, "an effect can have at most %d params", MAX_PARAMS);
    need(L, array_reserve(heap_of(L), params, 1));
    size_t at = params->count++;
    for (; at > 0 && strcmp(engine_name_text(engine, params->items[at - 1].name),
                            engine_name_text(engine, param.name)) > 0;
         at--)
        params->items[at] = params->items[at - 1];
    params->items[at] = param;
}

void read_param_defaults(lua_State *L, int index, Params *params) {
    if (!lua_istable(L, index))
        fail(L, "params must be a table such as { thrust = 1 }, not %s",
             push_description(L, index));
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const char *name = check_key(L, -2);
        Param param = {.name = intern(L, name), .is_color = is_color(L, -1)};
        if (!param.is_color && lua_type(L, -1) != LUA_TNUMBER)
            reader_fail(&(Reader){.L = L, .keys = {name}, .depth = 1},
                        "must be a number or a colour, as every param is, not %s",
                        push_description(L, -1));
        read_value(L, -1, name, param.is_color, param.value);
        insert_by_name(L, params, param);
    }
}

static Param *check_param(lua_State *L, const Effect *effect, int key) {
    const char *name = check_key(L, key);
    const Instance *instance = effect->script;
    Param *param = instance_param(instance, name);
    if (!param) {
        lua_pushfstring(L, "effect '%s' has no param '%s'%s",
                        definition_title(instance->definition), name,
                        hint_param(world_of(L), &effect->owner->params, name).text);
        fail_at_key(L, &name, 1);
    }
    return param;
}

static void set_param(lua_State *L, Effect *effect, int key, int index) {
    Param *param = check_param(L, effect, key);
    double value[4];
    read_value(L, index, lua_tostring(L, key), param->is_color, value);
    effect_set_param(effect, param, value,
                     effect->script != world_of(L)->scheduler.running_instance);
}

void read_param_values(lua_State *L, int index, Effect *effect) {
    if (lua_isnoneornil(L, index))
        return;
    if (!lua_istable(L, index))
        fail(L, "params must be a table such as { thrust = 1 }, not %s",
             push_description(L, index));
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        set_param(L, effect, lua_gettop(L) - 1, lua_gettop(L));
}

static void push_value(lua_State *L, const Param *param) {
    if (param->is_color)
        push_color(L, param_color(param));
    else
        lua_pushnumber(L, param->value[0]);
}

static int get(lua_State *L) {
    push_value(L, check_param(L, check_self(L, &PARAMS_CLASS), 2));
    return 1;
}

static int set(lua_State *L) {
    set_param(L, check_self(L, &PARAMS_CLASS), 2, 3);
    return 0;
}

static int next_param(lua_State *L) {
    const Effect *effect = check_self(L, &PARAMS_CLASS);
    const Params *params = &effect->owner->params;
    size_t next =
        lua_isnoneornil(L, 2) ? 0 : (size_t)(check_param(L, effect, 2) - params->items) + 1;
    if (next == params->count)
        return 0;
    lua_pushstring(L, engine_name_text(&world_of(L)->engine, params->items[next].name));
    push_value(L, &params->items[next]);
    return 2;
}

static int pairs(lua_State *L) {
    lua_pushcfunction(L, next_param);
    lua_pushvalue(L, 1);
    return 2;
}

const Class PARAMS_CLASS = {
    .noun = "params",
    .metamethods =
        (const luaL_Reg[]){{"__index", get}, {"__newindex", set}, {"__pairs", pairs}, {NULL, NULL}},
};

int api_param(lua_State *L) {
    push_leaf(L, leaf_of_param(intern(L, luaL_checkstring(L, 1)), PARAM_NUMBER), 0);
    return 1;
}
