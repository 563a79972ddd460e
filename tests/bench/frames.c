/* The worst frames, which are the ones that a player feels. A frame here is all that Hearth does
 * for a game that draws on a GPU: the calls, the update with Lua's collector, and the vertices.
 *
 * The same frames are played several times, and each counts at its quickest. That takes out what
 * the machine did meanwhile, and keeps what Hearth does every time. */
#include "bench.h"
#include "pilots.h"

#include <math.h>
#include <stdio.h>

enum { TAKES = 5, MOST_FRAMES = 3600 };

typedef struct Session {
    const char *name;
    int warm_up, frames;
    void (*load)(Rig *rig);
    void (*act)(hearth_world *world, int frame);
    void (*show)(hearth_world *world);
} Session;

static Game game;

static void load_versus(Rig *rig) {
    require(hearth_load(rig->world, SOURCE_DIR "/scripts/effects/ship.lua") &&
                hearth_load(rig->world, SOURCE_DIR "/examples/versus/versus.lua"),
            rig->log);
    game_start(&game, rig->world);
}

static void play_versus(hearth_world *world, int frame) {
    for (int tick = 0; tick < 4; tick++)
        game_step(&game, (Controls[]){automatic_pilot(&game, 0), automatic_pilot(&game, 1)},
                  1.f / 240);
}

static void show_versus(hearth_world *world) {
    for (int player = 0; player < PLAYERS; player++) {
        hearth_view view = hearth_default_view(WIDTH / 2, HEIGHT);
        view.x = game.ships[player].body.x;
        view.y = game.ships[player].body.y;
        require(tessellate_all(world, &view) > 0, "versus shows nothing");
    }
}

static void load_storm(Rig *rig) {
    rig_script(rig, "local kind = fx.particles('k', { " PLAIN_PROPERTIES "life = { 0.2, 0.4 } }) "
                    "fx.effect('hit', { power = 1 }, function(self) "
                    "self:burst(kind, 8, { speed = { 50, 150 * self.params.power } }) "
                    "fx.wait(0.05) self:burst(kind, 4) end)");
    require(hearth_load(rig->world, "main.lua"), rig->log);
}

static void play_storm(hearth_world *world, int frame) {
    for (int i = 0; i < 1000; i++)
        hearth_spawn(world, "hit", (float)((frame + i * 37) % WIDTH), (float)(i * 53 % HEIGHT));
    for (hearth_event event; hearth_poll_event(world, &event);) {
    }
}

static void show_storm(hearth_world *world) {
    const hearth_view view = hearth_default_view(WIDTH, HEIGHT);
    require(tessellate_all(world, &view) > 4 * 7000, "the storm is missing");
}

static void take(const Session *session, double *quickest) {
    Rig *rig = rig_open(NULL);
    session->load(rig);
    for (int frame = -session->warm_up; frame < session->frames; frame++) {
        double start = seconds_now();
        session->act(rig->world, frame + session->warm_up);
        hearth_update(rig->world, 1.0 / 60);
        session->show(rig->world);
        if (frame >= 0)
            quickest[frame] = fmin(quickest[frame], seconds_now() - start);
    }
    require(rig->errors == 0, rig->log);
    rig_close(rig);
}

static void report(const Session *session) {
    static double frames[MOST_FRAMES];
    for (int i = 0; i < session->frames; i++)
        frames[i] = INFINITY;
    for (int i = 0; i < TAKES; i++)
        take(session, frames);
    sort_numbers(frames, (size_t)session->frames);
    double median = frames[session->frames / 2], rare = frames[session->frames * 99 / 100];
    printf("| %s, on %s | %.0f | %.0f | %.0f | %.2fx | at most 2x%s |\n", session->name,
           hearth_simd_name(), median * 1e6, rare * 1e6, frames[session->frames - 1] * 1e6,
           rare / median, rare <= 2 * median ? "" : " (missed)");
}

void bench_frames(void) {
    static const Session sessions[] = {
        {"A minute of versus", 1, MOST_FRAMES, load_versus, play_versus, show_versus},
        {"1000 one-shots spawned in every frame", 40, 300, load_storm, play_storm, show_storm}};
    printf("\n| Frames (µs) | Median | 99th percentile | Worst | 99th to median | Target |\n"
           "| --- | --- | --- | --- | --- | --- |\n");
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        for (int set = 0; set < set_count(); set++) {
            choose_set(set);
            report(&sessions[i]);
        }
    }
    choose_set(0);
}
