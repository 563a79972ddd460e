/* The DOOM fire for a microcontroller's screen: no heap, no Lua and no SDL. */
#pragma once

#include <hearth/fire.h>

enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 135 };

void tiny_fire_light(void);

/* Steps the fire, and draws it in RGB565. */
void tiny_fire_frame(uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH]);
