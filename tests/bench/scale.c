/* Ten times the usual load, beside the usual. */
#include "bench.h"

static double megabytes(const Play *play) {
    Job job = playing(play);
    job.open(&job);
    job.run(&job);
    size_t bytes = hearth_stats(((Playing *)job.state)->rig->world).memory;
    job.close(&job);
    return (double)bytes / 1e6;
}

static Play blaze(int width, int height) {
    return (Play){
        text("fx.effect('e', function(self) local fire = fx.fire { width = %d, height = %d, "
             "rate = 60, cooling = 0 } fire:fill(20) self:show(fire) end)",
             width, height),
        .frame = UPDATE};
}

static void compare_loads(const char *name, Play usual, Play large) {
    usual.whole = large.whole = true;
    race(text("%s (%.1f MB, from %.1f)", name, megabytes(&large), megabytes(&usual)),
         playing(&large), playing(&usual), (Target){.cost = 15});
}

void bench_scale(void) {
    print_heading("An update at ten times the load", "ms", "The usual load");
    compare_loads("1000000 particles", workload("", "", 100000, 1), workload("", "", 1000000, 1));
    compare_loads("20000 effects of 50", workload("", "", 100000, 2000),
                  workload("", "", 1000000, 20000));
    compare_loads("A fire of 3840x2160, all alight", blaze(1214, 683), blaze(3840, 2160));
}
