/* The example games, as a player drives them. */
#include "e2e/desktop.h"

/* Stands in for ship.lua: each effect says that it ran, and shows a square of one flat colour. */
#define MARKERS(exhaust)                                                                           \
    "local fx = require 'hearth'\n"                                                                \
    "fx.effect('engine_trail', { thrust = 0 }, function(self) self:show('square', { x = -80, "     \
    "width = 90, alpha = fx.param('thrust'), layer = 5, color = '" exhaust "' }) end)\n"           \
    "for _, name in ipairs { 'rocket_trail', 'bullet_hit', 'rocket_hit', 'death', 'respawn' } do " \
    "fx.effect(name, { color = '#fff' }, function() print(name) end) end"

static bool half_shows(Desktop *desktop, int half, unsigned long color) {
    for (int y = 200; y < 520; y += 50)
        for (int x = 100; x < 540; x += 50)
            if (pixel(desktop, 640 * half + x, y) == color)
                return true;
    return false;
}

TEST(each_player_flies_in_their_own_half_and_scripts_reload) {
    Desktop *desktop = *state;
    save("ship.lua", MARKERS("#ff00ff"));
    launch(desktop, (const char *[]){EXAMPLES "/versus", "ship.lua", NULL});
    EVENTUALLY(printed("respawn"));
    assert_false(half_shows(desktop, 0, 0xff00ff) || half_shows(desktop, 1, 0xff00ff));
    const KeySym thrust[] = {XK_w, XK_Up};
    for (int half = 0; half < 2; half++) {
        set_key(desktop, thrust[half], true);
        EVENTUALLY(half_shows(desktop, half, 0xff00ff));
        set_key(desktop, thrust[half], false);
        EVENTUALLY(!half_shows(desktop, half, 0xff00ff));
    }
    set_key(desktop, XK_w, true);
    save("ship.lua", MARKERS("#00ffff"));
    EVENTUALLY(half_shows(desktop, 0, 0x00ffff));
    set_key(desktop, XK_w, false);
    set_key(desktop, XK_Down, true);
    EVENTUALLY(printed("rocket_trail"));
    set_key(desktop, XK_Down, false);
    assert_int_equal(quit(desktop), 0);
}

TEST(versus_plays_itself_through_all_six_effects) {
    Desktop *desktop = *state;
    save("ship.lua", MARKERS("#ff00ff"));
    launch(desktop, (const char *[]){EXAMPLES "/versus", "--auto", "ship.lua", NULL});
    EVENTUALLY(printed("bullet_hit") && printed("rocket_hit") && printed("death"));
    EVENTUALLY(strstr(strstr(read_text("output"), "death"), "respawn"));
    assert_int_equal(quit(desktop), 0);
}

TEST(the_minimal_game_explodes_on_a_click) {
    Desktop *desktop = *state;
    launch(desktop, (const char *[]){EXAMPLES "/minimal", NULL});
    EVENTUALLY(pixel(desktop, 640, 200) == 0x0c0c14);
    EVENTUALLY((click(desktop, Button1, 600, 200), pixel(desktop, 640, 200) >> 16 > 200));
}

RUN_TESTS(ON_DESKTOP(each_player_flies_in_their_own_half_and_scripts_reload),
          ON_DESKTOP(versus_plays_itself_through_all_six_effects),
          ON_DESKTOP(the_minimal_game_explodes_on_a_click))
