#include "fuzz/targets.h"
#include "import/import.h"

#include <lauxlib.h>
#include <stdlib.h>

static Buffer terminated(const uint8_t *bytes, size_t size) {
    Buffer text = {0};
    buffer_add(&text, size > 0 ? (const void *)bytes : "", size);
    return text;
}

static void check_color(hearth_color c) {
    if (!(c.r >= 0 && c.r <= 1 && c.g >= 0 && c.g <= 1 && c.b >= 0 && c.b <= 1 && c.a >= 0 &&
          c.a <= 1))
        abort();
}

void fuzz_color(const uint8_t *bytes, size_t size) {
    Buffer text = terminated(bytes, size);
    hearth_color color;
    if (hearth_color_parse(text.bytes, &color))
        check_color(color);
    free(text.bytes);
}

void fuzz_palette(const uint8_t *bytes, size_t size) {
    hearth_color colors[8];
    hearth_palette_problem problem;
    size_t count = hearth_palette_decode(bytes, size, colors, COUNT_OF(colors), &problem);
    for (size_t i = 0; i < min_size(count, COUNT_OF(colors)); i++)
        check_color(colors[i]);
    if (count == 0 && !problem.cause)
        abort();
}

/* Whatever is imported must be valid Lua. */
static void check_import(void (*convert)(Import *, const Buffer *), const uint8_t *bytes,
                         size_t size) {
    Buffer file = terminated(bytes, size);
    Import import = {"nowhere/effect", "effect", "effect", size % 2, .quiet = true};
    convert(&import, &file);
    lua_State *L = luaL_newstate();
    if (!*import.error &&
        luaL_loadbuffer(L, import.lua.bytes, import.lua.size, "=imported") != LUA_OK) {
        fault("%s\n%s", lua_tostring(L, -1), import.lua.bytes);
        abort();
    }
    lua_close(L);
    import_free(&import);
    free(file.bytes);
}

void fuzz_designer(const uint8_t *bytes, size_t size) {
    check_import(import_designer, bytes, size);
}

void fuzz_gdx(const uint8_t *bytes, size_t size) {
    check_import(import_gdx, bytes, size);
}
