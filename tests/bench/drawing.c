/* Drawing at 1280x720, beside SDL_RenderGeometry on Mesa's llvmpipe. */
#include "bench.h"

#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, SPRITE_SIDE = 64 };

typedef struct Subject {
    const char *name, *shape, *size;
    bool textured, colored;
    double target;
} Subject;

static const Subject SUBJECTS[] = {
    {"Triangles of 4-8", "'triangle'", "{ 4, 8 }", false, false, 10},
    {"Triangles of 8-22", "'triangle'", "{ 8, 22 }", false, false, 7},
    {"Grey sprites of 16", "fx.image('sprite.png')", "16", true, false, 7},
    {"Colour sprites of 16", "fx.image('sprite.png')", "16", true, true, 4},
    {"Grey sprites of 64", "fx.image('sprite.png')", "64", true, false, 6},
    {"Colour sprites of 64", "fx.image('sprite.png')", "64", true, true, 3},
};

typedef struct Scene {
    Rig *rig;
    uint32_t *pixels;
    uint32_t sprite[SPRITE_SIDE * SPRITE_SIDE];
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Vertex *vertices;
    int vertex_count;
} Scene;

static void paint_sprite(Scene *scene, bool colored) {
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            double radius = hypot(x - 31.5, y - 31.5) / 32;
            uint32_t color = colored ? (uint32_t)(x * 4 | y * 4 << 8 | 0x800000) : 0xffffff;
            scene->sprite[y * SPRITE_SIDE + x] = color | (uint32_t)(fmax(1 - radius, 0) * 255)
                                                             << 24;
        }
    }
}

static void open_scene(Scene *scene, const Subject *subject, const char *blend, int count,
                       hearth_sdl_threads *threads) {
    scene->rig = open_with_threads(threads);
    paint_sprite(scene, subject->colored);
    rig_write_png(scene->rig, "sprite.png", scene->sprite, SPRITE_SIDE, SPRITE_SIDE);
    rig_script(scene->rig,
               "local kind = fx.particles('k', { shape = %s, size = %s, blend = '%s', rotation = { "
               "0, 360 }, "
               "color = { '#f00', '#ff0' }, alpha = 0.7, area = fx.area.box(1280, 720) }) "
               "fx.effect('e', function(self) self:burst(kind, %d) end)",
               subject->shape, subject->size, blend, count);
    load_or_quit(scene->rig);
    hearth_spawn(scene->rig->world, "e", WIDTH / 2.f, HEIGHT / 2.f);
    hearth_update(scene->rig->world, 0);
}

static void draw_with_hearth(void *context) {
    Scene *scene = context;
    hearth_draw(scene->rig->world, NULL,
                &(hearth_canvas){scene->pixels, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false,
                                 &(hearth_color){.a = 1}});
}

static void make_vertices(Scene *scene, bool textured) {
    static const float triangle[][2] = {{0, -1}, {-1, 1}, {1, 1}};
    static const float quad[][2] = {{-1, -1}, {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}};
    size_t count = rig_particles(scene->rig), corners = textured ? 6 : 3;
    SDL_Vertex *out = scene->vertices = malloc(count * corners * sizeof *out + 1);
    for (const hearth_particle *p = scene->rig->particles; p < scene->rig->particles + count; p++) {
        float c = cosf(p->rotation * 0.01745329f) * p->size / 2,
              s = sinf(p->rotation * 0.01745329f) * p->size / 2;
        SDL_Color color = {255, (Uint8)(p->color.g * 255), 0, (Uint8)(p->color.a * 255)};
        for (size_t i = 0; i < corners; i++) {
            const float *at = textured ? quad[i] : triangle[i];
            *out++ = (SDL_Vertex){{p->x + at[0] * c - at[1] * s, p->y + at[0] * s + at[1] * c},
                                  color,
                                  {(at[0] + 1) / 2, (at[1] + 1) / 2}};
        }
    }
    scene->vertex_count = (int)(count * corners);
}

/* Reading one pixel back waits for the drawing to finish. */
static void draw_with_sdl(void *context) {
    Scene *scene = context;
    SDL_SetRenderDrawColor(scene->renderer, 0, 0, 0, 255);
    SDL_RenderClear(scene->renderer);
    SDL_RenderGeometry(scene->renderer, scene->texture, scene->vertices, scene->vertex_count, NULL,
                       0);
    SDL_RenderReadPixels(scene->renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGBA32,
                         scene->pixels, 4);
}

static double total_red(const uint32_t *pixels) {
    double total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        total += pixels[i] & 255;
    return total;
}

