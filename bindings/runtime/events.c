#include "runtime/events.h"

#include "api/errors.h"
#include "runtime/instance.h"

#include <string.h>

enum { MAX_WAITING = 1 << 16 };

void events_clear(Events *events) {
    for (size_t i = events->first; i < events->waiting.count; i++)
        release(events->waiting.items[i].event);
    events->first = events->waiting.count = 0;
}

void events_close(Events *events) {
    events_clear(events);
    array_free(&events->waiting);
    release(events->taken);
}

static const char *copy_text(char **room, const char *text) {
    size_t size = strlen(text) + 1;
    *room += size;
    return memcpy(*room - size, text, size);
}

static hearth_event *event_new(Heap *heap, const char *name, const hearth_value *arguments,
                               int count) {
    size_t size = sizeof(hearth_event) + strlen(name) + 1;
    for (int i = 0; i < count; i++)
        size += arguments[i].text ? strlen(arguments[i].text) + 1 : 0;
    hearth_event *event = object_new(heap, size, NULL);
    if (!event)
        return NULL;
    char *room = (char *)(event + 1);
    event->name = copy_text(&room, name);
    event->count = count;
    for (int i = 0; i < count; i++)
        event->arguments[i] = (hearth_value){
            arguments[i].number, arguments[i].text ? copy_text(&room, arguments[i].text) : NULL};
    return event;
}

static void make_room(Events *events) {
    if (events->waiting.count - events->first == MAX_WAITING)
        release(events->waiting.items[events->first++].event);
    if (events->first == 0 || events->first < events->waiting.count / 2)
        return;
    events->waiting.count -= events->first;
    memmove(events->waiting.items, events->waiting.items + events->first,
            events->waiting.count * sizeof(Envelope));
    events->first = 0;
}

void events_push(World *world, Events *events, Handle effect, const char *name,
                 const hearth_value *arguments, int count) {
    Heap *heap = &world->engine.heap;
    hearth_event *event = name ? event_new(heap, name, arguments, count) : NULL;
    make_room(events);
    if ((name && !event) || !array_push(heap, &events->waiting, (Envelope){effect, event}))
        release(event);
}

bool events_take(Events *events, hearth_event *event) {
    if (events->first == events->waiting.count)
        return false;
    Envelope envelope = events->waiting.items[events->first++];
    release(events->taken);
    events->taken = envelope.event;
    *event = envelope.event ? *envelope.event : (hearth_event){.name = "finished"};
    event->effect.id = envelope.effect;
    return true;
}

void events_call_handlers(lua_State *L, Effect *effect, const char *name, int count) {
    Instance *instance = effect->script;
    int first = lua_gettop(L) - count + 1;
    luaL_checkstack(L, count + 4, "too many arguments");
    for (Task *task = instance->first_task, *last = instance->last_task; task;
         task = task == last ? NULL : task->next) {
        instance->world->engine.effort += EFFORT_PER_VISIT;
        if (!task->event || strcmp(task->event, name) != 0)
            continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, task->reference);
        for (int i = 0; i < count; i++)
            lua_pushvalue(L, first + i);
        task_start(L, instance, count);
    }
}

/* The host understands numbers and texts. Anything else reaches it as 1 or 0, by its truth. */
static hearth_value value_at(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING)
        return (hearth_value){0, lua_tostring(L, index)};
    return (hearth_value){type == LUA_TNUMBER ? lua_tonumber(L, index) : lua_toboolean(L, index),
                          NULL};
}

void events_signal(lua_State *L, Effect *sender, Effect *effect, const char *name, int count) {
    for (; effect; effect = effect->parent)
        events_call_handlers(L, effect, name, count);
    hearth_value arguments[HEARTH_MAX_ARGUMENTS];
    for (int i = 0; i < count; i++)
        arguments[i] = value_at(L, i - count);
    World *world = world_of(L);
    events_push(world, &world->outbox, effect_root(sender)->owner->effect, name, arguments, count);
}

/* A whole number arrives as an integer, so that it can index a table and prints without ".0". */
static void push_value(lua_State *L, hearth_value value) {
    lua_Integer whole;
    if (value.text)
        lua_pushstring(L, value.text);
    else if (value.number == floor(value.number) && lua_numbertointeger(value.number, &whole))
        lua_pushinteger(L, whole);
    else
        lua_pushnumber(L, value.number);
}

static int deliver_inbox(lua_State *L) {
    World *world = world_of(L);
    for (hearth_event event; events_take(&world->inbox, &event); lua_settop(L, 0)) {
        Effect *effect = world->delivering_to = handle_find(&world->stage.handles, event.effect.id);
        for (int i = 0; i < event.count; i++)
            push_value(L, event.arguments[i]);
        if (effect)
            events_call_handlers(L, effect, event.name, event.count);
    }
    return 0;
}

static int deliver_signals(lua_State *L) {
    World *world = world_of(L);
    const Particles *particles = &world->stage.particles;
    for (size_t i = 0; i < particles->signals.count; i++, lua_settop(L, 0)) {
        Signal signal = particles->signals.items[i];
        Effect *effect = world->delivering_to =
            handle_find(&world->stage.handles, signal.owner->effect);
        lua_pushnumber(L, signal.x);
        lua_pushnumber(L, signal.y);
        if (effect)
            events_signal(L, effect, effect, engine_name_text(&world->engine, signal.name), 2);
    }
    return 0;
}

static void deliver(World *world, lua_CFunction function) {
    world->delivering_to = NULL;
    if (world_protect(world, function, NULL))
        return;
    report_lua_error(world, world->lua);
    lua_pop(world->lua, 1);
    if (world->delivering_to)
        instance_fail(effect_root(world->delivering_to)->script);
}

void events_deliver_inbox(World *world) {
    if (world->inbox.first < world->inbox.waiting.count)
        deliver(world, deliver_inbox);
}

void events_deliver_signals(World *world) {
    deliver(world, deliver_signals);
    world->stage.particles.signals.count = 0;
}
