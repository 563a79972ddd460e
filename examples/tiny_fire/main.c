/* Stands in for the screen on a desktop: `tiny_fire > fire.ppm` writes one frame. */
#include "tiny_fire.h"

#include <stdio.h>

int main(void) {
    static uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
    tiny_fire_light();
    for (int frame = 0; frame < 140; frame++)
        tiny_fire_frame(screen);
    printf("P3 %d %d 63\n", SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            printf("%d %d %d\n", (screen[y][x] >> 11) * 63 / 31, screen[y][x] >> 5 & 63,
                   (screen[y][x] & 31) * 63 / 31);
    return 0;
}
