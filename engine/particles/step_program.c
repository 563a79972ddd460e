/* The step program: forces, then the script's update, then the move.
 *
 * Gravity with drag has a closed form, exact for any dt. A force that depends on position is read
 * half-way along the step and held for all of it. That is the leapfrog method, under which orbits
 * neither gain nor lose energy. */
#include "particles/kind.h"

typedef struct Motion {
    Value position[2], velocity[2];
} Motion;

typedef struct Builder {
    Graph *g;
    const Kind *kind;
    const KindDef *def;
    Value step, dt; /* as given, and not below 0 */
    Value moved;    /* dt, cut short by death where the place of death matters */
    Value age;      /* before the step */
    Value scale[2]; /* the effect's, along each axis */
    Value drag;
    Motion before;
} Builder;

static Value scaled(const Builder *b, Live live, int axis) {
    return live_is(live, 0) ? 0 : graph_multiply(b->g, graph_live(b->g, live), b->scale[axis]);
}

static Value half_way(const Builder *b, Value start, Value rate) {
    return graph_add(b->g, graph_multiply(b->g, rate, graph_times(b->g, b->moved, 0.5f)), start);
}

static void add_orbit(const Builder *b, Value acceleration[2]) {
    Graph *g = b->g;
    Value away[2];
    for (int axis = 0; axis < 2; axis++) {
        Value centre = live_is_set(b->def->center[axis])
                           ? graph_live(g, b->def->center[axis])
                           : read_attribute(g, ATTRIBUTE_ORIGIN_X + axis);
        away[axis] = APPLY(g, OP_AHEAD, b->before.position[axis], b->before.velocity[axis], centre,
                           graph_times(g, b->moved, 0.5f));
    }
    acceleration[0] = APPLY(g, OP_ORBIT, away[0], away[1], scaled(b, b->def->radial, 1),
                            scaled(b, b->def->tangential, 0), acceleration[0], acceleration[1]);
    acceleration[1] = acceleration[0] + 1;
}

static void add_turbulence(const Builder *b, Value acceleration[2]) {
    Graph *g = b->g;
    const Turbulence *turbulence = &b->def->turbulence;
    Value size = APPLY(g, OP_MAX, scaled(b, turbulence->size, 1), graph_constant(g, 1e-3f));
    Value per_pixel = APPLY(g, OP_DIVIDE, graph_constant(g, 1), size);
    Value time =
        half_way(b, graph_add(g, read_attribute(g, ATTRIBUTE_BORN), b->age), graph_constant(g, 1));
    Value at[2];
    for (int axis = 0; axis < 2; axis++) {
        Value drift = graph_times(g, graph_live(g, turbulence->speed), axis == 0 ? 0.6f : 0.8f);
        Value position = half_way(b, b->before.position[axis], b->before.velocity[axis]);
        at[axis] =
            graph_add(g, graph_multiply(g, position, per_pixel), graph_multiply(g, time, drift));
    }
    Value flow = APPLY(g, OP_CURL, at[0], at[1], 0, 0),
          strength = scaled(b, turbulence->strength, 1);
    for (int axis = 0; axis < 2; axis++)
        acceleration[axis] =
            graph_add(g, graph_multiply(g, flow + axis, strength), acceleration[axis]);
}

static Motion apply_forces(const Builder *b) {
    Graph *g = b->g;
    const KindDef *def = b->def;
    Value acceleration[2] = {scaled(b, def->gravity[0], 0), scaled(b, def->gravity[1], 1)};
    if (!live_is(def->radial, 0) || !live_is(def->tangential, 0))
        add_orbit(b, acceleration);
    if (!live_is(def->turbulence.strength, 0))
        add_turbulence(b, acceleration);

    Motion after = b->before;
    Value factors = APPLY(g, OP_DRAG, b->drag, b->moved);
    for (int axis = 0; axis < 2; axis++) {
        Value x = b->before.position[axis], v = b->before.velocity[axis];
        if (live_is(def->drag, 0) && graph_is_constant(g, acceleration[axis], 0)) {
            after.position[axis] = graph_add(g, graph_multiply(g, v, b->moved), x);
            continue;
        }
        after.position[axis] =
            APPLY(g, OP_MOVE, x, v, acceleration[axis], factors, factors + 1, factors + 2);
        after.velocity[axis] = after.position[axis] + 1;
    }
    return after;
}

