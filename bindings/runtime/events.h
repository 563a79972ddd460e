/* Events between the host and scripts, and their delivery to handlers. */
#pragma once

#include <hearth/hearth.h>

#include "core/handles.h"

#include <lua.h>

typedef struct hearth_world World;
typedef struct Effect Effect;

typedef struct Envelope {
    Handle effect;
    hearth_event *event; /* an object that holds its own texts; null for "finished" */
} Envelope;

/* First in, first out. */
typedef struct Events {
    ARRAY(Envelope) waiting;
    size_t first;
    hearth_event *taken; /* the latest, kept for its texts */
} Events;

void events_clear(Events *events);
void events_close(Events *events);

/* Copies the event. A null name means "finished". With no memory for it, it is lost. */
void events_push(World *world, Events *events, Handle effect, const char *name,
                 const hearth_value *arguments, int count);
bool events_take(Events *events, hearth_event *event);

/* Starts a task for each of the effect's handlers of `name`. Leaves the `count` arguments on top of
 * the stack as they are. May raise. */
void events_call_handlers(lua_State *L, Effect *effect, const char *name, int count);

/* The same for `effect`, which may be null, and all above it. Then tells the host about `sender`.
 */
void events_signal(lua_State *L, Effect *sender, Effect *effect, const char *name, int count);

/* Hands what the host has sent, and what particles have signalled, to handlers. */
void events_deliver_inbox(World *world);
void events_deliver_signals(World *world);
