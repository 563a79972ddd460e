#include "api/errors.h"

#include "runtime/world.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void raise_top(lua_State *L) {
    lua_error(L);
    abort();
}

static bool is_name_character(char c) {
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static bool assigns_key(const char *text, const char *key) {
    size_t length = strlen(key);
    if (strncmp(text, key, length) != 0)
        return false;
    text += length + strspn(text + length, " \t");
    return text[0] == '=' && text[1] != '=';
}

/* The last character of a comment or a quoted string that starts here, or else this one. */
static const char *skip_text(const char *at) {
    if (at[0] == '-' && at[1] == '-')
        return at + strcspn(at, "\n") - 1;
    const char *end = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return end && end < at + strcspn(at, "\n") ? end : at;
}

/* Reads on from the call's line until its brackets close. The first key lies in the outermost
 * table, and each other one somewhere deeper than the one before. */
static int line_of_key(const char *text, int line, const char *const *keys, int count) {
    int found_line = line, found = 0, found_depth = 0, braces = 0, brackets = 0;
    for (const char *at = text; *at && found < count; at = skip_text(at) + 1) {
        braces += (*at == '{') - (*at == '}');
        brackets += (*at == '(') - (*at == ')');
        if ((*at == '\n' && braces <= 0 && brackets <= 0) || braces < found_depth)
            break;
        line += *at == '\n';
        bool starts_word = at == text || !is_name_character(at[-1]);
        if (starts_word && (found == 0 ? braces == 1 : braces > found_depth) &&
            assigns_key(at, keys[found])) {
            found_line = line;
            found_depth = braces;
            found++;
        }
    }
    return found_line;
}

void fail_at_key(lua_State *L, const char *const *keys, int count) {
    Place place = script_place(L);
    if (place.path) {
        const char *text = script_line(loader_find(world_of(L), place.path), place.line);
        int line = text ? line_of_key(text, place.line, keys, count) : place.line;
        lua_pushfstring(L, "%s:%d: %s", place.path, line, lua_tostring(L, -1));
    }
    raise_top(L);
}

void fail(lua_State *L, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    fail_at_key(L, NULL, 0);
}

void raise_error(lua_State *L, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(L, format, arguments);
    va_end(arguments);
    raise_top(L);
}

void out_of_memory(lua_State *L) {
    raise_error(L, "not enough memory");
}

const char *push_description(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING)
        return lua_rawlen(L, index) > 40 ? lua_pushliteral(L, "a long string")
                                         : lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
    if (type == LUA_TNUMBER && isnan(lua_tonumber(L, index)))
        return lua_pushliteral(L, "NaN");
    if (type == LUA_TNUMBER || type == LUA_TBOOLEAN)
        return luaL_tolstring(L, index, NULL);
    if (type == LUA_TNIL || type == LUA_TNONE)
        return lua_pushliteral(L, "nil");
    bool named = type == LUA_TUSERDATA && luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
    const char *name = named ? lua_tostring(L, -1) : lua_typename(L, type);
    return lua_pushfstring(L, "%s %s", strchr("aeio", name[0]) ? "an" : "a", name);
}
