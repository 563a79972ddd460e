#include "api/effect.h"

#include "api/emitter.h"
#include "api/params.h"
#include "api/shown.h"
#include "api/spelling.h"
#include "runtime/instance.h"

/* What making an engine object costs, in Lua instructions. */
enum { STEPS_PER_OBJECT = 150 };

void push_self(lua_State *L, Effect *effect) {
    Instance *instance = effect->script;
    if (instance->self == LUA_NOREF) {
        push_object(L, &EFFECT_CLASS, effect);
        return;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, instance->self);
    luaL_unref(L, LUA_REGISTRYINDEX, instance->self);
    instance->self = LUA_NOREF;
}

Effect *check_playing(lua_State *L) {
    Effect *effect = check_self(L, &EFFECT_CLASS);
    const World *world = world_of(L);
    if (!effect->stage)
        fail(L, "effect '%s' has finished, and cannot be used again",
             definition_title(((Instance *)effect->script)->definition));
    if (!world->scheduler.running || world->trace.id)
        fail(L, "an effect cannot be used in a program, or while a file loads");
    guard_charge(L, STEPS_PER_OBJECT);
    return effect;
}

static double number_argument(lua_State *L, int index, const char *name, double fallback) {
    Reader reader = {.L = L};
    if (!lua_isnoneornil(L, index) || isnan(fallback))
        READ_ARGUMENT(&reader, index, &fallback, name, NUMBER, );
    return fallback;
}

static int spawn(lua_State *L) {
    World *world = world_of(L);
    Effect *parent = check_playing(L);
    const char *name = luaL_checkstring(L, 2), *problem;
    Definition *definition = loader_definition(world, name);
    if (!definition) {
        Hint hint = hint_effect(world, name);
        fail(L, "there is no effect named '%s'%s", name,
             *hint.text ? hint.text : "; if another file declares it, require that file");
    }
    Pose here = effect_pose(parent);
    Pose pose = {number_argument(L, 3, "x", here.x), number_argument(L, 4, "y", here.y), 0};
    Instance *child = instance_spawn(world, definition, parent, pose, &problem);
    if (!child)
        fail(L, "cannot spawn '%s': %s", name, problem);
    read_param_values(L, 5, child->effect);
    push_object(L, &EFFECT_CLASS, child->effect);
    lua_pushvalue(L, -1);
    child->self = luaL_ref(L, LUA_REGISTRYINDEX);
    return 1;
}

static int task(lua_State *L) {
    Effect *effect = check_playing(L);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    push_object(L, &TASK_CLASS, task_start(L, effect->script, lua_gettop(L) - 2));
    return 1;
}

static int on(lua_State *L) {
    Effect *effect = check_playing(L);
    const char *event = luaL_checkstring(L, 2);
    luaL_checktype(L, 3, LUA_TFUNCTION);
    lua_settop(L, 3);
    push_object(L, &TASK_CLASS, task_add_handler(L, effect->script, event));
    return 1;
}

static int count_arguments(lua_State *L) {
    luaL_checkstring(L, 2);
    if (lua_gettop(L) - 2 > HEARTH_MAX_ARGUMENTS)
        fail(L, "an event can carry at most %d values", HEARTH_MAX_ARGUMENTS);
    return lua_gettop(L) - 2;
}

static int signal_up(lua_State *L) {
    Effect *effect = check_playing(L);
    int count = count_arguments(L);
    events_signal(L, effect, effect->parent, lua_tostring(L, 2), count);
    return 0;
}

/* A child that has not started has no handlers yet, so the event goes by a task of its own. */
static int deliver(lua_State *L) {
    Effect *effect = check_self(L, &EFFECT_CLASS);
    events_call_handlers(L, effect, lua_tostring(L, 2), lua_gettop(L) - 2);
    return 0;
}

static int send_down(lua_State *L) {
    int count = count_arguments(L);
    if (!((Effect *)check_self(L, &EFFECT_CLASS))->stage)
        return 0;
    Effect *effect = check_playing(L);
    lua_pushcfunction(L, deliver);
    lua_insert(L, 1);
    task_start(L, effect->script, count + 2);
    return 0;
}

