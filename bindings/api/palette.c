#include "api/palette.h"

#include "api/curve.h"
#include "runtime/assets.h"

#include <string.h>

enum { DEFAULT_SIZE = 256, MAX_SIZE = 65536 };

#define SIZE_PROPERTY(Options)                                                                     \
    { "size", &INTEGER, offsetof(Options, size), "256", "How many colours.", BETWEEN(1, MAX_SIZE) }

Palette *push_new_palette(lua_State *L, size_t count) {
    guard_charge(L, (double)count * 20);
    Box *box = box_push(L, &PALETTE_CLASS, sizeof *box);
    return box_fill(L, box, palette_new(heap_of(L), count));
}

static int give(Palette *palette) {
    palette_seal(palette);
    return 1;
}

static size_t optional_size(lua_State *L, int index, int size) {
    Reader reader = reader_for(L);
    if (!lua_isnoneornil(L, index))
        READ_ARGUMENT(&reader, index, &size, "size", INTEGER, BETWEEN(1, MAX_SIZE));
    return (size_t)size;
}

/* Palettes are fixed once made, and their stops are joined by straight lines. */
static Keys read_plain_keys(Reader *reader, int index, bool colors) {
    Keys keys = read_keys(reader, index, colors);
    for (size_t i = 0; i < keys.count; i++) {
        const Live *value = keys.items[i].value;
        if (value[0].formula || value[1].formula || value[2].formula || value[3].formula)
            reader_fail(reader,
                        "cannot follow a param, because a palette never changes: use self.params");
        if (keys.items[i].ease != EASE_LINEAR)
            reader_fail(reader, "cannot be eased in a palette");
    }
    return keys;
}

typedef struct GradientOptions {
    int size, space;
} GradientOptions;

const Choices COLOR_SPACES = {"hearth.ColorSpace",
                              (const char *const[]){"srgb", "oklab", "hsl", NULL}};

const Schema GRADIENT_OPTIONS = {
    "hearth.GradientOptions", "The options of `fx.palette.gradient`.",
    (const Property[]){SIZE_PROPERTY(GradientOptions),
                       {"space", &CHOICE, offsetof(GradientOptions, space), "\"srgb\"",
                        "Where colours are mixed. OKLab keeps lightness even.",
                        .choices = &COLOR_SPACES},
                       {0}}};

static int gradient(lua_State *L) {
    Reader reader = reader_for(L);
    GradientOptions options = {DEFAULT_SIZE};
    lua_settop(L, 2);
    read_table(&reader, 2, &GRADIENT_OPTIONS, &options);
    reader.keys[reader.depth++] = "stops";
    Keys keys = read_plain_keys(&reader, 1, true);
    hearth_color_stop *stops = lua_newuserdatauv(L, keys.count * sizeof *stops, 0);
    for (size_t i = 0; i < keys.count; i++) {
        const Live *c = keys.items[i].value;
        stops[i] = (hearth_color_stop){
            keys.items[i].t,
            {(float)c[0].number, (float)c[1].number, (float)c[2].number, (float)c[3].number}};
    }
    Palette *palette = push_new_palette(L, (size_t)options.size);
    hearth_palette_gradient(palette->colors, palette->count, stops, keys.count,
                            (hearth_color_space)options.space);
    return give(palette);
}

typedef struct HslOptions {
    hearth_hsl_ramp ramp;
    double saturation;
    int size;
} HslOptions;

/* Unlike a range, it may run downhill. */
static void read_from_to(Reader *reader, int index, const Property *property, void *field) {
    bool pair = lua_istable(reader->L, index);
    if (pair && read_list_length(reader, index, "a number or { from, to }") != 2)
        reader_fail(reader, "must be a number or { from, to }");
    for (int i = 0; i < 2; i++) {
        if (pair)
            lua_rawgeti(reader->L, index, i + 1);
        ((float *)field)[i] = (float)read_number(reader, pair ? -1 : index, property);
    }
}

static const Type FROM_TO = {"number|number[]", read_from_to, NULL};

const Schema HSL_OPTIONS = {
    "hearth.HslOptions", "The options of `fx.palette.hsl`.",
    (const Property[]){{"hue", &FROM_TO, offsetof(HslOptions, ramp.hue), "{ 0, 256 / 3 }",
                        "From and to, in degrees."},
                       {"saturation", &NUMBER, offsetof(HslOptions, saturation), "1",
                        "Of every colour.", BETWEEN(0, 1)},
                       {"lightness", &FROM_TO, offsetof(HslOptions, ramp.lightness), "{ 0, 2 }",
                        "From and to. What passes 1 is white.", NOT_NEGATIVE},
                       SIZE_PROPERTY(HslOptions),
                       {0}}};

