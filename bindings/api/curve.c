#include "api/curve.h"

#include "api/palette.h"

#define EASE_NAMES(family) "in_" family, "out_" family, "in_out_" family

const Choices EASES = {"hearth.Ease",
                       (const char *const[]){"linear", "smooth", "step", "in", "out", "in_out",
                                             EASE_NAMES("cubic"), EASE_NAMES("sine"),
                                             EASE_NAMES("expo"), EASE_NAMES("back"),
                                             EASE_NAMES("elastic"), EASE_NAMES("bounce"), NULL}};

static bool is_key(lua_State *L, int index) {
    return lua_istable(L, index) && !is_color(L, index);
}

bool curve_has_colors(lua_State *L, int index) {
    int top = lua_gettop(L);
    lua_pushvalue(L, index);
    if (is_key(L, -1))
        lua_rawgeti(L, -1, 1);
    if (is_key(L, -1))
        lua_rawgeti(L, -1, 2);
    bool colors = is_color(L, -1) && !is_live(L, -1);
    lua_settop(L, top);
    return colors;
}

/* Pops the value. What the key borrows is added to the table at `anchors`. */
static void read_value(Reader *reader, bool colors, int anchors, CurveKey *key) {
    lua_State *L = reader->L;
    if (colors) {
        push_channels(reader, -1);
        lua_remove(L, -5);
    }
    for (int i = colors ? 4 : 1; i-- > 0;) {
        key->value[i] = read_live(reader, -1, NULL);
        lua_rawseti(L, anchors, (lua_Integer)lua_rawlen(L, anchors) + 1);
    }
}

/* Replaces the key on top of the stack with its value. */
static void read_timing(Reader *reader, CurveKey *key, const CurveKey *before) {
    lua_State *L = reader->L;
    const char *expected = "a list of values, or of { t, value, ease } keys";
    size_t length = read_list_length(reader, -1, expected);
    lua_rawgeti(L, -1, 1);
    double t = lua_tonumber(L, -1);
    if (length < 2 || length > 3 || lua_type(L, -1) != LUA_TNUMBER)
        reader_fail(reader, "must be %s", expected);
    if (!(t >= 0 && t <= 1) || (before && (float)t < before->t))
        reader_fail(reader, "has a key at t = %s; keys go in order, from 0 to 1",
                    push_description(L, -1));
    key->t = (float)t;
    lua_rawgeti(L, -2, 3);
    key->ease = length == 3 ? read_choice(reader, -1, &EASES) : EASE_LINEAR;
    if (length == 3 && !before && key->ease != EASE_LINEAR)
        reader_fail(reader,
                    "has an ease on its first key; an ease goes on the key that it leads to");
    lua_rawgeti(L, -3, 2);
    lua_replace(L, -4);
    lua_pop(L, 2);
}

Keys read_keys(Reader *reader, int index, bool colors) {
    lua_State *L = reader->L;
    index = lua_absindex(L, index);
    bool single = colors ? is_color(L, index) : is_live(L, index);
    size_t count = single ? 1
                          : read_list_length(reader, index,
                                             colors ? "a list of colours" : "a list of numbers");
    if (count < 1 || count > MAX_CURVE_KEYS)
        reader_fail(reader, "must have from 1 to %d values", MAX_CURVE_KEYS);
    CurveKey *keys = lua_newuserdatauv(L, count * sizeof *keys, 0);
    lua_newtable(L);
    int anchors = lua_gettop(L);
    bool timed = false;
    for (size_t i = 0; i < count; i++) {
        keys[i] = (CurveKey){.t = count > 1 ? (float)i / (float)(count - 1) : 0};
        if (single)
            lua_pushvalue(L, index);
        else
            lua_rawgeti(L, index, (lua_Integer)i + 1);
        timed = i == 0 ? is_key(L, -1) : timed;
        if (is_key(L, -1) != timed)
            reader_fail(reader, "mixes plain values with { t, value } keys");
        if (timed)
            read_timing(reader, &keys[i], i > 0 ? &keys[i - 1] : NULL);
        read_value(reader, colors, anchors, &keys[i]);
    }
    return (Keys){keys, count};
}

static void assign_new(lua_State *L, Formula **field, Formula *formula) {
    object_assign(field, need_object(L, formula));
    release(formula);
}

static Formula *life_share(lua_State *L) {
    return formula_leaf(&world_of(L)->engine, leaf_of(LEAF_ARGUMENT, ARGUMENT_T));
}

static void read_curve(Reader *reader, int index, const Property *property, void *field) {
    Keys keys = read_keys(reader, index, false);
    assign_new(reader->L, field, curve_formula(keys.items, keys.count, 0, life_share(reader->L)));
}

const Type CURVE = {"hearth.Curve", read_curve, NULL};

static void read_color_curve(Reader *reader, int index, const Property *property, void *field) {
    lua_State *L = reader->L;
    Formula **channels = field;
    Palette *palette = test_object(L, index, &PALETTE_CLASS);
    if (palette) {
        assign_new(L, &channels[0],
                   formula_apply(OP_GRADIENT, palette, (Formula *[]){life_share(L)}));
        for (int i = 1; i < 4; i++)
            assign_new(L, &channels[i], formula_part(retain(channels[0]), i));
        return;
    }
    Keys keys = read_keys(reader, index, true);
    for (int i = 0; i < 4; i++)
        assign_new(L, &channels[i], curve_formula(keys.items, keys.count, i, life_share(L)));
}

const Type COLOR_CURVE = {"hearth.ColorCurve|hearth.Palette", read_color_curve, NULL};