static int teleport(lua_State *L) {
    Effect *effect = check_self(L, &EFFECT_CLASS);
    effect_teleport(effect, (Pose){number_argument(L, 2, "x", NAN), number_argument(L, 3, "y", NAN),
                                   number_argument(L, 4, "angle", effect_pose(effect).angle)});
    return 0;
}

static int stop(lua_State *L) {
    effect_stop(check_self(L, &EFFECT_CLASS), false);
    return 0;
}

static int kill_now(lua_State *L) {
    effect_stop(check_self(L, &EFFECT_CLASS), true);
    return 0;
}

/* The state of an effect is computed, not stored, so each field's offset only says which it is. */
typedef enum Field {
    X,
    Y,
    ANGLE,
    VX,
    VY,
    SCALE,
    TIME_SCALE,
    SEED,
    TIME,
    ATTACHED,
    ALIVE,
    PARAMS
} Field;

static Effect *effect_at(const Property *property, const void *field) {
    return (Effect *)((const char *)field - property->offset);
}

static void write_number(Reader *reader, int index, const Property *property, void *field) {
    Effect *effect = effect_at(property, field);
    double number = read_number(reader, index, property);
    Field which = (Field)property->offset;
    Pose pose = effect_pose(effect);
    if (which <= ANGLE)
        effect_move(effect, (Pose){which == X ? number : pose.x, which == Y ? number : pose.y,
                                   which == ANGLE ? number : pose.angle});
    else if (which <= VY)
        effect_set_drift(effect, (Velocity){which == VX ? number : effect->drift.x,
                                            which == VY ? number : effect->drift.y});
    else if (which == SCALE)
        effect_set_scale(effect, number);
    else if (which == TIME_SCALE)
        instance_set_time_scale(effect->script, number);
    else
        effect_set_seed(effect, (uint32_t)(int64_t)number);
}

static double number_of(const Effect *effect, Field which) {
    if (which <= ANGLE) {
        Pose pose = effect_pose(effect);
        return which == X ? pose.x : which == Y ? pose.y : pose.angle;
    }
    if (which <= VY)
        return which == VX ? effect_velocity(effect).x : effect_velocity(effect).y;
    if (which == TIME)
        return effect->started ? effect_clock(effect) - effect->owner->started : 0;
    return which == SCALE ? effect->scale : effect->time_scale;
}

static void push_number(lua_State *L, const Property *property, const void *field) {
    lua_pushnumber(L, number_of(effect_at(property, field), (Field)property->offset));
}

static void write_attached(Reader *reader, int index, const Property *property, void *field) {
    bool attached;
    BOOLEAN.read(reader, index, property, &attached);
    effect_set_attached(effect_at(property, field), attached);
}

static void push_flag(lua_State *L, const Property *property, const void *field) {
    const Effect *effect = effect_at(property, field);
    lua_pushboolean(L, property->offset == ATTACHED ? effect->attached
                                                    : instance_is_alive(effect->script));
}

/* The effect's box keeps it, so that a loop that reads a param makes no garbage. */
static void push_params(lua_State *L, const Property *property, const void *field) {
    if (lua_getiuservalue(L, 1, 1) != LUA_TNIL)
        return;
    push_object(L, &PARAMS_CLASS, effect_at(property, field));
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, 1, 1);
}

static const Type STATE = {"number", write_number, push_number};
static const Type SETTING = {"integer", write_number, NULL};
static const Type FLAG = {"boolean", write_attached, push_flag};
static const Type PARAM_TABLE = {"table<string, any>", NULL, push_params};

