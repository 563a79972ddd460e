#include "api/links.h"

#include "api/birth.h"
#include "api/fire.h"
#include "api/kind.h"
#include "api/values.h"

static Link *add_link(Reader *reader, KindDef *def, Trigger trigger) {
    if (def->links.count == MAX_LINKS)
        reader_fail(reader, "makes more than %d bursts, signals and trails for one kind",
                    MAX_LINKS);
    need(reader->L, array_push(heap_of(reader->L), &def->links,
                               (Link){.trigger = trigger, .overrides = birth_def_unset()}));
    return &def->links.items[def->links.count - 1];
}

static void read_signal(Reader *reader, int index, Link *link) {
    link->signal = engine_name(&world_of(reader->L)->engine, lua_tostring(reader->L, index));
    need(reader->L, link->signal != NO_NAME);
}

static void read_burst(Reader *reader, int index, Link *link) {
    lua_State *L = reader->L;
    const char *expected = "a list of { kind, count, options } bursts and of signal names";
    size_t length = read_list_length(reader, index, expected);
    if (length < 2 || length > 3)
        reader_fail(reader, "must be %s", expected);
    index = lua_absindex(L, index);
    for (int i = 1; i <= 3; i++)
        lua_rawgeti(L, index, i);
    link->pool = retain(read_pool(reader, -3));
    read_property(reader, -2, &(Property){"count", &RANGE, offsetof(Link, count), NOT_NEGATIVE},
                  link);
    read_table(reader, -1, &BIRTH_PROPERTIES, &link->overrides);
    lua_pop(L, 3);
}

/* One burst or one signal may stand alone, with no list round it. */
static bool stands_alone(lua_State *L, int index) {
    if (!lua_istable(L, index))
        return lua_type(L, index) == LUA_TSTRING;
    int top = lua_gettop(L);
    bool named = lua_rawgeti(L, index, 1) == LUA_TSTRING, alone = test_object(L, -1, &KIND_CLASS);
    /* A name is a kind's if a count or a range of counts follows it. */
    if (lua_rawgeti(L, index, 2) == LUA_TTABLE)
        lua_rawgeti(L, -1, 1);
    alone |= named && is_live(L, -1);
    lua_settop(L, top);
    return alone;
}

static void read_links(Reader *reader, int index, KindDef *def, Trigger trigger) {
    lua_State *L = reader->L;
    bool alone = stands_alone(L, index);
    size_t count = alone ? 1 : read_list_length(reader, index, "a list of bursts and signal names");
    for (size_t i = 1; i <= count; i++) {
        Link *link = add_link(reader, def, trigger);
        if (alone)
            lua_pushvalue(L, index);
        else
            lua_rawgeti(L, index, (lua_Integer)i);
        (lua_type(L, -1) == LUA_TSTRING ? read_signal : read_burst)(reader, -1, link);
        lua_pop(L, 1);
    }
}

static void read_on_death(Reader *reader, int index, const Property *property, void *def) {
    read_links(reader, index, def, ON_DEATH);
}

static void read_on_collide(Reader *reader, int index, const Property *property, void *def) {
    read_links(reader, index, def, ON_COLLIDE);
}

const Type DEATH_LINKS = {"hearth.Links", read_on_death, NULL};
const Type COLLISION_LINKS = {"hearth.Links", read_on_collide, NULL};

const Schema TRAIL_OPTIONS = {
    "hearth.TrailOptions", "The options of a trail, beside the birth properties.",
    (const Property[]){{"rate", &LIVE, offsetof(Link, rate), "0",
                        "Births per second, from each particle.", NOT_NEGATIVE},
                       {"per_pixel", &LIVE, offsetof(Link, per_pixel), "0",
                        "Births per pixel that it moves.", NOT_NEGATIVE},
                       {0}},
    &BIRTH_PROPERTIES, offsetof(Link, overrides)};

static void read_trail(Reader *reader, int index, const Property *property, void *def) {
    const char *expected = "{ kind, { rate = 30 } }";
    if (read_list_length(reader, index, expected) != 2)
        reader_fail(reader, "must be %s", expected);
    Link *link = add_link(reader, def, ON_TRAIL);
    lua_rawgeti(reader->L, index, 1);
    link->pool = retain(read_pool(reader, -1));
    lua_rawgeti(reader->L, index, 2);
    read_table(reader, -1, &TRAIL_OPTIONS, link);
}

const Type TRAIL_LINK = {"[hearth.Kind|string, hearth.TrailOptions]", read_trail, NULL};

static void read_fire(Reader *reader, int index, const Property *property, void *field) {
    void *fire = test_object(reader->L, index, &FIRE_CLASS);
    if (!fire)
        reader_expected(reader, index, "a fire from fx.fire");
    object_assign(field, fire);
}

static const Type FIRE = {"hearth.Fire", read_fire, NULL};

const Schema IGNITE_OPTIONS = {
    "hearth.Ignite", "How particles heat a fire.",
    (const Property[]){{"fire", &FIRE, offsetof(Ignite, fire), NULL,
                        "One made at file level. It alone will do for the table.",
                        .flags = REQUIRED},
                       {"heat", &LIVE, offsetof(Ignite, heat), NULL,
                        "What the cells are raised to. By default, the peak.", BETWEEN(0, 255)},
                       {"radius", &INTEGER, offsetof(Ignite, radius), "1",
                        "In cells; 1 is the one under the particle.", BETWEEN(1, 32)},
                       {0}}};