/* The script sees the end of the step, before the move. Its writes count only in lanes that take
 * part in this step and are still alive. */
static void run_update(const Builder *b, Value age_after) {
    Graph *g = b->g;
    const Assignments *script = &b->def->update_script;
    Value life = read_attribute(g, ATTRIBUTE_LIFE), old[MAX_COLUMNS] = {0};
    set_attribute(g, ATTRIBUTE_AGE, age_after);
    bind_life_share(g, APPLY(g, OP_MIN, age_after, life));
    graph_bind(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_DT), b->moved);
    graph_bind(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_DRAW),
               APPLY(g, OP_HASH, read_attribute(g, ATTRIBUTE_SEED), age_after));
    for (size_t i = 0; i < script->count && i < MAX_COLUMNS; i++)
        old[i] = graph_read(g, script->items[i].leaf);
    run_script(g, script);
    for (size_t i = 0; i < script->count && i < MAX_COLUMNS; i++) {
        Leaf leaf = script->items[i].leaf;
        Value written = graph_read(g, leaf);
        /* A life cut short ends now, never in the past. */
        if (leaf == attribute_leaf(ATTRIBUTE_LIFE))
            written = APPLY(g, OP_MAX, written, b->age);
        graph_bind(g, leaf, APPLY(g, OP_COMMIT, written, old[i], b->age, life, b->step));
    }
}

/* The closed form no longer holds along an axis whose velocity the script changed, so there the
 * particle moves at its new velocity: one that the script stops stays put. */
static Value move_axis(const Builder *b, const Motion *forced, int axis, Value share) {
    Graph *g = b->g;
    Value x = read_attribute(g, ATTRIBUTE_X + axis), v = read_attribute(g, ATTRIBUTE_VX + axis);
    bool steered = v != forced->velocity[axis];
    if (x == b->before.position[axis] && graph_is_constant(g, share, 1))
        return steered ? APPLY(g, OP_STEER, x, v, forced->position[axis], forced->velocity[axis],
                               b->moved)
                       : forced->position[axis];
    Value distance = graph_subtract(g, forced->position[axis], b->before.position[axis]);
    if (steered && forced->velocity[axis] == b->before.velocity[axis])
        distance = graph_multiply(g, v, b->moved);
    else if (steered)
        distance = APPLY(g, OP_SELECT, graph_subtract(g, v, forced->velocity[axis]),
                         graph_multiply(g, v, b->moved), distance);
    return graph_add(g, graph_multiply(g, distance, share), x);
}

static void move(const Builder *b, const Motion *forced) {
    Graph *g = b->g;
    const OverLife *curves = &b->def->over_life;
    bind_life_share(g, half_way(b, b->age, graph_constant(g, 1)));
    Value share = times_curve(g, graph_constant(g, 1), curves->speed);
    if (!kind_life_is_fixed(b->kind))
        share =
            graph_multiply(g, share, APPLY(g, OP_LESS, b->age, read_attribute(g, ATTRIBUTE_LIFE)));
    for (int axis = 0; axis < 2; axis++)
        set_attribute(g, ATTRIBUTE_X + axis, move_axis(b, forced, axis, share));
    Value spin = times_curve(g, read_attribute(g, ATTRIBUTE_SPIN), curves->spin);
    set_attribute(
        g, ATTRIBUTE_ROTATION,
        graph_add(g, graph_multiply(g, spin, b->moved), read_attribute(g, ATTRIBUTE_ROTATION)));
}

