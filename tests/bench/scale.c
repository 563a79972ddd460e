/* Ten times the usual load, beside the usual. */
#include "bench.h"

typedef struct Load {
    Timing time;
    double megabytes;
} Load;

static Load weigh(Rig *rig) {
    Load load = {measure(update_and_list, rig), (double)hearth_stats(rig->world).memory / 1e6};
    rig_close(rig);
    return load;
}

static Load crowd(int particles, int effects) {
    return weigh(open_workload("", PLAIN_PROPERTIES ORBIT_PROPERTIES, particles, effects, NULL));
}

static Load blaze(int width, int height) {
    Rig *rig = rig_open(NULL);
    rig_script(rig,
               "fx.effect('e', function(self) local fire = fx.fire { width = %d, height = %d, rate "
               "= 60, cooling = 0 } "
               "fire:fill(20) self:show(fire) end)",
               width, height);
    load_or_quit(rig);
    hearth_spawn(rig->world, "e", 0, 0);
    return weigh(rig);
}

static void print_loads(const char *name, Load usual, Load large) {
    print_row(large.time, usual.time, 1e-3, -15, "%s (%.1f MB, from %.1f)", name, large.megabytes,
              usual.megabytes);
}

void bench_scale(void) {
    print_heading("An update at ten times the load", "ms", "The usual load");
    print_loads("1000000 particles", crowd(100000, 1), crowd(1000000, 1));
    print_loads("20000 effects of 50", crowd(100000, 2000), crowd(1000000, 20000));
    print_loads("A fire of 3840x2160, all alight", blaze(1214, 683), blaze(3840, 2160));
}
