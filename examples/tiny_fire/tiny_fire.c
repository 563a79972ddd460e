#include "tiny_fire.h"

enum { FRAMES_PER_GUST = 216 };

static uint8_t cells[HEARTH_FIRE_BYTES(SCREEN_WIDTH, SCREEN_HEIGHT)];
static uint16_t colors[256];
static hearth_fire fire;

void tiny_fire_light(void) {
    hearth_fire_def def = hearth_default_fire(HEARTH_FIRE_DOOM);
    hearth_fire_init(&fire, &def, SCREEN_WIDTH, SCREEN_HEIGHT, cells, sizeof cells);
    hearth_color palette[HEARTH_DOOM_COLORS];
    hearth_palette_doom(palette, HEARTH_DOOM_COLORS);
    for (int heat = 0; heat < HEARTH_DOOM_COLORS; heat++)
        colors[heat] = hearth_color_rgb565(palette[heat]);
}

void tiny_fire_frame(uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH]) {
    static int frame;
    frame = (frame + 1) % FRAMES_PER_GUST;
    int swing = frame < FRAMES_PER_GUST / 2 ? frame : FRAMES_PER_GUST - frame;
    fire.def.wind = 4.f * (float)swing / FRAMES_PER_GUST - 1; /* from -1 to 1, and back */
    hearth_fire_step(&fire);
    hearth_fire_draw16(&fire, colors, screen[0], sizeof screen[0]);
}
