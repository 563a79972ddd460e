/* A few immediate-mode widgets. Positions are in the overlay's own pixels, each `unit` real ones.
 */
#pragma once

#include "window/screen.h"

enum { LINE = 12, MARGIN = 6 }; /* a line of text, and the space round things */

/* 0xRRGGBBAA. */
#define INK 0xf0e8dcffu
#define DIM_INK 0xa89f94ffu
#define ACCENT 0xffa040ffu
#define PANEL 0x14110fd8u
#define TRACK 0xffffff30u

typedef struct Ui {
    SDL_Renderer *renderer;
    int unit;
    int width, height;
    SDL_FPoint mouse;
    bool pressed, down; /* the left button: since the last frame, and now */
    int held;           /* the number of the widget that is being dragged, from 1; or 0 */
    int widgets;        /* so far in this frame */
    SDL_Rect panels[8]; /* of the last frame: what the mouse cannot reach the world through */
    int panel_count;
} Ui;

void ui_begin(Ui *ui, const Screen *screen);
void ui_end(Ui *ui);

/* Whether the mouse is on a panel, or is dragging a widget. */
bool ui_has_mouse(const Ui *ui);

void ui_fill(const Ui *ui, SDL_Rect rect, uint32_t color);
void ui_panel(Ui *ui, SDL_Rect rect);

int ui_text_width(const char *text);
void ui_text(const Ui *ui, int x, int y, uint32_t color, const char *text);

/* Breaks lines to fit, and gives the height. With a colour of 0 it only measures. */
int ui_paragraph(const Ui *ui, SDL_Rect box, uint32_t color, const char *text);

/* Each gives true when it is clicked, or dragged to a new share from 0 to 1. */
bool ui_button(Ui *ui, SDL_Rect rect, const char *label, bool chosen);
bool ui_slider(Ui *ui, SDL_Rect rect, double *share, uint32_t color);
