/* Every stock effect and scene, at 1280x720 on one thread. */
#include "bench.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static void beside_vertices(const char *name, Play play) {
    Play for_gpu = play;
    play.frame = UPDATE | DRAW;
    for_gpu.frame = UPDATE | VERTICES;
    race(name, playing(&play), playing(&for_gpu), (Target){.cost = NO_LIMIT});
}

/* A file also holds the effects of those that it requires, which come first. */
static void bench_effects(const char *path, char *timed, size_t room) {
    Rig *rig = rig_open(NULL);
    require(hearth_load(rig->world, text(SOURCE_DIR "/%s", path)), rig->log);
    const char *name;
    for (size_t i = 0; (name = hearth_effect_name(rig->world, i)); i++) {
        if (strstr(timed, text(" %s ", name)))
            continue;
        (void)snprintf(timed + strlen(timed), room - strlen(timed), " %s ", name);
        beside_vertices(name, (Play){.path = path, .effect = name, .moving = true, .replay = 60});
    }
    rig_close(rig);
}

static glob_t files_in(const char *folder) {
    glob_t found;
    require(glob(text(SOURCE_DIR "/scripts/%s/*.lua", folder), 0, NULL, &found) == 0, folder);
    return found;
}

void bench_stock(void) {
    const size_t root = strlen(SOURCE_DIR "/");
    char timed[4096] = "";
    glob_t effects = files_in("effects"), scenes = files_in("scenes");
    print_heading("A frame of an effect's first second, drawn", "µs", "As vertices");
    for (size_t i = 0; i < effects.gl_pathc; i++)
        bench_effects(effects.gl_pathv[i] + root, timed, sizeof timed);
    print_heading("A frame of a scene, drawn", "ms", "As vertices");
    for (size_t i = 0; i < scenes.gl_pathc; i++)
        beside_vertices(strrchr(scenes.gl_pathv[i], '/') + 1,
                        (Play){.path = scenes.gl_pathv[i] + root, .warm_up = 4});
    globfree(&effects);
    globfree(&scenes);
}
