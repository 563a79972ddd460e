#include "api/birth.h"

#include "api/area.h"
#include "api/color.h"
#include "api/palette.h"

#include <string.h>

static void read_between(Reader *reader, int index, BirthColor *color) {
    const char *expected = "a colour, a pair of colours or a palette";
    bool pair = !is_color(reader->L, index);
    if (pair && read_list_length(reader, index, expected) != 2)
        reader_fail(reader, "must be %s; %s", expected,
                    lua_rawgeti(reader->L, index, 1) == LUA_TNUMBER
                        ? "for channels, use fx.rgb(r, g, b)"
                        : "for more colours, use fx.palette.gradient");
    for (int end = 0; end < 2; end++) {
        if (pair)
            lua_rawgeti(reader->L, index, end + 1);
        read_color(reader, pair ? -1 : index, color->between[end]);
    }
}

static void read_birth_color(Reader *reader, int index, const Property *property, void *field) {
    lua_State *L = reader->L;
    BirthColor *color = field;
    Palette *palette = test_object(L, index, &PALETTE_CLASS);
    bool parent =
        lua_type(L, index) == LUA_TSTRING && strcmp(lua_tostring(L, index), "parent") == 0;
    if (!palette && !parent)
        read_between(reader, index, color);
    object_assign(&color->palette, palette);
    color->source = palette ? COLOR_PALETTE : parent ? COLOR_PARENT : COLOR_BETWEEN;
}

static void push_birth_color(lua_State *L, const Property *property, const void *field) {
    const BirthColor *color = field;
    if (color->source == COLOR_BETWEEN)
        COLOR.push(L, property, color->between[0]);
    else if (color->source == COLOR_PARENT)
        lua_pushliteral(L, "parent");
    else
        push_object(L, &PALETTE_CLASS, color->palette);
}

static const Type BIRTH_COLOR = {"hearth.ColorLike|hearth.ColorLike[]|hearth.Palette|\"parent\"",
                                 read_birth_color, push_birth_color};

/* A range may reach below 0, where particles are not born, but not lie wholly there. */
static void read_life(Reader *reader, int index, const Property *property, void *field) {
    Live range[2];
    read_range(reader, index, NULL, range);
    if (range[1].number < 0)
        reader_fail(reader, "must be at least 0, not %f", range[1].number);
    RANGE.read(reader, index, property, field);
}

static void push_life(lua_State *L, const Property *property, const void *field) {
    RANGE.push(L, property, field);
}

static const Type LIFE = {"hearth.Range", read_life, push_life};

static void read_outward(Reader *reader, int index, const Property *property, void *field) {
    bool outward;
    BOOLEAN.read(reader, index, property, &outward);
    *(int *)field = outward;
}

static void push_outward(lua_State *L, const Property *property, const void *field) {
    lua_pushboolean(L, *(const int *)field == 1);
}

static const Type OUTWARD = {"boolean", read_outward, push_outward};

#define AT(range) offsetof(BirthDef, ranges[range])

const Schema BIRTH_PROPERTIES = {
    "hearth.BirthProperties",
    "What a particle is born with. A range is drawn once for each particle. A burst or an emitter "
    "may "
    "override any of its kind's.",
    (const Property[]){
        {"life", &LIFE, AT(BIRTH_LIFE), "1", "Seconds. One drawn at or below 0 is never born."},
        {"speed", &RANGE, AT(BIRTH_SPEED), "0", "Pixels per second."},
        {"direction", &RANGE, AT(BIRTH_DIRECTION), "0", "Degrees from the effect's angle."},
        {"spread", &RANGE, AT(BIRTH_SPREAD), "0", "The full angle of the cone about `direction`.",
         NOT_NEGATIVE},
        {"outward", &OUTWARD, offsetof(BirthDef, outward), "false",
         "Measures `direction` from straight out of the area's centre."},
        {"jitter", &RANGE, AT(BIRTH_JITTER), "0",
         "A random speed of up to this either way, on each axis.", NOT_NEGATIVE},
        {"inherit", &RANGE, AT(BIRTH_INHERIT), "0",
         "The share that it takes of its effect's velocity, or its parent particle's."},
        {"size", &RANGE, AT(BIRTH_SIZE), "8", "Its full width, in pixels.", NOT_NEGATIVE},
        {"rotation", &RANGE, AT(BIRTH_ROTATION), "0", "Degrees."},
        {"spin", &RANGE, AT(BIRTH_SPIN), "0", "Degrees per second."},
        {"color", &BIRTH_COLOR, offsetof(BirthDef, color), "\"#ffffff\"",
         "A pair draws between two, and a palette draws one of its colours. \"parent\" takes that "
         "of the particle that made it."},
        {"alpha", &RANGE, AT(BIRTH_ALPHA), "1", "Multiplies the colour's.", BETWEEN(0, 1)},
        {"x", &RANGE, AT(BIRTH_X), "0", "An offset from the effect, along its angle."},
        {"y", &RANGE, AT(BIRTH_Y), "0", "An offset from the effect, across its angle."},
        {"area", &AREA, offsetof(BirthDef, area), NULL,
         "Where around that it appears. By default, at the point itself."},
        {0}}};
