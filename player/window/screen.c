#include "window/screen.h"

#include "output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SQUARE = 16 }; /* the side of the chequers, in pixels */

/* With no display SDL falls back on a driver that shows nothing, and does not say so. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

/* A small scene is enlarged by a whole factor, and a large one shrunk to fit the desktop. */
static Size window_size(Size content) {
    SDL_Rect desktop = {0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &desktop);
    double fit = fmin((double)desktop.w / content.width, (double)desktop.h / content.height);
    double scale =
        fit < 1 ? fit
                : fmax(floor(fmin(fit, fmin(1280.0 / content.width, 800.0 / content.height))), 1);
    return (Size){(int)fmax(content.width * scale, 64), (int)fmax(content.height * scale, 64)};
}

/* Hearth's own rasteriser is several times faster than a driver that only imitates a GPU. */
static bool has_real_gpu(SDL_Renderer *renderer) {
    enum { GL_RENDERER = 0x1f01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE)
        return false;
    if (strncmp(info.name, "opengl", strlen("opengl")) != 0)
        return true;
    const char *(*get_string)(unsigned);
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof address);
    const char *device = address ? get_string(GL_RENDERER) : NULL;
    return !device || (!strstr(device, "llvmpipe") && !strstr(device, "softpipe"));
}

int screen_open(Screen *screen, Renderer renderer, Size content) {
    *screen = (Screen){0};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display())
        return fault("there is no display to open a window on; `hearth bake` renders without one");
    Size size = window_size(content);
    screen->window =
        SDL_CreateWindow("Hearth", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    screen->renderer =
        screen->window ? SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!screen->renderer)
        return fault("cannot open a window: %s", SDL_GetError());
    bool on_gpu =
        renderer == RENDERER_GPU || (renderer == RENDERER_AUTO && has_real_gpu(screen->renderer));
    if (on_gpu && !(screen->gpu = hearth_sdl_create(screen->renderer)))
        return fault("cannot draw on the GPU: %s", SDL_GetError());
    screen_measure(screen);
    return STATUS_OK;
}

void screen_close(Screen *screen) {
    hearth_sdl_destroy(screen->gpu);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    SDL_Quit();
}

void screen_measure(Screen *screen) {
    int points;
    float dpi = 96;
    SDL_GetRendererOutputSize(screen->renderer, &screen->size.width, &screen->size.height);
    SDL_GetWindowSize(screen->window, &points, NULL);
    screen->density = (float)screen->size.width / (float)SDL_max(points, 1);
    /* X11 gives a dense screen plain pixels, so there only its DPI tells. */
    if (screen->density <= 1)
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(screen->window), NULL, &dpi, NULL);
    int wanted = (int)lroundf(2 * fmaxf(screen->density, dpi / 110));
    screen->unit = SDL_clamp(SDL_min(wanted, screen->size.width / 400), 1, 8);
}

static const hearth_color CHEQUERS[] = {{0.33f, 0.33f, 0.33f, 1},
                                        {0.44f, 0.44f, 0.44f, 1}}; /* the same in any byte order */

static void draw_on_cpu(hearth_world *world, const hearth_view *view, Backdrop backdrop,
                        hearth_canvas canvas) {
    const uint32_t shades[] = {hearth_color_rgba32(CHEQUERS[0]), hearth_color_rgba32(CHEQUERS[1])};
    for (int y = 0; backdrop.chequered && y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            ((uint32_t *)((char *)canvas.pixels + y * canvas.pitch))[x] =
                shades[(x / SQUARE + y / SQUARE) % 2];
    canvas.clear = backdrop.chequered ? NULL : &backdrop.color;
    hearth_draw(world, view, &canvas);
}

static hearth_view at_corner(const hearth_view *view) {
    hearth_view moved = *view;
    moved.viewport.x = moved.viewport.y = 0;
    return moved;
}

static void present_cpu_frame(Screen *screen, hearth_world *world, const hearth_view *view,
                              Backdrop backdrop) {
    hearth_rect port = view->viewport;
    if (!screen->canvas || screen->canvas_size.width != port.width ||
        screen->canvas_size.height != port.height) {
        if (screen->canvas)
            SDL_DestroyTexture(screen->canvas);
        screen->canvas = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_BGRA32,
                                           SDL_TEXTUREACCESS_STREAMING, port.width, port.height);
        screen->canvas_size = (Size){port.width, port.height};
    }
    void *pixels;
    int pitch;
    if (!screen->canvas || SDL_LockTexture(screen->canvas, NULL, &pixels, &pitch) != 0)
        return;
    hearth_view own = at_corner(view);
    draw_on_cpu(world, &own, backdrop,
                (hearth_canvas){pixels, port.width, port.height, pitch, true, NULL});
    SDL_UnlockTexture(screen->canvas);
    SDL_RenderCopy(screen->renderer, screen->canvas, NULL,
                   &(SDL_Rect){port.x, port.y, port.width, port.height});
}

static void fill(SDL_Renderer *renderer, SDL_Rect rect, hearth_color color) {
    uint32_t bytes = hearth_color_rgba32(color);
    SDL_SetRenderDrawColor(renderer, bytes & 255, bytes >> 8 & 255, bytes >> 16 & 255, 255);
    SDL_RenderFillRect(renderer, &rect);
}

static void fill_backdrop(SDL_Renderer *renderer, hearth_rect port, Backdrop backdrop) {
    fill(renderer, (SDL_Rect){port.x, port.y, port.width, port.height},
         backdrop.chequered ? CHEQUERS[0] : backdrop.color);
    for (int y = 0; backdrop.chequered && y < port.height; y += SQUARE)
        for (int x = y / SQUARE % 2 ? 0 : SQUARE; x < port.width; x += 2 * SQUARE)
            fill(renderer,
                 (SDL_Rect){port.x + x, port.y + y, SDL_min(SQUARE, port.width - x),
                            SDL_min(SQUARE, port.height - y)},
                 CHEQUERS[1]);
}

void screen_draw_world(Screen *screen, hearth_world *world, const hearth_view *view,
                       Backdrop backdrop) {
    SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, 255);
    SDL_RenderClear(screen->renderer);
    if (!screen->gpu) {
        present_cpu_frame(screen, world, view, backdrop);
        return;
    }
    fill_backdrop(screen->renderer, view->viewport, backdrop);
    hearth_sdl_draw(screen->gpu, hearth_get_draw_list(world), view);
}

void screen_toggle_fullscreen(Screen *screen) {
    bool full = SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(screen->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool screen_is_hidden(const Screen *screen) {
    return SDL_GetWindowFlags(screen->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

double screen_frame_time(const Screen *screen) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

char *save_screenshot(hearth_world *world, const hearth_view *view, Backdrop backdrop) {
    char *name = NULL;
    for (int number = 1; !name || access(name, F_OK) == 0; number++) {
        free(name);
        name = format_text("hearth-%03d.png", number);
    }
    int width = view->viewport.width, height = view->viewport.height;
    uint32_t *pixels = resize(NULL, (size_t)width * (size_t)height, sizeof *pixels);
    hearth_view own = at_corner(view);
    draw_on_cpu(world, &own, backdrop,
                (hearth_canvas){pixels, width, height, (ptrdiff_t)width * 4, false, NULL});
    straighten(pixels, (size_t)width * (size_t)height, true);
    int status = settle_staged(name, stage_picture(name, &(Picture){pixels, width, height}));
    free(pixels);
    if (status == STATUS_OK)
        return name;
    free(name);
    return NULL;
}
