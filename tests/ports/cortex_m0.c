/* Runs FRAMES frames of tiny_fire with every row alight, which is its worst case. It has no
 * operating system's library, and leaves through qemu. */
#include "tiny_fire.c"

void start(void);

void start(void) {
    static uint16_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
    tiny_fire_light();
    hearth_fire_fill(&fire, 20);
    for (int frame = 0; frame < FRAMES; frame++)
        tiny_fire_frame(screen);
    bool burns = screen[SCREEN_HEIGHT - 1][0] == 0xffff && screen[0][0] != colors[0];
    __asm__ volatile("mov r0, %0\n movs r7, #1\n svc 0" : : "r"(!burns));
}
