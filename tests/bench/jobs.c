/* Whole jobs, as a user meets them. */
#include "bench.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 720 };

typedef struct Frame {
    Rig *rig;
    hearth_view view;
    uint32_t pixels[WIDTH * HEIGHT];
} Frame;

static void update_and_draw(void *context) {
    Frame *frame = context;
    hearth_update(frame->rig->world, 1.0 / 60);
    hearth_draw(frame->rig->world, &frame->view,
                &(hearth_canvas){frame->pixels, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false,
                                 &(hearth_color){.a = 1}});
}

static void bench_crowd(Frame *frame, hearth_sdl_threads *threads) {
    enum { COUNT = 100000 };
    frame->rig = open_workload("",
                               PLAIN_PROPERTIES ORBIT_PROPERTIES
                               "shape = 'triangle', blend = 'add', size = { 4, 8 }, "
                               "over_life = { color = { '#fff', '#ff8000c0', '#80000040' } }, "
                               "x = 640, y = 340, area = fx.area.box(1100, 520)",
                               COUNT, 1, threads);
    frame->view = hearth_default_view(WIDTH, HEIGHT);
    Timing hearth = measure(update_and_draw, frame);
    require(hearth_particle_count(frame->rig->world) > COUNT * 9 / 10, "too few particles");
    setenv("LP_NUM_THREADS", "2", 1);
    print_row(hearth, time_love("frame", COUNT), 1e-3, 10,
              "100000 triangles updated and drawn (target 5 ms)");
    setenv("LP_NUM_THREADS", "0", 1);
    rig_close(frame->rig);
}

static void load_and_draw(void *context) {
    Frame *frame = context;
    frame->rig = rig_open(NULL);
    require(hearth_load(frame->rig->world, SOURCE_DIR "/scripts/scenes/main.lua"), frame->rig->log);
    hearth_spawn_scene(frame->rig->world);
    update_and_draw(frame);
    rig_close(frame->rig);
}

static void save_square(const char *path, int red) {
    FILE *file = fopen(path, "w");
    require(file != NULL, "a script cannot be written");
    (void)fprintf(file,
                  "local fx = require 'hearth' fx.scene({}, function(self) self:show('square', { "
                  "color = '#%02x0000' }) end)",
                  red);
    (void)fclose(file);
}

/* Saves fall at all moments of the frame and of the watcher's polling. */
static Timing time_reload(Frame *frame) {
    char path[] = "/tmp/hearth-bench-XXXXXX";
    close(mkstemp(path));
    save_square(path, 0);
    hearth_config config = hearth_default_config();
    config.files = hearth_default_files();
    frame->rig = rig_open(&config);
    require(hearth_load(frame->rig->world, path), frame->rig->log);
    hearth_spawn_scene(frame->rig->world);
    double samples[15];
    for (int i = 1; i <= (int)COUNT_OF(samples); i++) {
        double saved = seconds_now();
        save_square(path, i);
        for (long wait = i * 1000000L; (frame->pixels[0] & 255) != (uint32_t)i; wait = 16666667) {
            nanosleep(&(struct timespec){0, wait}, NULL);
            update_and_draw(frame);
        }
        samples[i - 1] = seconds_now() - saved;
    }
    rig_close(frame->rig);
    (void)remove(path);
    return timing_of(samples, COUNT_OF(samples));
}

static void bake_sheet(void *path) {
    pid_t child = fork();
    if (child == 0) {
        execl(PLAYER, PLAYER, "bake", "explosion", "--frames", "64", "--size", "128x128", "-o",
              path, NULL);
        _exit(127);
    }
    int status = -1;
    require(waitpid(child, &status, 0) == child && status == 0, "the bake failed");
}

static int is_script(const struct dirent *entry) {
    return strstr(entry->d_name, ".lua") != NULL;
}

static void bench_scene(Frame *frame, const char *name, hearth_sdl_threads *threads) {
    char path[1024];
    hearth_scene scene = {0};
    (void)snprintf(path, sizeof path, SOURCE_DIR "/scripts/scenes/%s", name);
    frame->rig = open_with_threads(threads);
    require(hearth_load(frame->rig->world, path) && hearth_get_scene(frame->rig->world, &scene),
            frame->rig->log);
    hearth_spawn_scene(frame->rig->world);
    rig_play(frame->rig, 4, 60);
    frame->view.zoom = (float)WIDTH / (float)scene.width;
    frame->view.x = (float)scene.width / 2;
    frame->view.y = (float)scene.height / 2;
    print_row(measure(update_and_draw, frame), (Timing){0}, 1e-3, 0, "A frame of %s", name);
    rig_close(frame->rig);
}

void bench_jobs(void) {
    static Frame frame;
    hearth_sdl_threads *threads = hearth_sdl_threads_create(2);
    print_heading("Whole jobs at 1280x720, two threads", "ms", "LÖVE on llvmpipe");
    bench_crowd(&frame, threads);
    print_row(time_reload(&frame), (Timing){0}, 1e-3, 0,
              "From a save to changed pixels, at 60 frames a second (target 100 ms)");
    print_row(measure(load_and_draw, &frame), (Timing){0}, 1e-3, 0,
              "From nothing to the gallery's first frame, one thread (target 50 ms)");
    print_row(measure(bake_sheet, PLAYER "-bench.png"), (Timing){0}, 1e-3, 0,
              "The command bakes 64 frames of 128x128 to a sheet (target 300 ms)");
    struct dirent **entries;
    int count = scandir(SOURCE_DIR "/scripts/scenes", &entries, is_script, alphasort);
    for (int i = 0; i < count; i++) {
        bench_scene(&frame, entries[i]->d_name, threads);
        free(entries[i]);
    }
    free(count >= 0 ? (void *)entries : NULL);
    hearth_sdl_threads_destroy(threads);
}
