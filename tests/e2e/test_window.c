/* The window, as a user drives it. Its scenes are 1280 by 720, so that pixels are the world's. */
#include "e2e/desktop.h"

#define OPENING "local fx = require 'hearth'\n"
#define SCENE(body)                                                                                \
    OPENING                                                                                        \
    "fx.scene({ width = 1280, height = 720, background = '#000020' }, function(self)\n" body       \
    "\nend)\n"
#define SQUARE(options) "self:show('square', { x = 640, y = 360, width = 100, " options " })"
#define BLINKING(color)                                                                            \
    SCENE(SQUARE("color = '" color                                                                 \
                 "'") " local lamp = self:show('square', { x = 900, y = 360 }) "                   \
                      "while true do fx.wait(0.1) lamp.alpha = 1 - lamp.alpha end")

enum { NIGHT = 0x000020, DARK = 0x0d0d12, WHITE = 0xffffff };

static bool shows_error(Desktop *desktop) {
    unsigned long corner = pixel(desktop, 2, 2);
    return corner >> 16 > 0x30 && (corner & 0xff) < 0x20;
}

static void edit_break_and_mend(Desktop *desktop, const char *renderer) {
    save("main.lua", BLINKING("#f00"));
    LAUNCH(desktop, "main.lua", "--renderer", renderer);
    EVENTUALLY(pixel(desktop, 640, 360) == 0xff0000 && pixel(desktop, 2, 2) == NIGHT);
    save("main.lua", BLINKING("#0f0"));
    EVENTUALLY(pixel(desktop, 640, 360) == 0x00ff00);

    const char *const broken[][2] = {{BLINKING("#00f") "end", "main.lua:5: "},
                                     {BLINKING("blue"), "main.lua:3: color must be a colour"}};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        save("main.lua", "%s", broken[i][0]);
        EVENTUALLY(printed(broken[i][1]) && shows_error(desktop));
        EVENTUALLY(pixel(desktop, 900, 360) == WHITE);
        EVENTUALLY(pixel(desktop, 900, 360) == NIGHT);
        assert_int_equal(pixel(desktop, 640, 360), 0x00ff00);
    }
    save("main.lua", BLINKING("#00f"));
    EVENTUALLY(pixel(desktop, 640, 360) == 0x0000ff && !shows_error(desktop));
    assert_int_equal(quit(desktop), 0);
}

TEST(a_save_changes_the_pixels_and_a_broken_one_does_not) {
    edit_break_and_mend(*state, "cpu");
    edit_break_and_mend(*state, "gpu");
}

TEST(a_first_load_may_fail_and_modules_reload) {
    Desktop *desktop = *state;
    save("main.lua", "local color = require 'color'\n" SCENE(SQUARE("color = color")));
    LAUNCH(desktop, "main.lua");
    EVENTUALLY(shows_error(desktop) && printed("module 'color' not found"));
    for (int level = 1; level <= 2; level++) {
        save("color.lua", "return '#%d00'", level);
        XWindowAttributes window;
        XGetWindowAttributes(desktop->display, desktop->window, &window);
        EVENTUALLY(pixel(desktop, window.width / 2, window.height / 2) ==
                   0x110000u * (unsigned)level);
    }
}

TEST(a_scene_gets_keys_and_the_mouse_in_world_pixels) {
    Desktop *desktop = *state;
    save("main.lua", OPENING "fx.scene({ width = 320, height = 180 }, function(self) "
                             "for _, name in ipairs { 'key', 'mouse', 'click' } do self:on(name, "
                             "function(...) print(name, ...) end) end end)");
    LAUNCH(desktop, "main.lua");
    press(desktop, XK_Left);
    press(desktop, XK_space);
    press(desktop, XK_r);
    click(desktop, Button3, 400, 200);
    EVENTUALLY(printed("key\tleft\nkey\tspace\nkey\tr\nmouse\t100\t50\nclick\t100\t50\t3\n"));
}

/* Its brightness is its time, in 255ths of a second, and its green is a random draw. */
#define CLOCK(blue)                                                                                \
    SCENE("local draw, lamp = math.random(255), " SQUARE(                                          \
        "") " while true do lamp.color = fx.rgb(self.time %% 1, draw / 255, " blue                 \
            ") fx.wait() end")

static int red(Desktop *desktop) {
    return (int)(pixel(desktop, 640, 360) >> 16);
}

static void pause_at_the_start(Desktop *desktop) {
    press(desktop, XK_space);
    press(desktop, XK_F5);
    EVENTUALLY(red(desktop) == 0 && pixel(desktop, 640, 360) != NIGHT);
}