static Timing time_llvmpipe(Scene *scene, const Subject *subject, bool additive) {
    if (!scene->renderer)
        return (Timing){0};
    double expected = total_red(scene->pixels);
    SDL_BlendMode mode = additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    SDL_Texture *texture = SDL_CreateTexture(scene->renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, SPRITE_SIDE, SPRITE_SIDE);
    SDL_UpdateTexture(texture, NULL, scene->sprite, SPRITE_SIDE * 4);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(texture, mode);
    SDL_SetRenderDrawBlendMode(scene->renderer, mode);
    scene->texture = subject->textured ? texture : NULL;
    make_vertices(scene, subject->textured);
    Timing timing = measure(draw_with_sdl, scene);
    SDL_RenderReadPixels(scene->renderer, NULL, SDL_PIXELFORMAT_RGBA32, scene->pixels, WIDTH * 4);
    require(fabs(total_red(scene->pixels) / expected - 1) < 0.15,
            "the two sides drew different pictures");
    free(scene->vertices);
    SDL_DestroyTexture(texture);
    return timing;
}

static void bench_subjects(Scene *scene, int count) {
    char title[64];
    (void)snprintf(title, sizeof title, "Drawing %d", count);
    print_heading(title, "ns each", "llvmpipe");
    for (size_t i = 0; i < 2 * COUNT_OF(SUBJECTS); i++) {
        const Subject *subject = &SUBJECTS[i / 2];
        const char *blend = i % 2 ? "alpha" : "add";
        open_scene(scene, subject, blend, count, NULL);
        Timing hearth = measure(draw_with_hearth, scene);
        print_row(hearth, time_llvmpipe(scene, subject, i % 2 == 0), 1e-9 * count, subject->target,
                  "%s, %s", subject->name, blend);
        rig_close(scene->rig);
    }
}

static void blend_frame(void *context) {
    Scene *scene = context;
    hearth_draw(scene->rig->world, NULL,
                &(hearth_canvas){scene->pixels, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false, NULL});
}

static void copy_frame(void *context) {
    Scene *scene = context;
    memcpy(scene->pixels, hearth_get_draw_list(scene->rig->world)->batches->texture->pixels,
           (size_t)WIDTH * HEIGHT * 4);
}

static void bench_full_frames(Scene *scene) {
    static const char *const modes[] = {"alpha",    "add",     "multiply", "screen",
                                        "subtract", "lighten", "darken",   "replace"};
    print_heading("A full-frame blend", "ms", "memcpy");
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        scene->rig = rig_open(NULL);
        rig_script(
            scene->rig,
            "fx.effect('e', function(self) self:show(fx.field({ width = 1280, height = 720 }, "
            "function(u, v) return u, v, 0.5, m.noise(u * 9, v * 9) end), { blend = '%s' }) end)",
            modes[i]);
        load_or_quit(scene->rig);
        hearth_spawn(scene->rig->world, "e", WIDTH / 2.f, HEIGHT / 2.f);
        hearth_update(scene->rig->world, 0);
        print_row(measure(blend_frame, scene), measure(copy_frame, scene), 1e-3, -2, "%s",
                  modes[i]);
        rig_close(scene->rig);
    }
}

static void tessellate_all(void *context) {
    static hearth_mesh mesh;
    Scene *scene = context;
    const hearth_draw_list *list = hearth_get_draw_list(scene->rig->world);
    hearth_view view = hearth_default_view(WIDTH, HEIGHT);
    scene->vertex_count = 0;
    for (size_t cursor = 0; hearth_tessellate(list, list->batches, &view, &cursor, &mesh);)
        scene->vertex_count += mesh.vertex_count;
}

static void bench_threads_and_vertices(Scene *scene) {
    enum { COUNT = 100000 };
    hearth_sdl_threads *threads = hearth_sdl_threads_create(2);
    print_heading("Drawing 100000", "ns each", "One thread");
    for (size_t i = 0; i < 3; i += 2) {
        open_scene(scene, &SUBJECTS[i], "add", COUNT, NULL);
        Timing one = measure(draw_with_hearth, scene), vertices = measure(tessellate_all, scene);
        require(scene->vertex_count == 4 * COUNT, "vertices are missing");
        rig_close(scene->rig);
        open_scene(scene, &SUBJECTS[i], "add", COUNT, threads);
        print_row(measure(draw_with_hearth, scene), one, 1e-9 * COUNT, 1.7, "%s, on two threads",
                  SUBJECTS[i].name);
        print_row(vertices, (Timing){0}, 1e-9 * COUNT, 0, "%s, as vertices for a GPU (target 5 ns)",
                  SUBJECTS[i].name);
        rig_close(scene->rig);
    }
    hearth_sdl_threads_destroy(threads);
}

void bench_drawing(void) {
    static Scene scene;
    scene.pixels = aligned_alloc(64, (size_t)WIDTH * HEIGHT * 4);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0
                             ? SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL)
                             : NULL;
    scene.renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    bench_subjects(&scene, 10000);
    if (!getenv("HEARTH_BENCH_QUICK"))
        bench_subjects(&scene, 100000);
    SDL_Quit();
    bench_full_frames(&scene);
    bench_threads_and_vertices(&scene);
    free(scene.pixels);
}
