#include "api/fire.h"

#include "api/image.h"
#include "api/palette.h"

#include <string.h>

static const Choices RULES = {"hearth.FireRuleName",
                              (const char *const[]){"doom", "average", NULL}};
static const Choices SOURCES = {"hearth.FireSourceName",
                                (const char *const[]){"solid", "random", "none", NULL}};

static void read_taps(Reader *reader, int index, const Property *property, void *field) {
    FireRule *rule = field;
    size_t count = read_list_length(reader, index, "a list of { dx, dy } cells");
    if (count < 1 || count > HEARTH_FIRE_MAX_TAPS)
        reader_fail(reader, "must have from 1 to %d cells", HEARTH_FIRE_MAX_TAPS);
    for (size_t i = 0; i < count; i++) {
        Live cell[2];
        lua_rawgeti(reader->L, index, (lua_Integer)i + 1);
        read_vector(reader, -1, cell);
        lua_pop(reader->L, 1);
        for (int axis = 0; axis < 2; axis++)
            if (cell[axis].formula || cell[axis].number != floor(cell[axis].number) ||
                fabs(cell[axis].number) > HEARTH_FIRE_MAX_REACH)
                reader_fail(reader, "must be whole cells, at most %d away", HEARTH_FIRE_MAX_REACH);
        rule->taps[i] = (hearth_fire_tap){(int8_t)cell[0].number, (int8_t)cell[1].number};
    }
    rule->tap_count = (int)count;
    rule->divisor = (double)count + 0.0125;
}

static const Type TAPS = {"integer[][]", read_taps, NULL};

const Schema FIRE_RULE = {
    "hearth.FireRule", "An averaging rule of your own.",
    (const Property[]){
        {"taps", &TAPS, 0, "{ { -1, 1 }, { 0, 1 }, { 1, 1 }, { 0, 2 } }",
         "The cells that are summed, as `{ dx, dy }`: up to 16, and up to 8 away. `dy = 1` is the "
         "row below."},
        {"divisor", &NUMBER, offsetof(FireRule, divisor), NULL,
         "The sum is divided by this and truncated. By default, the number of taps plus 0.0125.",
         BETWEEN(1, 1e6)},
        {0}}};

static void read_rule(Reader *reader, int index, const Property *property, void *field) {
    bool custom = lua_istable(reader->L, index);
    FireRule rule = fire_def_default(custom ? HEARTH_FIRE_AVERAGE
                                            : (hearth_fire_rule)read_choice(reader, index, &RULES))
                        .rule;
    if (custom)
        read_table(reader, index, &FIRE_RULE, &rule);
    *(FireRule *)field = rule;
}

static void push_rule(lua_State *L, const Property *property, const void *field) {
    lua_pushstring(L, RULES.values[((const FireRule *)field)->kind]);
}

static const Type RULE = {"\"doom\"|\"average\"|hearth.FireRule", read_rule, push_rule};

/* Fuel is the one reference between images that can change, so only it could make a loop. */
static void check_fuel(Reader *reader, Image *fuel, const FireSource *source) {
    if (image_depends_on(fuel,
                         (const Image *)((const char *)source - offsetof(FireImage, def.source))))
        reader_fail(reader, "cannot be made from the fire that it feeds");
}

static void read_source(Reader *reader, int index, const Property *property, void *field) {
    FireSource *source = field;
    Image *fuel = test_image(reader->L, index);
    if (fuel)
        check_fuel(reader, fuel, source);
    source->row = fuel ? HEARTH_SOURCE_NONE : read_choice(reader, index, &SOURCES);
    object_assign(&source->fuel, fuel);
}

static void push_source(lua_State *L, const Property *property, const void *field) {
    const FireSource *source = field;
    if (source->fuel)
        push_image(L, source->fuel);
    else
        lua_pushstring(L, SOURCES.values[source->row]);
}

static const Type SOURCE = {"\"solid\"|\"random\"|\"none\"|hearth.Image", read_source, push_source};

#define AT(field) offsetof(FireDef, field)

