/* What particles set off: bursts and signals when they die or collide, trails as they fly, and
 * heat in a fire. */
#include "core/random.h"
#include "particles/pool.h"

enum { MAX_SIGNALS = 1 << 16 }; /* in one update */

/* Streams of a particle's seed, clear of those that its programs draw from. */
enum { STREAM_LINKS = 1000 };

static float lane_of(const Stepper *stepper, int column, int lane) {
    return block_column(stepper->block, column)[lane];
}

/* A link's formulas are evaluated once an update for each parent source. */
static Source *child_source(Source *parent, size_t index) {
    Particles *particles = parent->pool->particles;
    const Link *link = &parent->pool->kind->def.links.items[index];
    if (!parent->children)
        parent->children = object_new(object_heap(parent), MAX_LINKS * sizeof(Source *), NULL);
    if (!parent->children || !link->pool->kind)
        return NULL;
    if (!parent->children[index])
        parent->children[index] = source_open(link->pool, parent->owner);
    Source *child = parent->children[index];
    if (child && child->evaluated != particles->updates) {
        if (!source_prepare(child, &link->overrides, true))
            return NULL;
        child->evaluated = particles->updates;
        child->count[0] = live_value(link->count[0], child->owner);
        child->count[1] = live_value(link->count[1], child->owner);
        child->rate = live_value(link->rate, child->owner);
        child->per_pixel = live_value(link->per_pixel, child->owner);
    }
    return child;
}

/* Carries a moment from one space to the other. */
static Moment in_space(Moment moment, const Owner *owner, int from, int to) {
    if (from == to)
        return moment;
    Frame frame = frame_of(owner->pose, owner->scale), axes = frame;
    axes.x = axes.y = 0;
    bool outward = to == SPACE_WORLD;
    Pose at =
        outward ? frame_apply(&frame, moment.x, moment.y) : frame_undo(&frame, moment.x, moment.y);
    Pose v = outward ? frame_apply(&axes, moment.vx, moment.vy)
                     : frame_undo(&axes, moment.vx, moment.vy);
    return (Moment){(float)at.x, (float)at.y, (float)v.x, (float)v.y, moment.ago};
}

static uint32_t link_seed(const Stepper *stepper, int lane, size_t link) {
    int column = ATTRIBUTE_SOURCE + 1; /* a kind with links keeps its seed first of the optional */
    return random_at(bits_of_float(lane_of(stepper, column, lane)), STREAM_LINKS + (uint32_t)link);
}

/* A volley from one moment of a particle's flight to another. */
static Volley volley_between(const Stepper *stepper, int lane, const Source *child, Moment from,
                             Moment to) {
    const Owner *owner = child->owner;
    int space = child->pool->kind->def.space;
    from = in_space(from, owner, stepper->kind->def.space, space);
    to = in_space(to, owner, stepper->kind->def.space, space);
    double angle = space == SPACE_WORLD ? owner->pose.angle : 0;
    Volley volley = {.time = {owner->stepped_to - from.ago, owner->stepped_to - to.ago},
                     .from = {from.x, from.y, angle},
                     .to = {to.x, to.y, angle},
                     .vx = to.vx,
                     .vy = to.vy};
    if (child->recipes[0]->color_source == COLOR_PARENT)
        volley.tint = hearth_color_rgba32((hearth_color){lane_of(stepper, ATTRIBUTE_R, lane),
                                                         lane_of(stepper, ATTRIBUTE_G, lane),
                                                         lane_of(stepper, ATTRIBUTE_B, lane), 1});
    return volley;
}

static void send_signal(const Stepper *stepper, Owner *owner, Name name, Moment moment) {
    Particles *particles = stepper->pool->particles;
    moment = in_space(moment, owner, stepper->kind->def.space, SPACE_WORLD);
    Signal signal = {owner, name, moment.x, moment.y};
    if (particles->signals.count < MAX_SIGNALS)
        (void)array_push(&particles->engine->heap, &particles->signals, signal);
}

void links_trigger(Stepper *stepper, int lane, Trigger trigger, Moment moment) {
    Source *parent = pool_source(stepper->pool, stepper->block, lane);
    for (size_t i = 0; i < stepper->kind->def.links.count; i++) {
        const Link *link = &stepper->kind->def.links.items[i];
        if (link->trigger != trigger)
            continue;
        if (!link->pool) {
            send_signal(stepper, parent->owner, link->signal, moment);
            continue;
        }
        Source *child = child_source(parent, i);
        if (!child)
            continue;
        Volley volley = volley_between(stepper, lane, child, moment, moment);
        volley.seed = link_seed(stepper, lane, i);
        /* A particle can collide many times, and each must differ. Its age to the nearest
         * sixty-fourth of a second tells them apart at any frame rate. */
        if (trigger == ON_COLLIDE) {
            float age =
                stepper_array(stepper, BEFORE_AGE)[lane] + stepper_ago(stepper, lane) - moment.ago;
            volley.seed = random_at(volley.seed, (uint32_t)clamp_float(age * 64 + 0.37f, 0, 1e9f));
        }
        double choices = floor(child->count[1]) - floor(child->count[0]) + 1;
        volley.count =
            floor(child->count[0]) + floor(choices * random_unit(random_at(volley.seed, ~0u)));
        source_fire(child, &volley);
    }
}

