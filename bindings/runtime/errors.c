#include "runtime/errors.h"

#include "core/random.h"
#include "runtime/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRACEBACK_LINES = 8, SOURCE_LINE_SHOWN = 200 };

uint32_t hash_text(uint32_t seed, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        seed = (seed ^ (uint8_t)text[i]) * 0x01000193u;
    return random_at(seed, (uint32_t)size);
}

void world_log(const World *world, hearth_log_level level, const char *message) {
    if (world->config.log.write)
        world->config.log.write(world->config.log.user, level, message);
}

PRINTF_LIKE(3) static void append(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = strlen(text);
    (void)vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}

static bool is_news(Errors *errors) {
    uint32_t hash = hash_text(0, errors->message, strlen(errors->message));
    for (size_t i = 0; i < min_size(errors->remembered_count, REMEMBERED_ERRORS); i++)
        if (errors->remembered[i] == hash)
            return false;
    errors->remembered[errors->remembered_count++ % REMEMBERED_ERRORS] = hash;
    return true;
}

static void publish(World *world) {
    if (!is_news(&world->errors))
        return;
    world->errors.count++;
    world_log(world, HEARTH_LOG_ERROR, world->errors.message);
}

void report_error(World *world, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(world->errors.message, MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    world->errors.details[0] = '\0';
    publish(world);
}

void errors_forget(World *world) {
    world->errors.remembered_count = 0;
}

void errors_clear(World *world) {
    world->errors.message[0] = world->errors.details[0] = '\0';
}

/* Scripts have chunk names that start with @; Hearth's own Lua does not. */
static bool next_script_frame(lua_State *thread, int *level, lua_Debug *frame) {
    while (*level < 200 && lua_getstack(thread, (*level)++, frame))
        if (lua_getinfo(thread, "Sln", frame) && frame->source[0] == '@' && frame->currentline > 0)
            return true;
    return false;
}

Place script_place(lua_State *thread) {
    lua_Debug frame;
    int level = 0;
    return next_script_frame(thread, &level, &frame) ? (Place){frame.source + 1, frame.currentline}
                                                     : (Place){0};
}

/* Whether `text` starts with this path and a colon. Lua shortens a long path to "...its end". */
static const char *after_path(const char *text, const char *path) {
    size_t length = strlen(path), kept = LUA_IDSIZE - sizeof "...";
    if (strncmp(text, "...", 3) == 0 && length >= LUA_IDSIZE) {
        path += length - kept;
        length = kept;
        text += 3;
    }
    return strncmp(text, path, length) == 0 && text[length] == ':' ? text + length + 1 : NULL;
}

/* Takes a leading "path:line: " off a message. */
static Place take_place(const World *world, const char **text) {
    for (size_t i = 0; i < world->loader.scripts.count; i++) {
        const char *path = world->loader.scripts.items[i]->path, *rest = after_path(*text, path);
        char *end = NULL;
        long line = rest ? strtol(rest, &end, 10) : 0;
        if (line > 0 && end[0] == ':' && end[1] == ' ') {
            *text = end + 2;
            return (Place){path, (int)line};
        }
    }
    const char *own = strncmp(*text, "hearth:", 7) == 0 ? strchr(*text, ' ') : NULL;
    *text = own ? own + 1 : *text;
    return (Place){0};
}

static void add_source_line(World *world, Place place) {
    const char *line = script_line(loader_find(world, place.path), place.line);
    if (!line)
        return;
    line += strspn(line, " \t");
    int length = (int)min_size(strcspn(line, "\r\n"), SOURCE_LINE_SHOWN);
    append(world->errors.details, DETAILS_SIZE, "%d | %.*s\n", place.line, length, line);
}

/* The message has already named its own place. */
static void add_traceback(char *details, lua_State *thread, Place place) {
    lua_Debug frame;
    for (int level = 0, lines = 0;
         lines < TRACEBACK_LINES && next_script_frame(thread, &level, &frame); lines++)
        if (lines > 0 || frame.name || frame.currentline != place.line)
            append(details, DETAILS_SIZE, "from %s:%d%s%s\n", frame.source + 1, frame.currentline,
                   frame.name ? " in " : "", frame.name ? frame.name : "");
}

static const char *remedy_for(const char *text) {
    if (strstr(text, "got traced value"))
        return "; a traced value has no number yet, so use fx.math in place of math, and "
               "self.params.NAME to read a param now";
    if (strcmp(text, "not enough memory") == 0)
        return " (see limits.memory)";
    return "";
}

void report_lua_error(World *world, lua_State *thread) {
    Errors *errors = &world->errors;
    const char *text = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1)
                                                           : "an error was raised with no message";
    Place place = take_place(world, &text);
    if (!place.path)
        place = script_place(thread);
    errors_clear(world);
    if (place.path) {
        append(errors->message, MESSAGE_SIZE, "%s:%d: ", place.path, place.line);
        add_source_line(world, place);
    }
    append(errors->message, MESSAGE_SIZE, "%s%s", text, remedy_for(text));
    add_traceback(errors->details, thread, place);
    publish(world);
}
