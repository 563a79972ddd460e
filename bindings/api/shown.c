#include "api/shown.h"

#include "api/color.h"
#include "api/effect.h"
#include "api/image.h"
#include "effects/shown.h"

enum { MAX_POINTS = 65536 };

#define AT(field) offsetof(ShownDef, field)

const Schema LOOK_OPTIONS = {
    "hearth.LookOptions", "The options that sprites, lines and ribbons share.",
    (const Property[]){
        {"shape", &SHAPE, AT(style.shape), NULL,
         "What it shows. Along a line or a ribbon, \"glow\" is soft, other shapes are solid, and "
         "an image is stretched."},
        {"x", &LIVE, AT(x), "0", "An offset from the effect, along its angle."},
        {"y", &LIVE, AT(y), "0", "An offset from the effect, across its angle."},
        {"color", &COLOR, AT(color), "\"#ffffff\"", "Multiplies the shape or the image."},
        {"alpha", &LIVE, AT(alpha), "1", "Multiplies the colour's. Outside 0 to 1 it is clamped."},
        {"blend", &CHOICE, AT(style.blend), "\"alpha\"", "How it is laid over what is behind.",
         .choices = &BLENDS},
        {"layer", &INTEGER, AT(style.layer), "0",
         "Higher layers are drawn later. In one layer, shown things lie under particles."},
        {0}}};

static void read_side(Reader *reader, int index, const Property *property, void *field) {
    LIVE.read(reader, index, property, field);
}

/* A side that was left out reads as what it is drawn at, so that it can be tweened. */
static void push_side(lua_State *L, const Property *property, const void *field) {
    double size[2];
    shown_size((const Shown *)((const char *)field - property->offset), size);
    if (live_is_set(*(const Live *)field))
        push_live(L, *(const Live *)field);
    else
        lua_pushnumber(L, size[property->offset == AT(height)]);
}

static const Type SIDE = {"number", read_side, push_side};

const Schema SHOW_OPTIONS = {
    "hearth.ShowOptions", "The options of `self:show`, beside the shared ones.",
    (const Property[]){
        {"width", &SIDE, AT(width), NULL,
         "In pixels; a negative one mirrors. By default 32 for a shape, or an image's own."},
        {"height", &SIDE, AT(height), NULL, "Either side follows the other, if it is left out."},
        {"rotation", &LIVE, AT(rotation), "0", "Degrees from the effect's angle."},
        {"anchor", &VECTOR, AT(anchor), "{ x = 0.5, y = 0.5 }",
         "The point of it, from 0 to 1, that lies at (x, y) and that it turns about."},
        {"filter", &CHOICE, AT(style.filter), "\"linear\"", "\"nearest\" keeps pixel art sharp.",
         .choices = &FILTERS},
        {"columns", &INTEGER, AT(style.columns), "1", "Frames across the image.", BETWEEN(1, 1024)},
        {"rows", &INTEGER, AT(style.rows), "1", "Frames down the image.", BETWEEN(1, 1024)},
        {"frame", &LIVE, AT(frame), "1", "Which one it shows, from 1. It wraps round."},
        {0}},
    &LOOK_OPTIONS};

static PathPoint read_point(Reader *reader, int list, size_t number, bool flat) {
    lua_State *L = reader->L;
    Live at[2];
    if (flat) {
        for (int axis = 0; axis < 2; axis++) {
            lua_rawgeti(L, list, 2 * (lua_Integer)number + axis + 1);
            at[axis] = (Live){read_number(reader, -1, NULL), NULL};
        }
    } else {
        lua_rawgeti(L, list, (lua_Integer)number + 1);
        read_vector(reader, -1, at);
    }
    lua_pop(L, flat ? 2 : 1);
    if (at[0].formula || at[1].formula)
        reader_fail(reader, "takes plain numbers: assign it again to move the line");
    return (PathPoint){at[0].number, at[1].number, 0};
}

