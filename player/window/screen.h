/* The window, and the two ways of getting a world into it. */
#pragma once

#include <hearth/sdl2.h>

#include "options.h"

#include <SDL.h>

typedef struct Screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    hearth_sdl *gpu;     /* null when the CPU draws */
    SDL_Texture *canvas; /* what the CPU draws into */
    Size canvas_size;
    Size size;     /* in real pixels */
    float density; /* real pixels per unit of the mouse's position */
    int unit;      /* real pixels per pixel of the overlay */
} Screen;

/* What lies behind the world. */
typedef struct Backdrop {
    hearth_color color;
    bool chequered;
} Backdrop;

/* `content` is the size of the scene. Gives a status. Close it either way. */
int screen_open(Screen *screen, Renderer renderer, Size content);
void screen_close(Screen *screen);

/* Call at the start of each frame. */
void screen_measure(Screen *screen);

void screen_draw_world(Screen *screen, hearth_world *world, const hearth_view *view,
                       Backdrop backdrop);
void screen_toggle_fullscreen(Screen *screen);
bool screen_is_hidden(const Screen *screen);

/* Seconds from one of the display's frames to the next. */
double screen_frame_time(const Screen *screen);

/* Writes what the view shows to the first free hearth-N.png, and gives its name, or null. */
char *save_screenshot(hearth_world *world, const hearth_view *view, Backdrop backdrop);
