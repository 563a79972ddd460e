/* What scripts may reach, and how long they may run. This guards against mistakes: it is no jail
 * for hostile code. */
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct hearth_world World;

typedef struct Guard {
    int64_t steps_left;
} Guard;

/* A stream of random numbers. */
typedef struct Dice {
    uint32_t seed, rolls;
} Dice;

/* Sets up the libraries that scripts see. May raise. */
void guard_open(lua_State *L);

/* Pushes a fresh table of globals for one file. */
void guard_push_globals(lua_State *L);

/* Resumes a thread under a fresh budget of steps. */
int guard_resume(lua_State *thread, lua_State *from, int arguments, uint64_t steps, int *results);

bool guard_is_spent(const World *world);

/* Counts work done in C against the budget, and raises if that spends it. */
void guard_charge(lua_State *L, double steps);

/* One instruction can make a table, or copy a string of any length. The next check raises. */
static inline void guard_note_allocation(Guard *guard, size_t bytes) {
    int64_t steps = 16 + (int64_t)(bytes / 32);
    if (guard->steps_left > 0)
        guard->steps_left = guard->steps_left > steps ? guard->steps_left - steps : 0;
}

/* The next number in [0, 1) of the running effect's stream, or of the loading file's. */
double guard_random(lua_State *L);