static const Property EFFECT_FIELDS[] = {
    {"x", &STATE, X, NULL,
     "In the world. Assigning it moves the effect, which sweeps there over the step."},
    {"y", &STATE, Y, NULL, "In the world."},
    {"angle", &STATE, ANGLE, NULL, "Degrees."},
    {"vx", &STATE, VX, NULL, "Pixels per second. Assigning it makes the effect drift."},
    {"vy", &STATE, VY, NULL, "Pixels per second."},
    {"scale", &STATE, SCALE, NULL,
     "Scales every length, speed and force, its children's too. A negative one mirrors left and "
     "right."},
    {"time_scale", &STATE, TIME_SCALE, NULL, "How fast its time runs, and its children's.",
     BETWEEN(0, MAX_TIME_SCALE)},
    {"seed", &SETTING, SEED, NULL,
     "Assign it to a child before it starts. Two with the same seed look the same."},
    {"attached", &FLAG, ATTACHED, NULL, "Whether it follows its parent, from where it is now."},
    {"time", &STATE, TIME, NULL, "Seconds since it started.", .flags = FIXED},
    {"alive", &FLAG, ALIVE, NULL,
     "Whether it has a task, a handler, an emitter, something shown, a child or a particle.",
     .flags = FIXED},
    {"params", &PARAM_TABLE, PARAMS, NULL, "Its params by name, to read or assign.",
     .flags = FIXED},
    {0},
};

static void hint_field(lua_State *L, const void *object, const char *key, Hint *hint) {
    const Effect *effect = object;
    if (effect->stage && instance_param(effect->script, key))
        *hint = (Hint){"; it is in the effect's `params`"};
    else if (!*hint->text && lua_gettop(L) == 3)
        *hint = (Hint){"; keep values of your own in locals"};
}

const Class EFFECT_CLASS = {
    .name = "hearth.Effect",
    .noun = "effect",
    .help = "A playing effect: the `self` of its function, or what `spawn` gives.",
    .methods =
        (const Function[]){
            {"burst", api_burst,
             "kind: hearth.Kind, count: hearth.Range, options?: hearth.BirthProperties",
             "Gives birth to `count` particles now."},
            {"emit", api_emit, "kind: hearth.Kind, options: hearth.EmitOptions -> hearth.Emitter",
             "Opens an emitter. It gives birth while it has a `rate` or a `per_pixel`."},
            {"show", api_show, "shape: hearth.Shape, options?: hearth.ShowOptions -> hearth.Sprite",
             "Draws a shape or an image until it is stopped."},
            {"line", api_line, "points: hearth.Points, options?: hearth.LineOptions -> hearth.Line",
             "Draws a line through points until it is stopped."},
            {"ribbon", api_ribbon, "options?: hearth.RibbonOptions -> hearth.EffectRibbon",
             "Draws a ribbon along the effect's recent path."},
            {"spawn", spawn,
             "name: string, x?: number, y?: number, params?: table<string, any> -> hearth.Effect",
             "Starts a child at a world position, by default the effect's own. What is set on it "
             "before the next wait is its initial state."},
            {"task", task, "body: function, ...: any -> hearth.Task",
             "Runs a function beside the others, with its own waits."},
            {"on", on, "event: string, handler: function -> hearth.Task",
             "Runs the handler as a task for each event from the host, and each signal from its "
             "particles and descendants. The window sends \"key\" (name), \"mouse\" (x, y), and "
             "\"click\" and \"release\" (x, y, button)."},
            {"signal", signal_up, "event: string, ...: any", "Tells its ancestors and the host."},
            {"send", send_down, "event: string, ...: any", "Calls this effect's handlers."},
            {"teleport", teleport, "x: number, y: number, angle?: number",
             "Jumps, with no streak and no speed to inherit."},
            {"stop", stop, "",
             "Ends its tasks, emitters, shown things and children. Particles live on, and fires "
             "burn out."},
            {"kill", kill_now, "", "Removes it and all that it made, now."},
            {0}},
    .fields = &(const Schema){.properties = EFFECT_FIELDS},
    .hint = hint_field,
    .user_values = 1,
};

static int stop_task(lua_State *L) {
    task_stop(check_self(L, &TASK_CLASS));
    return 0;
}

const Class TASK_CLASS = {
    .name = "hearth.Task",
    .noun = "task",
    .help = "What `task` and `on` give.",
    .methods =
        (const Function[]){{"stop", stop_task, "", "Ends the task, or removes the handler."}, {0}},
};
