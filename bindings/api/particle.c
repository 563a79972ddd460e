#include "api/particle.h"

#include "api/spelling.h"
#include "api/traced.h"
#include "api/values.h"

#include <string.h>

typedef struct Particle {
    Box box; /* holds the Kind */
    Assignments *writes;
    OwnAttributes *own;
    uint64_t trace;
} Particle;

/* For these two classes a property's offset is not a place in memory, but a Leaf. */
static const Type TRACED = {"number", NULL, NULL};
static const Type OWNER = {"hearth.Owner", NULL, NULL};

#define LEAF(group, index) ((size_t)(group) << 24 | (index))
#define ATTRIBUTE(name) LEAF(LEAF_ATTRIBUTE, ATTRIBUTE_##name)

static const Schema PARTICLE_FIELDS = {
    .properties = (const Property[]){
        {"x", &TRACED, ATTRIBUTE(X), NULL, "Its position, in the kind's space."},
        {"y", &TRACED, ATTRIBUTE(Y), NULL, "Its position, in the kind's space."},
        {"vx", &TRACED, ATTRIBUTE(VX), NULL, "Pixels per second."},
        {"vy", &TRACED, ATTRIBUTE(VY), NULL, "Pixels per second."},
        {"age", &TRACED, ATTRIBUTE(AGE), NULL, "Seconds since its birth.", .flags = FIXED},
        {"life", &TRACED, ATTRIBUTE(LIFE), NULL, "The age at which it dies. 0 kills it now."},
        {"t", &TRACED, LEAF(LEAF_ARGUMENT, ARGUMENT_T), NULL, "Age over life, from 0 to 1.",
         .flags = FIXED},
        {"size", &TRACED, ATTRIBUTE(SIZE), NULL, "Its full width."},
        {"rotation", &TRACED, ATTRIBUTE(ROTATION), NULL, "Degrees."},
        {"spin", &TRACED, ATTRIBUTE(SPIN), NULL, "Degrees per second."},
        {"r", &TRACED, ATTRIBUTE(R), NULL, "Red, 0 to 1."},
        {"g", &TRACED, ATTRIBUTE(G), NULL, "Green, 0 to 1."},
        {"b", &TRACED, ATTRIBUTE(B), NULL, "Blue, 0 to 1."},
        {"alpha", &TRACED, ATTRIBUTE(ALPHA), NULL, "0 to 1."},
        {"effect", &OWNER, 0, NULL, "The effect that it belongs to.", .flags = FIXED},
        {0}}};

static const Schema OWNER_FIELDS = {
    .properties = (const Property[]){
        {"x", &TRACED, LEAF(LEAF_OWNER, OWNER_X), NULL, "In the world.", .flags = FIXED},
        {"y", &TRACED, LEAF(LEAF_OWNER, OWNER_Y), NULL, "In the world.", .flags = FIXED},
        {"angle", &TRACED, LEAF(LEAF_OWNER, OWNER_ANGLE), NULL, "Degrees.", .flags = FIXED},
        {"scale", &TRACED, LEAF(LEAF_OWNER, OWNER_SCALE), NULL, "Negative if it is mirrored.",
         .flags = FIXED},
        {0}}};

static const Property *find_field(const Schema *schema, const char *key) {
    size_t unused = 0;
    return schema_find(schema, key, &unused);
}

void push_owner(lua_State *L) {
    box_push(L, &OWNER_CLASS, sizeof(Box));
}

static int index_owner(lua_State *L) {
    const Property *field = find_field(&OWNER_FIELDS, luaL_checkstring(L, 2));
    if (!field)
        fail(L, "the effect has only x, y, angle and scale here; fx.param reads its params");
    push_leaf(L, (Leaf)field->offset, 0);
    return 1;
}

const Class OWNER_CLASS = {
    .name = "hearth.Owner",
    .noun = "owner",
    .help = "`fx.owner`, and a program's `p.effect`: traced values for the state of whichever "
            "effect is using them.",
    .metamethods = (const luaL_Reg[]){{"__index", index_owner}, {NULL, NULL}},
    .fields = &OWNER_FIELDS,
};

static Particle *check_particle(lua_State *L) {
    Particle *particle = lua_touserdata(L, 1);
    if (particle->trace != world_of(L)->trace.id)
        fail(L, "this particle was kept after its function returned: use the `p` that each "
                "function is given");
    return particle;
}

static Leaf leaf_for(lua_State *L, const Property *field, const char *key) {
    if (field)
        return (Leaf)field->offset;
    Name name = engine_name(&world_of(L)->engine, key);
    need(L, name != NO_NAME);
    return leaf_of(LEAF_CUSTOM, name);
}

static void note_use(lua_State *L, OwnAttributes *own, Leaf leaf, bool read) {
    int at = 0;
    while (at < own->count && own->items[at].leaf != leaf)
        at++;
    if (leaf_group(leaf) != LEAF_CUSTOM || at == (int)COUNT_OF(own->items))
        return;
    if (at == own->count)
        own->items[own->count++] = (struct OwnAttribute){leaf, script_place(L), false};
    own->items[at].read |= read;
}

