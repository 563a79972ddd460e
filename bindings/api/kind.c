#include "api/kind.h"

#include "api/birth.h"
#include "api/curve.h"
#include "api/image.h"
#include "api/links.h"
#include "api/particle.h"

#include <string.h>

const Schema OVER_LIFE = {
    "hearth.OverLife",
    "Curves from birth to death. Each multiplies an attribute as it is used, and never changes it.",
    (const Property[]){
        {"size", &CURVE, offsetof(OverLife, size), "1", "Times its size."},
        {"alpha", &CURVE, offsetof(OverLife, alpha), "1", "Times its alpha."},
        {"color", &COLOR_CURVE, offsetof(OverLife, color), "\"#ffffff\"", "Times its colour."},
        {"speed", &CURVE, offsetof(OverLife, speed), "1", "Times its velocity."},
        {"spin", &CURVE, offsetof(OverLife, spin), "1", "Times its spin."},
        {0}}};

const Schema FRAMES = {
    "hearth.Frames", "A flipbook: the image is a grid of frames, read like text.",
    (const Property[]){
        {"columns", &INTEGER, offsetof(Frames, columns), NULL,
         "Frames across. This number alone will do for the table.", BETWEEN(1, 1024),
         .flags = REQUIRED},
        {"rows", &INTEGER, offsetof(Frames, rows), "1", "Frames down.", BETWEEN(1, 1024)},
        {"count", &INTEGER, offsetof(Frames, count), NULL, "How many are used. By default, all.",
         BETWEEN(1, 1 << 20)},
        {"fps", &DRAWN, offsetof(Frames, fps), NULL,
         "Loops at this rate. By default it plays once over the particle's life."},
        {"random", &BOOLEAN, offsetof(Frames, random), "false",
         "Starts on a random frame, and stays there unless `fps` is given."},
        {0}}};

const Schema RIBBON = {
    "hearth.Ribbon", "A strip along each particle's recent path, which narrows and fades.",
    (const Property[]){
        {"seconds", &NUMBER, offsetof(Ribbon, seconds), NULL,
         "How far back it reaches. This number alone will do for the table.", BETWEEN(0.001, 60),
         .flags = REQUIRED},
        {"width", &NUMBER, offsetof(Ribbon, width), "1", "Times the particle's size.",
         NOT_NEGATIVE},
        {"points", &INTEGER, offsetof(Ribbon, points), "12", "How many segments it has.",
         BETWEEN(1, MAX_RIBBON_POINTS)},
        {"shape", &SHAPE, offsetof(Ribbon, shape), "\"glow\"",
         "\"glow\" is soft, other shapes are solid, and an image is stretched along it."},
        {0}}};

const Schema TURBULENCE = {
    "hearth.Turbulence", "A swirling force, from curl noise.",
    (const Property[]){{"strength", &LIVE, offsetof(Turbulence, strength), NULL,
                        "Pixels per second squared. This number alone will do for the table.",
                        .flags = REQUIRED},
                       {"size", &LIVE, offsetof(Turbulence, size), "64",
                        "The width of a swirl, in pixels.", POSITIVE},
                       {"speed", &LIVE, offsetof(Turbulence, speed), "0.5",
                        "How many swirls drift past in a second."},
                       {0}}};

const Schema CIRCLE = {"hearth.Circle", "A solid disc.",
                       (const Property[]){{"radius", &LIVE, 2 * sizeof(Live), NULL, "In pixels.",
                                           NOT_NEGATIVE, .flags = REQUIRED},
                                          {"x", &LIVE, 0, "0", "Of its centre."},
                                          {"y", &LIVE, sizeof(Live), "0", "Of its centre."},
                                          {0}}};

static void read_circles(Reader *reader, int index, const Property *property, void *field) {
    Circles *circles = field;
    size_t count = read_list_length(reader, index, "a list of { x = 0, y = 0, radius = 10 }");
    if (count > MAX_CIRCLES)
        reader_fail(reader, "can have at most %d; for more, use the host's terrain", MAX_CIRCLES);
    for (circles->count = 0; circles->count < (int)count; circles->count++) {
        lua_rawgeti(reader->L, index, circles->count + 1);
        read_table(reader, -1, &CIRCLE, circles->values[circles->count]);
    }
}

static const Type CIRCLES = {"hearth.Circle[]", read_circles, NULL};

#define WALL(wall) offsetof(Collide, walls[wall])

