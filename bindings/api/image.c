#include "api/image.h"

#include "api/field.h"
#include "api/fire.h"
#include "core/random.h"
#include "program/field.h"
#include "runtime/assets.h"
#include "runtime/instance.h"

#include <string.h>

const Choices SHAPES = {"hearth.ShapeName", (const char *const[]){"glow", "triangle", "square",
                                                                  "circle", "ring", NULL}};
const Choices BLENDS = {"hearth.Blend",
                        (const char *const[]){"alpha", "add", "multiply", "screen", "subtract",
                                              "lighten", "darken", "replace", NULL}};
const Choices FILTERS = {"hearth.Filter", (const char *const[]){"linear", "nearest", NULL}};
const Choices SPACES_OF_PLACE = {"hearth.Space", (const char *const[]){"world", "local", NULL}};

Image *test_image(lua_State *L, int index) {
    const Box *box = test_box(L, index);
    bool is_image = box && (box->class == &IMAGE_CLASS || box->class == &FIRE_CLASS ||
                            box->class == &FIELD_CLASS);
    return is_image ? box->object : NULL;
}

void push_image(lua_State *L, Image *image) {
    push_object(L,
                image_as_fire(image)    ? &FIRE_CLASS
                : image_as_field(image) ? &FIELD_CLASS
                                        : &IMAGE_CLASS,
                image);
}

void image_catch_up(lua_State *L, Image *image) {
    const Stage *stage = &world_of(L)->stage;
    if (stage->updating)
        image_advance(image, (Span){stage->update.from, stage->now});
}

void check_image_size(Reader *reader, int width, int height) {
    if (!image_size_is_allowed(width, height))
        reader_fail(reader, "an image of %d by %d has more than the limit of %d pixels", width,
                    height, MAX_IMAGE_PIXELS);
    guard_charge(reader->L, (double)width * height / 8);
    tell_collector(reader->L, (size_t)width * (size_t)height * 4);
}

Birthplace birthplace_of_image(lua_State *L) {
    World *world = world_of(L);
    Instance *instance = world->scheduler.running_instance;
    if (instance)
        return (Birthplace){instance->effect->owner, effect_next_seed(instance->effect),
                            random_at(~instance->lineage, instance->fires_made)};
    const Version *version = world->loader.running;
    return (Birthplace){NULL, (uint32_t)(guard_random(L) * 0x1p32),
                        hash_text((uint32_t)version->fires.count, version->script->path,
                                  strlen(version->script->path))};
}

void adopt_image(lua_State *L, Image *image) {
    World *world = world_of(L);
    Instance *instance = world->scheduler.running_instance;
    FireImage *fire = image_as_fire(image);
    if (instance) {
        need(L, array_push(heap_of(L), &instance->effect->images, image));
        instance->fires_made += fire != NULL;
    } else if (fire) {
        need(L, array_push(heap_of(L), &world->loader.running->fires, fire));
    }
    if (instance || fire)
        retain(image);
}

int api_image(lua_State *L) {
    push_image(L, asset_load(L, luaL_checkstring(L, 1), decode_png));
    return 1;
}

static void read_shape(Reader *reader, int index, const Property *property, void *field) {
    Shape *shape = field;
    Image *image = test_image(reader->L, index);
    if (!image && lua_type(reader->L, index) != LUA_TSTRING)
        reader_expected(reader, index, "the name of a shape, or an image");
    if (!image && strchr(lua_tostring(reader->L, index), '.'))
        reader_fail(reader, "takes a file as fx.image(%s)", push_description(reader->L, index));
    shape->builtin = image ? 0 : read_choice(reader, index, &SHAPES);
    object_assign(&shape->image, image);
}

static void push_shape(lua_State *L, const Property *property, const void *field) {
    const Shape *shape = field;
    if (shape->image)
        push_image(L, shape->image);
    else
        lua_pushstring(L, SHAPES.values[shape->builtin]);
}

const Type SHAPE = {"hearth.Shape", read_shape, push_shape};

const Schema IMAGE_FIELDS = {
    .properties = (const Property[]){
        {"width", &INTEGER, offsetof(Image, texture.width), NULL, "In pixels.", .flags = FIXED},
        {"height", &INTEGER, offsetof(Image, texture.height), NULL, "In pixels.", .flags = FIXED},
        {0}}};

const Class IMAGE_CLASS = {
    .name = "hearth.Image",
    .noun = "image",
    .help = "A picture. Fires and fields are images too, and go wherever one does.",
    .fields = &IMAGE_FIELDS,
};
