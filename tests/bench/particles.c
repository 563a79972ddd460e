/* Particles in steady state, births and deaths included. */
#include "bench.h"

#include <stdio.h>

static void print_memory(void) {
    const Play play = workload("", "", 1000000, 1);
    Job job = playing(&play);
    job.open(&job);
    hearth_world *world = ((Playing *)job.state)->rig->world;
    double live = (double)hearth_particle_count(world),
           simulated = (double)hearth_stats(world).memory;
    hearth_get_draw_list(world);
    printf("\nMemory: %.0f bytes a particle (the target is 80), and %.0f more once a draw list is "
           "made.\n",
           simulated / live, ((double)hearth_stats(world).memory - simulated) / live);
    job.close(&job);
}

static void beside_plain(const char *name, Play play, Target target) {
    const Play plain = workload("", "", play.particles, 1);
    race(name, playing(&play), playing(&plain), target);
}

void bench_particles(void) {
    static const int counts[] = {1000, 100000, 1000000}, targets[] = {4, 7, 30};
    print_heading("Particle update, with curves", "ns each", "LÖVE's best run");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const Play play = workload("", "", counts[i], 1);
        race(text("%d particles", counts[i]), playing(&play), in_love(&(Love){counts[i]}),
             (Target){targets[i]});
    }
    print_heading("Particle update, in other forms", "ns each", "One effect, one thread");
    Play crowd = workload("", "", 100000, 2000), threaded = workload("", "", 1000000, 1);
    beside_plain("2000 effects of 50", crowd, (Target){.cost = 1.5});
    crowd.moving = threaded.threaded = true;
    beside_plain("The same, each moved by the host", crowd, (Target){.cost = NO_LIMIT});
    beside_plain("1000000 on two threads", threaded, (Target){1.3});
    /* An attribute that is the same in every particle costs almost nothing. Here none is. */
    const char *varied = "size = { 4, 12 }, color = { '#f80', '#08fc' }, area = fx.area.circle(50)";
    for (size_t i = 1; i < COUNT_OF(counts); i++)
        beside_plain(text("%d of varied size, colour and origin", counts[i]),
                     workload("", varied, counts[i], 1), (Target){.cost = NO_LIMIT});
    print_memory();
}
