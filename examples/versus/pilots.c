#include "pilots.h"

#include <math.h>

static const struct {
    SDL_Scancode left, right, thrust, gun, rocket;
} KEYS[PLAYERS] = {
    {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_SPACE, SDL_SCANCODE_S},
    {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
     SDL_SCANCODE_DOWN},
};

static float axis(SDL_GameController *pad, SDL_GameControllerAxis which) {
    const float dead_zone = 0.2f;
    float value = (float)SDL_GameControllerGetAxis(pad, which) / SDL_JOYSTICK_AXIS_MAX;
    return fabsf(value) > dead_zone ? value : 0;
}

Controls human_pilot(int player, SDL_GameController *pad) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    Controls controls = {(float)(down[KEYS[player].right] - down[KEYS[player].left]),
                         down[KEYS[player].thrust], down[KEYS[player].gun],
                         down[KEYS[player].rocket]};
    if (pad) {
        controls.turn = SDL_clamp(controls.turn + axis(pad, SDL_CONTROLLER_AXIS_LEFTX), -1, 1);
        controls.thrust = fmaxf(controls.thrust, axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
        controls.gun |= SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_A);
        controls.rocket |= SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_B);
    }
    return controls;
}

/* It aims ahead of the enemy, and veers off when close. The two differ, so that one wins. */
Controls automatic_pilot(const Game *game, int player) {
    const Body *self = &game->ships[player].body, *enemy = &game->ships[1 - player].body;
    float distance = distance_between(self, enemy),
          lead = distance / (player == 0 ? 800.f : 1300.f);
    float turn = turn_towards(self, enemy->x + enemy->vx * lead, enemy->y + enemy->vy * lead);
    bool aimed = game->ships[1 - player].hull > 0 && fabsf(turn) < 12;
    return (Controls){distance < 120 ? 1 : SDL_clamp(turn / 10, -1, 1), fabsf(turn) < 100 ? 1.f : 0,
                      aimed && distance < 420, aimed && distance < 800};
}
