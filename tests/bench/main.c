/* hearth_bench [SECTION...] runs the named sections, or all of them. */
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 21 };
#define SAMPLE_SECONDS 0.01

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

Timing timing_of(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare);
    return (Timing){samples[count / 2],
                    (samples[count * 3 / 4] - samples[count / 4]) / samples[count / 2]};
}

static double time_batch(void (*work)(void *), void *context, long repeats) {
    double start = seconds_now();
    for (long i = 0; i < repeats; i++)
        work(context);
    return (seconds_now() - start) / (double)repeats;
}

Timing measure(void (*work)(void *), void *context) {
    work(context);
    double once = time_batch(work, context, 1), samples[SAMPLES];
    size_t count = once > 0.2 ? 3 : once > 0.05 ? 7 : SAMPLES;
    for (size_t i = 0; i < count; i++)
        samples[i] = time_batch(work, context, (long)(SAMPLE_SECONDS / (once + 1e-7)) + 1);
    return timing_of(samples, count);
}

void print_heading(const char *title, const char *unit, const char *baseline) {
    printf("\n| %s (%s) | Hearth | %s | Ratio | Target |\n| --- | --- | --- | --- | --- |\n", title,
           unit, baseline);
}

static void print_timing(Timing timing, double per) {
    double value = timing.median / per;
    printf(value >= 1000 ? " %.0f ±%.0f%% |" : " %.3g ±%.0f%% |", value, timing.spread * 50);
}

void print_row(Timing hearth, Timing baseline, double per, double target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("| ");
    (void)vprintf(format, arguments);
    printf(" |");
    va_end(arguments);
    print_timing(hearth, per);
    if (baseline.median > 0) {
        double ratio =
            target < 0 ? hearth.median / baseline.median : baseline.median / hearth.median;
        print_timing(baseline, per);
        printf(target < 0 ? " costs %.2fx |" : " %.1fx |", ratio);
        if (target != 0)
            printf(" %s%gx%s", target < 0 ? "at most " : "", target < 0 ? -target : target,
                   (target < 0 ? ratio <= -target : ratio >= target) ? "" : ", missed");
        printf(" |\n");
    } else {
        printf(" | | |\n");
    }
    (void)fflush(stdout);
}

void require(bool holds, const char *what) {
    if (holds)
        return;
    (void)fprintf(stderr, "the benchmark is broken: %s\n", what);
    exit(1);
}

void load_or_quit(Rig *rig) {
    bool loaded = hearth_load(rig->world, "main.lua");
    require(loaded, hearth_last_error(rig->world));
}

Rig *open_with_threads(hearth_sdl_threads *threads) {
    hearth_config config = hearth_default_config();
    config.parallel_for = hearth_sdl_parallel_for(threads);
    return rig_open(&config);
}

Timing time_love(const char *workload, int count) {
    char command[1024];
    (void)snprintf(command, sizeof command, "love '%s/tests/bench/love' %s %d 2>/dev/null",
                   SOURCE_DIR, workload, count);
    FILE *output = popen(command, "r"); /* NOLINT(cert-env33-c): running the peer is the point */
    Timing best = {0};
    for (char line[128]; output && fgets(line, sizeof line, output);) {
        char *rest;
        Timing run = {strtod(line, &rest), strtod(rest, &rest)};
        double live = strtod(rest, NULL);
        require(live > count * 0.9 && live < count * 1.1, "LÖVE has the wrong number of particles");
        best = best.median == 0 || run.median < best.median ? run : best;
    }
    if (output)
        pclose(output);
    return best;
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(void);
    } sections[] = {{"fire", bench_fire},         {"particles", bench_particles},
                    {"programs", bench_programs}, {"features", bench_features},
                    {"drawing", bench_drawing},   {"jobs", bench_jobs},
                    {"scale", bench_scale}};
    setenv("LP_NUM_THREADS", "0", 1);
    printf("Hearth %s on %s. Medians, with half the range between the quartiles.\n", HEARTH_VERSION,
           hearth_simd_name());
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        bool wanted = count == 1;
        for (int k = 1; k < count; k++)
            wanted |= strcmp(arguments[k], sections[i].name) == 0;
        if (wanted)
            sections[i].run();
    }
    return 0;
}