void check_own_attributes(lua_State *L, const OwnAttributes *own) {
    for (const struct OwnAttribute *item = own->items; item < own->items + own->count; item++) {
        Speller speller =
            speller_for(engine_name_text(&world_of(L)->engine, leaf_index(item->leaf)));
        schema_offer(&PARTICLE_FIELDS, &speller);
        if (!item->read && speller.nearest && item->first_use.path)
            raise_error(L, "%s:%d: p.%s is written, but nothing reads it%s", item->first_use.path,
                        item->first_use.line, speller.typed, speller_hint(&speller).text);
    }
}

static _Noreturn void never_written(lua_State *L, const Assignments *birth, const char *key) {
    Speller speller = speller_for(key);
    schema_offer(&PARTICLE_FIELDS, &speller);
    for (size_t i = 0; i < birth->count; i++)
        if (leaf_group(birth->items[i].leaf) == LEAF_CUSTOM)
            speller_offer(&speller,
                          engine_name_text(&world_of(L)->engine, leaf_index(birth->items[i].leaf)));
    fail(L, "p.%s is read before it is ever written: give it a value in `birth` first%s", key,
         speller_hint(&speller).text);
}

static int read_particle(lua_State *L) {
    const Particle *particle = check_particle(L);
    const Assignments *birth = &((Kind *)particle->box.object)->def.birth_script;
    const char *key = luaL_checkstring(L, 2);
    const Property *field = find_field(&PARTICLE_FIELDS, key);
    if (field && field->type == &OWNER) {
        push_owner(L);
        return 1;
    }
    Leaf leaf = leaf_for(L, field, key);
    const Assignment *written = assignments_find(particle->writes, leaf);
    if (!written && !field && !assignments_find(birth, leaf))
        never_written(L, birth, key);
    note_use(L, particle->own, leaf, true);
    if (written)
        push_traced(L, retain(written->formula), particle->trace);
    else
        push_leaf(L, leaf, particle->trace);
    return 1;
}

static int write_particle(lua_State *L) {
    const Particle *particle = check_particle(L);
    const char *key = luaL_checkstring(L, 2);
    const Property *field = find_field(&PARTICLE_FIELDS, key);
    if (field && field->flags & FIXED)
        fail(L, "p.%s cannot be assigned", key);
    if (!is_live(L, 3) && strncmp(key, "colo", 4) == 0)
        fail(L, "p.%s takes a number; a particle's colour is p.r, p.g, p.b and p.alpha", key);
    Live value = check_operand(L, 3);
    Leaf leaf = leaf_for(L, field, key);
    note_use(L, particle->own, leaf, false);
    Assignments *writes = particle->writes;
    if (!assignments_find(writes, leaf) && writes->count >= MAX_OWN_ATTRIBUTES + ATTRIBUTE_SOURCE)
        fail(L, "a particle can have about %d attributes of its own, and no more",
             MAX_OWN_ATTRIBUTES);
    need(L, array_reserve(heap_of(L), writes, 1));
    Formula *formula = need_object(L, live_formula(&world_of(L)->engine, value));
    Assignment *write = assignments_find(writes, leaf);
    if (write)
        release(write->formula);
    *(write ? write : &writes->items[writes->count++]) = (Assignment){leaf, formula};
    return 0;
}

const Class PARTICLE_CLASS = {
    .name = "hearth.Particle",
    .noun = "particle",
    .help = "The `p` of `birth` and `update`. Writes persist, and a new name is a new attribute.",
    .extends = "{ [string]: number }",
    .metamethods = (const luaL_Reg[]){{"__index", read_particle},
                                      {"__newindex", write_particle},
                                      {NULL, NULL}},
    .fields = &PARTICLE_FIELDS,
};

static void record(Reader *reader, int index, Assignments *writes, bool with_dt) {
    lua_State *L = reader->L;
    if (!lua_isfunction(L, index))
        reader_expected(reader, index, "a function");
    uint64_t trace = begin_trace(L, 0);
    lua_pushvalue(L, index);
    Particle *particle = (Particle *)box_push(L, &PARTICLE_CLASS, sizeof *particle);
    *particle =
        (Particle){{&PARTICLE_CLASS, retain(reader->kind)}, writes, reader->own_attributes, trace};
    if (with_dt)
        push_leaf(L, leaf_of(LEAF_ARGUMENT, ARGUMENT_DT), trace);
    call_traced(L, trace, with_dt ? 2 : 1);
    for (size_t i = 0; i < writes->count; i++)
        reader_check_params(reader, writes->items[i].formula);
}

static void read_birth(Reader *reader, int index, const Property *property, void *def) {
    record(reader, index, &((KindDef *)def)->birth_script, false);
}

static void read_update(Reader *reader, int index, const Property *property, void *def) {
    record(reader, index, &((KindDef *)def)->update_script, true);
}

const Type BIRTH_SCRIPT = {"fun(p: hearth.Particle)", read_birth, NULL};
const Type UPDATE_SCRIPT = {"fun(p: hearth.Particle, dt: number)", read_update, NULL};
