/* Whole jobs, as a user meets them. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void bench_crowd(void) {
    enum { COUNT = 100000 };
    Play play = workload("",
                         "shape = 'triangle', blend = 'add', size = { 4, 8 }, "
                         "over_life = { color = { '#fff', '#ff8000c0', '#80000040' } }, "
                         "y = -20, area = fx.area.box(1100, 520)",
                         COUNT, 1);
    play.frame = UPDATE | CLEAR | DRAW;
    play.threaded = play.whole = true;
    race("100000 triangles updated and drawn on two threads", playing(&play),
         in_love(&(Love){COUNT, true}), (Target){10, .time = 5});
}

static void start_afresh(Job *job) {
    Job whole = playing(job->spec);
    whole.open(&whole);
    whole.run(&whole);
    whole.close(&whole);
}

#define SAVED PLAYER "-bench.lua"

static void save_square(int red) {
    FILE *file = fopen(SAVED, "w");
    require(file != NULL, "a script cannot be written");
    (void)fprintf(file,
                  "local fx = require 'hearth' fx.scene({}, function(self) self:show('square', { "
                  "color = '#%02x0000' }) end)",
                  red);
    (void)fclose(file);
}

static void open_watched(Job *job) {
    save_square(0);
    job->state = hearth_create(NULL);
    require(hearth_load(job->state, SAVED), hearth_last_error(job->state));
    hearth_spawn_scene(job->state);
}

/* Saves fall at all moments of the frame and of the watcher's polling. */
static void save_and_wait(Job *job) {
    static uint32_t pixels[WIDTH * HEIGHT], saves;
    const uint32_t red = ++saves % 255 + 1;
    save_square((int)red);
    for (long wait = saves % 16 * 1000000L; (pixels[0] & 255) != red; wait = 16666667) {
        nanosleep(&(struct timespec){0, wait}, NULL);
        hearth_update(job->state, 1.0 / 60);
        hearth_draw(job->state, NULL,
                    &(hearth_canvas){pixels, WIDTH, HEIGHT, sizeof pixels / HEIGHT});
    }
}

static void close_watched(Job *job) {
    hearth_destroy(job->state);
    (void)remove(SAVED);
}

/* It changes the file each time, under 2000 effects that play it. */
static void reload(Job *job) {
    const Play *play = job->spec;
    Playing *p = job->state;
    uint64_t loads = hearth_stats(p->rig->world).loads;
    rig_script(p->rig, "%s -- %d", play->script, p->frames++);
    require(hearth_load(p->rig->world, "main.lua") && hearth_stats(p->rig->world).loads > loads,
            "nothing was reloaded");
}

static void run_command(Job *job) {
    /* NOLINTNEXTLINE(cert-env33-c): the command is what is timed */
    require(system(job->spec) == 0, job->spec);
}

static Job baking(const char *arguments, const char *ending) {
    return (Job){.run = run_command,
                 .spec =
                     text("exec '" PLAYER "' bake %s -o '" PLAYER "-bench%s'", arguments, ending),
                 .on_each_set = true};
}

static void bench_scripts(void) {
    const Play idle = {"fx.effect('e', function() end)", .frame = UPDATE};
    const Play asleep = {"fx.effect('e', function() fx.wait(1e6) end)", .effects = 2000,
                         .frame = UPDATE};
    const Play waking = {
        "fx.effect('e', function(self) while true do self.x = self.x + 1 fx.wait() end end)",
        .effects = 2000, .frame = UPDATE};
    const Play tweening = {"fx.effect('e', function(self) fx.tween(self, 1e6, { x = 9 }) end)",
                           .effects = 2000, .frame = UPDATE};
    const Play volley = {.path = "scripts/effects/ship.lua",
                         .effect = "bullet_hit",
                         .effects = 1000,
                         .frame = UPDATE,
                         .replay = 1};
    const Play crowd = workload("", "", 100000, 2000);
    Play reloaded = crowd;
    reloaded.whole = true;
    Job reloading = playing(&reloaded);
    reloading.run = reload;
    print_heading("Scripts", "µs", "");
    race("A frame of an idle world", playing(&idle), NO_BASELINE, (Target){0});
    race("A frame that spawns 1000 one-shots", playing(&volley), NO_BASELINE, (Target){0});
    race("A frame of 2000 effects that sleep", playing(&asleep), NO_BASELINE, (Target){0});
    race("A frame of 2000 tasks that wake and move", playing(&waking), NO_BASELINE, (Target){0});
    race("A frame of 2000 tweens", playing(&tweening), NO_BASELINE, (Target){0});
    race("A reload under 2000 effects and 100000 particles", reloading, NO_BASELINE, (Target){0});
}

void bench_jobs(void) {
    const Play gallery = {.path = "scripts/scenes/main.lua", .frame = UPDATE | CLEAR | DRAW};
    print_heading("Whole jobs at 1280x720", "ms", "LÖVE on llvmpipe");
    bench_crowd();
    race("From a save to changed pixels, at 60 frames a second",
         (Job){open_watched, save_and_wait, close_watched}, NO_BASELINE, (Target){.time = 100});
    race("From nothing to the gallery's first frame",
         (Job){.run = start_afresh, .spec = &gallery, .on_each_set = true}, NO_BASELINE,
         (Target){.time = 50});
    print_heading("hearth bake", "ms", "");
    race("64 frames of 128x128 to a sheet", baking("explosion --frames 64 --size 128x128", ".png"),
         NO_BASELINE, (Target){.time = 300});
    race("45 frames of 470x330 to a sheet", baking("campfire --frames 45 --size 470x330", ".png"),
         NO_BASELINE, (Target){0});
    race("The same to numbered frames", baking("campfire --frames 45 --size 470x330", "-%02d.png"),
         NO_BASELINE, (Target){0});
    race("The same to a GIF", baking("campfire --frames 45 --size 470x330", ".gif"), NO_BASELINE,
         (Target){0});
    bench_scripts();
}
