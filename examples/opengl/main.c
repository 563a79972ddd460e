/* Plays a scene through a renderer of its own.
 *
 *   opengl SCENE.lua                 in a window
 *   opengl SCENE.lua FRAMES > x.ppm  or writes the picture after that many frames of 1/60 s */
#include "renderer.h"

#include <hearth/hearth.h>

#include <SDL.h>
#include <stdio.h>

static Renderer renderer;

static void draw(hearth_world *world, const hearth_scene *scene) {
    hearth_view view = hearth_default_view(scene->width, scene->height);
    glClearColor(scene->background.r, scene->background.g, scene->background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    renderer_draw(&renderer, hearth_get_draw_list(world), &view);
}

static void play(hearth_world *world, const hearth_scene *scene, SDL_Window *window) {
    SDL_GL_SetSwapInterval(1);
    for (Uint64 then = SDL_GetPerformanceCounter();;) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT)
                return;
        Uint64 now = SDL_GetPerformanceCounter();
        hearth_update(world, (double)(now - then) / (double)SDL_GetPerformanceFrequency());
        then = now;
        draw(world, scene);
        SDL_GL_SwapWindow(window);
    }
}

static void write_picture(hearth_world *world, const hearth_scene *scene, int frames) {
    for (int frame = 1; frame <= frames; frame++) {
        hearth_update(world, 1.0 / 60);
        if (frame == 1 || frame == frames) /* twice, as textures change in between */
            draw(world, scene);
    }
    uint8_t *row = SDL_malloc((size_t)scene->width * 3);
    printf("P6 %d %d 255\n", scene->width, scene->height);
    for (int y = scene->height - 1; row && y >= 0; y--) {
        glReadPixels(0, y, scene->width, 1, GL_RGB, GL_UNSIGNED_BYTE, row);
        (void)fwrite(row, 3, (size_t)scene->width, stdout);
    }
    SDL_free(row);
}

static int fail(const char *why) {
    SDL_Log("%s", why);
    return 1;
}

int main(int argc, char **argv) {
    hearth_world *world = hearth_create(NULL);
    hearth_scene scene;
    if (argc < 2)
        return fail("usage: opengl SCENE.lua [FRAMES]");
    if (!hearth_load(world, argv[1]) || !hearth_spawn_scene(world).id ||
        !hearth_get_scene(world, &scene))
        return fail(hearth_last_error(world));

    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("OpenGL - Hearth", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         scene.width, scene.height, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window))
        return fail(SDL_GetError());
    if (!renderer_open(&renderer))
        return fail("the shaders did not compile");
    if (argc > 2)
        write_picture(world, &scene, SDL_atoi(argv[2]));
    else
        play(world, &scene, window);
    hearth_destroy(world);
    SDL_Quit();
    return 0;
}
