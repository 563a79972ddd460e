/* Two ships, one world, two cameras.
 *
 *   versus [--auto] [SHIP_EFFECTS.lua]
 *
 *            turn         thrust         gun    rocket
 *   left     A, D         W              Space  S
 *   right    Left, Right  Up             Enter  Down
 *   a pad    left stick   right trigger  A      B
 *
 * With --auto it plays itself. Its scripts reload as they are saved. */
#include "pilots.h"

#include <hearth/sdl2.h>

#include <math.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, HALF = WIDTH / 2 };

/* The rules run in fixed ticks. The effects need none, and follow the frame. */
static const float TICK = 1.f / 240, LONGEST_FRAME = 0.1f;

typedef struct App {
    Game game;
    SDL_Renderer *renderer;
    hearth_sdl *sdl;
    SDL_GameController *pads[PLAYERS];
    SDL_FPoint cameras[PLAYERS];
    bool automatic;
    float unspent; /* seconds that are not yet a whole tick */
} App;

static void write_log(void *user, hearth_log_level level, const char *message) {
    SDL_Log("%s", message);
}

static void open_pads(App *app) {
    for (int player = 0; player < PLAYERS; player++) {
        SDL_GameControllerClose(app->pads[player]);
        app->pads[player] = NULL;
    }
    for (int device = 0, player = 0; device < SDL_NumJoysticks() && player < PLAYERS; device++)
        if (SDL_IsGameController(device))
            app->pads[player++] = SDL_GameControllerOpen(device);
}

/* False once the game should end. */
static bool handle_events(App *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return false;
        if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED)
            open_pads(app);
    }
    return true;
}

static void update(App *app, float dt) {
    int ticks = (int)((app->unspent + dt) / TICK);
    app->unspent += dt - (float)ticks * TICK;
    for (int tick = 0; tick < ticks; tick++) {
        Controls controls[PLAYERS];
        for (int player = 0; player < PLAYERS; player++)
            controls[player] = app->automatic ? automatic_pilot(&app->game, player)
                                              : human_pilot(player, app->pads[player]);
        game_step(&app->game, controls, TICK);
    }
    hearth_update(app->game.world, dt);
    for (int player = 0; player < PLAYERS; player++) {
        const Body *ship = &app->game.ships[player].body;
        SDL_FPoint *camera = &app->cameras[player];
        float share = 1 - expf(-6 * dt);
        *camera = (SDL_FPoint){camera->x + (ship->x - camera->x) * share,
                               camera->y + (ship->y - camera->y) * share};
    }
}

static void fill(const App *app, SDL_Rect rect, hearth_color color, float brightness) {
    float level = 255 * brightness;
    SDL_SetRenderDrawColor(app->renderer, (Uint8)(color.r * level), (Uint8)(color.g * level),
                           (Uint8)(color.b * level), 255);
    SDL_RenderFillRect(app->renderer, &rect);
}

/* A mark towards an enemy that is out of sight. */
static void draw_pointer(const App *app, int player) {
    const Ship *enemy = &app->game.ships[1 - player];
    float dx = enemy->body.x - app->cameras[player].x, dy = enemy->body.y - app->cameras[player].y;
    float beyond = fmaxf(fabsf(dx) / (HALF / 2.f - 14), fabsf(dy) / (HEIGHT / 2.f - 14));
    if (beyond > 1 && enemy->hull > 0)
        fill(app,
             (SDL_Rect){player * HALF + HALF / 2 + (int)(dx / beyond) - 4,
                        HEIGHT / 2 + (int)(dy / beyond) - 4, 8, 8},
             TEAM_COLORS[1 - player], 1);
}

static void draw_half(const App *app, int player) {
    const hearth_draw_list *list = hearth_get_draw_list(app->game.world);
    const Ship *ship = &app->game.ships[player];
    int left = player * HALF;
    hearth_view view = {app->cameras[player].x,
                        app->cameras[player].y,
                        .zoom = 1,
                        .viewport = {left, 0, HALF, HEIGHT},
                        .first_layer = -9,
                        .last_layer = -1};
    hearth_sdl_draw(app->sdl, list, &view);
    draw_pointer(app, player); /* the game's own drawing, between the sky and the battle */
    view.first_layer = 0;
    view.last_layer = 9;
    hearth_sdl_draw(app->sdl, list, &view);

    for (int i = 0; i < FULL_HULL; i++)
        fill(app, (SDL_Rect){left + 24 + 18 * i, 24, 15, 7}, TEAM_COLORS[player],
             i < ship->hull ? 1 : 0.2f);
    for (int i = 0; i < SDL_min(ship->score, 60); i++)
        fill(app, (SDL_Rect){left + 24 + 9 * i, 39, 6, 6}, (hearth_color){1, 0.8f, 0.3f, 1}, 1);
}

static void play(App *app) {
    for (Uint64 then = SDL_GetPerformanceCounter(); handle_events(app);) {
        Uint64 now = SDL_GetPerformanceCounter();
        update(app,
               fminf((float)(now - then) / (float)SDL_GetPerformanceFrequency(), LONGEST_FRAME));
        then = now;
        SDL_SetRenderDrawColor(app->renderer, 0, 0, 24, 255);
        SDL_RenderClear(app->renderer);
        for (int player = 0; player < PLAYERS; player++)
            draw_half(app, player);
        fill(app, (SDL_Rect){HALF - 2, 0, 4, HEIGHT}, (hearth_color){0.6f, 0.7f, 1, 1}, 0.3f);
        SDL_RenderPresent(app->renderer);
    }
}

int main(int argc, char **argv) {
    App app = {.automatic = argc > 1 && strcmp(argv[1], "--auto") == 0};
    const char *ship_effects =
        argc > 1 + app.automatic ? argv[argc - 1] : STOCK "/effects/ship.lua";
    SDL_Window *window;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &window, &app.renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Versus - Hearth");
    SDL_RenderSetLogicalSize(app.renderer, WIDTH, HEIGHT);
    app.sdl = hearth_sdl_create(app.renderer);

    hearth_config config = hearth_default_config();
    config.log.write = write_log;
    hearth_world *world = hearth_create(&config);
    bool loaded =
        hearth_load(world, ship_effects) && hearth_load(world, EXAMPLES "/versus/versus.lua");
    if (loaded) {
        game_start(&app.game, world);
        play(&app);
    }
    hearth_destroy(world);
    hearth_sdl_destroy(app.sdl);
    SDL_DestroyRenderer(app.renderer);
    SDL_Quit();
    return loaded ? 0 : 1;
}
