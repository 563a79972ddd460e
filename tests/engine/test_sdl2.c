/* The SDL2 back end against the rasteriser, on SDL's OpenGL and software renderers. */
#include "support/check.h"

#include <hearth/sdl2.h>

#include <SDL.h>

enum { WIDTH = 480, HEIGHT = 320, PIXELS = WIDTH * HEIGHT };

/* On a GPU, edges are softened by a texture and not by the rasteriser's formula. These are the
 * tolerances that docs/embedding.md states, in levels out of 255. */
#define GPU_MEAN_ERROR 1.0
#define GPU_LARGE_ERROR 24
#define GPU_LARGE_SHARE 0.005

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    hearth_sdl *sdl;
    bool software;
} Display;

static Display open_display(void **state) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, *state);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    Display display = {SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0),
                       .software = strcmp(*state, "software") == 0};
    display.renderer = SDL_CreateRenderer(display.window, -1, 0);
    SDL_RendererInfo info;
    assert_int_equal(SDL_GetRendererInfo(display.renderer, &info), 0);
    assert_string_equal(info.name, *state);
    display.sdl = hearth_sdl_create(display.renderer);
    assert_non_null(display.sdl);
    return display;
}

static void close_display(Display *display) {
    hearth_sdl_destroy(display->sdl);
    SDL_DestroyRenderer(display->renderer);
    SDL_DestroyWindow(display->window);
    SDL_Quit();
}

static Rig *sampler(const char *blend) {
    WORLD(
        rig,
        "local blend, kinds = '%s', {} "
        "local tint = fx.field({ width = 32, height = 32 }, function(u, v) return u, v, 1 - u, "
        "m.ellipse(u, v, .9, .9, .2) end) "
        "for i, shape in ipairs { 'glow', 'triangle', 'square', 'circle', 'ring', tint } do "
        "  kinds[i] = fx.particles('k' .. i, { shape = shape, blend = blend, size = { 3, 44 }, "
        "aspect = { .6, 1.6 }, rotation = { 0, 360 }, "
        "    alpha = { .3, 1 }, color = fx.palette.hsl { hue = { 0, 360 }, lightness = .55 }, area "
        "= fx.area.box(480, 320) }) end "
        "fx.effect('e', function(self) "
        "  self:show(fx.field({ width = 480, height = 320 }, function(u, v, time) return u, "
        "m.fract(v + time), .5 end), { layer = -1 }) "
        "  self:show('ring', { width = 440, height = 400, color = '#40c080c0', blend = blend }) "
        "  self:show('triangle', { width = 420, height = 60, y = 100, rotation = 8, color = "
        "'#c0408090', blend = blend }) "
        "  self:show(tint, { width = 96, x = -180, y = -100, filter = 'nearest', blend = blend }) "
        "  self:line({ -200, 60, -90, -70, 40, 30, 210, -120 }, { width = 9, color = '#ffc020d0', "
        "blend = blend }) "
        "  self:line({ -200, -20, 0, -130, 200, 90 }, { width = 30, shape = 'glow', color = "
        "'#30a0ff', blend = blend }) "
        "  for _, kind in ipairs(kinds) do self:burst(kind, 25) end end)",
        blend);
    hearth_spawn(rig->world, "e", WIDTH / 2.f, HEIGHT / 2.f);
    hearth_update(rig->world, 0);
    return rig;
}

static uint32_t expected[PIXELS], actual[PIXELS];

static void rasterize(Rig *rig, const hearth_view *view) {
    memset(expected, 0, sizeof expected);
    hearth_draw(rig->world, view,
                &(hearth_canvas){expected, WIDTH, HEIGHT, (ptrdiff_t)WIDTH * 4, false, NULL});
}

static void clear_and_draw(const Display *display, Rig *rig, const hearth_view *view) {
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, 0);
    SDL_RenderClear(display->renderer);
    assert_true(hearth_sdl_draw(display->sdl, hearth_get_draw_list(rig->world), view));
}

