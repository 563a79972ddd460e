#include "api/area.h"

#include "api/image.h"

/* An area's params are checked where it is used, since only then is its effect known. */
static void check_length(lua_State *L, int index, const char *name, bool signed_length) {
    Reader reader = {.L = L, .unchecked = true, .keys = {name}, .depth = 1};
    read_live(&reader, index, signed_length ? NULL : &(Property){NOT_NEGATIVE});
}

static Area *push_area(lua_State *L) {
    Box *box = box_push(L, &AREA_CLASS, sizeof *box);
    return box_fill(L, box, area_new(heap_of(L)));
}

/* Pops a value, and stores it times `factor`. */
static void store(lua_State *L, Area *area, AreaField field, double factor) {
    lua_pushnumber(L, factor);
    lua_arith(L, LUA_OPMUL);
    live_assign(&area->values[field], check_operand(L, -1));
    lua_pop(L, 1);
}

static void store_argument(lua_State *L, Area *area, AreaField field, int index, double factor) {
    lua_pushvalue(L, index);
    store(L, area, field, factor);
}

static int box(lua_State *L) {
    int height = lua_isnoneornil(L, 2) ? 1 : 2;
    check_length(L, 1, "width", false);
    check_length(L, height, "height", false);
    Area *area = push_area(L);
    store_argument(L, area, AREA_ALONG_X, 1, 0.5);
    store_argument(L, area, AREA_HEIGHT, height, 0.5);
    return 1;
}

static int circle(lua_State *L) {
    check_length(L, 1, "radius", false);
    store_argument(L, push_area(L), AREA_OUTER, 1, 1);
    return 1;
}

static int ring(lua_State *L) {
    int outer = lua_isnoneornil(L, 2) ? 1 : 2;
    check_length(L, 1, "radius", false);
    check_length(L, outer, "outer radius", false);
    Area *area = push_area(L);
    store_argument(L, area, AREA_INNER, 1, 1);
    store_argument(L, area, AREA_OUTER, outer, 1);
    return 1;
}

static int line(lua_State *L) {
    static const char *const names[] = {"x1", "y1", "x2", "y2"};
    if (lua_gettop(L) == 1) {
        check_length(L, 1, "length", false);
        store_argument(L, push_area(L), AREA_ALONG_X, 1, 0.5);
        return 1;
    }
    for (int i = 0; i < 4; i++)
        check_length(L, i + 1, names[i], true);
    Area *area = push_area(L);
    for (int i = 0; i < 4; i++) {
        lua_pushvalue(L, 3 + i % 2);
        lua_pushvalue(L, 1 + i % 2);
        lua_arith(L, i < 2 ? LUA_OPADD : LUA_OPSUB);
        store(L, area, (AreaField)(AREA_X + i), 0.5);
    }
    return 1;
}

const Schema IMAGE_AREA_OPTIONS = {
    "hearth.ImageAreaOptions", "The options of `fx.area.image`.",
    (const Property[]){{"width", &LIVE, offsetof(Area, values[AREA_ALONG_X]), NULL,
                        "In pixels. By default, the image's own.", NOT_NEGATIVE},
                       {"height", &LIVE, offsetof(Area, values[AREA_HEIGHT]), NULL,
                        "By default, in proportion to the width.", NOT_NEGATIVE},
                       {"threshold", &NUMBER, offsetof(Area, threshold), "0",
                        "The share of full alpha or heat that a pixel must exceed.", BETWEEN(0, 1)},
                       {0}}};

static int image(lua_State *L) {
    Image *source = test_image(L, 1);
    if (!source)
        fail(L, "fx.area.image takes an image, a fire or a field, not %s", push_description(L, 1));
    lua_settop(L, 2);
    Area *area = push_area(L);
    Live *width = &area->values[AREA_ALONG_X], *height = &area->values[AREA_HEIGHT];
    area->image = retain(source);
    *width = (Live){source->texture.width, NULL};
    *height = LIVE_UNSET;
    read_table(&(Reader){.L = L, .unchecked = true}, 2, &IMAGE_AREA_OPTIONS, area);
    bool has_height = live_is_set(*height);
    push_live(L, has_height ? *height : *width);
    store(L, area, AREA_HEIGHT,
          has_height ? 0.5 : 0.5 * source->texture.height / source->texture.width);
    push_live(L, *width);
    store(L, area, AREA_ALONG_X, 0.5);
    return 1;
}

const Library AREA_LIBRARY = {
    "fx.area",
    "Where particles are born. Each area is centred on the emitter, and turns with its effect.",
    (const Function[]){
        {"box", box, "width: number, height?: number -> hearth.Area", "Anywhere in a rectangle."},
        {"circle", circle, "radius: number -> hearth.Area", "Anywhere in a disc."},
        {"ring", ring, "radius: number, outer?: number -> hearth.Area",
         "On a circle, or between two."},
        {"line", line, "x1: number, y1?: number, x2?: number, y2?: number -> hearth.Area",
         "Between two points. With one argument, on a level line of that length."},
        {"image", image, "image: hearth.Image, options?: hearth.ImageAreaOptions -> hearth.Area",
         "On an image, as often as each pixel is opaque. On a fire, as often as each cell is hot."},
        {0}}};

const Class AREA_CLASS = {
    .name = "hearth.Area", .noun = "area", .help = "What the functions of `fx.area` give."};

static void read_area(Reader *reader, int index, const Property *property, void *field) {
    Area *area = test_object(reader->L, index, &AREA_CLASS);
    if (!area)
        reader_expected(reader, index, "an area, such as fx.area.circle(10)");
    for (int i = 0; i < AREA_FIELD_COUNT; i++)
        reader_check_params(reader, area->values[i].formula);
    object_assign(field, area);
}

static void push_area_field(lua_State *L, const Property *property, const void *field) {
    push_object(L, &AREA_CLASS, *(Area *const *)field);
}

const Type AREA = {"hearth.Area", read_area, push_area_field};