static void read_points(Reader *reader, int index, const Property *property, void *field) {
    Points *points = field;
    size_t count = read_list_length(reader, index, "a list of { x, y } points");
    bool flat = lua_rawgeti(reader->L, index, 1) == LUA_TNUMBER;
    if (flat && count % 2)
        reader_fail(reader, "has an x with no y");
    count /= flat ? 2 : 1;
    if (count > MAX_POINTS)
        reader_fail(reader, "can have at most %d points", MAX_POINTS);
    points->count = 0;
    need(reader->L, array_reserve(heap_of(reader->L), points, count));
    for (; points->count < count; points->count++)
        points->items[points->count] = read_point(reader, index, points->count, flat);
}

static const Type POINTS = {"hearth.Points", read_points, NULL};

#define STROKE_WIDTH                                                                               \
    { "width", &LIVE, AT(width), "4", "In pixels." }

const Schema LINE_OPTIONS = {
    "hearth.LineOptions",
    "The options of `self:line`, beside the shared ones. It is solid by default.",
    (const Property[]){STROKE_WIDTH,
                       {"taper", &LIVE, AT(taper), "0",
                        "The share of its width that is gone by the last point.", BETWEEN(0, 1)},
                       {"space", &CHOICE, AT(space), "\"local\"",
                        "Whether the points are in the effect's own axes, or the world's.",
                        .choices = &SPACES_OF_PLACE},
                       {"points", &POINTS, AT(points), NULL, "Assign this to redraw it."},
                       {0}},
    &LOOK_OPTIONS};

const Schema RIBBON_OPTIONS = {
    "hearth.RibbonOptions",
    "The options of `self:ribbon`, beside the shared ones. It is a glow by default.",
    (const Property[]){
        STROKE_WIDTH,
        {"seconds", &NUMBER, AT(seconds), "0.5", "How far back it reaches.", BETWEEN(0.001, 60)},
        {0}},
    &LOOK_OPTIONS};

/* `first` is the property that the call's first argument gives, if any. */
static int open_shown(lua_State *L, const Class *class, ShownType type, const char *first) {
    Effect *effect = check_playing(L);
    Reader reader = {.L = L, .owner = effect->owner};
    lua_settop(L, 3);
    Box *box = box_push(L, class, sizeof *box);
    Shown *shown = box_fill(L, box, shown_new(heap_of(L), type));
    size_t offset = 0;
    if (first)
        read_property(&reader, 2, schema_find(class->fields, first, &offset), &shown->def);
    read_table(&reader, first ? 3 : 2, class->fields, &shown->def);
    need(L, shown_open(shown, effect));
    return 1;
}

int api_show(lua_State *L) {
    return open_shown(L, &SPRITE_CLASS, SHOWN_SPRITE, "shape");
}

int api_line(lua_State *L) {
    return open_shown(L, &LINE_CLASS, SHOWN_LINE, "points");
}

int api_ribbon(lua_State *L) {
    return open_shown(L, &RIBBON_CLASS, SHOWN_RIBBON, NULL);
}

static int stop(lua_State *L) {
    const Box *box = test_box(L, 1);
    bool is_stroke = box && (box->class == &LINE_CLASS || box->class == &RIBBON_CLASS);
    shown_stop(check_self(L, is_stroke ? box->class : &SPRITE_CLASS), false);
    return 0;
}

static const Owner *owner_of(const void *object) {
    const Shown *shown = object;
    return shown->effect ? shown->effect->owner : NULL;
}

_Static_assert(offsetof(Shown, def) == 0, "a field's offset leads back to the Shown");

#define SHOWN_CLASS(name_, noun_, help_, schema, stop_help)                                        \
    {                                                                                              \
        .name = (name_), .noun = (noun_),                                                          \
        .help = help_ " Its options are also its fields, and can be assigned.",                    \
        .methods = (const Function[]){{"stop", stop, "", stop_help}, {0}}, .fields = &(schema),    \
        .owner = owner_of,                                                                         \
    }

const Class SPRITE_CLASS =
    SHOWN_CLASS("hearth.Sprite", "sprite", "What `show` gives.", SHOW_OPTIONS,
                "Removes it. The effect's own fire burns out first.");
const Class LINE_CLASS =
    SHOWN_CLASS("hearth.Line", "line", "What `line` gives.", LINE_OPTIONS, "Removes it.");
const Class RIBBON_CLASS = SHOWN_CLASS("hearth.EffectRibbon", "ribbon", "What `ribbon` gives.",
                                       RIBBON_OPTIONS, "Lets it run out.");
