/* Writing Lua. Text from a file goes in only through say_quoted, or as import_warn's comments. */
#include "import/import.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void say(Buffer *lua, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_add(lua, text, strlen(text));
}

void say_quoted(Buffer *lua, const char *text) {
    say(lua, "\"");
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        say(lua, *c < ' ' || *c == '"' || *c == '\\' ? "\\%03d" : "%c", *c);
    say(lua, "\"");
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

/* Adding 0 turns -0 into 0. */
Phrase range_phrase(double a, double b) {
    return a == b ? phrase("%g", a + 0) : phrase("{ %g, %g }", fmin(a, b) + 0, fmax(a, b) + 0);
}

Phrase random_phrase(double a, double b) {
    return a == b ? phrase("%g", a + 0)
                  : phrase("m.random(%g, %g)", fmin(a, b) + 0, fmax(a, b) + 0);
}

Phrase color_phrase(const double rgba[4]) {
    unsigned bytes = __builtin_bswap32(hearth_color_rgba32(
        (hearth_color){(float)rgba[0], (float)rgba[1], (float)rgba[2], (float)rgba[3]}));
    return (bytes & 255) == 255 ? phrase("\"#%06x\"", bytes >> 8) : phrase("\"#%08x\"", bytes);
}

void say_block(Buffer *lua, const char *opening, Buffer *body, const char *closing) {
    if (body->size > 0) {
        say(lua, "%s", opening);
        buffer_add(lua, body->bytes, body->size);
        say(lua, "%s", closing);
    }
    free(body->bytes);
    *body = (Buffer){0};
}
