/* The birth program: from a recipe, a seed and a place to a particle of age 0. */
#include "core/scalar.h"
#include "particles/kind.h"

/* The random draws besides those of the ranges, which use their BirthRange. */
enum {
    DRAW_CONE = BIRTH_RANGE_COUNT,
    DRAW_COLOR,
    DRAW_RADIUS,
    DRAW_BEARING,
    DRAW_JITTER, /* and three more */
};

typedef struct Pair {
    Value x, y;
} Pair;

static Value channel(Graph *g, int index) {
    return graph_read(g, channel_leaf(index));
}

static Value recipe(Graph *g, int field) {
    return channel(g, CHANNEL_RECIPE + field);
}

static Value draw(Graph *g, int which, Value low, Value high) {
    return APPLY(g, OP_RANDOM, channel(g, CHANNEL_SEED), graph_constant(g, (float)which), low,
                 high);
}

static Value draw_between(Graph *g, int which, float low, float high) {
    return draw(g, which, graph_constant(g, low), graph_constant(g, high));
}

static Value draw_range(Graph *g, BirthRange range) {
    int low = RECIPE_RANGES + 2 * (int)range;
    return draw(g, range, recipe(g, low), recipe(g, low + 1));
}

static Value times_plus(Graph *g, Value a, Value b, Value c) {
    return graph_add(g, graph_multiply(g, a, b), c);
}

/* From the effect's own axes, onto `base`. */
static Pair place(Graph *g, Pair local, Pair base) {
    Value scale = recipe(g, RECIPE_SCALE), size = APPLY(g, OP_ABS, scale);
    Value cos = APPLY(g, OP_TURN, channel(g, CHANNEL_ANGLE)), sin = cos + 1;
    Pair x_axis = {graph_multiply(g, cos, scale), graph_multiply(g, sin, scale)};
    Pair y_axis = {graph_multiply(g, sin, APPLY(g, OP_NEGATE, size)), graph_multiply(g, cos, size)};
    return (Pair){times_plus(g, local.y, y_axis.x, times_plus(g, local.x, x_axis.x, base.x)),
                  times_plus(g, local.y, y_axis.y, times_plus(g, local.x, x_axis.y, base.y))};
}

static Pair area_offset(Graph *g) {
    Value inner = recipe(g, RECIPE_AREA + AREA_INNER), outer = recipe(g, RECIPE_AREA + AREA_OUTER);
    Value radius = APPLY(
        g, OP_SQRT,
        draw(g, DRAW_RADIUS, graph_multiply(g, inner, inner), graph_multiply(g, outer, outer)));
    Value cos = APPLY(g, OP_TURN, draw_between(g, DRAW_BEARING, 0, 360)), sin = cos + 1;
    Value u = channel(g, CHANNEL_AREA_U), v = channel(g, CHANNEL_AREA_V);
    Pair at = {times_plus(g, radius, cos, recipe(g, RECIPE_AREA + AREA_X)),
               times_plus(g, radius, sin, recipe(g, RECIPE_AREA + AREA_Y))};
    at.y = times_plus(g, v, recipe(g, RECIPE_AREA + AREA_HEIGHT), at.y);
    return (Pair){times_plus(g, u, recipe(g, RECIPE_AREA + AREA_ALONG_X), at.x),
                  times_plus(g, u, recipe(g, RECIPE_AREA + AREA_ALONG_Y), at.y)};
}

static Value jitter_axis(Graph *g, Value jitter, int first_draw) {
    Value zero = graph_constant(g, 0);
    return graph_subtract(g, draw(g, first_draw, zero, jitter),
                          draw(g, first_draw + 1, zero, jitter));
}

static Pair launch_velocity(Graph *g, Pair offset) {
    Value outward = graph_times(g, recipe(g, RECIPE_OUTWARD), (float)(1 / RADIANS_PER_DEGREE));
    Value heading =
        times_plus(g, draw_range(g, BIRTH_SPREAD), draw_between(g, DRAW_CONE, -0.5f, 0.5f),
                   draw_range(g, BIRTH_DIRECTION));
    heading = times_plus(g, APPLY(g, OP_ATAN, offset.y, offset.x), outward, heading);
    Value cos = APPLY(g, OP_TURN, heading), sin = cos + 1;
    Value speed = draw_range(g, BIRTH_SPEED), jitter = draw_range(g, BIRTH_JITTER);
    Pair own = {times_plus(g, speed, cos, jitter_axis(g, jitter, DRAW_JITTER)),
                times_plus(g, speed, sin, jitter_axis(g, jitter, DRAW_JITTER + 2))};
    Value inherit = draw_range(g, BIRTH_INHERIT);
    return place(g, own,
                 (Pair){graph_multiply(g, inherit, channel(g, CHANNEL_VX)),
                        graph_multiply(g, inherit, channel(g, CHANNEL_VY))});
}