TEST(time_can_be_paused_stepped_and_scrubbed) {
    Desktop *desktop = *state;
    save("main.lua", CLOCK("0"));
    LAUNCH(desktop, "main.lua");
    pause_at_the_start(desktop);
    for (int i = 0; i < 12; i++)
        press(desktop, XK_period);
    EVENTUALLY(red(desktop) == 51);
    press(desktop, XK_comma);
    EVENTUALLY(red(desktop) == 47);

    unsigned long frozen = pixel(desktop, 640, 360);
    save("main.lua", CLOCK("1"));
    EVENTUALLY(pixel(desktop, 640, 360) == frozen + 0xff); /* the same moment and the same draw */
    press(desktop, XK_n);
    EVENTUALLY(pixel(desktop, 640, 360) != frozen + 0xff && red(desktop) == 47);

    click(desktop, Button1, 88 + 1064 * 4 / 5,
          702); /* four fifths along a timeline of half a second */
    EVENTUALLY(red(desktop) == 102);
    click(desktop, Button1, 88 + 1064 / 5, 702);
    EVENTUALLY(abs(red(desktop) - 25) <= 1);
    press(desktop, XK_space);
    EVENTUALLY(red(desktop) > 150);
}

TEST(a_replay_repeats_the_input) {
    Desktop *desktop = *state;
    const char *script = SCENE(
        "self:on('click', function(x, y) self:show('square', { x = x, y = y, color = '%s' }) end)");
    save("main.lua", script, "#f00");
    LAUNCH(desktop, "main.lua");
    click(desktop, Button1, 300, 300);
    EVENTUALLY(pixel(desktop, 300, 300) == 0xff0000);
    press(desktop, XK_F8);
    save("main.lua", script, "#0f0");
    EVENTUALLY(pixel(desktop, 300, 300) == 0x00ff00);
}

TEST(a_long_replay_leaves_the_window_responsive) {
    Desktop *desktop = *state;
    const char *script = SCENE(SQUARE("") " while true do for _ = 1, %d do end fx.wait() end");
    save("main.lua", script, 1);
    LAUNCH(desktop, "main.lua");
    pause_for(3);
    press(desktop, XK_F8);
    save("main.lua", script, 40000000);
    EVENTUALLY(printed("reloaded"));
    uint64_t before = hash_area(desktop, 1160, 690, 120, 30);
    press(desktop, XK_F3);
    EVENTUALLY(pixel(desktop, 2, 2) == DARK);
    EVENTUALLY(hash_area(desktop, 1160, 690, 120, 30) !=
               before); /* its progress is still counting */
}

#define PREVIEWED(tint)                                                                            \
    OPENING                                                                                        \
    "fx.effect('box', { size = 50, tint = '" tint "' }, function(self) self:show('square', { "     \
    "width = fx.param('size'), color = fx.param('tint') }) end)\n"                                 \
    "local k = fx.particles('k', { shape = 'square', size = 40, life = 0.3, color = '#00f' })\n"   \
    "fx.effect('once', function(self) print('once') self:burst(k, 1) end)\n"

TEST(a_preview_has_sliders_dragging_and_a_list) {
    Desktop *desktop = *state;
    save("main.lua", PREVIEWED("#ff0000"));
    LAUNCH(desktop, "main.lua");
    EVENTUALLY(pixel(desktop, 640, 360) == 0xff0000 && pixel(desktop, 700, 360) == DARK);
    click(desktop, Button1, 1044 + 224 * 3 / 4, 42); /* size, which runs from 0 to 200 */
    click(desktop, Button1, 1100 + 25, 84);          /* the middle of tint's green */
    EVENTUALLY(pixel(desktop, 700, 360) == 0xff8000);
    press(desktop, XK_p);
    EVENTUALLY(printed("{ size = 150, tint = \"#ff8000\" }\n"));

    move_mouse(desktop, 640, 360);
    set_button(desktop, Button1, true);
    move_mouse(desktop, 300, 400);
    set_button(desktop, Button1, false);
    EVENTUALLY(pixel(desktop, 360, 400) == 0xff8000 && pixel(desktop, 640, 360) == DARK);
    save("main.lua", PREVIEWED("#ff0000") "-- saved");
    EVENTUALLY(printed("reloaded") && pixel(desktop, 360, 400) == 0xff8000);

    save("main.lua", PREVIEWED("#00ffff")); /* a new default beats its slider, and no other */
    EVENTUALLY(pixel(desktop, 360, 400) == 0x00ffff);
    save("main.lua", PREVIEWED("#ff0000"));
    EVENTUALLY(pixel(desktop, 360, 400) == 0xff0000);

    click(desktop, Button1, 30, 48);
    EVENTUALLY(pixel(desktop, 640, 360) == 0x0000ff);
    EVENTUALLY(pixel(desktop, 640, 360) == DARK);
    EVENTUALLY(pixel(desktop, 640, 360) == 0x0000ff); /* a one-shot loops */
    press(desktop, XK_Tab);
    EVENTUALLY(pixel(desktop, 640, 360) == 0xff0000);
}