const Schema FIRE_OPTIONS = {
    "hearth.FireOptions",
    "The options of `fx.fire`. All but the size can be assigned while it burns.",
    (const Property[]){
        {"width", &INTEGER, AT(width), NULL, "In cells.", BETWEEN(1, MAX_IMAGE_SIDE),
         .flags = REQUIRED | FIXED},
        {"height", &INTEGER, AT(height), NULL, "In cells.", BETWEEN(1, MAX_IMAGE_SIDE),
         .flags = REQUIRED | FIXED},
        {"rule", &RULE, AT(rule), "\"doom\"", "How heat rises. It also sets the defaults below."},
        {"peak", &INTEGER, AT(peak), NULL, "The hottest value: 36 for \"doom\", else 255.",
         BETWEEN(1, 255)},
        {"cooling", &LIVE, AT(cooling), NULL,
         "Heat lost by a DOOM cell that rises straight (1), or by every averaged cell (0). "
         "Fractions count.",
         BETWEEN(0, 255)},
        {"palette", &PALETTE, AT(palette), NULL,
         "Spread over 0 to `peak`; heat 0 is transparent. The DOOM colours, or else the HSL ramp."},
        {"source", &SOURCE, AT(source), NULL,
         "What feeds the bottom row: \"solid\" for \"doom\", else \"random\". An image is "
         "stretched over "
         "the fire, and its alpha is fuel at every step."},
        {"wind", &LIVE, AT(wind), "0", "Cells to the right per row. Fractions count.",
         BETWEEN(-1e5, 1e5)},
        {"wrap", &BOOLEAN, AT(wrap), "true", "Whether the sides join."},
        {"rate", &LIVE, AT(rate), NULL,
         "Steps per second: 27 for \"doom\", else 60. At 0 it steps only by hand.",
         BETWEEN(0, 1e6)},
        {0}}};

static void close_draft(void *draft) {
    fire_def_close(&((FireImage *)draft)->def);
}

/* The rule decides the other defaults, so it is looked at first. */
static hearth_fire_rule rule_in(lua_State *L, int options) {
    int type = lua_istable(L, options) ? lua_getfield(L, options, "rule") : LUA_TNIL;
    bool doom =
        type == LUA_TNIL || (type == LUA_TSTRING && strcmp(lua_tostring(L, -1), "doom") == 0);
    return doom ? HEARTH_FIRE_DOOM : HEARTH_FIRE_AVERAGE;
}

static Palette *default_palette(lua_State *L, const FireDef *def) {
    bool doom = def->rule.kind == HEARTH_FIRE_DOOM;
    Palette *palette =
        push_new_palette(L, doom ? (size_t)max_int(def->peak + 1, HEARTH_DOOM_COLORS) : 256);
    if (doom)
        hearth_palette_doom(palette->colors, palette->count);
    else
        hearth_palette_hsl(palette->colors, palette->count, hearth_default_hsl_ramp());
    palette_seal(palette);
    return palette;
}

int api_fire(lua_State *L) {
    World *world = world_of(L);
    Reader reader = reader_for(L);
    lua_settop(L, 1);
    FireDef *def = &((FireImage *)push_draft(L, sizeof(FireImage), close_draft))->def;
    *def = fire_def_default(rule_in(L, 1));
    read_table(&reader, 1, &FIRE_OPTIONS, def);
    check_image_size(&reader, def->width, def->height);
    if (!def->palette)
        def->palette = retain(default_palette(L, def));

    Birthplace place = birthplace_of_image(L);
    Box *box = box_push(L, &FIRE_CLASS, sizeof *box);
    FireImage *fire = box_fill(
        L, box, fire_image_new(&world->engine, def, place.owner, place.seed, world->stage.now));
    fire->identity = place.identity;
    reload_pass_on_heat(world, fire);
    adopt_image(L, &fire->image);
    return 1;
}

static double cell_count(const FireImage *fire) {
    return (double)fire->grid.width * fire->grid.height;
}

/* A position between cells belongs to the cell that it lies in. */
static int check_cell(lua_State *L, int index) {
    return (int)floor(clamp_double(luaL_checknumber(L, index), -1, HEARTH_FIRE_MAX_SIDE));
}

static int check_heat(lua_State *L, int index) {
    return (int)clamp_double(luaL_checknumber(L, index), 0, 255);
}

static int get(lua_State *L) {
    const FireImage *fire = check_self(L, &FIRE_CLASS);
    lua_pushinteger(L, hearth_fire_get(&fire->grid, check_cell(L, 2), check_cell(L, 3)));
    return 1;
}

static int set(lua_State *L) {
    FireImage *fire = check_self(L, &FIRE_CLASS);
    hearth_fire_set(&fire->grid, check_cell(L, 2), check_cell(L, 3), check_heat(L, 4));
    fire->changes++;
    return 0;
}