static void compare(const Display *display, int channels, const char *what) {
    assert_int_equal(
        SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGBA32, actual, WIDTH * 4),
        0);
    double mean = 0, large = 0;
    int worst = 0;
    for (int i = 0; i < PIXELS * channels; i++) {
        int error = abs(channel_of(actual[i / channels], i % channels) -
                        channel_of(expected[i / channels], i % channels));
        mean += (double)error / PIXELS / channels;
        large += (double)(error > GPU_LARGE_ERROR) / PIXELS / channels;
        worst = SDL_max(worst, error);
    }
    if (display->software ? worst > 1 : mean > GPU_MEAN_ERROR || large > GPU_LARGE_SHARE)
        FAIL("%s: mean error %.3f, worst %d, and %.3f%% are large", what, mean, worst, large * 100);
}

TEST(every_blend_mode_matches_the_rasteriser) {
    const char *const modes[] = {"alpha",    "add",     "multiply", "screen",
                                 "subtract", "lighten", "darken",   "replace"};
    Display display = open_display(state);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Rig *rig = sampler(modes[i]);
        for (int frame = 0; frame < 2; frame++, hearth_update(rig->world, 0.25)) {
            rasterize(rig, NULL);
            clear_and_draw(&display, rig, NULL);
            compare(&display, 3, modes[i]);
        }
        finish(rig);
    }
    close_display(&display);
}

TEST(one_back_end_serves_two_worlds_through_a_device_reset) {
    Display display = open_display(state);
    Rig *rigs[] = {sampler("alpha"), sampler("add")};
    hearth_update(rigs[1]->world, 0.5); /* so that their textures differ */
    for (int turn = 0; turn < 6; turn++) {
        if (turn == 3)
            SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        rasterize(rigs[turn % 2], NULL);
        clear_and_draw(&display, rigs[turn % 2], NULL);
        compare(&display, 3, "a turn");
    }
    finish(rigs[0]);
    finish(rigs[1]);
    close_display(&display);
}

TEST(light_survives_on_a_clear_render_target) {
    Display display = open_display(state);
    SDL_Texture *target = SDL_CreateTexture(display.renderer, SDL_PIXELFORMAT_BGRA32,
                                            SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    assert_int_equal(SDL_SetRenderTarget(display.renderer, target), 0);
    hearth_view view = {230, 170, 1.3f, 25, {40, 30, 400, 250}, 0, 9};
    const char *const modes[] = {"alpha", "add", "lighten"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Rig *rig = sampler(modes[i]);
        rasterize(rig, &view);
        clear_and_draw(&display, rig, &view);
        compare(&display, 4, modes[i]);
        finish(rig);
    }
    assert_ptr_equal(SDL_GetRenderTarget(display.renderer), target);
    close_display(&display);
}

TEST(the_hosts_viewport_scale_and_clip_hold_and_are_kept) {
    Display display = open_display(state);
    SDL_Renderer *renderer = display.renderer;
    const char *const modes[] = {"add", "darken"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Rig *rig = sampler(modes[i]);
        SDL_RenderSetViewport(renderer, &(SDL_Rect){40, 20, 400, 280});
        SDL_RenderSetScale(renderer, 2, 2);
        SDL_RenderSetClipRect(renderer, &(SDL_Rect){0, 0, 150, 100});
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        clear_and_draw(&display, rig, NULL);

        SDL_Rect clip, viewport;
        SDL_RenderGetClipRect(renderer, &clip);
        SDL_RenderGetViewport(renderer, &viewport);
        assert_true(clip.w == 150 && clip.h == 100 && viewport.x == 20 && viewport.w == 200);
        SDL_RenderSetScale(renderer, 1, 1);
        SDL_RenderSetClipRect(renderer, NULL);
        SDL_RenderSetViewport(renderer, NULL);
        rasterize(rig, &(hearth_view){75, 50, 2, 0, {40, 20, 300, 200}, -9, 9});
        compare(&display, 3, modes[i]);
        finish(rig);
    }
    close_display(&display);
}

#define ON(name, driver)                                                                           \
    { #name " on " driver, name, NULL, NULL, driver }
#define ON_BOTH(name) ON(name, "opengl"), ON(name, "software")

RUN_TESTS(ON_BOTH(every_blend_mode_matches_the_rasteriser),
          ON_BOTH(one_back_end_serves_two_worlds_through_a_device_reset),
          ON_BOTH(light_survives_on_a_clear_render_target),
          ON_BOTH(the_hosts_viewport_scale_and_clip_hold_and_are_kept))
