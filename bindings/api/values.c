#include "api/values.h"

#include <string.h>

bool is_live(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TNUMBER || test_object(L, index, &TRACED_CLASS);
}

Live read_live(Reader *reader, int index, const Property *bounds) {
    const Traced *traced = test_traced(reader->L, index);
    if (!traced)
        return (Live){read_number(reader, index, bounds), NULL};
    if (traced->trace)
        reader_fail(reader, "cannot take a value from inside a program");
    reader_check_params(reader, traced->box.object);
    return (Live){0, traced->box.object};
}

void live_assign(Live *field, Live value) {
    object_assign(&field->formula, value.formula);
    field->number = value.number;
}

void push_live(lua_State *L, Live live) {
    if (live.formula)
        push_traced(L, retain(live.formula), 0);
    else if (live_is_set(live))
        lua_pushnumber(L, live.number);
    else
        lua_pushnil(L);
}

static void read_live_field(Reader *reader, int index, const Property *property, void *field) {
    live_assign(field, read_live(reader, index, property));
}

static void push_live_field(lua_State *L, const Property *property, const void *field) {
    push_live(L, *(const Live *)field);
}

const Type LIVE = {"number", read_live_field, push_live_field};

static void read_two(Reader *reader, int index, const Property *bounds, Live pair[2]) {
    for (int i = 0; i < 2; i++) {
        lua_rawgeti(reader->L, index, i + 1);
        pair[i] = read_live(reader, -1, bounds);
        lua_pop(reader->L, 1);
    }
}

void read_range(Reader *reader, int index, const Property *bounds, Live range[2]) {
    const char *expected = "a number or a { low, high } range";
    if (is_live(reader->L, index)) {
        range[0] = range[1] = read_live(reader, index, bounds);
        return;
    }
    size_t length = read_list_length(reader, index, expected);
    if (length != 2)
        reader_fail(reader, "must be %s, not a list of %d", expected, (int)length);
    read_two(reader, lua_absindex(reader->L, index), bounds, range);
    if (!range[0].formula && !range[1].formula && range[0].number > range[1].number)
        reader_fail(reader, "is a range with its low end above its high end");
}

static void read_range_field(Reader *reader, int index, const Property *property, void *field) {
    Live range[2];
    read_range(reader, index, property, range);
    live_assign(field, range[0]);
    live_assign((Live *)field + 1, range[1]);
}

static void push_range(lua_State *L, const Property *property, const void *field) {
    const Live *range = field;
    if (!live_is_set(range[0]) ||
        (range[0].formula == range[1].formula && range[0].number == range[1].number)) {
        push_live(L, range[0]);
        return;
    }
    lua_createtable(L, 2, 0);
    for (int i = 0; i < 2; i++) {
        push_live(L, range[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

const Type RANGE = {"hearth.Range", read_range_field, push_range};

/* The draw is a hash of the particle's seed and the property's name, so it needs no memory. */
static void read_drawn(Reader *reader, int index, const Property *property, void *field) {
    Live range[2];
    read_range(reader, index, property, range);
    if (is_live(reader->L, index)) {
        live_assign(field, range[0]);
        return;
    }
    Engine *engine = &world_of(reader->L)->engine;
    uint32_t draw = hash_text(0, property->name, strlen(property->name)) >> 12;
    Formula *formula = FORMULA(OP_RANDOM, formula_leaf(engine, attribute_leaf(ATTRIBUTE_SEED)),
                               formula_constant(engine, -1 - (float)draw),
                               live_formula(engine, range[0]), live_formula(engine, range[1]));
    live_assign(field, (Live){0, need_object(reader->L, formula)});
    release(formula);
}

const Type DRAWN = {"hearth.Range", read_drawn, NULL};

static void borrow_live(Reader *reader, int index, const Property *property, void *field) {
    *(Live *)field = read_live(reader, index, property);
}

static const Type BORROWED = {"number", borrow_live, NULL};

void read_vector(Reader *reader, int index, Live vector[2]) {
    static const Property axes[] = {{"x", &BORROWED, 0}, {"y", &BORROWED, sizeof(Live)}, {0}};
    const char *expected = "a vector such as { x = 0, y = 9 }";
    lua_State *L = reader->L;
    if (!lua_istable(L, index))
        reader_expected(reader, index, expected);
    vector[0] = vector[1] = (Live){0};
    if (lua_rawlen(L, index) == 0)
        read_table(reader, index, &(Schema){.properties = axes}, vector);
    else if (read_list_length(reader, index, expected) == 2)
        read_two(reader, lua_absindex(L, index), NULL, vector);
    else
        reader_fail(reader, "must be %s", expected);
}

static void read_vector_field(Reader *reader, int index, const Property *property, void *field) {
    Live vector[2];
    read_vector(reader, index, vector);
    live_assign(field, vector[0]);
    live_assign((Live *)field + 1, vector[1]);
}

static void push_vector(lua_State *L, const Property *property, const void *field) {
    lua_createtable(L, 0, 2);
    for (int axis = 0; axis < 2; axis++) {
        push_live(L, ((const Live *)field)[axis]);
        lua_setfield(L, -2, axis == 0 ? "x" : "y");
    }
}

const Type VECTOR = {"hearth.Vector", read_vector_field, push_vector};