static int hsl(lua_State *L) {
    Reader reader = reader_for(L);
    HslOptions options = {hearth_default_hsl_ramp(), 1, DEFAULT_SIZE};
    read_table(&reader, 1, &HSL_OPTIONS, &options);
    options.ramp.saturation = (float)options.saturation;
    Palette *palette = push_new_palette(L, (size_t)options.size);
    hearth_palette_hsl(palette->colors, palette->count, options.ramp);
    return give(palette);
}

typedef struct ChannelCurves {
    int size;
    struct ChannelKeys {
        hearth_channel_key keys[MAX_CURVE_KEYS];
        size_t count;
    } channels[4];
} ChannelCurves;

static void read_channel(Reader *reader, int index, const Property *property, void *field) {
    struct ChannelKeys *channel = field;
    Keys keys = read_plain_keys(reader, index, false);
    for (size_t i = 0; i < keys.count; i++) {
        double value = keys.items[i].value[0].number;
        if (value < 0 || value > 1)
            reader_fail(reader, "takes values from 0 to 1, not %f", value);
        channel->keys[i] = (hearth_channel_key){keys.items[i].t, (float)value};
    }
    channel->count = keys.count;
}

static const Type CHANNEL_CURVE = {"hearth.Curve", read_channel, NULL};

const Schema CHANNEL_CURVES = {
    "hearth.ChannelCurves", "The argument of `fx.palette.channels`.",
    (const Property[]){
        {"r", &CHANNEL_CURVE, offsetof(ChannelCurves, channels[0]), "0", "Red, 0 to 1."},
        {"g", &CHANNEL_CURVE, offsetof(ChannelCurves, channels[1]), "0", "Green."},
        {"b", &CHANNEL_CURVE, offsetof(ChannelCurves, channels[2]), "0", "Blue."},
        {"a", &CHANNEL_CURVE, offsetof(ChannelCurves, channels[3]), "1", "Alpha."},
        SIZE_PROPERTY(ChannelCurves),
        {0}}};

static int channels(lua_State *L) {
    Reader reader = reader_for(L);
    lua_settop(L, 2);
    int size = (int)optional_size(L, 2, DEFAULT_SIZE);
    ChannelCurves *curves = memset(lua_newuserdatauv(L, sizeof *curves, 0), 0, sizeof *curves);
    curves->size = size;
    curves->channels[3].keys[curves->channels[3].count++].value = 1;
    read_table(&reader, 1, &CHANNEL_CURVES, curves);
    Palette *palette = push_new_palette(L, (size_t)curves->size);
    for (int i = 0; i < 4; i++)
        hearth_palette_channel(palette->colors, palette->count, i, curves->channels[i].keys,
                               curves->channels[i].count);
    return give(palette);
}

static int doom(lua_State *L) {
    Palette *palette = push_new_palette(L, optional_size(L, 1, HEARTH_DOOM_COLORS));
    hearth_palette_doom(palette->colors, palette->count);
    return give(palette);
}

static int blackbody(lua_State *L) {
    Reader reader = reader_for(L);
    double kelvin[] = {900, 6500};
    for (int i = 0; i < 2; i++)
        if (!lua_isnoneornil(L, i + 1))
            READ_ARGUMENT(&reader, i + 1, &kelvin[i], "kelvin", NUMBER, BETWEEN(500, 40000));
    Palette *palette = push_new_palette(L, optional_size(L, 3, DEFAULT_SIZE));
    hearth_palette_blackbody(palette->colors, palette->count, (float)kelvin[0], (float)kelvin[1]);
    return give(palette);
}

static int load(lua_State *L) {
    push_object(L, &PALETTE_CLASS, asset_load(L, luaL_checkstring(L, 1), decode_palette));
    return 1;
}

const Library PALETTE_LIBRARY = {
    "fx.palette", "Builds palettes.",
    (const Function[]){
        {"gradient", gradient,
         "stops: hearth.ColorCurve, options?: hearth.GradientOptions -> hearth.Palette",
         "Runs through evenly spaced colours, or through `{ t, colour }` stops."},
        {"load", load, "path: string -> hearth.Palette",
         "Reads GIMP .gpl, JASC .pal, Paint.NET .txt, .hex or a PNG strip, from beside the script. "
         "Saving that file reloads the script."},
        {"hsl", hsl, "options?: hearth.HslOptions -> hearth.Palette",
         "A ramp of hue and lightness. With no options, the classic fire ramp."},
        {"channels", channels, "curves: hearth.ChannelCurves, size?: integer -> hearth.Palette",
         "One curve of straight segments for each channel."},
        {"doom", doom, "size?: integer -> hearth.Palette",
         "The 37 colours of the DOOM fire, or their interpolation."},
        {"blackbody", blackbody, "from?: number, to?: number, size?: integer -> hearth.Palette",
         "A body heated from black, between two temperatures in kelvin: 900 and 6500 by default."},
        {0}}};

