#include "api/field.h"

#include "api/color.h"
#include "api/image.h"
#include "api/palette.h"
#include "program/field.h"

#define AT(field) offsetof(FieldDef, field)

const Schema FIELD_OPTIONS = {
    "hearth.FieldOptions", "The options of `fx.field`.",
    (const Property[]){
        {"width", &INTEGER, AT(width), NULL, "In pixels.", BETWEEN(1, MAX_IMAGE_SIDE),
         .flags = REQUIRED},
        {"height", &INTEGER, AT(height), NULL, "In pixels.", BETWEEN(1, MAX_IMAGE_SIDE),
         .flags = REQUIRED},
        {"palette", &PALETTE, AT(palette), NULL,
         "With one, the function gives a position in it from 0 to 1, and may add an alpha."},
        {"speed", &LIVE, AT(speed), "1", "How fast its time runs. A change makes no jump."},
        {"period", &NUMBER, AT(period), NULL,
         "Its time wraps round to 0 after this long. With tiling noise, that makes a loop.",
         POSITIVE},
        {0}}};

static void close_draft(void *draft) {
    FieldDef *def = draft;
    release(def->palette);
    release(def->speed.formula);
    for (int i = 0; i < 4; i++)
        release(def->color[i]);
}

/* Turns what the function returned into r, g, b and a, or into a position, two spares and a. */
static void spread_results(Reader *reader, const FieldDef *def) {
    lua_State *L = reader->L;
    int count = lua_gettop(L);
    if (count == 1 && !def->palette && !is_live(L, 1)) {
        push_channels(reader, 1);
        lua_remove(L, 1);
    } else if (def->palette ? count == 1 || count == 2 : count == 1) {
        /* Without a palette, one value is the alpha of white. */
        for (int i = def->palette ? 2 : 3; i > 0; i--) {
            lua_pushnumber(L, 1);
            lua_insert(L, def->palette ? 2 : 1);
        }
    } else if (def->palette || count < 3 || count > 4) {
        fail(L, def->palette
                    ? "a field with a palette must return a position in it, and may add an alpha"
                    : "a field must return r, g, b and perhaps a; or one value, for white with "
                      "that alpha");
    }
    if (lua_gettop(L) == 3)
        lua_pushnumber(L, 1);
}

/* Called with the script's function and its arguments, while its traced values are good. */
static int record(lua_State *L) {
    FieldDef *def = lua_touserdata(L, lua_upvalueindex(1));
    Reader reader = reader_for(L);
    lua_call(L, 3, LUA_MULTRET);
    spread_results(&reader, def);
    for (int i = 0; i < 4; i++) {
        def->color[i] = need_object(L, live_formula(&world_of(L)->engine, check_operand(L, i + 1)));
        reader.keys[0] = "this field";
        reader.depth = 1;
        reader_check_params(&reader, def->color[i]);
    }
    return 0;
}

int api_field(lua_State *L) {
    World *world = world_of(L);
    Reader reader = reader_for(L);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    FieldDef *def = push_draft(L, sizeof *def, close_draft);
    def->speed.number = 1;
    read_table(&reader, 1, &FIELD_OPTIONS, def);
    check_image_size(&reader, def->width, def->height);

    uint64_t trace = begin_trace(L, 1.0 / min_int(def->width, def->height));
    lua_pushlightuserdata(L, def);
    lua_pushcclosure(L, record, 1);
    lua_pushvalue(L, 2);
    for (Argument argument = ARGUMENT_U; argument <= ARGUMENT_TIME; argument++)
        push_leaf(L, leaf_of(LEAF_ARGUMENT, argument), trace);
    call_traced(L, trace, 4);

    Birthplace place = birthplace_of_image(L);
    bool too_large = false;
    Box *box = box_push(L, &FIELD_CLASS, sizeof *box);
    box->object =
        field_new(&world->engine, def, place.owner, place.seed, world->stage.now, &too_large);
    if (too_large)
        fail(L, "this field's program is too large: it keeps too many values or params at once");
    adopt_image(L, need_object(L, box->object));
    return 1;
}

const Class FIELD_CLASS = {
    .name = "hearth.Field",
    .noun = "field",
    .help = "An image that a program computes.",
    .extends = "hearth.Image",
    .fields = &IMAGE_FIELDS,
};
