/* The window's keys and mouse. What the workbench does not use goes to the scene. */
#include "demos.h"
#include "window/workbench.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void toggle_help(Workbench *bench) {
    bench->show_help = !bench->show_help;
}

static void toggle_stats(Workbench *bench) {
    bench->show_stats = !bench->show_stats;
}

static void next_background(Workbench *bench) {
    bench->background = (bench->background + 1) % BACKGROUND_COUNT;
    if (bench->background == BACKGROUND_DARK && session_is_preview(&bench->session))
        bench->background++; /* a preview's own is the dark one */
}

static void print_params(Workbench *bench) {
    settings_print(&bench->session.settings);
    workbench_notify(bench, "The params are on standard output");
}

static void restart(Workbench *bench) {
    session_restart(&bench->session);
}

static void new_seed(Workbench *bench) {
    session_new_seed(&bench->session);
    workbench_notify(bench, "Seed %u", bench->session.config.seed);
}

static void next_speed(Workbench *bench) {
    bench->session.speed = bench->session.speed < 0.1 ? 1 : bench->session.speed / 4;
    workbench_notify(bench, "Speed 1/%g", 1 / bench->session.speed);
}

static void toggle_pause(Workbench *bench) {
    bench->session.paused = !bench->session.paused;
}

static void step_back(Workbench *bench) {
    session_step(&bench->session, -1);
}

static void step_forward(Workbench *bench) {
    session_step(&bench->session, 1);
}

static void toggle_fullscreen(Workbench *bench) {
    screen_toggle_fullscreen(&bench->screen);
}

static void take_screenshot(Workbench *bench) {
    hearth_view view = workbench_view(bench);
    char *name = save_screenshot(bench->session.live.world, &view, workbench_backdrop(bench));
    workbench_notify(bench, name ? "Saved %s" : "%s",
                     name ? name : "The screenshot could not be saved");
    free(name);
}

static void reset_view(Workbench *bench) {
    bench->zoom = 1;
    bench->pan = (Spot){0};
}

/* The effect before or after the previewed one, or null at either end. */
static const char *neighbour_effect(const Session *session, int direction) {
    const char *name;
    for (size_t i = 0; (name = hearth_effect_name(session->live.world, i)); i++)
        if (strcmp(name, session->effect_name) == 0)
            return hearth_effect_name(session->live.world, i + (size_t)direction);
    return NULL;
}

/* Through a file's effects, and then on to the next file. */
static void move_on(Workbench *bench, int direction) {
    const char *effect = neighbour_effect(&bench->session, direction);
    if (!effect && bench->paths.count == 1 && session_is_preview(&bench->session))
        for (size_t i = 0;
             hearth_effect_name(bench->session.live.world, i) && (i == 0 || direction < 0); i++)
            effect = hearth_effect_name(bench->session.live.world, i);
    if (effect)
        session_choose_effect(&bench->session, effect);
    else if (bench->paths.count > 1)
        workbench_open_script(
            bench, (bench->current + bench->paths.count + (size_t)direction) % bench->paths.count,
            NULL);
}

static void next_or_previous(Workbench *bench) {
    move_on(bench, SDL_GetModState() & KMOD_SHIFT ? -1 : 1);
}

static void close_or_quit(Workbench *bench) {
    bench->quitting = !bench->show_help;
    bench->show_help = false;
}

const Shortcut SHORTCUTS[] = {
    {SDLK_TAB, 0, "Tab", "next scene or effect; with Shift, previous", next_or_previous},
    {SDLK_F1, 0, "F1", "this help", toggle_help},
    {SDLK_F2, 0, "F2", "particles, batches and times", toggle_stats},
    {SDLK_F3, SDLK_b, "F3 or B", "dark, light or chequered background", next_background},
    {SDLK_F4, SDLK_p, "F4 or P", "print the params as Lua", print_params},
    {SDLK_F5, SDLK_r, "F5 or R", "restart", restart},
    {SDLK_F6, SDLK_n, "F6 or N", "new seed", new_seed},
    {SDLK_F7, SDLK_s, "F7 or S", "slow motion", next_speed},
    {SDLK_F8, SDLK_SPACE, "F8 or Space", "pause", toggle_pause},
    {SDLK_F9, SDLK_COMMA, "F9 or ,", "a frame back", step_back},
    {SDLK_F10, SDLK_PERIOD, "F10 or .", "a frame on", step_forward},
    {SDLK_F11, 0, "F11", "full screen", toggle_fullscreen},
    {SDLK_F12, 0, "F12", "screenshot", take_screenshot},
    {SDLK_HOME, 0, "Home", "reset zoom (wheel) and pan (middle button)", reset_view},
    {SDLK_ESCAPE, 0, "Esc", "quit", close_or_quit},
    {0},
};

