#include "window/ui.h"

#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>
#pragma GCC diagnostic pop

enum { LONGEST_LINE = 256, QUADS_PER_LETTER = 16 };

void ui_begin(Ui *ui, const Screen *screen) {
    ui->renderer = screen->renderer;
    ui->unit = screen->unit;
    ui->width = screen->size.width / screen->unit;
    ui->height = screen->size.height / screen->unit;
    ui->widgets = ui->panel_count = 0;
    SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_BLEND);
}

void ui_end(Ui *ui) {
    ui->pressed = false;
    ui->held = ui->down ? ui->held : 0;
    SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_NONE);
}

static bool is_under_mouse(const Ui *ui, SDL_Rect rect) {
    return SDL_PointInRect(&(SDL_Point){(int)ui->mouse.x, (int)ui->mouse.y}, &rect);
}

bool ui_has_mouse(const Ui *ui) {
    for (int i = 0; i < ui->panel_count; i++)
        if (is_under_mouse(ui, ui->panels[i]))
            return true;
    return ui->held != 0;
}

static void set_color(const Ui *ui, uint32_t color) {
    SDL_SetRenderDrawColor(ui->renderer, color >> 24, color >> 16 & 255, color >> 8 & 255,
                           color & 255);
}

static SDL_Rect in_pixels(const Ui *ui, SDL_Rect rect) {
    return (SDL_Rect){rect.x * ui->unit, rect.y * ui->unit, rect.w * ui->unit, rect.h * ui->unit};
}

void ui_fill(const Ui *ui, SDL_Rect rect, uint32_t color) {
    rect = in_pixels(ui, rect);
    set_color(ui, color);
    SDL_RenderFillRect(ui->renderer, &rect);
}

void ui_panel(Ui *ui, SDL_Rect rect) {
    ui_fill(ui, rect, PANEL);
    if (ui->panel_count < (int)COUNT_OF(ui->panels))
        ui->panels[ui->panel_count++] = rect;
}

/* The font has printable ASCII only. Any other character, of however many bytes, is one mark. */
static void printable(char *out, const char *text, size_t length) {
    const char *end = out + LONGEST_LINE - 1;
    for (const unsigned char *c = (const unsigned char *)text; length > 0 && *c && out < end;
         c++, length--)
        if ((*c & 0xc0) != 0x80)
            *out++ = (char)(*c < ' ' ? ' ' : *c > '~' ? '?' : *c);
    *out = '\0';
}

static int width_of(const char *text, size_t length) {
    char line[LONGEST_LINE];
    printable(line, text, length);
    return stb_easy_font_width(line);
}

int ui_text_width(const char *text) {
    return width_of(text, SIZE_MAX);
}

static void draw_line(const Ui *ui, int x, int y, uint32_t color, const char *text, size_t length) {
    struct Corner {
        float x, y, z;
        uint32_t color;
    } quads[QUADS_PER_LETTER][4];
    char line[LONGEST_LINE];
    SDL_Rect strokes[LONGEST_LINE * QUADS_PER_LETTER];
    int count = 0;
    printable(line, text, length);
    for (const char *c = line; *c; c++) {
        char letter[] = {*c, '\0'};
        int made = stb_easy_font_print((float)x, (float)y + 2, letter, NULL, quads, sizeof quads);
        for (int i = 0; i < made; i++) {
            struct Corner from = quads[i][0], to = quads[i][2];
            strokes[count++] =
                in_pixels(ui, (SDL_Rect){(int)from.x, (int)from.y, (int)(to.x - from.x),
                                         (int)(to.y - from.y)});
        }
        x += stb_easy_font_width(letter);
    }
    set_color(ui, color);
    SDL_RenderFillRects(ui->renderer, strokes, count);
}

void ui_text(const Ui *ui, int x, int y, uint32_t color, const char *text) {
    draw_line(ui, x, y, color, text, SIZE_MAX);
}

/* Up to the last space that fits, or else as many characters as do. */
static size_t fitting_length(const char *text, int width) {
    size_t whole = strcspn(text, "\n"), length = 1, last_space = 0;
    for (; length < whole && length < LONGEST_LINE - 1 && width_of(text, length + 1) <= width;
         length++)
        last_space = text[length] == ' ' ? length + 1 : last_space;
    return length >= whole ? whole : last_space > 0 ? last_space : length;
}

int ui_paragraph(const Ui *ui, SDL_Rect box, uint32_t color, const char *text) {
    int height = 0;
    for (; *text; height += LINE) {
        size_t length = fitting_length(text, box.w);
        if (color)
            draw_line(ui, box.x, box.y + height, color, text, length);
        text += length + (text[length] == '\n');
    }
    return height;
}

bool ui_button(Ui *ui, SDL_Rect rect, const char *label, bool chosen) {
    bool hovered = is_under_mouse(ui, rect) && !ui->held;
    if (hovered)
        ui_fill(ui, rect, TRACK);
    ui_text(ui, rect.x + 2, rect.y, chosen ? ACCENT : INK, label);
    return hovered && ui->pressed;
}

bool ui_slider(Ui *ui, SDL_Rect rect, double *share, uint32_t color) {
    int number = ++ui->widgets;
    if (ui->pressed && is_under_mouse(ui, rect))
        ui->held = number;
    double before = *share;
    if (ui->held == number)
        *share = SDL_clamp((ui->mouse.x - (float)rect.x) / (float)rect.w, 0, 1);
    int filled = (int)(SDL_clamp(*share, 0, 1) * (rect.w - 2)), middle = rect.y + rect.h / 2;
    ui_fill(ui, (SDL_Rect){rect.x, middle - 1, rect.w, 2}, TRACK);
    ui_fill(ui, (SDL_Rect){rect.x, middle - 1, filled, 2}, color);
    ui_fill(ui, (SDL_Rect){rect.x + filled, middle - 3, 2, 6}, INK);
    return *share != before;
}