TEST(zoom_pan_backgrounds_and_resizing) {
    Desktop *desktop = *state;
    save("main.lua", SCENE(SQUARE("")));
    LAUNCH(desktop, "main.lua");
    for (int notch = 0; notch < 4; notch++)
        click(desktop, Button4, 640, 360);
    EVENTUALLY(pixel(desktop, 738, 360) == WHITE && pixel(desktop, 742, 360) == NIGHT);
    set_button(desktop, Button2, true);
    move_mouse(desktop, 840, 360);
    set_button(desktop, Button2, false);
    EVENTUALLY(pixel(desktop, 938, 360) == WHITE && pixel(desktop, 738, 360) == NIGHT);
    press(desktop, XK_Home);

    const unsigned long backgrounds[] = {DARK, 0xdbd9d1, 0x545454, NIGHT};
    for (size_t i = 0; i < COUNT_OF(backgrounds); i++) {
        press(desktop, XK_b);
        EVENTUALLY(pixel(desktop, 2, 2) == backgrounds[i]);
    }
    XResizeWindow(desktop->display, desktop->window, 640, 500);
    EVENTUALLY(pixel(desktop, 343, 250) == WHITE && pixel(desktop, 347, 250) == NIGHT &&
               pixel(desktop, 320, 60) == 0);
}

TEST(help_stats_and_screenshots) {
    Desktop *desktop = *state;
    save("main.lua", SCENE(SQUARE("")));
    LAUNCH(desktop, "main.lua");
    EVENTUALLY(pixel(desktop, 640, 360) == WHITE);
    press(desktop, XK_F1);
    press(desktop, XK_F2);
    EVENTUALLY(pixel(desktop, 2, 2) != NIGHT && pixel(desktop, 325, 360) != NIGHT);
    save("hearth-001.png", "mine");
    press(desktop, XK_F12);
    EVENTUALLY(strncmp(read_text("hearth-002.png"), "\x89PNG", 4) == 0);
    assert_string_equal(read_text("hearth-001.png"), "mine");
}

TEST(a_paused_window_stops_drawing) {
    Desktop *desktop = *state;
    LAUNCH(desktop, "torches");
    double before = processor_time(desktop);
    pause_for(1);
    double playing = processor_time(desktop) - before;
    press(desktop, XK_F8);
    pause_for(5);
    before = processor_time(desktop);
    pause_for(1);
    assert_true(processor_time(desktop) - before < playing / 5);
}

TEST(a_dropped_file_opens) {
    Desktop *desktop = *state;
    save("main.lua", SCENE(SQUARE("")));
    save("other.lua", SCENE(SQUARE("color = '#0ff'")));
    LAUNCH(desktop, "main.lua");
    drop_file(desktop, "other.lua");
    EVENTUALLY(pixel(desktop, 640, 360) == 0x00ffff);
}

TEST(the_built_in_gallery_plays_every_scene) {
    Desktop *desktop = *state;
    LAUNCH(desktop, "run");
    for (int scene = 0; scene < 11; scene++) {
        uint64_t first = hash_area(desktop, 0, 200, 1280, 460);
        EVENTUALLY(hash_area(desktop, 0, 200, 1280, 460) != first);
        press(desktop, XK_Up);
        click(desktop, Button1, 600, 300);
        press(desktop, XK_Tab);
    }
    assert_int_equal(quit(desktop), 0);
    assert_null(strstr(read_text("output"), ".lua"));
}

RUN_TESTS(ON_DESKTOP(a_save_changes_the_pixels_and_a_broken_one_does_not),
          ON_DESKTOP(a_first_load_may_fail_and_modules_reload),
          ON_DESKTOP(a_scene_gets_keys_and_the_mouse_in_world_pixels),
          ON_DESKTOP(time_can_be_paused_stepped_and_scrubbed),
          ON_DESKTOP(a_replay_repeats_the_input),
          ON_DESKTOP(a_long_replay_leaves_the_window_responsive),
          ON_DESKTOP(a_preview_has_sliders_dragging_and_a_list),
          ON_DESKTOP(zoom_pan_backgrounds_and_resizing), ON_DESKTOP(help_stats_and_screenshots),
          ON_DESKTOP(a_paused_window_stops_drawing), ON_DESKTOP(a_dropped_file_opens),
          ON_DESKTOP(the_built_in_gallery_plays_every_scene))