/* Pushes a copy of the palette that the method was called on. */
static Palette *copy_of_self(lua_State *L) {
    const Palette *self = check_self(L, &PALETTE_CLASS);
    Palette *copy = push_new_palette(L, self->count);
    memcpy(copy->colors, self->colors, self->count * sizeof *self->colors);
    return copy;
}

static float read_share(lua_State *L, int index, const char *name, double share) {
    Reader reader = reader_for(L);
    if (!lua_isnoneornil(L, index))
        READ_ARGUMENT(&reader, index, &share, name, NUMBER, BETWEEN(0, 1));
    return (float)share;
}

static int reverse(lua_State *L) {
    Palette *palette = copy_of_self(L);
    hearth_palette_reverse(palette->colors, palette->count);
    return give(palette);
}

static int resample(lua_State *L) {
    const Palette *self = check_self(L, &PALETTE_CLASS);
    Palette *palette = push_new_palette(L, optional_size(L, 2, DEFAULT_SIZE));
    hearth_palette_resample(palette->colors, palette->count, self->colors, self->count);
    return give(palette);
}

static int posterize(lua_State *L) {
    Reader reader = reader_for(L);
    int bands;
    READ_ARGUMENT(&reader, 2, &bands, "bands", INTEGER, BETWEEN(1, MAX_SIZE));
    Palette *palette = copy_of_self(L);
    hearth_palette_posterize(palette->colors, palette->count, (size_t)bands);
    return give(palette);
}

static int fade_in(lua_State *L) {
    float share = read_share(L, 2, "share", 0.25);
    Palette *palette = copy_of_self(L);
    hearth_palette_fade_in(palette->colors, palette->count, share);
    return give(palette);
}

static int mix(lua_State *L) {
    const Palette *other = test_object(L, 2, &PALETTE_CLASS);
    if (!other)
        fail(L, "mix takes another palette, not %s", push_description(L, 2));
    float amount = read_share(L, 3, "amount", 0.5);
    Palette *palette = copy_of_self(L);
    hearth_palette_mix(palette->colors, palette->count, other->colors, other->count, amount);
    return give(palette);
}

static int sample(lua_State *L) {
    const Palette *self = check_self(L, &PALETTE_CLASS);
    push_color(L, hearth_palette_sample(self->colors, self->count, (float)luaL_checknumber(L, 2)));
    return 1;
}

static int length(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)((Palette *)check_self(L, &PALETTE_CLASS))->count);
    return 1;
}

/* Past the ends it gives nil, as a list does. */
static int index_palette(lua_State *L) {
    if (lua_type(L, 2) != LUA_TNUMBER)
        return class_index(L);
    const Palette *self = check_self(L, &PALETTE_CLASS);
    lua_Integer number = lua_tointeger(L, 2);
    if (number >= 1 && (size_t)number <= self->count)
        push_color(L, self->colors[number - 1]);
    else
        lua_pushnil(L);
    return 1;
}

const Class PALETTE_CLASS = {
    .name = "hearth.Palette",
    .noun = "palette",
    .help =
        "A list of colours: `#palette` is its size, and `palette[i]` is colour i, from 1. It never "
        "changes, so each method gives a new one.",
    .extends = "{ [integer]: hearth.Color }",
    .methods =
        (const Function[]){
            {"reverse", reverse, "-> hearth.Palette", "The same colours, last first."},
            {"resample", resample, "size: integer -> hearth.Palette",
             "Stretched or squeezed to `size` colours."},
            {"posterize", posterize, "bands: integer -> hearth.Palette",
             "In flat bands, at the same size."},
            {"fade_in", fade_in, "share?: number -> hearth.Palette",
             "With alpha rising from nothing over the first `share` of it: 0.25 by default."},
            {"mix", mix, "other: hearth.Palette, amount?: number -> hearth.Palette",
             "Moved `amount` of the way to another palette: 0.5 by default."},
            {"sample", sample, "t: number -> hearth.Color", "The colour at `t`, from 0 to 1."},
            {0}},
    .metamethods = (const luaL_Reg[]){{"__len", length}, {"__index", index_palette}, {NULL, NULL}},
};

static void read_palette(Reader *reader, int index, const Property *property, void *field) {
    Palette *palette = test_object(reader->L, index, &PALETTE_CLASS);
    if (!palette)
        reader_expected(reader, index,
                        "a palette, such as fx.palette.gradient({ \"#000\", \"#f80\" })");
    object_assign(field, palette);
}

static void push_palette(lua_State *L, const Property *property, const void *field) {
    push_object(L, &PALETTE_CLASS, *(Palette *const *)field);
}

const Type PALETTE = {"hearth.Palette", read_palette, push_palette};