const Schema COLLIDE = {
    "hearth.Collide",
    "What a particle bounces off, as a point. Places are in the kind's space; `fx.owner.y + 80` is "
    "one that follows the effect.",
    (const Property[]){
        {"floor", &DRAWN, WALL(WALL_FLOOR), NULL, "It is solid below this y."},
        {"ceiling", &DRAWN, WALL(WALL_CEILING), NULL, "It is solid above this y."},
        {"left", &DRAWN, WALL(WALL_LEFT), NULL, "It is solid left of this x."},
        {"right", &DRAWN, WALL(WALL_RIGHT), NULL, "It is solid right of this x."},
        {"circles", &CIRCLES, offsetof(Collide, circles), NULL, "Up to 8 discs."},
        {"host", &BOOLEAN, offsetof(Collide, host), "false",
         "Also asks the game, through `config.terrain`."},
        {"bounce", &DRAWN, offsetof(Collide, bounce), "0.5",
         "The share of its speed into the surface that it keeps.", BETWEEN(0, 2)},
        {"friction", &DRAWN, offsetof(Collide, friction), "0",
         "The share of its speed along the surface that it loses in a bounce, or in 0.1 s of "
         "sliding.",
         BETWEEN(0, 1)},
        {"kill", &BOOLEAN, offsetof(Collide, kill), "false", "It dies at the first touch."},
        {0}}};

#define AT(field) offsetof(KindDef, field)

const Schema KIND_PROPERTIES = {
    "hearth.KindProperties", "The properties of `fx.particles`, beside the birth properties.",
    (const Property[]){
        {"shape", &SHAPE, AT(style.shape), "\"glow\"", "A built-in shape, or any image."},
        {"aspect", &DRAWN, AT(aspect), "1", "Width over height, on top of an image's own.",
         POSITIVE},
        {"blend", &CHOICE, AT(style.blend), "\"alpha\"", "How it is laid over what is behind.",
         .choices = &BLENDS},
        {"filter", &CHOICE, AT(style.filter), "\"linear\"", "\"nearest\" keeps pixel art sharp.",
         .choices = &FILTERS},
        {"layer", &INTEGER, AT(style.layer), "0", "Higher layers are drawn later."},
        {"stretch", &DRAWN, AT(stretch), NULL,
         "It faces its velocity, and is longer by this many seconds of travel. 0 only turns it.",
         NOT_NEGATIVE},
        {"frames", &TABLE, AT(frames), NULL, "A flipbook.", .schema = &FRAMES},
        {"ribbon", &TABLE, AT(ribbon), NULL, "A ribbon behind it.", .schema = &RIBBON},
        {"over_life", &TABLE, AT(over_life), NULL, "Curves from birth to death.",
         .schema = &OVER_LIFE},
        {"gravity", &VECTOR, AT(gravity), "{ x = 0, y = 0 }", "Pixels per second squared."},
        {"drag", &DRAWN, AT(drag), "0", "The k in dv/dt = -k v.", NOT_NEGATIVE},
        {"radial", &DRAWN, AT(radial), "0",
         "Acceleration away from `center`. A negative one attracts."},
        {"tangential", &DRAWN, AT(tangential), "0", "Acceleration clockwise about `center`."},
        {"center", &VECTOR, AT(center), NULL,
         "A place in the kind's space. By default, where the emitter stood at the particle's "
         "birth."},
        {"turbulence", &TABLE, AT(turbulence), NULL, "A swirling force.", .schema = &TURBULENCE},
        {"space", &CHOICE, AT(space), "\"world\"",
         "\"local\" particles move, turn and scale with their effect.",
         .choices = &SPACES_OF_PLACE},
        {"collide", &TABLE, AT(collide), NULL, "What it bounces off.", .schema = &COLLIDE},
        {"on_death", &DEATH_LINKS, 0, NULL,
         "Bursts as `{ kind, count, options }`, and names of signals, which are sent with x and "
         "y."},
        {"on_collide", &COLLISION_LINKS, 0, NULL, "The same, at each impact."},
        {"trail", &TRAIL_LINK, 0, NULL, "`{ kind, options }`: each particle is an emitter."},
        {"ignite", &TABLE, AT(ignite), NULL, "A fire that it heats, where that fire is shown.",
         .schema = &IGNITE_OPTIONS},
        {"birth", &BIRTH_SCRIPT, 0, NULL,
         "A program that runs once for each particle, after the birth properties."},
        {"update", &UPDATE_SCRIPT, 0, NULL,
         "A program that runs in each step, after the forces and before the move."},
        {0}},
    &BIRTH_PROPERTIES, AT(birth)};

static Declaration *find_declaration(const Version *version, const char *name) {
    for (size_t i = 0; version && i < version->kinds.count; i++)
        if (strcmp(version->kinds.items[i].pool->name, name) == 0)
            return &version->kinds.items[i];
    return NULL;
}

