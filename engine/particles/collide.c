/* Swept collisions, for the lanes that the step program found near a collider.
 *
 * Within one sub-step a path is the parabola through its ends, which is exact under gravity. The
 * particle follows it to the first surface, bounces at that instant, and goes on for the time left.
 */
#include "particles/pool.h"

enum { MAX_BOUNCES = 8 };

/* A hop shorter than this is no bounce: the particle comes to rest and slides. */
#define SHORTEST_HOP 0.025

typedef struct Vector {
    double x, y;
} Vector;

typedef struct Path {
    Vector at;
    Vector pace;     /* how fast it really moves, which curves and scripts can change */
    Vector velocity; /* its attribute */
    Vector acceleration;
    double elapsed, left; /* seconds */
    double slide;         /* the rate at which it is losing speed to a surface */
} Path;

typedef struct Hit {
    double time; /* from now */
    Vector at, normal;
} Hit;

static Vector plus(Vector a, Vector b, double times) {
    return (Vector){a.x + b.x * times, a.y + b.y * times};
}

static Vector scaled(Vector a, double times) {
    return (Vector){a.x * times, a.y * times};
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

static Vector position_after(const Path *path, double time) {
    return plus(plus(path->at, path->pace, time), path->acceleration, time * time / 2);
}

static double channel(const Stepper *stepper, int index, int lane) {
    return workspace_channel(&stepper->workspace, index)[lane];
}

/* A particle that starts inside a wall or a circle is put on its surface at once. */
static void try_wall(const Path *path, Wall wall, double place, Hit *hit) {
    static const Vector normals[WALL_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Vector normal = normals[wall];
    double gap = dot(path->at, normal) - place * (normal.x + normal.y);
    double speed = dot(path->pace, normal), pull = dot(path->acceleration, normal);
    double time = 0;
    if (gap > 0 || (gap == 0 && (speed > 0 || (speed == 0 && pull >= 0)))) {
        double discriminant = speed * speed - 2 * pull * gap;
        if (discriminant <= 0 || (speed >= 0 && pull >= 0))
            return;
        double root = sqrt(discriminant);
        time = speed > 0 ? (speed + root) / -pull : 2 * gap / (root - speed);
    }
    if (time > hit->time)
        return;
    *hit = (Hit){time, position_after(path, time), normal};
    *(wall >= WALL_CEILING ? &hit->at.y : &hit->at.x) = place;
}

static void try_circle(const Path *path, Vector centre, double radius, Hit *hit) {
    Vector from = plus(path->at, centre, -1),
           run = plus(position_after(path, path->left), path->at, -1);
    double outside = dot(from, from) - radius * radius, closing = dot(from, run), share = 0;
    if (outside > -1e-3 * radius) {
        double discriminant = closing * closing - dot(run, run) * outside;
        if (closing >= -1e-9 || discriminant <= 0)
            return;
        share = fmax(outside, 0) / (sqrt(discriminant) - closing);
    }
    if (share > 1 || share * path->left > hit->time || radius <= 0)
        return;
    Vector out = plus(from, run, share);
    double length = sqrt(dot(out, out));
    Vector normal = length > 0 ? scaled(out, 1 / length) : (Vector){0, -1};
    *hit = (Hit){share * path->left, plus(centre, normal, radius), normal};
}

static void try_terrain(const Path *path, hearth_terrain terrain, Hit *hit) {
    const double clearance = 0.01; /* so that the next path does not start inside */
    Vector to = position_after(path, path->left);
    hearth_hit found = {0};
    if (!terrain.trace || !terrain.trace(terrain.user, (float)path->at.x, (float)path->at.y,
                                         (float)to.x, (float)to.y, &found))
        return;
    Vector normal = {found.normal_x, found.normal_y};
    double share = clamp_double(found.fraction, 0, 1), length = sqrt(dot(normal, normal));
    if (share * path->left > hit->time || !(length > 0 && length < INFINITY))
        return;
    normal = scaled(normal, 1 / length);
    Vector at = plus(path->at, plus(to, path->at, -1), share);
    *hit = (Hit){share * path->left, plus(at, normal, clearance), normal};
}

static bool first_hit(const Stepper *stepper, int lane, const Path *path, Hit *hit) {
    const Collide *collide = &stepper->kind->def.collide;
    *hit = (Hit){.time = path->left};
    for (Wall wall = 0; wall < WALL_COUNT; wall++)
        if (live_is_set(collide->walls[wall]))
            try_wall(path, wall, channel(stepper, CHANNEL_WALLS + (int)wall, lane), hit);
    for (int i = 0; i < collide->circles.count; i++) {
        int first = CHANNEL_CIRCLES + 3 * i;
        try_circle(path, (Vector){channel(stepper, first, lane), channel(stepper, first + 1, lane)},
                   channel(stepper, first + 2, lane), hit);
    }
    if (collide->host)
        try_terrain(path, stepper->pool->particles->terrain, hit);
    return hit->normal.x != 0 || hit->normal.y != 0;
}

static void follow(Path *path, double time, Vector to) {
    path->at = to;
    path->pace = plus(path->pace, path->acceleration, time);
    path->velocity = plus(path->velocity, path->acceleration, time);
    path->elapsed += time;
    path->left -= time;
}

static Vector rebound(Vector v, Vector normal, double bounce, double friction) {
    double into = fmin(dot(v, normal), 0);
    Vector along = plus(v, normal, -dot(v, normal));
    return plus(scaled(along, 1 - friction), normal, dot(v, normal) - into - into * bounce);
}

/* Says whether it was a real impact, rather than resting contact. */
static bool respond(const Stepper *stepper, int lane, Path *path, Vector normal) {
    double speed = -dot(path->pace, normal), pull = fmax(-dot(path->acceleration, normal), 0);
    double bounce = channel(stepper, CHANNEL_BOUNCE, lane);
    bool impact = speed > pull * SHORTEST_HOP,
         rests = speed >= 0 && speed * bounce <= pull * SHORTEST_HOP / 2;
    double friction = impact ? channel(stepper, CHANNEL_FRICTION, lane) : 0;
    Vector before = path->velocity;
    path->pace = rebound(path->pace, normal, rests ? 0 : bounce, friction);
    path->velocity = rebound(path->velocity, normal, rests ? 0 : bounce, friction);
    /* Drag opposes the new velocity now. */
    path->acceleration = plus(path->acceleration, plus(before, path->velocity, -1),
                              channel(stepper, CHANNEL_DRAG, lane));
    if (rests) {
        path->acceleration =
            plus(path->acceleration, normal, -fmin(dot(path->acceleration, normal), 0));
        path->slide = pull > 0 ? channel(stepper, CHANNEL_SLIDE, lane) : 0;
    }
    return impact;
}

/* Friction is applied as an even slowing over the rest of the sub-step. */
static void slow_by_sliding(Path *path) {
    double z = path->slide * path->left, kept = 1 / (1 + z * (1 + z * (0.5 + z / 6)));
    if (z > 0)
        path->acceleration = plus(path->acceleration, path->velocity, (kept - 1) / path->left);
    path->slide = 0;
}

static Vector pair_of(const float *x, int lane) {
    return (Vector){x[lane], x[BLOCK_STRIDE + lane]};
}

static Path path_of(const Stepper *stepper, int lane, double time) {
    Vector from = pair_of(stepper_array(stepper, ATTRIBUTE_X), lane);
    Vector velocity = pair_of(stepper_array(stepper, ATTRIBUTE_VX), lane);
    Vector run = plus(pair_of(block_column(stepper->block, ATTRIBUTE_X), lane), from, -1);
    Vector change = plus(pair_of(block_column(stepper->block, ATTRIBUTE_VX), lane), velocity, -1);
    double per_second = 1 / time;
    Vector pace = plus(scaled(run, per_second), change, -0.5), error = plus(pace, velocity, -1);
    /* A difference within the rounding of the positions is no difference. */
    double noise = (fabs(from.x) + fabs(from.y) + 1) * 2e-7 * per_second;
    if (fabs(error.x) + fabs(error.y) < noise)
        pace = velocity;
    return (Path){from, pace, velocity, scaled(change, per_second), 0, time, 0};
}

static void store(const Stepper *stepper, int lane, const Path *path) {
    const double values[] = {path->at.x, path->at.y, path->velocity.x, path->velocity.y};
    for (int i = 0; i < 4; i++)
        block_column(stepper->block, ATTRIBUTE_X + i)[lane] = (float)values[i];
}

static void kill(const Stepper *stepper, int lane, const Path *path) {
    block_column(stepper->block, ATTRIBUTE_LIFE)[lane] =
        stepper_array(stepper, BEFORE_AGE)[lane] + (float)path->elapsed;
    workspace_channel(&stepper->workspace, CHANNEL_MOVED)[lane] = (float)path->elapsed;
}

static void collide_lane(Stepper *stepper, int lane, double time) {
    Path path = path_of(stepper, lane, time);
    bool kills = stepper->kind->def.collide.kill;
    Hit hit;
    if (!first_hit(stepper, lane, &path, &hit))
        return;
    for (int bounces = 1;; bounces++) {
        follow(&path, hit.time, hit.at);
        if ((respond(stepper, lane, &path, hit.normal) || kills) &&
            kind_has(stepper->kind, ON_COLLIDE))
            links_trigger(stepper, lane, ON_COLLIDE,
                          (Moment){(float)path.at.x, (float)path.at.y, (float)path.velocity.x,
                                   (float)path.velocity.y,
                                   stepper_ago(stepper, lane) - (float)path.elapsed});
        if (kills)
            kill(stepper, lane, &path);
        if (kills || bounces == MAX_BOUNCES)
            break;
        slow_by_sliding(&path);
        if (!first_hit(stepper, lane, &path, &hit)) {
            follow(&path, path.left, position_after(&path, path.left));
            break;
        }
    }
    store(stepper, lane, &path);
}

void collide_block(Stepper *stepper) {
    LaneList near;
    stepper->pool->particles->kernels->find(workspace_channel(&stepper->workspace, CHANNEL_DEPTH),
                                            0, NULL, stepper->block->count, &near);
    for (int i = 0; i < near.count; i++) {
        double moved = channel(stepper, CHANNEL_MOVED, near.lanes[i]);
        if (moved > 0)
            collide_lane(stepper, near.lanes[i], moved);
    }
}
