/* The rules of versus. All that is seen is an effect: the game only spawns, moves and stops them.
 */
#pragma once

#include <hearth/hearth.h>

enum { PLAYERS = 2, MAX_SHOTS = 64, FULL_HULL = 10, ARENA_RADIUS = 800 };

#define DEGREE 0.017453292f /* in radians */

typedef struct Controls {
    float turn, thrust; /* -1..1 and 0..1 */
    bool gun, rocket;
} Controls;

typedef struct Body {
    float x, y, vx, vy, angle;
    hearth_effect look, trail;
} Body;

typedef struct Ship {
    Body body;
    int hull, score;                           /* with no hull it is waiting to respawn */
    float gun_wait, rocket_wait, respawn_wait; /* seconds */
} Ship;

typedef struct Shot {
    Body body;
    int target;
    bool is_rocket;
    float life; /* seconds left; none for a free slot */
} Shot;

typedef struct Game {
    hearth_world *world;
    Ship ships[PLAYERS];
    Shot shots[MAX_SHOTS];
    int deaths; /* each moves the places where ships come back */
} Game;

extern const hearth_color TEAM_COLORS[PLAYERS];

void game_start(Game *game, hearth_world *world);
void game_step(Game *game, const Controls controls[PLAYERS], float dt);

float distance_between(const Body *a, const Body *b);

/* The degrees that a body must turn to face a place, from -180 to 180. */
float turn_towards(const Body *body, float x, float y);
