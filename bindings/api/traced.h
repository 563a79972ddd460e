/* Traced values: userdata that record arithmetic instead of doing it. fx.param gives one, and so do
 * the arguments of a program. Operations here work on Lua's stack, on numbers and traced values
 * alike, so a helper is written once for both. */
#pragma once

#include "api/class.h"

/* A program may do this many operations. */
enum { MAX_TRACED_OPERATIONS = 4000 };

typedef struct Traced {
    Box box;        /* holds a Formula */
    uint64_t trace; /* the program whose arguments it depends on; 0 for none */
} Traced;

extern const Class TRACED_CLASS;

/* Takes over the formula, and raises if it is null. */
void push_traced(lua_State *L, Formula *formula, uint64_t trace);
void push_leaf(lua_State *L, Leaf leaf, uint64_t trace);

/* Null if the value is not traced. Raises if its program has returned. */
Traced *test_traced(lua_State *L, int index);

/* A number or a traced value, borrowed from the stack. Raises for anything else. */
Live check_operand(lua_State *L, int index);

/* Pops the operation's inputs and pushes its outputs: numbers, if all the inputs were. */
void apply_op(lua_State *L, Op op, void *data);

/* The whole of a Lua function that applies an operation of one output to its arguments. */
int apply_to_arguments(lua_State *L, Op op);

#define OPERATOR(name, op)                                                                         \
    static int name(lua_State *L) {                                                                \
        return apply_to_arguments(L, op);                                                          \
    }

/* The name of the param, if the value is nothing but fx.param(name). Else NO_NAME. */
Name bare_param(lua_State *L, int index);

/* Gives the id for a program's leaves. Then call_traced calls its function, keeping no results, and
 * the values with that id are good for as long as that takes. */
uint64_t begin_trace(lua_State *L, double pixel);
void call_traced(lua_State *L, uint64_t id, int arguments);

/* Pushes why an owner cannot supply a param's leaf. */
const char *push_missing_param(lua_State *L, const Owner *owner, Leaf leaf);

/* Checks the params that a formula reads against the reader's owner, or notes them for its kind. */
void reader_check_params(Reader *reader, Formula *formula);