static bool scene_listens(const Workbench *bench, const char *event) {
    return hearth_listens(bench->session.live.world, bench->session.live.effect, event);
}

static void press_key(Workbench *bench, const SDL_KeyboardEvent *event) {
    SDL_Keycode key = event->keysym.sym;
    bool plain_keys = bench->session.paused || !scene_listens(bench, "key");
    for (const Shortcut *shortcut = SHORTCUTS; shortcut->label && key != SDLK_UNKNOWN; shortcut++) {
        if (key != shortcut->key && !(plain_keys && key == shortcut->plain_key))
            continue;
        if (!event->repeat || shortcut->act == step_back || shortcut->act == step_forward)
            shortcut->act(bench);
        return;
    }
    Cue cue = {CUE_KEY};
    SDL_strlcpy(cue.name, SDL_GetKeyName(key), sizeof cue.name);
    SDL_strlwr(cue.name);
    if (!event->repeat)
        session_input(&bench->session, cue);
}

static Spot mouse_in_world(const Workbench *bench) {
    hearth_view view = workbench_view(bench);
    Spot spot = {bench->ui.mouse.x * (float)bench->screen.unit,
                 bench->ui.mouse.y * (float)bench->screen.unit};
    hearth_view_to_world(&view, &spot.x, &spot.y);
    return spot;
}

static void send_mouse(Workbench *bench, const char *event, int button) {
    Spot spot = mouse_in_world(bench);
    Cue cue = {CUE_EVENT, button ? 3 : 2, .numbers = {spot.x, spot.y, button}};
    SDL_strlcpy(cue.name, event, sizeof cue.name);
    if (scene_listens(bench, event))
        session_input(&bench->session, cue);
    if (bench->dragging)
        session_input(&bench->session, (Cue){CUE_MOVE, .numbers = {spot.x, spot.y}});
}

static void place_mouse(Workbench *bench, int x, int y) {
    float scale = bench->screen.density / (float)bench->screen.unit;
    bench->ui.mouse = (SDL_FPoint){(float)x * scale, (float)y * scale};
    bench->mouse_moved_at = wall_seconds();
}

/* Pans so that the mouse is over `spot` again. */
static void keep_under_mouse(Workbench *bench, Spot spot) {
    Spot now = mouse_in_world(bench);
    bench->pan = (Spot){bench->pan.x + spot.x - now.x, bench->pan.y + spot.y - now.y};
}

static void move_mouse(Workbench *bench, const SDL_MouseMotionEvent *event) {
    Spot before = mouse_in_world(bench);
    place_mouse(bench, event->x, event->y);
    bool right_pans = event->state & SDL_BUTTON_RMASK && !scene_listens(bench, "click");
    if (event->state & SDL_BUTTON_MMASK || right_pans)
        keep_under_mouse(bench, before);
    else if (!bench->ui.held)
        send_mouse(bench, "mouse", 0);
}

static void press_button(Workbench *bench, const SDL_MouseButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    place_mouse(bench, event->x, event->y);
    if (event->button == SDL_BUTTON_LEFT) {
        bench->ui.pressed |= down;
        bench->ui.down = down;
        bench->dragging = down && session_is_preview(&bench->session) && !ui_has_mouse(&bench->ui);
    }
    if (!down || !ui_has_mouse(&bench->ui))
        send_mouse(bench, down ? "click" : "release", event->button);
}

static void turn_wheel(Workbench *bench, int notches) {
    Spot before = mouse_in_world(bench);
    bench->zoom = SDL_clamp(bench->zoom * powf(2, (float)notches / 4), 1.f / 16, 64);
    keep_under_mouse(bench, before);
}

static void open_dropped(Workbench *bench, char *path) {
    Texts paths = list_scripts(path);
    SDL_free(path);
    if (paths.count == 0) {
        workbench_notify(bench, "That folder holds no .lua files");
        return;
    }
    texts_free(&bench->paths);
    bench->paths = paths;
    workbench_open_script(bench, 0, NULL);
}

void handle_event(Workbench *bench, const SDL_Event *event) {
    bench->needs_drawing = true;
    switch (event->type) {
    case SDL_QUIT:
        bench->quitting = true;
        break;
    case SDL_KEYDOWN:
        press_key(bench, &event->key);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(bench, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        press_button(bench, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(bench, event->wheel.y);
        break;
    case SDL_DROPFILE:
        open_dropped(bench, event->drop.file);
        break;
    case SDL_RENDER_DEVICE_RESET:
        bench->screen.canvas_size = (Size){0};
        break;
    default:
        break;
    }
}
