#include "race.h"

#include "support/harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SETS = 2, MOST_SAMPLES = 21 };
#define SAMPLE_SECONDS 0.005

void require(bool holds, const char *what) {
    if (holds)
        return;
    (void)fprintf(stderr, "the benchmark is broken: %s\n", what);
    exit(1);
}

const char *text(const char *format, ...) {
    static char ring[48][2048];
    static size_t made;
    char *out = ring[made++ % COUNT_OF(ring)];
    va_list arguments;
    va_start(arguments, format);
    require((size_t)vsnprintf(out, sizeof *ring, format, arguments) < sizeof *ring, format);
    va_end(arguments);
    return out;
}

int set_count(void) {
    static int count;
    if (count == 0)
        count = strcmp(hearth_simd_name(), "avx512") == 0 ? 2 : 1;
    return count;
}

void choose_set(int set) {
    if (set_count() > 1)
        use_simd(set == 0 ? NULL : "avx2");
}

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

void sort_numbers(double *numbers, size_t count) {
    qsort(numbers, count, sizeof *numbers, compare);
}

typedef struct Runner {
    Job job;
    int set;
    double once; /* seconds, roughly */
    double samples[MOST_SAMPLES];
    double median, spread; /* the spread is between the quartiles, as a share of the median */
} Runner;

/* Hearth on each set, and then the baseline on each or on one. */
typedef struct Field {
    Runner runners[2 * MOST_SETS];
    int count, hearths;
} Field;

static double time_batch(Runner *runner, long repeats) {
    double start = seconds_now();
    for (long i = 0; i < repeats; i++)
        runner->job.run(&runner->job);
    return runner->job.times_itself ? runner->job.seconds
                                    : (seconds_now() - start) / (double)repeats;
}

/* The others have had the cache meanwhile, so a short job first runs once untimed. */
static double take_sample(Runner *runner) {
    choose_set(runner->set);
    if (runner->job.times_itself || runner->once > 0.03)
        return time_batch(runner, 1);
    time_batch(runner, 1);
    return time_batch(runner, (long)(SAMPLE_SECONDS / (runner->once + 1e-7)) + 1);
}

static void enter(Field *field, Job job) {
    for (int set = 0; job.run && set < (job.on_each_set ? set_count() : 1); set++) {
        Runner *runner = &field->runners[field->count++];
        *runner = (Runner){job, set};
        choose_set(set);
        if (job.open)
            job.open(&runner->job);
        runner->once = time_batch(runner, 1);
        runner->once = runner->once > 0.2 ? runner->once : time_batch(runner, 1);
    }
}

static void finish(Runner *runner, size_t count) {
    if (runner->job.close)
        runner->job.close(&runner->job);
    double *samples = runner->samples;
    sort_numbers(samples, count);
    runner->median = samples[count / 2] / (runner->job.items > 0 ? runner->job.items : 1);
    runner->spread = (samples[count * 3 / 4] - samples[count / 4]) / samples[count / 2];
}

static Field run_field(Job hearth, Job baseline) {
    Field field = {0};
    enter(&field, hearth);
    field.hearths = field.count;
    enter(&field, baseline);
    double round = 0;
    for (int i = 0; i < field.count; i++)
        round += field.runners[i].once;
    size_t count = round > 0.5 ? 3 : round > 0.1 ? 7 : MOST_SAMPLES;
    for (size_t sample = 0; sample < count; sample++)
        for (int i = 0; i < field.count; i++)
            field.runners[i].samples[sample] = take_sample(&field.runners[i]);
    /* A baseline closes first, while it can still look at what Hearth made. */
    for (int i = field.count; i-- > 0;)
        finish(&field.runners[i], count);
    choose_set(0);
    return field;
}

static double unit_seconds;

void print_heading(const char *title, const char *unit, const char *baseline) {
    unit_seconds = unit[0] == 'n' ? 1e-9 : unit[0] == 'm' ? 1e-3 : 1e-6;
    printf("\n| %s (%s) | Hearth | %s | Ratio | Target |\n| --- | --- | --- | --- | --- |\n", title,
           unit, baseline);
}

static void print_times(const Runner *runners, int count) {
    double spread = 0;
    for (int i = 0; i < count; i++) {
        double value = runners[i].median / unit_seconds;
        printf(value >= 100 ? "%s %.0f" : "%s %.3g", i > 0 ? " /" : "", value);
        spread = runners[i].spread > spread ? runners[i].spread : spread;
    }
    printf(count > 0 ? " ±%.0f%% |" : " |", spread * 50);
}

static double speedup_on(const Field *field, int set) {
    return field->runners[min_int(field->hearths + set, field->count - 1)].median /
           field->runners[set].median;
}

static void print_verdict(const Field *field, Target target) {
    const bool compared = field->count > field->hearths;
    for (int set = 0; compared && set < field->hearths; set++)
        printf(target.cost > 0 ? "%s %.2fx" : "%s %.1fx",
               set > 0           ? " /"
               : target.cost > 0 ? " costs"
                                 : "",
               target.cost > 0 ? 1 / speedup_on(field, set) : speedup_on(field, set));
    printf(" |");
    if (target.speedup > 0 && compared)
        printf(" %gx%s", target.speedup, speedup_on(field, 0) >= target.speedup ? "" : " (missed)");
    if (target.cost > 0 && target.cost < NO_LIMIT)
        printf(" at most %gx%s", target.cost,
               1 / speedup_on(field, 0) <= target.cost ? "" : " (missed)");
    if (target.time > 0)
        printf(" under %g%s", target.time,
               field->runners[0].median / unit_seconds <= target.time ? "" : " (missed)");
    printf(" |\n");
}

void race(const char *name, Job hearth, Job baseline, Target target) {
    printf("| %s |", name);
    Field best = run_field(hearth, baseline);
    for (int attempt = 1; attempt < baseline.attempts; attempt++) {
        Field next = run_field(hearth, baseline);
        if (next.runners[next.hearths].median < best.runners[best.hearths].median)
            best = next;
    }
    print_times(best.runners, best.hearths);
    print_times(best.runners + best.hearths, best.count - best.hearths);
    print_verdict(&best, target);
    (void)fflush(stdout);
}
