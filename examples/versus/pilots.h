/* Who flies a ship: a person with keys or a game controller, or the game itself. */
#pragma once

#include "game.h"

#include <SDL.h>

/* `pad` may be null. */
Controls human_pilot(int player, SDL_GameController *pad);
Controls automatic_pilot(const Game *game, int player);
