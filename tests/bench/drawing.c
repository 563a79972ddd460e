/* Drawing at 1280x720, beside SDL_RenderGeometry on Mesa's llvmpipe. */
#include "bench.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

typedef struct Subject {
    const char *name, *shape, *size;
    bool textured, colored;
    double target;
} Subject;

static const Subject SUBJECTS[] = {
    {"Triangles of 4-8", "'triangle'", "{ 4, 8 }", false, false, 10},
    {"Triangles of 8-22", "'triangle'", "{ 8, 22 }", false, false, 7},
    {"Grey sprites of 16", "fx.image('grey.png')", "16", true, false, 7},
    {"Colour sprites of 16", "fx.image('colour.png')", "16", true, true, 4},
    {"Grey sprites of 64", "fx.image('grey.png')", "64", true, false, 6},
    {"Colour sprites of 64", "fx.image('colour.png')", "64", true, true, 3},
};

static Play scattering(const Subject *subject, const char *blend, int count) {
    return (Play){text("local kind = fx.particles('k', { shape = %s, size = %s, blend = '%s', "
                       "rotation = { 0, 360 }, "
                       "color = { '#f00', '#ff0' }, alpha = 0.7, area = fx.area.box(1280, 720) }) "
                       "fx.effect('e', function(self) self:burst(kind, %d) end)",
                       subject->shape, subject->size, blend, count),
                  .frame = CLEAR | DRAW, .particles = count};
}

/* The same particles as a Play's, for SDL to draw. */
typedef struct Geometry {
    SDL_Renderer *renderer;
    const Subject *subject;
    SDL_BlendMode mode;
    const Play *play;
} Geometry;

typedef struct Uploaded {
    Job hearth;
    SDL_Texture *texture;
    SDL_Vertex *vertices;
    int vertex_count;
} Uploaded;

static void make_vertices(Uploaded *uploaded, Rig *rig, bool textured) {
    static const float triangle[][2] = {{0, -1}, {-1, 1}, {1, 1}};
    static const float quad[][2] = {{-1, -1}, {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}};
    size_t count = rig_particles(rig), corners = textured ? 6 : 3;
    SDL_Vertex *out = uploaded->vertices = malloc(count * corners * sizeof *out + 1);
    for (const hearth_particle *p = rig->particles; p < rig->particles + count; p++) {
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
    uploaded->vertex_count = (int)(count * corners);
}

static void open_geometry(Job *job) {
    const Geometry *g = job->spec;
    Uploaded *uploaded = job->state = malloc(sizeof *uploaded);
    uint32_t sprite[SPRITE_SIDE * SPRITE_SIDE];
    paint_sprite(sprite, g->subject->colored);
    *uploaded = (Uploaded){playing(g->play),
                           SDL_CreateTexture(g->renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, SPRITE_SIDE, SPRITE_SIDE)};
    SDL_UpdateTexture(uploaded->texture, NULL, sprite, SPRITE_SIDE * 4);
    SDL_SetTextureScaleMode(uploaded->texture, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(uploaded->texture, g->mode);
    SDL_SetRenderDrawBlendMode(g->renderer, g->mode);
    uploaded->hearth.open(&uploaded->hearth);
    uploaded->hearth.run(&uploaded->hearth);
    make_vertices(uploaded, ((Playing *)uploaded->hearth.state)->rig, g->subject->textured);
    job->items = g->play->particles;
}

/* Reading one pixel back waits for the drawing to finish. */
static void draw_geometry(Job *job) {
    const Geometry *g = job->spec;
    const Uploaded *uploaded = job->state;
    uint32_t pixel;
    SDL_SetRenderDrawColor(g->renderer, 0, 0, 0, 255);
    SDL_RenderClear(g->renderer);
    SDL_RenderGeometry(g->renderer, g->subject->textured ? uploaded->texture : NULL,
                       uploaded->vertices, uploaded->vertex_count, NULL, 0);
    SDL_RenderReadPixels(g->renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGBA32, &pixel, 4);
}

static double total_red(const uint32_t *pixels) {
    double total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        total += pixels[i] & 255;
    return total;
}

static void close_geometry(Job *job) {
    const Geometry *g = job->spec;
    Uploaded *uploaded = job->state;
    uint32_t *pixels = ((Playing *)uploaded->hearth.state)->pixels;
    double expected = total_red(pixels);
    SDL_RenderReadPixels(g->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, WIDTH * 4);
    require(fabs(total_red(pixels) / expected - 1) < 0.15, "the two sides drew different pictures");
    uploaded->hearth.close(&uploaded->hearth);
    SDL_DestroyTexture(uploaded->texture);
    free(uploaded->vertices);
    free(uploaded);
}

static void bench_subjects(SDL_Renderer *renderer, int count) {
    print_heading(text("Drawing %d", count), "ns each", "llvmpipe");
    for (size_t i = 0; i < 2 * COUNT_OF(SUBJECTS); i++) {
        const Subject *subject = &SUBJECTS[i / 2];
        const char *blend = i % 2 ? "alpha" : "add";
        const Play play = scattering(subject, blend, count);
        const Geometry geometry = {renderer, subject,
                                   i % 2 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_ADD, &play};
        race(text("%s, %s", subject->name, blend), playing(&play),
             (Job){open_geometry, draw_geometry, close_geometry, &geometry},
             (Target){subject->target});
    }
}

static void bench_threads_and_vertices(void) {
    print_heading("Drawing 100000", "ns each", "One thread");
    for (size_t i = 0; i < 3; i += 2) {
        const Play alone = scattering(&SUBJECTS[i], "add", 100000);
        Play threaded = alone, vertices = alone;
        threaded.threaded = true;
        vertices.frame = VERTICES;
        race(text("%s, on two threads", SUBJECTS[i].name), playing(&threaded), playing(&alone),
             (Target){1.7});
        race(text("%s, as vertices for a GPU", SUBJECTS[i].name), playing(&vertices), NO_BASELINE,
             (Target){.time = 5});
    }
}

void bench_drawing(void) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0
                             ? SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL)
                             : NULL;
    SDL_Renderer *renderer =
        window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    require(renderer != NULL, SDL_GetError());
    bench_subjects(renderer, 10000);
    if (!getenv("HEARTH_BENCH_QUICK"))
        bench_subjects(renderer, 100000);
    SDL_Quit();
    bench_threads_and_vertices();
}
