/* Particles in steady state, births and deaths included. */
#include "bench.h"

#include <stdio.h>

void update_and_list(void *context) {
    Rig *rig = context;
    hearth_update(rig->world, 1.0 / 60);
    hearth_get_draw_list(rig->world);
}

Rig *open_workload(const char *preamble, const char *properties, int count, int effects,
                   hearth_sdl_threads *threads) {
    Rig *rig = open_with_threads(threads);
    rig_script(rig,
               "%s local kind = fx.particles('kind', { %s }) "
               "fx.effect('e', { gain = 1 }, function(self) self:emit(kind, { rate = %.9g }) end)",
               preamble, properties, (double)count / effects);
    load_or_quit(rig);
    /* Started at different moments, as a game's are. */
    for (int i = 0; i < effects; i++) {
        hearth_spawn(rig->world, "e", (float)(i * 37 % 1280), (float)(i * 53 % 720));
        if (i % 50 == 0)
            hearth_update(rig->world, 0.0013);
    }
    rig_play(rig, 2.5, 60);
    require(rig->errors == 0, rig->log);
    return rig;
}

static Timing time_workload(const char *more, int count, int effects, hearth_sdl_threads *threads) {
    char properties[1024];
    (void)snprintf(properties, sizeof properties, PLAIN_PROPERTIES ORBIT_PROPERTIES "%s", more);
    Rig *rig = open_workload("", properties, count, effects, threads);
    Timing timing = measure(update_and_list, rig);
    double live = (double)hearth_particle_count(rig->world);
    require(live > count * 0.9 && live < count * 1.1, "Hearth has the wrong number of particles");
    rig_close(rig);
    return timing;
}

static void print_memory(void) {
    enum { COUNT = 1000000 };
    Rig *rig = open_workload("", PLAIN_PROPERTIES ORBIT_PROPERTIES, COUNT, 1, NULL);
    double live = (double)hearth_particle_count(rig->world),
           simulated = (double)hearth_stats(rig->world).memory;
    hearth_get_draw_list(rig->world);
    printf("\nMemory: %.0f bytes a particle (the target is 80), and %.0f more once a draw list is "
           "made.\n",
           simulated / live, ((double)hearth_stats(rig->world).memory - simulated) / live);
    rig_close(rig);
}

void bench_particles(void) {
    static const int counts[] = {1000, 100000, 1000000}, targets[] = {4, 7, 30};
    Timing alone[3];
    print_heading("Particle update, with curves", "ns each", "LÖVE's best run");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        alone[i] = time_workload("", counts[i], 1, NULL);
        print_row(alone[i], time_love("update", counts[i]), 1e-9 * counts[i], targets[i],
                  "%d particles", counts[i]);
    }
    print_heading("Particle update, in other forms", "ns each", "One effect, one thread");
    print_row(time_workload("", 100000, 2000, NULL), alone[1], 1e-4, -1.5, "2000 effects of 50");
    hearth_sdl_threads *threads = hearth_sdl_threads_create(2);
    print_row(time_workload("", 1000000, 1, threads), alone[2], 1e-3, 1.3,
              "1000000 on two threads");
    hearth_sdl_threads_destroy(threads);
    /* An attribute that is the same in every particle costs almost nothing. Here none is. */
    const char *varied = "size = { 4, 12 }, color = { '#f80', '#08fc' }, area = fx.area.circle(50)";
    for (size_t i = 1; i < COUNT_OF(counts); i++)
        print_row(time_workload(varied, counts[i], 1, NULL), alone[i], 1e-9 * counts[i], 0,
                  "%d of varied size, colour and origin", counts[i]);
    print_memory();
}
