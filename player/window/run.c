/* hearth run: the window's loop. */
#include "demos.h"
#include "window/workbench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* While nothing moves, the loop wakes only this often, to look for saves. */
enum { IDLE_MILLISECONDS = 20 };

static const Size PREVIEW_SIZE = {1280, 720};
static const hearth_color DARK = {0.05f, 0.05f, 0.07f, 1}, LIGHT = {0.86f, 0.85f, 0.82f, 1};

static bool playing_scene(const Workbench *bench, hearth_scene *scene) {
    return !session_is_preview(&bench->session) &&
           hearth_get_scene(bench->session.live.world, scene);
}

/* A scene is fitted to the window. A preview has its effect at the centre, pixel for point. */
hearth_view workbench_view(const Workbench *bench) {
    Size size = bench->screen.size;
    hearth_view view = hearth_default_view(SDL_max(size.width, 1), SDL_max(size.height, 1));
    hearth_scene scene = {0};
    view.zoom = bench->screen.density;
    if (playing_scene(bench, &scene)) {
        view.zoom =
            fminf((float)size.width / (float)scene.width, (float)size.height / (float)scene.height);
        int width = SDL_max((int)lroundf((float)scene.width * view.zoom), 1);
        int height = SDL_max((int)lroundf((float)scene.height * view.zoom), 1);
        view.viewport =
            (hearth_rect){(size.width - width) / 2, (size.height - height) / 2, width, height};
    }
    view.x = (float)scene.width / 2 + bench->pan.x;
    view.y = (float)scene.height / 2 + bench->pan.y;
    view.zoom *= bench->zoom;
    return view;
}

Backdrop workbench_backdrop(const Workbench *bench) {
    hearth_scene scene;
    if (bench->background != BACKGROUND_SCENE || !playing_scene(bench, &scene))
        return (Backdrop){bench->background == BACKGROUND_LIGHT ? LIGHT : DARK,
                          bench->background == BACKGROUND_CHEQUERED};
    hearth_color color =
        hearth_color_mix(DARK, scene.background, scene.background.a, HEARTH_SPACE_SRGB);
    color.a = 1;
    return (Backdrop){color, false};
}

void workbench_notify(Workbench *bench, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(bench->notice, sizeof bench->notice, format, arguments);
    va_end(arguments);
    bench->notice_at = wall_seconds();
}

static void set_title(const Workbench *bench) {
    char *title = format_text("%s - Hearth", file_name(bench->session.path));
    if (bench->screen.window)
        SDL_SetWindowTitle(bench->screen.window, title);
    free(title);
}

void workbench_open_script(Workbench *bench, size_t index, const char *effect) {
    session_close(&bench->session);
    session_open(&bench->session, bench->config, bench->paths.items[index], effect);
    bench->current = index;
    bench->zoom = 1;
    bench->pan = (Spot){0};
    bench->opened_at = wall_seconds();
    set_title(bench);
}

static void average(double *mean, double since) {
    *mean += (wall_seconds() - since - *mean) * 0.1;
}

static void draw(Workbench *bench) {
    double start = wall_seconds();
    bench->needs_drawing = bench->session.changed = false;
    hearth_view view = workbench_view(bench);
    screen_draw_world(&bench->screen, bench->session.live.world, &view, workbench_backdrop(bench));
    average(&bench->draw_seconds, start);
    draw_overlay(bench);
    SDL_RenderPresent(bench->screen.renderer);
}

/* Vertical sync paces the loop where it works. Where it does not, this does. */
static void rest(const Workbench *bench, double frame_start, bool drew) {
    if (session_replay_progress(&bench->session) >= 0)
        return;
    double frame = screen_frame_time(&bench->screen), spent = wall_seconds() - frame_start;
    if (!drew)
        SDL_Delay(IDLE_MILLISECONDS);
    else if (spent < frame * 0.8)
        SDL_Delay((Uint32)((frame * 0.95 - spent) * 1000));
}

static void loop(Workbench *bench, double seconds) {
    double start = wall_seconds(), previous = start;
    while (!bench->quitting) {
        double now = wall_seconds();
        screen_measure(&bench->screen);
        for (SDL_Event event; SDL_PollEvent(&event);)
            handle_event(bench, &event);
        bool hidden = screen_is_hidden(&bench->screen);
        if (!hidden) {
            session_update(&bench->session, now - previous);
            average(&bench->update_seconds, now);
        }
        bool drew =
            !hidden && (bench->needs_drawing || bench->session.changed || overlay_is_fading(bench));
        if (drew)
            draw(bench);
        previous = now;
        bench->quitting |= now - start >= seconds;
        rest(bench, now, drew);
    }
}

/* Only a script that loaded can tell whether the command line is right. */
static int apply_options(Workbench *bench, const Options *options) {
    Session *session = &bench->session;
    hearth_world *world = session->live.world;
    if (hearth_stats(world).loads == 0)
        return STATUS_OK;
    if (options->effect && !has_effect(world, options->effect))
        return no_such_effect(world, session->path, options->effect);
    for (size_t i = 0; i < options->params.count; i++) {
        hearth_param param;
        int status =
            read_param_setting(world, session_is_preview(session) ? session->effect_name : NULL,
                               options->params.items[i], &param);
        Setting *setting =
            status == STATUS_OK ? settings_find(&session->settings, param.name) : NULL;
        if (!setting)
            return STATUS_USAGE;
        setting->value = param;
        setting->is_set = true;
    }
    if (options->params.count > 0)
        session_restart(session);
    return STATUS_OK;
}

static int open_and_loop(Workbench *bench, const Options *options) {
    const char *name = options->paths.count > 0 ? options->paths.items[0] : NULL;
    bench->paths = list_scripts(name);
    if (bench->paths.count == 0)
        return fault("%s holds no .lua files", name);
    if (!script_exists(bench->paths.items[0]))
        return fault("there is no file, folder or demo named '%s'; hearth --help lists the demos",
                     name);
    workbench_open_script(bench, 0, options->effect);
    int status = apply_options(bench, options);
    if (status != STATUS_OK)
        return status;

    hearth_scene scene;
    status = screen_open(&bench->screen, options->renderer,
                         playing_scene(bench, &scene) ? (Size){scene.width, scene.height}
                                                      : PREVIEW_SIZE);
    if (status == STATUS_OK) {
        set_title(bench);
        loop(bench, options->seconds);
        status = *hearth_last_error(bench->session.live.world) ? STATUS_FAULT : STATUS_OK;
    }
    screen_close(&bench->screen);
    return status;
}

int command_run(const Options *options) {
    hearth_sdl_threads *threads = hearth_sdl_threads_create((int)options->threads);
    Workbench *bench = resize(NULL, 1, sizeof *bench);
    *bench = (Workbench){.config = show_config(options, threads),
                         .mouse_moved_at = -INFINITY,
                         .notice_at = -INFINITY};
    int status = open_and_loop(bench, options);
    session_close(&bench->session);
    texts_free(&bench->paths);
    free(bench);
    hearth_sdl_threads_destroy(threads);
    return status;
}
