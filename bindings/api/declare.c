#include "api/declare.h"

#include "api/color.h"
#include "api/params.h"

static void destroy(void *object) {
    Definition *definition = object;
    luaL_unref(definition->world->lua, LUA_REGISTRYINDEX, definition->function);
    release(definition->name);
    release(definition->scene.title);
    release(definition->scene.help);
    array_free(&definition->params);
}

/* The function is the call's last argument. */
static Definition *declare(lua_State *L, const char *what) {
    World *world = world_of(L);
    Version *version = world->loader.running;
    if (!version)
        fail(L, "%s only works while a file loads: move it out of the effect", what);
    if (lua_gettop(L) == 0 || !lua_isfunction(L, -1))
        fail(L, "%s takes a function last: function(self) ... end", what);
    guard_charge(L, 2000);
    need(L, array_reserve(heap_of(L), &version->definitions, 1));
    Definition *definition = need_object(L, object_new(heap_of(L), sizeof *definition, destroy));
    *definition = (Definition){.world = world,
                               .script = version->script,
                               .line = script_place(L).line,
                               .function = LUA_NOREF};
    version->definitions.items[version->definitions.count++] = definition;
    definition->function = luaL_ref(L, LUA_REGISTRYINDEX);
    return definition;
}

int api_effect(lua_State *L) {
    if (lua_type(L, 1) != LUA_TSTRING || lua_rawlen(L, 1) == 0)
        fail(L, "fx.effect takes a name first, as in fx.effect(\"hit\", function(self) ... end)");
    Definition *definition = declare(L, "fx.effect");
    definition->name = need_object(L, text_new(heap_of(L), lua_tostring(L, 1)));
    if (!lua_isnoneornil(L, 2))
        read_param_defaults(L, 2, &definition->params);
    return 0;
}

#define AT(field) offsetof(SceneDef, field)

const Schema SCENE_OPTIONS = {
    "hearth.SceneOptions", "The options of `fx.scene`.",
    (const Property[]){
        {"width", &INTEGER, AT(width), "640", "In pixels.", BETWEEN(1, MAX_IMAGE_SIDE)},
        {"height", &INTEGER, AT(height), "360", "In pixels.", BETWEEN(1, MAX_IMAGE_SIDE)},
        {"background", &PLAIN_COLOR, AT(background), "\"#00000000\"",
         "Behind everything. In a window, transparent shows as dark."},
        {"title", &TEXT, AT(title), NULL, "For the window."},
        {"help", &TEXT, AT(help), NULL, "A line about its keys, which the window shows."},
        {0}}};

int api_scene(lua_State *L) {
    Reader reader = reader_for(L);
    Definition *definition = declare(L, "fx.scene");
    const Version *version = world_of(L)->loader.running;
    for (size_t i = 0; version->definitions.items[i] != definition; i++)
        if (!version->definitions.items[i]->name)
            fail(L, "this file already has a scene, at line %d",
                 version->definitions.items[i]->line);
    definition->scene = (SceneDef){.width = 640, .height = 360};
    read_table(&reader, 1, &SCENE_OPTIONS, &definition->scene);
    return 0;
}