static int fill(lua_State *L) {
    FireImage *fire = check_self(L, &FIRE_CLASS);
    guard_charge(L, cell_count(fire) / 64);
    hearth_fire_fill(&fire->grid, check_heat(L, 2));
    fire->changes++;
    return 0;
}

static int step(lua_State *L) {
    FireImage *fire = check_self(L, &FIRE_CLASS);
    Reader reader = reader_for(L);
    int count = 1;
    if (!lua_isnoneornil(L, 2))
        READ_ARGUMENT(&reader, 2, &count, "count", INTEGER, NOT_NEGATIVE);
    for (int i = 0; i < count; i++) {
        guard_charge(L, (fire->grid.height - fire->grid.top + 4) * (fire->grid.width / 64.0 + 3));
        fire_image_step(fire);
    }
    return 0;
}

typedef struct StampOptions {
    double x, y, size, width, height, rotation, heat;
} StampOptions;

#define STAMP(field) offsetof(StampOptions, field)

const Schema STAMP_OPTIONS = {
    "hearth.StampOptions", "The options of `fire:stamp`, in cells.",
    (const Property[]){
        {"x", &NUMBER, STAMP(x), NULL, "Of the stamp's centre. By default, the fire's."},
        {"y", &NUMBER, STAMP(y), NULL, "Of the stamp's centre. By default, the fire's."},
        {"size", &NUMBER, STAMP(size), NULL,
         "Its width, with the height in proportion: 8, or the image's own.", NOT_NEGATIVE},
        {"width", &NUMBER, STAMP(width), NULL, "Overrides `size`.", NOT_NEGATIVE},
        {"height", &NUMBER, STAMP(height), NULL, "Overrides `size`.", NOT_NEGATIVE},
        {"rotation", &NUMBER, STAMP(rotation), "0", "In degrees."},
        {"heat", &NUMBER, STAMP(heat), NULL, "Where it is opaque. By default, the peak.",
         NOT_NEGATIVE},
        {0}}};

static int stamp(lua_State *L) {
    FireImage *fire = check_self(L, &FIRE_CLASS);
    Reader reader = reader_for(L);
    Shape shape = {.image = test_image(L, 2)};
    if (!shape.image)
        READ_ARGUMENT(&reader, 2, &shape, "shape", SHAPE, );
    image_catch_up(L, shape.image);
    double own_width = shape.image ? shape.image->texture.width : 8,
           own_height = shape.image ? shape.image->texture.height : 8;
    StampOptions o = {fire->grid.width / 2.0, fire->grid.height / 2.0, own_width, NAN, NAN, 0, 255};
    read_table(&reader, 3, &STAMP_OPTIONS, &o);
    o.width = isnan(o.width) ? o.size : o.width;
    o.height = isnan(o.height) ? o.width * own_height / own_width : o.height;
    guard_charge(L, 100 + fmin((o.width + o.height) * (o.width + o.height), cell_count(fire)) / 4);
    Placement where = {(float)o.x, (float)o.y, (float)o.width, (float)o.height, (float)o.rotation};
    need(L, fire_image_stamp(fire, shape, where, (int)fmin(o.heat, 255)));
    return 0;
}

static const Owner *owner_of(const void *fire) {
    return ((const FireImage *)fire)->owner;
}

static void changed(void *fire) {
    fire_image_touch(fire);
}

static void catch_up(lua_State *L, void *fire) {
    image_catch_up(L, fire);
}

const Class FIRE_CLASS = {
    .name = "hearth.Fire",
    .noun = "fire",
    .help = "An image that burns. Its options are also its fields. Cells count from 0.",
    .extends = "hearth.Image",
    .methods =
        (const Function[]){
            {"get", get, "x: number, y: number -> integer",
             "A cell's heat. Outside the fire it is 0."},
            {"set", set, "x: number, y: number, heat: number", "Sets a cell, to at most the peak."},
            {"fill", fill, "heat: number", "Sets every cell."},
            {"stamp", stamp, "shape: hearth.Shape, options?: hearth.StampOptions",
             "Heats the cells under a shape or an image, by its alpha. It never cools any."},
            {"step", step, "count?: integer", "Steps it now, once by default."},
            {0}},
    .fields = &FIRE_OPTIONS,
    .fields_offset = offsetof(FireImage, def),
    .owner = owner_of,
    .changed = changed,
    .before_use = catch_up,
};
