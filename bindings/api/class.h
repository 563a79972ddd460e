/* Engine objects as Lua userdata, and the tables of functions that scripts call. */
#pragma once

#include "api/schema.h"
#include "api/spelling.h"

typedef struct Function {
    const char *name;
    lua_CFunction call;
    const char *signature; /* "name: type, name?: type -> type" */
    const char *help;
} Function;

/* A table of functions, such as fx.math. Lists end with an entry that has no name. */
typedef struct Library {
    const char *name;
    const char *help;
    const Function *functions;
} Library;

typedef struct Class {
    const char *name; /* for LuaLS */
    const char *noun; /* for errors */
    const char *help;
    const char *extends; /* for LuaLS */
    const Function *methods;
    const luaL_Reg *metamethods; /* may replace __index and __newindex */
    const Schema *fields;        /* of the struct at `fields_offset` in the object */
    size_t fields_offset;
    int user_values;                           /* how many Lua values each of its boxes can keep */
    const Owner *(*owner)(const void *object); /* whose params its fields may read */
    void (*changed)(void *object);             /* after a field is assigned */
    /* May improve the hint for a name that is neither a field nor a method. */
    void (*hint)(lua_State *L, const void *object, const char *key, Hint *hint);
    void (*before_use)(lua_State *L, void *object);
} Class;

/* The userdata: one reference to an object. */
typedef struct Box {
    const Class *class;
    void *object;
} Box;

void class_register(lua_State *L, const Class *class);

/* Counts memory that a box holds in the engine toward the next collection. */
void tell_collector(lua_State *L, size_t bytes);

/* Pushes an empty box. An object put in it is safe from errors from then on. */
Box *box_push(lua_State *L, const Class *class, size_t size);

/* Puts a new object in a box, or raises if it is null. */
void *box_fill(lua_State *L, Box *box, void *object);

/* Pushes a zeroed object that the collector will destroy: a safe place to read options into. */
void *push_draft(lua_State *L, size_t size, Destructor *destroy);
extern const Class DRAFT_CLASS;

/* Pushes another reference to an object, or nil for null. */
void push_object(lua_State *L, const Class *class, void *object);

/* Null if the value is not a box. */
Box *test_box(lua_State *L, int index);

/* Null if the value is not of the class. */
void *test_object(lua_State *L, int index, const Class *class);

/* The object that a method was called on. */
void *check_self(lua_State *L, const Class *class);

/* The default __index, for classes that add to it. */
int class_index(lua_State *L);

/* Pushes a table of the functions, in which an unknown name is an error with a hint. */
void push_library(lua_State *L, const Library *library);
