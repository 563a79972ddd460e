/* Raising errors from the Lua API. Formats are those of lua_pushfstring. */
#pragma once

#include <lua.h>
#include <stdbool.h>

/* At the script's line that made the call. */
_Noreturn void fail(lua_State *L, const char *format, ...);

/* With a message that names its own place. */
_Noreturn void raise_error(lua_State *L, const char *format, ...);

/* A call with a table in it can span many lines. This raises the message on top of the stack at the
 * line where the table has these nested keys, as far as they can be found. */
_Noreturn void fail_at_key(lua_State *L, const char *const *keys, int count);

_Noreturn void out_of_memory(lua_State *L);

static inline void need(lua_State *L, bool had_memory) {
    if (!had_memory)
        out_of_memory(L);
}

static inline void *need_object(lua_State *L, void *object) {
    need(L, object != NULL);
    return object;
}

/* Pushes a few words for a value: `"abc"`, `12`, `a table`. */
const char *push_description(lua_State *L, int index);
