/* A world as a job. */
#include "bench.h"

#include <hearth/sdl2.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BLANK = 0x40 }; /* each byte of a canvas that was never drawn on */

Play workload(const char *preamble, const char *more, int count, int effects) {
    return (Play){
        .script = text(
            "%s local kind = fx.particles('kind', { " PLAIN_PROPERTIES ORBIT_PROPERTIES "%s }) "
            "fx.effect('e', { gain = 1 }, function(self) self:emit(kind, { rate = %.9g }) end)",
            preamble, more, (double)count / effects),
        .effects = effects,
        .warm_up = 2.5,
        .frame = UPDATE,
        .particles = count};
}

void paint_sprite(uint32_t *straight, bool colored) {
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            double radius = hypot(x - 31.5, y - 31.5) / 32;
            uint32_t color = colored ? (uint32_t)(x * 4 | y * 4 << 8 | 0x800000) : 0xffffff;
            *straight++ = color | (uint32_t)(fmax(1 - radius, 0) * 255) << 24;
        }
    }
}

static Rig *load(const Play *play) {
    static hearth_sdl_threads *threads;
    hearth_config config = hearth_default_config();
    if (play->threaded) {
        threads = threads ? threads : hearth_sdl_threads_create(2);
        config.parallel_for = hearth_sdl_parallel_for(threads);
    }
    Rig *rig = rig_open(&config);
    uint32_t sprite[SPRITE_SIDE * SPRITE_SIDE];
    for (int colored = 0; play->script && colored < 2; colored++) {
        paint_sprite(sprite, colored);
        rig_write_png(rig, colored ? "colour.png" : "grey.png", sprite, SPRITE_SIDE, SPRITE_SIDE);
    }
    if (play->script)
        rig_script(rig, "%s", play->script);
    require(hearth_load(rig->world, play->script ? "main.lua" : text(SOURCE_DIR "/%s", play->path)),
            rig->log);
    return rig;
}

static void spawn_scene(Playing *p) {
    hearth_scene scene = {0};
    require(hearth_get_scene(p->rig->world, &scene), "a scene is missing");
    hearth_spawn_scene(p->rig->world);
    p->view.zoom = (float)WIDTH / (float)scene.width;
    p->view.x = (float)scene.width / 2;
    p->view.y = (float)scene.height / 2;
}

/* The first is in the middle. */
static void place_of(int effect, float *x, float *y) {
    *x = (float)((WIDTH / 2 + effect * 37) % WIDTH);
    *y = (float)((HEIGHT / 2 + effect * 53) % HEIGHT);
}

/* Those that play on start at different moments, as a game's do. */
static void spawn(const Play *play, Playing *p) {
    if (play->path && !play->effect) {
        spawn_scene(p);
        return;
    }
    for (int i = 0; i < max_int(play->effects, 1); i++) {
        float x, y;
        place_of(i, &x, &y);
        p->effects[i] = hearth_spawn(p->rig->world, play->effect ? play->effect : "e", x, y);
        if (i % 50 == 0 && !play->replay)
            hearth_update(p->rig->world, 0.0013);
    }
}

static void update(const Play *play, Playing *p) {
    float shift = (float)(p->frames++ % 2 * 10), x, y;
    for (int i = 0; play->moving && i < max_int(play->effects, 1); i++) {
        place_of(i, &x, &y);
        hearth_move(p->rig->world, p->effects[i], x + shift, y, shift);
    }
    hearth_update(p->rig->world, 1.0 / 60);
}

int tessellate_all(hearth_world *world, const hearth_view *view) {
    static hearth_mesh mesh;
    const hearth_draw_list *list = hearth_get_draw_list(world);
    int vertices = 0;
    for (size_t i = 0; i < list->count; i++)
        for (size_t cursor = 0; hearth_tessellate(list, &list->batches[i], view, &cursor, &mesh);)
            vertices += mesh.vertex_count;
    return vertices;
}

static void play_frame(const Play *play, Playing *p) {
    if (play->frame & UPDATE)
        update(play, p);
    hearth_get_draw_list(p->rig->world);
    if (play->frame & DRAW)
        hearth_draw(p->rig->world, &p->view,
                    &(hearth_canvas){p->pixels, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false,
                                     play->frame & CLEAR ? &(hearth_color){.a = 1} : NULL});
    if (play->frame & VERTICES)
        p->vertices = max_int(tessellate_all(p->rig->world, &p->view), p->vertices);
}

static void open_play(Job *job) {
    const Play *play = job->spec;
    const size_t bytes = (size_t)WIDTH * HEIGHT * 4;
    Playing *p = job->state = malloc(sizeof *p);
    *p = (Playing){load(play), hearth_default_view(WIDTH, HEIGHT),
                   memset(aligned_alloc(64, bytes), BLANK, bytes),
                   calloc((size_t)play->effects + 1, sizeof *p->effects)};
    spawn(play, p);
    while (p->frames < play->warm_up * 60)
        update(play, p);
}

static void run_play(Job *job) {
    const Play *play = job->spec;
    Playing *p = job->state;
    if (play->replay) {
        hearth_clear(p->rig->world);
        spawn(play, p);
    }
    for (int frame = 0; frame < max_int(play->replay, 1); frame++)
        play_frame(play, p);
}

static bool has_a_picture(const uint32_t *pixels) {
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (pixels[i] != BLANK * 0x01010101u && pixels[i] != 0xff000000)
            return true;
    return false;
}

static void close_play(Job *job) {
    const Play *play = job->spec;
    Playing *p = job->state;
    double live = (double)hearth_particle_count(p->rig->world);
    require(p->rig->errors == 0, p->rig->log);
    require(play->particles == 0 || (play->roughly ? live > play->particles * 0.7
                                                   : fabs(live / play->particles - 1) < 0.1),
            "Hearth has the wrong number of particles");
    require(!(play->frame & DRAW) || has_a_picture(p->pixels), "nothing was drawn");
    require(!(play->frame & VERTICES) ||
                (play->particles > 0 ? p->vertices == 4 * play->particles : p->vertices > 0),
            "vertices are missing");
    require(!play->shows || hearth_get_draw_list(p->rig->world)->count == 1,
            "an image is not shown");
    job->items = play->particles > 0 && !play->whole ? live : play->replay;
    rig_close(p->rig);
    free(p->pixels);
    free(p->effects);
    free(p);
}

Job playing(const Play *play) {
    return (Job){open_play, run_play, close_play, play, .on_each_set = true};
}
