/* The state of `hearth run`, which its loop, its input and its overlay share. */
#pragma once

#include "window/session.h"
#include "window/ui.h"

typedef enum Background {
    BACKGROUND_SCENE,
    BACKGROUND_DARK,
    BACKGROUND_LIGHT,
    BACKGROUND_CHEQUERED,
    BACKGROUND_COUNT
} Background;

typedef struct Workbench {
    Screen screen;
    Ui ui;
    Session session;
    hearth_config config;
    Texts paths; /* the scripts that Tab goes through */
    size_t current;

    float zoom; /* on top of what fits the window */
    Spot pan;   /* in world pixels */
    Background background;
    bool dragging; /* the effect, in a preview */
    bool show_help, show_stats, quitting;
    bool needs_drawing;

    /* Wall times. */
    double opened_at, mouse_moved_at, notice_at;
    char notice[256];
    double update_seconds, draw_seconds; /* averaged */
} Workbench;

hearth_view workbench_view(const Workbench *bench);
Backdrop workbench_backdrop(const Workbench *bench);
void workbench_open_script(Workbench *bench, size_t index, const char *effect);

/* Shows a line for a moment. */
FORMAT(2) void workbench_notify(Workbench *bench, const char *format, ...);

/* input.c */

typedef struct Shortcut {
    SDL_Keycode key;
    SDL_Keycode plain_key; /* does the same, unless the scene listens for keys */
    const char *label, *help;
    void (*act)(Workbench *bench);
} Shortcut;

/* Ends with one that has no label. */
extern const Shortcut SHORTCUTS[];

void handle_event(Workbench *bench, const SDL_Event *event);

/* overlay.c */

void draw_overlay(Workbench *bench);

/* Whether it shows something that will go away by itself. */
bool overlay_is_fading(const Workbench *bench);