static void set_motion(Graph *g) {
    Pair offset = area_offset(g);
    Pair origin = place(g, (Pair){draw_range(g, BIRTH_X), draw_range(g, BIRTH_Y)},
                        (Pair){channel(g, CHANNEL_X), channel(g, CHANNEL_Y)});
    Pair position = place(g, offset, origin), velocity = launch_velocity(g, offset);
    set_attribute(g, ATTRIBUTE_ORIGIN_X, origin.x);
    set_attribute(g, ATTRIBUTE_ORIGIN_Y, origin.y);
    set_attribute(g, ATTRIBUTE_X, position.x);
    set_attribute(g, ATTRIBUTE_Y, position.y);
    set_attribute(g, ATTRIBUTE_VX, velocity.x);
    set_attribute(g, ATTRIBUTE_VY, velocity.y);
}

static void set_look(Graph *g) {
    Value scale = recipe(g, RECIPE_SCALE);
    Value mirror = APPLY(g, OP_SELECT, APPLY(g, OP_LESS, scale, graph_constant(g, 0)),
                         graph_constant(g, -1), graph_constant(g, 1));
    set_attribute(g, ATTRIBUTE_SIZE,
                  graph_multiply(g, draw_range(g, BIRTH_SIZE), APPLY(g, OP_ABS, scale)));
    set_attribute(g, ATTRIBUTE_ROTATION, graph_multiply(g, draw_range(g, BIRTH_ROTATION), mirror));
    set_attribute(g, ATTRIBUTE_SPIN, graph_multiply(g, draw_range(g, BIRTH_SPIN), mirror));

    Value blend = draw_between(g, DRAW_COLOR, 0, 1);
    Value tint = APPLY(g, OP_UNPACK, channel(g, CHANNEL_TINT));
    for (int i = 0; i < 4; i++) {
        Value drawn =
            APPLY(g, OP_MIX, recipe(g, RECIPE_COLORS + i), recipe(g, RECIPE_COLORS + 4 + i), blend);
        drawn = graph_multiply(g, drawn, tint + i);
        set_attribute(g, ATTRIBUTE_R + i,
                      i < 3 ? drawn : graph_multiply(g, drawn, draw_range(g, BIRTH_ALPHA)));
    }
}

/* A script sees the effect where it was at the instant of birth. */
static void bind_effect_at_birth(Graph *g) {
    const Channel channels[] = {CHANNEL_X, CHANNEL_Y, CHANNEL_ANGLE};
    for (OwnerField field = OWNER_X; field <= OWNER_ANGLE; field++)
        graph_bind(g, leaf_of(LEAF_OWNER, field),
                   APPLY(g, OP_SELECT, recipe(g, RECIPE_CHAINED), read_owner(g, field),
                         channel(g, channels[field])));
}

void build_birth(Graph *g, const Kind *kind) {
    const Assignments *script = &kind->def.birth_script;
    Value zero = graph_constant(g, 0);
    for (int i = 0; i < kind->column_count; i++)
        graph_bind(g, kind->columns[i], zero);
    for (size_t i = 0; i < script->count; i++)
        graph_bind(g, script->items[i].leaf, zero);
    set_motion(g);
    set_look(g);
    set_attribute(g, ATTRIBUTE_LIFE, draw_range(g, BIRTH_LIFE));
    set_attribute(g, ATTRIBUTE_SEED, channel(g, CHANNEL_SEED));
    set_attribute(g, ATTRIBUTE_BORN, channel(g, CHANNEL_BORN));

    graph_bind(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_T), zero);
    graph_bind(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_DRAW), channel(g, CHANNEL_SEED));
    if (kind->def.space == SPACE_WORLD)
        bind_effect_at_birth(g);
    run_script(g, script);

    for (int i = 0; i < kind->column_count; i++)
        if (i != ATTRIBUTE_SOURCE)
            graph_output(g, kind->columns[i], graph_read(g, history_starts_from(kind->columns[i])));
}
