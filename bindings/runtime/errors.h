/* Turns Lua's errors into "file:line: message", and reports each once. */
#pragma once

#include <hearth/hearth.h>

#include <lua.h>

typedef struct hearth_world World;

enum { MESSAGE_SIZE = 1024, DETAILS_SIZE = 2048, REMEMBERED_ERRORS = 64 };

/* The texts are fixed buffers, so that running out of memory can be reported too. */
typedef struct Errors {
    char message[MESSAGE_SIZE], details[DETAILS_SIZE];
    uint32_t remembered[REMEMBERED_ERRORS]; /* hashes of those reported since the last load */
    size_t remembered_count;
    uint64_t count;
} Errors;

/* A line of a script. */
typedef struct Place {
    const char *path; /* null if no script is on the stack */
    int line;
} Place;

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

void world_log(const World *world, hearth_log_level level, const char *message);
PRINTF_LIKE(2) void report_error(World *world, const char *format, ...);

/* Reports the error on top of a thread that has failed, with that thread's traceback. */
void report_lua_error(World *world, lua_State *thread);

/* Lets every error be reported again. */
void errors_forget(World *world);
void errors_clear(World *world);

/* The innermost line of a script that a thread is running. */
Place script_place(lua_State *thread);

uint32_t hash_text(uint32_t seed, const char *text, size_t size);
