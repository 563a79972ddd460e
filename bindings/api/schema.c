#include "api/schema.h"

#include "api/emitter.h"
#include "api/kind.h"
#include "api/spelling.h"
#include "api/traced.h"
#include "runtime/instance.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Reader reader_for(lua_State *L) {
    const Instance *instance = world_of(L)->scheduler.running_instance;
    return (Reader){.L = L, .owner = instance ? instance->effect->owner : NULL};
}

static void push_key_path(const Reader *reader, int depth) {
    luaL_Buffer path;
    luaL_buffinit(reader->L, &path);
    for (int i = 0; i < depth; i++) {
        luaL_addstring(&path, i > 0 ? "." : "");
        luaL_addstring(&path, reader->keys[i]);
    }
    luaL_pushresult(&path);
}

void reader_fail(Reader *reader, const char *format, ...) {
    lua_State *L = reader->L;
    luaL_checkstack(L, 8, NULL);
    push_key_path(reader, reader->depth);
    lua_pushstring(L, reader->depth > 0 ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    lua_concat(L, 3);
    fail_at_key(L, reader->keys, reader->depth);
}

void reader_expected(Reader *reader, int index, const char *expected) {
    reader_fail(reader, "%s %s, not %s", reader->depth > 0 ? "must be" : "expected", expected,
                push_description(reader->L, index));
}

const Property *schema_find(const Schema *schema, const char *name, size_t *offset) {
    for (; schema; *offset += schema->base_offset, schema = schema->base)
        for (const Property *property = schema->properties; property->name; property++)
            if (property->name[0] == name[0] && strcmp(property->name, name) == 0)
                return property;
    return NULL;
}

void schema_offer(const Schema *schema, Speller *speller) {
    for (; schema; schema = schema->base)
        for (const Property *property = schema->properties; property->name; property++)
            speller_offer(speller, property->name);
}

void read_property(Reader *reader, int index, const Property *property, void *def) {
    lua_State *L = reader->L;
    int top = lua_gettop(L);
    index = lua_absindex(L, index);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (index > top) {
        lua_pushnil(L);
        index = top + 1;
    }
    reader->keys[reader->depth++] = property->name;
    property->type->read(reader, index, property, (char *)def + property->offset);
    reader->depth--;
    lua_settop(L, top);
}

/* A key that the table already has is not the one that was meant. */
static Hint hint_key(lua_State *L, int table, const Schema *schema, const char *typed) {
    Speller speller = speller_for(typed);
    for (; schema; schema = schema->base)
        for (const Property *property = schema->properties; property->name; property++) {
            if (lua_getfield(L, table, property->name) == LUA_TNIL)
                speller_offer(&speller, property->name);
            lua_pop(L, 1);
        }
    size_t unused = 0;
    if (speller.distance > 0 && schema_find(&KIND_PROPERTIES, typed, &unused))
        return (Hint){"; it is a property of a kind, in fx.particles"};
    if (speller.distance > 0 && schema_find(&EMIT_OPTIONS, typed, &unused))
        return (Hint){"; it is an option of self:emit"};
    return speller_hint(&speller);
}

static _Noreturn void unknown_key(Reader *reader, int table, const Schema *schema) {
    lua_State *L = reader->L;
    if (lua_type(L, -1) != LUA_TSTRING)
        reader_fail(reader, "%s takes named keys only, such as '%s'; found %s as a key",
                    reader->depth > 0 ? "is a table that" : "this table",
                    schema->properties[0].name, push_description(L, -1));
    const char *typed = lua_tostring(L, -1);
    Hint hint = hint_key(L, table, schema, typed);
    push_key_path(reader, reader->depth);
    lua_pushfstring(L, "unknown key '%s'%s%s%s", typed, reader->depth > 0 ? " in " : "",
                    lua_tostring(L, -1), hint.text);
    reader->keys[reader->depth] = typed;
    fail_at_key(L, reader->keys, reader->depth + 1);
}

enum { MAX_PROPERTIES = 64 };

typedef struct Present {
    const Property *properties[MAX_PROPERTIES];
    int count;
} Present;

static bool is_present(const Present *present, const Property *property) {
    for (int i = 0; i < present->count; i++)
        if (present->properties[i] == property)
            return true;
    return false;
}

static void find_present(Reader *reader, int index, const Schema *schema, Present *present) {
    lua_State *L = reader->L;
    for (lua_pushnil(L); lua_next(L, index);) {
        lua_pop(L, 1);
        size_t offset = 0;
        const Property *property = lua_type(L, -1) == LUA_TSTRING
                                       ? schema_find(schema, lua_tostring(L, -1), &offset)
                                       : NULL;
        if (!property || present->count == MAX_PROPERTIES)
            unknown_key(reader, index, schema);
        present->properties[present->count++] = property;
    }
}

void read_table(Reader *reader, int index, const Schema *schema, void *def) {
    lua_State *L = reader->L;
    Present present;
    present.count = 0;
    index = lua_absindex(L, index);
    if (lua_istable(L, index))
        find_present(reader, index, schema, &present);
    else if (!lua_isnoneornil(L, index))
        reader_expected(reader, index, "a table of options");
    for (; schema; def = (char *)def + schema->base_offset, schema = schema->base) {
        for (const Property *property = schema->properties; property->name; property++) {
            if (is_present(&present, property)) {
                lua_getfield(L, index, property->name);
                read_property(reader, -1, property, def);
                lua_pop(L, 1);
            } else if (property->flags & REQUIRED) {
                reader_fail(reader, "%sneeds '%s'", reader->depth > 0 ? "" : "this table ",
                            property->name);
            }
        }
    }
}

size_t read_list_length(Reader *reader, int index, const char *expected) {
    lua_State *L = reader->L;
    if (!lua_istable(L, index))
        reader_expected(reader, index, expected);
    index = lua_absindex(L, index);
    size_t length = lua_rawlen(L, index), keys = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        keys++;
    guard_charge(L, (double)keys * 10);
    if (keys != length)
        reader_fail(reader, "must be %s: this table has named keys, or a nil in it", expected);
    return length;
}

double read_number(Reader *reader, int index, const Property *bounds) {
    double number = lua_tonumber(reader->L, index);
    if (test_object(reader->L, index, &TRACED_CLASS))
        reader_fail(reader, "takes a plain number, not a traced value: use self.params.NAME");
    if (lua_type(reader->L, index) != LUA_TNUMBER || !isfinite(number))
        reader_expected(reader, index, "a finite number");
    bool bounded = bounds && bounds->low != bounds->high;
    double low = bounded ? bounds->low : -HUGE_NUMBER, high = bounded ? bounds->high : HUGE_NUMBER;
    if (number >= low && number <= high)
        return number;
    char expected[64];
    if (number < low && high == HUGE_NUMBER)
        (void)snprintf(expected, sizeof expected, low == 1e-6 ? "more than 0" : "at least %g", low);
    else
        (void)snprintf(expected, sizeof expected, "from %g to %g", low, high);
    reader_expected(reader, index, expected);
}

int read_choice(Reader *reader, int index, const Choices *choices) {
    lua_State *L = reader->L;
    const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : "";
    for (int i = 0; choices->values[i]; i++)
        if (strcmp(choices->values[i], text) == 0)
            return i;
    Speller speller = speller_for(text);
    const char *given = push_description(L, index);
    luaL_Buffer all;
    luaL_buffinit(L, &all);
    for (int i = 0; choices->values[i]; i++) {
        speller_offer(&speller, choices->values[i]);
        lua_pushfstring(L, "%s\"%s\"",
                        i == 0                   ? ""
                        : choices->values[i + 1] ? ", "
                                                 : " or ",
                        choices->values[i]);
        luaL_addvalue(&all);
    }
    luaL_pushresult(&all);
    reader_fail(reader, "must be %s, not %s%s", lua_tostring(L, -1), given,
                speller_hint(&speller).text);
}

static void read_plain_number(Reader *reader, int index, const Property *property, void *field) {
    *(double *)field = read_number(reader, index, property);
}

static void push_plain_number(lua_State *L, const Property *property, const void *field) {
    lua_pushnumber(L, *(const double *)field);
}

const Type NUMBER = {"number", read_plain_number, push_plain_number};

static void read_integer(Reader *reader, int index, const Property *property, void *field) {
    double number = read_number(reader, index, property);
    if (number != floor(number) || fabs(number) > 1e9)
        reader_expected(reader, index, "a whole number");
    *(int *)field = (int)number;
}

static void push_integer(lua_State *L, const Property *property, const void *field) {
    lua_pushinteger(L, *(const int *)field);
}

const Type INTEGER = {"integer", read_integer, push_integer};

static void read_boolean(Reader *reader, int index, const Property *property, void *field) {
    if (!lua_isboolean(reader->L, index))
        reader_expected(reader, index, "true or false");
    *(bool *)field = lua_toboolean(reader->L, index);
}

static void push_boolean(lua_State *L, const Property *property, const void *field) {
    lua_pushboolean(L, *(const bool *)field);
}

const Type BOOLEAN = {"boolean", read_boolean, push_boolean};

static void read_choice_field(Reader *reader, int index, const Property *property, void *field) {
    *(int *)field = read_choice(reader, index, property->choices);
}

static void push_choice(lua_State *L, const Property *property, const void *field) {
    lua_pushstring(L, property->choices->values[*(const int *)field]);
}

const Type CHOICE = {NULL, read_choice_field, push_choice};

static void read_text(Reader *reader, int index, const Property *property, void *field) {
    if (lua_type(reader->L, index) != LUA_TSTRING)
        reader_expected(reader, index, "a string");
    char *text =
        need_object(reader->L, text_new(heap_of(reader->L), lua_tostring(reader->L, index)));
    object_assign(field, text);
    release(text);
}

const Type TEXT = {"string", read_text, NULL};

static void read_nested(Reader *reader, int index, const Property *property, void *field) {
    const Property *first = property->schema->properties;
    if (lua_istable(reader->L, index))
        read_table(reader, index, property->schema, field);
    else if (first->flags & REQUIRED)
        first->type->read(reader, index, first, (char *)field + first->offset);
    else
        reader_expected(reader, index, "a table");
}

const Type TABLE = {NULL, read_nested, NULL};
