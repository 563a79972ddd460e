#include "game.h"

#include <math.h>

/* Pixels, seconds and degrees. */
static const float TURN_RATE = 220, ENGINE_PUSH = 460, DRAG = 1.1f, HIT_RADIUS = 20;
static const float BULLET_SPEED = 760, ROCKET_SPEED = 400, ROCKET_TURN_RATE = 90;

const hearth_color TEAM_COLORS[PLAYERS] = {{0.63f, 0.75f, 1, 1}, {0.38f, 1, 0.38f, 1}};

float distance_between(const Body *a, const Body *b) {
    return hypotf(a->x - b->x, a->y - b->y);
}

float turn_towards(const Body *body, float x, float y) {
    return remainderf(atan2f(y - body->y, x - body->x) / DEGREE - body->angle, 360);
}

static hearth_effect spawn_at(const Game *game, const char *name, const Body *body) {
    hearth_effect effect = hearth_spawn(game->world, name, body->x, body->y);
    hearth_teleport(game->world, effect, body->x, body->y, body->angle);
    return effect;
}

static void move(const Game *game, Body *body, float dt) {
    body->x += body->vx * dt;
    body->y += body->vy * dt;
    hearth_move(game->world, body->look, body->x, body->y, body->angle);
    hearth_move(game->world, body->trail, body->x, body->y, body->angle);
}

static void vanish(const Game *game, const Body *body) {
    hearth_stop(game->world, body->look);
    hearth_stop(game->world, body->trail);
}

static void respawn(Game *game, int player) {
    Ship *ship = &game->ships[player];
    float around = (float)(192 + 180 * player + (137 + 40 * player) * game->deaths);
    Body body = {
        .x = 430 * cosf(around * DEGREE), .y = 430 * sinf(around * DEGREE), .angle = around + 168};
    *ship = (Ship){body, FULL_HULL, ship->score};
    ship->body.look = spawn_at(game, "hull", &ship->body);
    ship->body.trail = spawn_at(game, "engine_trail", &ship->body);
    hearth_set_color(game->world, ship->body.look, "color", TEAM_COLORS[player]);
    spawn_at(game, "respawn", &ship->body);
}

void game_start(Game *game, hearth_world *world) {
    *game = (Game){.world = world};
    hearth_set_number(world, hearth_spawn(world, "arena", 0, 0), "radius", ARENA_RADIUS);
    for (int player = 0; player < PLAYERS; player++)
        respawn(game, player);
}

static void fire(Game *game, int player, bool is_rocket) {
    const Body *from = &game->ships[player].body;
    for (Shot *shot = game->shots; shot < game->shots + MAX_SHOTS; shot++) {
        if (shot->life > 0)
            continue;
        *shot = (Shot){{.x = from->x, .y = from->y, .angle = from->angle},
                       1 - player,
                       is_rocket,
                       is_rocket ? 3 : 0.9f};
        shot->body.look = spawn_at(game, is_rocket ? "rocket" : "bullet", from);
        if (is_rocket)
            shot->body.trail = spawn_at(game, "rocket_trail", from);
        return;
    }
}

static void bounce_off_wall(Body *body) {
    float distance = hypotf(body->x, body->y);
    if (distance < ARENA_RADIUS - HIT_RADIUS)
        return;
    float outward = fmaxf((body->vx * body->x + body->vy * body->y) / distance, 0);
    body->vx -= 2 * outward * body->x / distance;
    body->vy -= 2 * outward * body->y / distance;
}

static void fly(Game *game, int player, Controls controls, float dt) {
    Ship *ship = &game->ships[player];
    Body *body = &ship->body;
    float push = controls.thrust * ENGINE_PUSH;
    body->angle += controls.turn * TURN_RATE * dt;
    body->vx += (cosf(body->angle * DEGREE) * push - body->vx * DRAG) * dt;
    body->vy += (sinf(body->angle * DEGREE) * push - body->vy * DRAG) * dt;
    bounce_off_wall(body);
    move(game, body, dt);
    hearth_set_number(game->world, body->trail, "thrust", controls.thrust);

    ship->gun_wait -= dt;
    ship->rocket_wait -= dt;
    if (controls.gun && ship->gun_wait <= 0) {
        fire(game, player, false);
        ship->gun_wait = 0.14f;
    }
    if (controls.rocket && ship->rocket_wait <= 0) {
        fire(game, player, true);
        ship->rocket_wait = 2.5f;
    }
}

static void damage(Game *game, int player, int amount) {
    Ship *ship = &game->ships[player];
    ship->hull = amount < ship->hull ? ship->hull - amount : 0;
    if (ship->hull > 0)
        return;
    vanish(game, &ship->body);
    hearth_set_color(game->world, spawn_at(game, "death", &ship->body), "color",
                     TEAM_COLORS[player]);
    ship->respawn_wait = 2;
    game->ships[1 - player].score++;
    game->deaths++;
}

static void advance_shot(Game *game, Shot *shot, float dt) {
    const Ship *target = &game->ships[shot->target];
    Body *body = &shot->body;
    float speed = shot->is_rocket ? ROCKET_SPEED : BULLET_SPEED, most = ROCKET_TURN_RATE * dt;
    if (shot->is_rocket && target->hull > 0)
        body->angle +=
            fmaxf(-most, fminf(turn_towards(body, target->body.x, target->body.y), most));
    body->vx = cosf(body->angle * DEGREE) * speed;
    body->vy = sinf(body->angle * DEGREE) * speed;
    move(game, body, dt);

    bool hit = target->hull > 0 && distance_between(body, &target->body) < HIT_RADIUS;
    shot->life -= dt;
    if (hit || hypotf(body->x, body->y) > ARENA_RADIUS) {
        spawn_at(game, shot->is_rocket ? "rocket_hit" : "bullet_hit", body);
        shot->life = 0;
    }
    if (hit)
        damage(game, shot->target, shot->is_rocket ? 5 : 1);
    if (shot->life <= 0)
        vanish(game, body);
}

void game_step(Game *game, const Controls controls[PLAYERS], float dt) {
    for (int player = 0; player < PLAYERS; player++) {
        Ship *ship = &game->ships[player];
        ship->respawn_wait -= dt;
        if (ship->hull > 0)
            fly(game, player, controls[player], dt);
        else if (ship->respawn_wait <= 0)
            respawn(game, player);
    }
    for (Shot *shot = game->shots; shot < game->shots + MAX_SHOTS; shot++)
        if (shot->life > 0)
            advance_shot(game, shot, dt);
}
