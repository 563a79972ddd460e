#include "api/color.h"

#include <stdio.h>

static const char *const CHANNELS[] = {"r", "g", "b", "a"};
static const Property UNIT = {BETWEEN(0, 1)};

void push_color(lua_State *L, hearth_color color) {
    Box *box = box_push(L, &COLOR_CLASS, sizeof *box);
    *(hearth_color *)box_fill(L, box, object_new(heap_of(L), sizeof color, NULL)) = color;
}

static bool is_channel_table(lua_State *L, int index) {
    if (!lua_istable(L, index))
        return false;
    bool found = lua_getfield(L, index, "r") != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

bool is_color(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TSTRING || test_object(L, index, &COLOR_CLASS) ||
           bare_param(L, index) != NO_NAME || is_channel_table(L, index);
}

void push_channels(Reader *reader, int index) {
    lua_State *L = reader->L;
    index = lua_absindex(L, index);
    luaL_checkstack(L, 8, NULL);
    hearth_color parsed = {0};
    const hearth_color *color = test_object(L, index, &COLOR_CLASS);
    if (lua_type(L, index) == LUA_TSTRING && hearth_color_parse(lua_tostring(L, index), &parsed))
        color = &parsed;
    if (!is_color(L, index) || (lua_type(L, index) == LUA_TSTRING && !color))
        reader_expected(reader, index, "a colour such as \"#ff8000\" or fx.rgb(1, 0.5, 0)");
    for (int i = 0; i < 4; i++) {
        if (color) {
            lua_pushnumber(L, (float[]){color->r, color->g, color->b, color->a}[i]);
        } else if (lua_getfield(L, index, CHANNELS[i]) == LUA_TNIL && i == 3) {
            lua_pop(L, 1);
            lua_pushnumber(L, 1);
        }
    }
}

void read_color(Reader *reader, int index, Live color[4]) {
    push_channels(reader, index);
    for (int i = 0; i < 4; i++)
        live_assign(&color[i], read_live(reader, i - 4, &UNIT));
    lua_pop(reader->L, 4);
}

hearth_color read_plain_color(Reader *reader, int index) {
    float channels[4];
    push_channels(reader, index);
    for (int i = 0; i < 4; i++)
        channels[i] = (float)read_number(reader, i - 4, &UNIT);
    lua_pop(reader->L, 4);
    return (hearth_color){channels[0], channels[1], channels[2], channels[3]};
}

/* Pops four channels. With a traced one among them, the colour is a table of them. */
static void pack_channels(lua_State *L) {
    bool plain = true;
    for (int i = -4; i < 0; i++)
        plain &= lua_type(L, i) == LUA_TNUMBER;
    if (plain) {
        push_color(L, (hearth_color){(float)lua_tonumber(L, -4), (float)lua_tonumber(L, -3),
                                     (float)lua_tonumber(L, -2), (float)lua_tonumber(L, -1)});
    } else {
        lua_createtable(L, 0, 4);
        for (int i = 0; i < 4; i++) {
            lua_pushvalue(L, i - 5);
            lua_setfield(L, -2, CHANNELS[i]);
        }
    }
    lua_rotate(L, -5, 1);
    lua_pop(L, 4);
}

static void read_color_field(Reader *reader, int index, const Property *property, void *field) {
    read_color(reader, index, field);
}

static void push_color_field(lua_State *L, const Property *property, const void *field) {
    for (int i = 0; i < 4; i++)
        push_live(L, ((const Live *)field)[i]);
    pack_channels(L);
}

const Type COLOR = {"hearth.ColorLike", read_color_field, push_color_field};

static void read_plain_field(Reader *reader, int index, const Property *property, void *field) {
    *(hearth_color *)field = read_plain_color(reader, index);
}

const Type PLAIN_COLOR = {"hearth.ColorLike", read_plain_field, NULL};

static void default_alpha(lua_State *L) {
    lua_settop(L, 4);
    if (lua_isnil(L, 4)) {
        lua_pop(L, 1);
        lua_pushnumber(L, 1);
    }
}

/* A computed channel may stray a little, and is clamped. One far out is on a scale of 255. */
int api_rgb(lua_State *L) {
    default_alpha(L);
    for (int i = 0; i < 4; i++) {
        Live channel = check_operand(L, i + 1);
        if (!channel.formula && !(channel.number > -1 && channel.number < 2))
            fail(L, "fx.rgb takes channels from 0 to 1, not %s", push_description(L, i + 1));
        if (channel.formula)
            lua_pushvalue(L, i + 1);
        else
            lua_pushnumber(L, clamp_double(channel.number, 0, 1));
    }
    pack_channels(L);
    return 1;
}

int api_hsl(lua_State *L) {
    Reader reader = reader_for(L);
    double hue, saturation, lightness, alpha;
    default_alpha(L);
    READ_ARGUMENT(&reader, 1, &hue, "hue", NUMBER, );
    READ_ARGUMENT(&reader, 2, &saturation, "saturation", NUMBER, BETWEEN(0, 1));
    READ_ARGUMENT(&reader, 3, &lightness, "lightness", NUMBER, BETWEEN(0, 1));
    READ_ARGUMENT(&reader, 4, &alpha, "alpha", NUMBER, BETWEEN(0, 1));
    push_color(L, hearth_color_hsl((float)fmod(hue, 360), (float)saturation, (float)lightness,
                                   (float)alpha));
    return 1;
}

int api_color(lua_State *L) {
    Reader reader = reader_for(L);
    lua_settop(L, 1);
    push_channels(&reader, 1);
    pack_channels(L);
    return 1;
}

static void push_channel(lua_State *L, const Property *property, const void *field) {
    lua_pushnumber(L, *(const float *)field);
}

static const Type CHANNEL = {"number", NULL, push_channel};

static int to_text(lua_State *L) {
    unsigned bytes = hearth_color_rgba32(*(hearth_color *)check_self(L, &COLOR_CLASS));
    char text[16];
    (void)snprintf(text, sizeof text, "#%02x%02x%02x%02x", bytes & 255, bytes >> 8 & 255,
                   bytes >> 16 & 255, bytes >> 24);
    lua_pushstring(L, text);
    return 1;
}

static int equal(lua_State *L) {
    const hearth_color *a = test_object(L, 1, &COLOR_CLASS), *b = test_object(L, 2, &COLOR_CLASS);
    lua_pushboolean(L, a && b && hearth_color_rgba32(*a) == hearth_color_rgba32(*b));
    return 1;
}

static const Property COLOR_FIELDS[] = {
    {"r", &CHANNEL, offsetof(hearth_color, r), NULL, "Red, 0 to 1.", .flags = FIXED},
    {"g", &CHANNEL, offsetof(hearth_color, g), NULL, "Green, 0 to 1.", .flags = FIXED},
    {"b", &CHANNEL, offsetof(hearth_color, b), NULL, "Blue, 0 to 1.", .flags = FIXED},
    {"a", &CHANNEL, offsetof(hearth_color, a), NULL, "Alpha, 0 to 1.", .flags = FIXED},
    {0},
};

const Class COLOR_CLASS = {
    .name = "hearth.Color",
    .noun = "colour",
    .help = "A colour that was read back or computed. `tostring` gives `\"#rrggbbaa\"`.",
    .metamethods = (const luaL_Reg[]){{"__tostring", to_text}, {"__eq", equal}, {NULL, NULL}},
    .fields = &(const Schema){.properties = COLOR_FIELDS},
};
