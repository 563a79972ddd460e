/* hearth_bench [SECTION...] runs the named sections, or all of them. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} SECTIONS[] = {{"fire", bench_fire},         {"particles", bench_particles},
                {"programs", bench_programs}, {"drawing", bench_drawing},
                {"jobs", bench_jobs},         {"features", bench_features},
                {"looks", bench_looks},       {"stock", bench_stock},
                {"frames", bench_frames},     {"scale", bench_scale}};

static size_t section_named(const char *name) {
    size_t i = 0;
    while (i < COUNT_OF(SECTIONS) && strcmp(name, SECTIONS[i].name) != 0)
        i++;
    if (i < COUNT_OF(SECTIONS))
        return i;
    (void)fprintf(stderr, "there is no section '%s': ./dev help lists them\n", name);
    exit(2);
}

int main(int count, char **arguments) {
    unsigned wanted = count == 1 ? ~0u : 0;
    for (int i = 1; i < count; i++)
        wanted |= 1u << section_named(arguments[i]);
    printf("Hearth %s on %s%s. Medians, with half the range between the quartiles.\n",
           HEARTH_VERSION, hearth_simd_name(), set_count() > 1 ? " / avx2" : "");
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (wanted >> i & 1)
            SECTIONS[i].run();
    return 0;
}
