/* A torch follows the mouse, and a click explodes. Edit the scripts while it runs. */
#include <hearth/hearth.h>
#include <hearth/sdl2.h>

#include <SDL.h>

int main(int argc, char **argv) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(800, 450, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Minimal - Hearth");

    hearth_world *world = hearth_create(NULL);
    hearth_sdl *sdl = hearth_sdl_create(renderer);
    if (!hearth_load(world, STOCK "/effects/torch.lua") ||
        !hearth_load(world, STOCK "/effects/explosion.lua"))
        SDL_Log("%s", hearth_last_error(world));
    hearth_effect torch = hearth_spawn(world, "torch", 400, 225);

    Uint64 then = SDL_GetPerformanceCounter();
    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_MOUSEMOTION)
                hearth_move(world, torch, (float)event.motion.x, (float)event.motion.y, 0);
            else if (event.type == SDL_MOUSEBUTTONDOWN)
                hearth_spawn(world, "explosion", (float)event.button.x, (float)event.button.y);
            else if (event.type == SDL_QUIT)
                running = false;
        }
        Uint64 now = SDL_GetPerformanceCounter();
        hearth_update(world, (double)(now - then) / (double)SDL_GetPerformanceFrequency());
        then = now;

        SDL_SetRenderDrawColor(renderer, 12, 12, 20, 255);
        SDL_RenderClear(renderer);
        hearth_sdl_draw(sdl, hearth_get_draw_list(world), NULL);
        SDL_RenderPresent(renderer);
    }
    hearth_sdl_destroy(sdl);
    hearth_destroy(world);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}