/* How far past a wall the path can have reached: its ends, and the bulge of a parabola. */
static Value wall_depth(const Builder *b, Wall wall, Value place) {
    Graph *g = b->g;
    int axis = wall >= WALL_CEILING;
    Value from = b->before.position[axis], to = read_attribute(g, ATTRIBUTE_X + axis);
    Value change =
        graph_subtract(g, read_attribute(g, ATTRIBUTE_VX + axis), b->before.velocity[axis]);
    Value bulge = graph_multiply(g, APPLY(g, OP_ABS, change), graph_times(g, b->moved, 0.125f));
    Value past = wall == WALL_RIGHT || wall == WALL_FLOOR
                     ? graph_subtract(g, APPLY(g, OP_MAX, from, to), place)
                     : graph_subtract(g, place, APPLY(g, OP_MIN, from, to));
    return graph_add(g, past, bulge);
}

static Value circle_depth(const Builder *b, const Value circle[3]) {
    Graph *g = b->g;
    Value reach = circle[2], distance = 0;
    for (int axis = 0; axis < 2; axis++) {
        Value to = read_attribute(g, ATTRIBUTE_X + axis),
              away = graph_subtract(g, to, circle[axis]);
        reach =
            graph_add(g, reach, APPLY(g, OP_ABS, graph_subtract(g, to, b->before.position[axis])));
        distance = graph_add(g, graph_multiply(g, away, away), distance);
    }
    return graph_subtract(g, graph_multiply(g, reach, reach), distance);
}

/* Lying on the floor is the one contact that is not rare, so it is settled here: the particle stays
 * on it, and slides as in collide.c. Gives 1 for those lanes. */
static Value rest_on_floor(const Builder *b, Value floor, Value slide) {
    Graph *g = b->g;
    const Assignments *script = &b->def->update_script;
    if (b->def->collide.kill || assignments_find(script, attribute_leaf(ATTRIBUTE_Y)) ||
        assignments_find(script, attribute_leaf(ATTRIBUTE_VY)))
        return 0;
    Value one = graph_constant(g, 1), vy = read_attribute(g, ATTRIBUTE_VY);
    Value rests = APPLY(g, OP_RESTS, b->before.position[1], b->before.velocity[1], vy, floor);
    Value z = graph_multiply(g, graph_multiply(g, slide, b->moved), rests);
    Value series = graph_add(g, graph_times(g, z, 1.f / 6), graph_constant(g, 0.5f));
    for (int term = 0; term < 2; term++)
        series = graph_add(g, graph_multiply(g, z, series), one);
    Value vx = b->before.velocity[0],
          change = graph_subtract(g, APPLY(g, OP_DIVIDE, vx, series), vx);
    set_attribute(g, ATTRIBUTE_X, half_way(b, read_attribute(g, ATTRIBUTE_X), change));
    set_attribute(g, ATTRIBUTE_VX, graph_add(g, read_attribute(g, ATTRIBUTE_VX), change));
    set_attribute(g, ATTRIBUTE_Y,
                  APPLY(g, OP_SELECT, rests, floor, read_attribute(g, ATTRIBUTE_Y)));
    set_attribute(g, ATTRIBUTE_VY, APPLY(g, OP_SELECT, rests, 0, vy));
    return rests;
}

/* Gives the rate at which sliding slows: as much in a tenth of a second as one bounce does. */
static Value give_surface(const Builder *b) {
    Graph *g = b->g;
    const Collide *collide = &b->def->collide;
    Value one = graph_constant(g, 1);
    give_channel(g, CHANNEL_DRAG, b->drag);
    give_channel(g, CHANNEL_BOUNCE, APPLY(g, OP_MAX, graph_live(g, collide->bounce), 0));
    Value friction = give_channel(g, CHANNEL_FRICTION,
                                  APPLY(g, OP_CLAMP, graph_live(g, collide->friction), 0, one));
    Value kept = APPLY(g, OP_MAX, graph_subtract(g, one, friction), graph_constant(g, 1e-30f));
    return give_channel(g, CHANNEL_SLIDE, graph_times(g, APPLY(g, OP_LOG, kept), -10));
}

