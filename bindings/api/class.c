#include "api/class.h"

#include "api/spelling.h"

#include <string.h>

/* Roughly what a call into the engine costs in Lua instructions, and reading a field. */
enum { STEPS_PER_CALL = 8, STEPS_PER_READ = 3 };

/* Scripts can make no userdata of their own and reach no library that does, so all are boxes. */
Box *test_box(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TUSERDATA ? lua_touserdata(L, index) : NULL;
}

void *test_object(lua_State *L, int index, const Class *class) {
    Box *box = test_box(L, index);
    return box && box->class == class ? box->object : NULL;
}

void *check_self(lua_State *L, const Class *class) {
    void *object = test_object(L, 1, class);
    if (!object)
        fail(L, "call this %s method with a colon, not a dot", class->noun);
    guard_charge(L, STEPS_PER_CALL);
    if (class->before_use)
        class->before_use(L, object);
    return object;
}

Box *box_push(lua_State *L, const Class *class, size_t size) {
    Box *box = memset(lua_newuserdatauv(L, size, class->user_values), 0, size);
    box->class = class;
    lua_rawgetp(L, LUA_REGISTRYINDEX, class);
    lua_setmetatable(L, -2);
    return box;
}

/* Lua paces its collector by its own memory. Left to that, thousands of dead boxes would pile up,
 * each holding many times its size, and all be let go in one long frame. */
void tell_collector(lua_State *L, size_t bytes) {
    size_t *untold = &world_of(L)->untold_bytes, kilobytes = (*untold + bytes) / 1024;
    *untold = (*untold + bytes) % 1024;
    if (kilobytes > 0)
        lua_gc(L, LUA_GCSTEP, (int)kilobytes);
}

void *box_fill(lua_State *L, Box *box, void *object) {
    box->object = need_object(L, object);
    guard_note_allocation(&world_of(L)->guard, object_size(object));
    tell_collector(L, object_size(object));
    return object;
}

const Class DRAFT_CLASS = {.noun = "draft"};

void *push_draft(lua_State *L, size_t size, Destructor *destroy) {
    Box *box = box_push(L, &DRAFT_CLASS, sizeof *box);
    return box_fill(L, box, object_new(heap_of(L), size, destroy));
}

void push_object(lua_State *L, const Class *class, void *object) {
    if (!object) {
        lua_pushnil(L);
        return;
    }
    Box *box = box_push(L, class, sizeof *box);
    box_fill(L, box, retain(object));
}

static int collect(lua_State *L) {
    object_assign(&test_box(L, 1)->object, NULL);
    return 0;
}

static int equal(lua_State *L) {
    const Box *a = test_box(L, 1), *b = test_box(L, 2);
    lua_pushboolean(L, a && b && a->class == b->class && a->object == b->object);
    return 1;
}

/* Lua's own text has an address in it, which differs from run to run. */
static int describe(lua_State *L) {
    lua_pushstring(L, test_box(L, 1)->class->noun);
    return 1;
}

static void offer_functions(Speller *speller, const Function *functions) {
    for (; functions && functions->name; functions++)
        speller_offer(speller, functions->name);
}

static const Property *find_field(lua_State *L, const Box *box, void **def) {
    const Class *class = box->class;
    const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
    size_t offset = class->fields_offset;
    const Property *property = schema_find(class->fields, key, &offset);
    *def = (char *)box->object + offset;
    if (property)
        return property;
    Speller speller = speller_for(key);
    schema_offer(class->fields, &speller);
    offer_functions(&speller, class->methods);
    if (speller.nearest && strcmp(speller.nearest, key) == 0)
        fail(L, "'%s' is a method, and cannot be assigned", key);
    Hint hint = speller_hint(&speller);
    if (class->hint)
        class->hint(L, box->object, key, &hint);
    const char *subject = push_description(L, 1);
    fail(L, "%s has no field or method %s%s", subject,
         *key ? lua_pushfstring(L, "'%s'", key) : push_description(L, 2), hint.text);
}

int class_index(lua_State *L) {
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL)
        return 1;
    void *def;
    guard_charge(L, STEPS_PER_READ);
    const Property *property = find_field(L, test_box(L, 1), &def);
    if (!property->type->push)
        fail(L, "'%s' can be assigned, but not read back", property->name);
    property->type->push(L, property, (char *)def + property->offset);
    return 1;
}

static int class_newindex(lua_State *L) {
    const Box *box = test_box(L, 1);
    const Class *class = box->class;
    void *def;
    const Property *property = find_field(L, box, &def);
    if (property->flags & FIXED)
        fail(L, "'%s' cannot be assigned", property->name);
    check_self(L, class);
    Reader reader = reader_for(L);
    if (class->owner) {
        reader.owner = class->owner(box->object);
        /* An emitter or a sprite that has ended has no owner, and reads nothing any more. */
        reader.unchecked = !reader.owner && !class->before_use;
    }
    read_property(&reader, 3, property, def);
    if (class->changed)
        class->changed(box->object);
    return 0;
}

static void push_functions(lua_State *L, const Function *functions) {
    lua_newtable(L);
    for (; functions && functions->name; functions++) {
        lua_pushcfunction(L, functions->call);
        lua_setfield(L, -2, functions->name);
    }
}

/* Every metamethod has the table of methods as its upvalue. */
void class_register(lua_State *L, const Class *class) {
    static const luaL_Reg defaults[] = {{"__gc", collect},
                                        {"__eq", equal},
                                        {"__tostring", describe},
                                        {"__index", class_index},
                                        {"__newindex", class_newindex},
                                        {NULL, NULL}};
    static const luaL_Reg none[] = {{NULL, NULL}};
    push_functions(L, class->methods);
    lua_newtable(L);
    lua_pushvalue(L, -2);
    luaL_setfuncs(L, defaults, 1);
    lua_pushvalue(L, -2);
    luaL_setfuncs(L, class->metamethods ? class->metamethods : none, 1);
    lua_pushstring(L, class->noun);
    lua_setfield(L, -2, "__name");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_rawsetp(L, LUA_REGISTRYINDEX, class);
    lua_pop(L, 1);
}

static int unknown_member(lua_State *L) {
    Speller speller = speller_for(luaL_tolstring(L, 2, NULL));
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING)
            speller_offer(&speller, lua_tostring(L, -2));
    fail(L, "%s has no '%s'%s", lua_tostring(L, lua_upvalueindex(1)), speller.typed,
         speller_hint(&speller).text);
}

void push_library(lua_State *L, const Library *library) {
    push_functions(L, library->functions);
    lua_newtable(L);
    lua_pushstring(L, library->name);
    lua_pushcclosure(L, unknown_member, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}
