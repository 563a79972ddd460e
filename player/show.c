#include "show.h"

#include "demos.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_log(void *user, hearth_log_level level, const char *message) {
    (void)fprintf(stderr, "%s\n", message);
}

static void write_errors(void *user, hearth_log_level level, const char *message) {
    if (level == HEARTH_LOG_ERROR)
        write_log(user, level, message);
}

hearth_config show_config(const Options *options, hearth_sdl_threads *threads) {
    hearth_config config = hearth_default_config();
    config.seed = (uint32_t)options->seed;
    config.hot_reload = false;
    config.files = files_with_demos();
    config.log.write = write_log;
    config.parallel_for = hearth_sdl_parallel_for(threads);
    return config;
}

bool has_effect(const hearth_world *world, const char *name) {
    const char *known;
    for (size_t i = 0; (known = hearth_effect_name(world, i)); i++)
        if (strcmp(known, name) == 0)
            return true;
    return false;
}

static void list_effects(const hearth_world *world) {
    const char *name;
    for (size_t i = 0; (name = hearth_effect_name(world, i)); i++)
        (void)fprintf(stderr, "  --effect %s\n", name);
}

int no_such_effect(const hearth_world *world, const char *path, const char *name) {
    fault("%s has no effect named '%s'%s", path, name,
          hearth_effect_name(world, 0) ? "; choose one of:" : "");
    list_effects(world);
    return STATUS_FAULT;
}

static const char *namesake(const hearth_world *world, const char *path) {
    const char *name, *file = file_name(path);
    for (size_t i = 0; (name = hearth_effect_name(world, i)); i++)
        if (strlen(name) == strcspn(file, ".") && strncmp(name, file, strlen(name)) == 0)
            return name;
    return NULL;
}

const char *default_effect(const hearth_world *world, const char *path) {
    return namesake(world, path) ? namesake(world, path) : hearth_effect_name(world, 0);
}

static int choose(Show *show, const char *path, const char *effect) {
    show->scene = (hearth_scene){.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    if (!effect && hearth_get_scene(show->world, &show->scene))
        return STATUS_OK;
    bool obvious = namesake(show->world, path) || !hearth_effect_name(show->world, 1);
    show->effect_name = effect || !obvious ? effect : default_effect(show->world, path);
    if (show->effect_name)
        return has_effect(show->world, show->effect_name)
                   ? STATUS_OK
                   : no_such_effect(show->world, path, effect);
    if (!hearth_effect_name(show->world, 0))
        return fault("%s declares no scene and no effect", path);
    misuse("%s has no scene, so choose one of its effects:", path);
    list_effects(show->world);
    return STATUS_USAGE;
}

int show_open(Show *show, const Options *options, hearth_sdl_threads *threads, bool quiet) {
    hearth_config config = show_config(options, threads);
    config.log.write = quiet ? write_errors : write_log;
    char *path = resolve_script(options->paths.items[0]);
    *show = (Show){.world = hearth_create(&config)};
    int status = !show->world                     ? fault("not enough memory")
                 : hearth_load(show->world, path) ? choose(show, path, options->effect)
                                                  : STATUS_FAULT;
    free(path);
    return status;
}

void show_close(Show *show) {
    hearth_destroy(show->world);
    show->world = NULL;
}

int read_param_setting(const hearth_world *world, const char *effect, const char *setting,
                       hearth_param *param) {
    int length = (int)strcspn(setting, "=");
    const char *value = setting + length + 1;
    for (size_t i = 0; effect && hearth_get_param(world, effect, i, param); i++) {
        if (strncmp(param->name, setting, (size_t)length) != 0 || param->name[length])
            continue;
        char *end;
        param->number = strtod(value, &end);
        bool valid = param->is_color ? parse_color(value, &param->color)
                                     : end != value && !*end && isfinite(param->number);
        return valid ? STATUS_OK
                     : misuse("param '%s' takes a %s, not '%s'", param->name,
                              param->is_color ? "colour" : "number", value);
    }
    misuse("%s has no param '%.*s'", effect ? effect : "a scene", length, setting);
    for (size_t i = 0; effect && hearth_get_param(world, effect, i, param); i++)
        (void)fprintf(stderr, "  --param %s=%s\n", param->name,
                      param->is_color ? "COLOUR" : "NUMBER");
    return STATUS_USAGE;
}

void apply_param(hearth_world *world, hearth_effect effect, const hearth_param *param) {
    if (param->is_color)
        hearth_set_color(world, effect, param->name, param->color);
    else
        hearth_set_number(world, effect, param->name, param->number);
}

static int status_of(const Show *show) {
    return *hearth_last_error(show->world) ? STATUS_FAULT : STATUS_OK;
}

int show_start(Show *show, const Options *options, float x, float y) {
    show->effect = show->effect_name ? hearth_spawn(show->world, show->effect_name, x, y)
                                     : hearth_spawn_scene(show->world);
    for (size_t i = 0; i < options->params.count; i++) {
        hearth_param param;
        int status =
            read_param_setting(show->world, show->effect_name, options->params.items[i], &param);
        if (status != STATUS_OK)
            return status;
        apply_param(show->world, show->effect, &param);
    }
    hearth_update(show->world, 0);
    return status_of(show);
}

int show_play_to(Show *show, double time, double fps) {
    double start = show->time;
    for (uint64_t step = 1; show->time < time && status_of(show) == STATUS_OK; step++) {
        double next = start + (double)step / fps;
        next = next > time - 1e-9 ? time : next;
        hearth_update(show->world, next - show->time);
        show->time = next;
    }
    return status_of(show);
}