/* Collisions are rare per particle and step, so the program only finds the lanes that may have
 * one, and collide.c works those out. */
static void give_colliders(const Builder *b) {
    Graph *g = b->g;
    const Collide *collide = &b->def->collide;
    Value slide = give_surface(b), clear = graph_constant(g, -1), depth = collide->host ? 0 : clear;
    Live floor = collide->walls[WALL_FLOOR];
    Value rests = live_is_set(floor) ? rest_on_floor(b, graph_live(g, floor), slide) : 0;
    for (Wall wall = 0; wall < WALL_COUNT; wall++) {
        if (!live_is_set(collide->walls[wall]))
            continue;
        Value place =
            give_channel(g, CHANNEL_WALLS + (int)wall, graph_live(g, collide->walls[wall]));
        Value past =
            APPLY(g, OP_SELECT, wall == WALL_FLOOR ? rests : 0, clear, wall_depth(b, wall, place));
        depth = APPLY(g, OP_MAX, past, depth);
    }
    for (int i = 0; i < collide->circles.count; i++) {
        Value circle[3];
        for (int k = 0; k < 3; k++)
            circle[k] = give_channel(g, CHANNEL_CIRCLES + 3 * i + k,
                                     graph_live(g, collide->circles.values[i][k]));
        depth = APPLY(g, OP_MAX, circle_depth(b, circle), depth);
    }
    give_channel(g, CHANNEL_DEPTH, depth);
}

static Builder begin(Graph *g, const Kind *kind) {
    Builder b = {.g = g, .kind = kind, .def = &kind->def};
    b.step = graph_read(g, channel_leaf(CHANNEL_STEP));
    b.dt = b.moved = APPLY(g, OP_MAX, b.step, 0);
    b.age = read_attribute(g, ATTRIBUTE_AGE);
    if (kind->triggers || kind->watches_paths)
        b.moved = APPLY(g, OP_CLAMP, graph_subtract(g, read_attribute(g, ATTRIBUTE_LIFE), b.age), 0,
                        b.dt);
    /* A local particle lives in its effect's axes, which are scaled when it is drawn. */
    b.scale[0] = b.def->space == SPACE_LOCAL ? graph_constant(g, 1) : read_owner(g, OWNER_SCALE);
    b.scale[1] = APPLY(g, OP_ABS, b.scale[0]);
    b.drag = APPLY(g, OP_MAX, graph_live(g, b.def->drag), 0);
    for (int axis = 0; axis < 2; axis++) {
        b.before.position[axis] = read_attribute(g, ATTRIBUTE_X + axis);
        b.before.velocity[axis] = read_attribute(g, ATTRIBUTE_VX + axis);
    }
    return b;
}

void build_step(Graph *g, const Kind *kind) {
    Builder b = begin(g, kind);
    const Assignments *script = &kind->def.update_script;
    Motion forced = apply_forces(&b);
    set_attribute(g, ATTRIBUTE_VX, forced.velocity[0]);
    set_attribute(g, ATTRIBUTE_VY, forced.velocity[1]);
    if (script->count > 0)
        run_update(&b, graph_add(g, b.age, b.dt));
    move(&b, &forced);
    if (kind->collides)
        give_colliders(&b);
    if (kind->watches_paths)
        give_channel(g, CHANNEL_MOVED, b.moved);
    set_attribute(g, ATTRIBUTE_AGE, graph_add(g, b.age, b.dt));

    for (int i = 0; i < ATTRIBUTE_SOURCE; i++)
        graph_output(g, attribute_leaf(i), read_attribute(g, i));
    for (size_t i = 0; i < script->count; i++)
        graph_output(g, script->items[i].leaf, graph_read(g, script->items[i].leaf));
}