/* A name keeps its pool from one version of a file to the next, and so its particles. */
static Declaration *declaration_for(lua_State *L, const char *name) {
    World *world = world_of(L);
    Version *version = world->loader.running;
    Declaration *declared = find_declaration(version, name);
    if (declared)
        return declared;
    need(L, array_reserve(heap_of(L), &version->kinds, 1));
    const Declaration *older = find_declaration(version->script->current, name);
    Pool *pool =
        older ? retain(older->pool) : need_object(L, pool_new(&world->stage.particles, name));
    version->kinds.items[version->kinds.count] = (Declaration){pool, NULL, script_place(L).line};
    return &version->kinds.items[version->kinds.count++];
}

Pool *read_pool(Reader *reader, int index) {
    lua_State *L = reader->L;
    Pool *pool = test_object(L, index, &KIND_CLASS);
    if (!pool && lua_type(L, index) != LUA_TSTRING)
        reader_expected(reader, index, "a particle kind, or the name of one");
    return pool ? pool : declaration_for(L, lua_tostring(L, index))->pool;
}

Pool *check_pool(lua_State *L, int index, const Owner *owner) {
    Pool *pool = test_object(L, index, &KIND_CLASS);
    if (!pool)
        fail(L, "expected a particle kind from fx.particles, not %s", push_description(L, index));
    if (!pool->kind || pool->retired)
        fail(L, "particle kind '%s' has been deleted from its file", pool->name);
    Leaf missing = pool_missing_param(pool, owner);
    if (missing)
        fail(L, "particle kind '%s' %s", pool->name, push_missing_param(L, owner, missing));
    return pool;
}

static void check_combinations(Reader *reader, const Kind *kind) {
    const KindDef *def = &kind->def;
    const Image *image = def->style.shape.image;
    const Frames *frames = &def->frames;
    reader->depth = 1;
    reader->keys[0] = "frames";
    if (frames->columns * frames->rows > 1 && !image)
        reader_fail(reader, "needs an image as the shape");
    if (image && (image->texture.width % frames->columns || image->texture.height % frames->rows))
        reader_fail(reader, "must divide the image of %d by %d evenly", image->texture.width,
                    image->texture.height);
    reader->keys[0] = "collide";
    if (def->collide.host && def->space == SPACE_LOCAL)
        reader_fail(reader, "can only use the host's terrain in \"world\" space");
    reader->keys[0] = "on_collide";
    if (kind_has(kind, ON_COLLIDE) && !kind->collides)
        reader_fail(reader, "needs something in `collide` to collide with");
}

/* Kinds are drawn in the order of their declarations, though a link may have named one earlier. */
static void declare(lua_State *L, const char *name, Kind *kind) {
    Loader *loader = &world_of(L)->loader;
    Version *version = loader->running;
    Declaration *slot = declaration_for(L, name), declared = *slot;
    if (declared.kind)
        fail(L, "this file already declares a particle kind named '%s', at line %d", name,
             declared.line);
    Declaration *last = &version->kinds.items[version->kinds.count - 1];
    memmove(slot, slot + 1, (size_t)(last - slot) * sizeof *slot);
    *last = (Declaration){declared.pool, retain(kind), script_place(L).line};
    if (version->script->order == 0)
        version->script->order = ++loader->files_with_kinds;
    push_object(L, &KIND_CLASS, declared.pool);
}

int api_particles(lua_State *L) {
    World *world = world_of(L);
    if (lua_type(L, 1) != LUA_TSTRING)
        fail(L, "fx.particles takes a name first, as in fx.particles(\"sparks\", { ... })");
    if (!world->loader.running)
        fail(L, "fx.particles only works while a file loads: move it out of the effect");
    guard_charge(L, 20000);
    lua_settop(L, 2);
    Box *box = box_push(L, &DRAFT_CLASS, sizeof *box);
    Kind *kind = box_fill(L, box, kind_new(&world->engine));
    OwnAttributes own = {0};
    Reader reader = {.L = L, .kind = kind, .own_attributes = &own};
    read_table(&reader, 2, &KIND_PROPERTIES, &kind->def);
    check_own_attributes(L, &own);
    bool too_large = false, compiled = kind_compile(kind, &too_large);
    if (too_large)
        fail(L, "this kind's programs are too large: they keep too many values, attributes or "
                "params at once");
    need(L, compiled);
    check_combinations(&reader, kind);
    declare(L, lua_tostring(L, 1), kind);
    object_assign(&box->object, NULL); /* its memory is not the collector's to sit on */
    return 1;
}

const Class KIND_CLASS = {
    .name = "hearth.Kind", .noun = "particle kind", .help = "What `fx.particles` gives."};
