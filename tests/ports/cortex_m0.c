/* Runs FRAMES frames of tiny_fire with no operating system's library, and leaves through qemu. */
#include "tiny_fire.h"

void start(void);

void start(void) {
    static uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
    tiny_fire_light();
    for (int frame = 0; frame < FRAMES; frame++)
        tiny_fire_frame(screen);
    bool burns =
        screen[SCREEN_HEIGHT - 1][0] == 0xffff && screen[SCREEN_HEIGHT - 20][0] != screen[0][0];
    __asm__ volatile("mov r0, %0\n movs r7, #1\n svc 0" : : "r"(!burns));
}
