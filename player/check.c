/* hearth check. */
#include "demos.h"
#include "show.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void play(hearth_world *world, hearth_effect effect, const Options *options) {
    double seconds = isnan(options->seconds) ? 5 : options->seconds;
    hearth_update(world, 0);
    for (uint64_t step = 0; (double)step < seconds * options->fps && hearth_is_alive(world, effect);
         step++)
        hearth_update(world, 1 / options->fps);
    hearth_get_draw_list(world);
    hearth_clear(world);
}

static int check_file(const char *path, const Options *options) {
    hearth_config config = show_config(options, NULL);
    hearth_world *world = hearth_create(&config);
    if (!world)
        return fault("not enough memory");
    bool has_scene = hearth_load(world, path) && hearth_get_scene(world, NULL);
    if (has_scene)
        play(world, hearth_spawn_scene(world), options);
    size_t count = 0;
    for (const char *name; (name = hearth_effect_name(world, count)); count++)
        play(world, hearth_spawn(world, name, 0, 0), options);
    bool sound = hearth_stats(world).errors == 0;
    if (sound)
        printf("%s: ok (%s%zu effect%s)\n", path, has_scene ? "a scene and " : "", count,
               count == 1 ? "" : "s");
    hearth_destroy(world);
    return sound ? STATUS_OK : STATUS_FAULT;
}

int command_check(const Options *options) {
    int status = STATUS_OK;
    for (size_t i = 0; i < options->paths.count; i++) {
        Texts paths = list_scripts(options->paths.items[i]);
        if (paths.count == 0)
            status = fault("%s holds no .lua files", options->paths.items[i]);
        for (size_t k = 0; k < paths.count; k++)
            status |= check_file(paths.items[k], options);
        texts_free(&paths);
    }
    return status;
}
