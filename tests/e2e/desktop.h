/* Drives the real window through X11: its keys, its mouse and its pixels. */
#pragma once

#include "support/check.h"

#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <sys/types.h>

typedef struct Desktop {
    Display *display;
    Window window;
    pid_t player;
    char folder[32]; /* the current one while it runs */
} Desktop;

/* cmocka fixtures. The state is a Desktop. */
int open_desktop(void **state);
int close_desktop(void **state);
#define ON_DESKTOP(test) cmocka_unit_test_setup_teardown(test, open_desktop, close_desktop)

/* Starts `hearth` with these arguments, and waits for its window. Its output goes to "output". */
#define LAUNCH(desktop, ...) launch(desktop, (const char *[]){PLAYER, __VA_ARGS__, NULL})
void launch(Desktop *desktop, const char *const *arguments);

/* Presses Escape, and gives the exit status. */
int quit(Desktop *desktop);

__attribute__((format(printf, 2, 3))) void save(const char *path, const char *format, ...);

/* Valid until the next call. */
const char *read_text(const char *path);

static inline bool printed(const char *text) {
    return strstr(read_text("output"), text) != NULL;
}

void set_key(Desktop *desktop, KeySym key, bool down);
void press(Desktop *desktop, KeySym key);
void move_mouse(Desktop *desktop, int x, int y);
void set_button(Desktop *desktop, unsigned button, bool down);
void click(Desktop *desktop, unsigned button, int x, int y);

/* Drops a file on the window, as a file manager does. */
void drop_file(Desktop *desktop, const char *path);

/* 0xRRGGBB. */
unsigned long pixel(Desktop *desktop, int x, int y);
uint64_t hash_area(Desktop *desktop, int x, int y, int width, int height);

/* The processor time that the player has used, in seconds. */
double processor_time(const Desktop *desktop);

void pause_for(double seconds);

/* The limit only ends a failing test: nothing here is timed. */
#define EVENTUALLY(condition)                                                                      \
    for (double give_up = seconds_now() + 30; !(condition); pause_for(0.01))                       \
        if (seconds_now() > give_up)                                                               \
    FAIL("%s:%d: never came true: %s\n%s", __FILE__, __LINE__, #condition, read_text("output"))