/* Fires one birth for each whole number that `from` passes on its way to `to`. */
static void fire_crossings(const Stepper *stepper, int lane, Source *child, uint32_t seed,
                           Span counted, double tolerance) {
    double passed = counted.from > 0 ? (double)(int64_t)fmin(counted.from + tolerance, 0x1p62) : 0;
    if (counted.to + tolerance < passed + 1)
        return;
    float ago = stepper_ago(stepper, lane);
    Moment from = {stepper_array(stepper, ATTRIBUTE_X)[lane],
                   stepper_array(stepper, ATTRIBUTE_Y)[lane], 0, 0, ago};
    Moment to = {lane_of(stepper, ATTRIBUTE_X, lane), lane_of(stepper, ATTRIBUTE_Y, lane),
                 lane_of(stepper, ATTRIBUTE_VX, lane), lane_of(stepper, ATTRIBUTE_VY, lane),
                 ago - workspace_channel(&stepper->workspace, CHANNEL_MOVED)[lane]};
    Volley volley = volley_between(stepper, lane, child, from, to);
    volley.seed = seed;
    volley.number = passed;
    volley.count = floor(counted.to + tolerance) - passed;
    volley.spacing = 1 / (counted.to - counted.from);
    volley.first = (passed + 1 - counted.from) * volley.spacing;
    source_fire(child, &volley);
}

static void trail_lane(Stepper *stepper, int lane, size_t link, Source *child, float *travelled) {
    double age = stepper_array(stepper, BEFORE_AGE)[lane];
    double moved = workspace_channel(&stepper->workspace, CHANNEL_MOVED)[lane];
    uint32_t seed = link_seed(stepper, lane, link);
    if (child->rate > 0)
        fire_crossings(stepper, lane, child, seed,
                       (Span){age * child->rate, (age + moved) * child->rate},
                       DEATH_TOLERANCE * child->rate);
    if (child->per_pixel > 0) {
        float dx = lane_of(stepper, ATTRIBUTE_X, lane) - stepper_array(stepper, ATTRIBUTE_X)[lane];
        float dy = lane_of(stepper, ATTRIBUTE_Y, lane) - stepper_array(stepper, ATTRIBUTE_Y)[lane];
        double before = travelled[lane];
        travelled[lane] += clamp_float(sqrtf(dx * dx + dy * dy), 0, 1e9f);
        fire_crossings(stepper, lane, child, ~seed,
                       (Span){before * child->per_pixel, travelled[lane] * child->per_pixel}, 1e-4);
    }
}

void links_trail(Stepper *stepper) {
    const Kind *kind = stepper->kind;
    float *travelled =
        block_column(stepper->block, kind_column(kind, attribute_leaf(ATTRIBUTE_TRAVELLED)));
    size_t link = 0;
    while (kind->def.links.items[link].trigger != ON_TRAIL)
        link++;
    Source *parent = NULL, *child = NULL;
    for (int lane = 0; lane < stepper->block->count; lane++) {
        if (workspace_channel(&stepper->workspace, CHANNEL_MOVED)[lane] <= 0)
            continue;
        if (parent != pool_source(stepper->pool, stepper->block, lane)) {
            parent = pool_source(stepper->pool, stepper->block, lane);
            child = child_source(parent, link);
        }
        if (child)
            trail_lane(stepper, lane, link, child, travelled);
    }
}

/* The lanes from `first` on that moved in this sub-step and share a source end here. */
static int end_of_run(const Stepper *stepper, int first) {
    const float *moved = workspace_channel(&stepper->workspace, CHANNEL_MOVED);
    const Block *block = stepper->block;
    int end = first;
    while (end < block->count && moved[end] > 0 &&
           block_source(block, end) == block_source(block, first))
        end++;
    return end;
}

void links_ignite(Stepper *stepper) {
    const KindDef *def = &stepper->kind->def;
    const float *x = block_column(stepper->block, ATTRIBUTE_X),
                *y = block_column(stepper->block, ATTRIBUTE_Y);
    FireImage *fire = image_as_fire(def->ignite.fire);
    Frame axes = frame_of((Pose){0}, 1);
    FireMap map = fire_image_map(fire, &axes);
    for (int first = 0, end; first < stepper->block->count; first = max_int(end, first + 1)) {
        end = end_of_run(stepper, first);
        if (end == first)
            continue;
        const Owner *owner = pool_source(stepper->pool, stepper->block, first)->owner;
        if (def->space == SPACE_LOCAL) {
            axes = frame_of(owner->pose, owner->scale);
            map = fire_image_map(fire, &axes);
        }
        double heat = live_is_set(def->ignite.heat) ? live_value(def->ignite.heat, owner) : 255;
        fire_image_ignite(fire, &map, x + first, y + first, end - first, def->ignite.radius,
                          (int)clamp_double(heat, 0, 255));
    }
}
