/* What scripts draw: order, sprites, flipbooks, strokes and fires. */
#include "support/check.h"

static Picture drawn(const char *properties, const char *body, double seconds, double fps,
                     hearth_color background) {
    Rig *rig = played(properties, body, seconds, fps);
    Picture picture = picture_of(rig, background);
    finish(rig);
    return picture;
}

#define COVER "x = 32, y = 32, width = 200"

TEST(blending_has_none_of_the_usual_faults) {
    const hearth_color white = {1, 1, 1, 1}, teal = {0.2f, 0.4f, 0.6f, 1};
    Picture picture = drawn("shape = 'circle', size = 30, x = 32.3, y = 32, alpha = 0.5",
                            "self:burst(k, 1)", 0, 60, white);
    assert_near(total_of(&picture, 0), SIDE * SIDE, 0);
    assert_pixel(drawn("shape = 'square', size = 99, alpha = 0.5, blend = 'add'",
                       "self:burst(k, 1)", 0, 60, BLACK)
                     .at[9][9],
                 rgba(128, 128, 128, 255), 0);
    assert_pixel(drawn("",
                       "self:show('square', { " COVER ", color = '#f000', blend = 'multiply' })", 0,
                       60, teal)
                     .at[9][9],
                 rgba(51, 102, 153, 255), 0);

    uint32_t layer =
        drawn("", "self:show('square', { " COVER ", color = '#643200', blend = 'add' })", 0, 60,
              CLEAR)
            .at[9][9];
    for (int i = 0; i < 3; i++)
        assert_int_equal(channel_of(layer, i) + 20 * (255 - channel_of(layer, 3)) / 255,
                         120 - 50 * i);
}

TEST(a_pngs_clear_pixels_leave_no_dark_fringe) {
    WORLD(rig, "%s", "");
    rig_write_png(rig, "dot.png", (uint32_t[]){0, ~0u, 0x80ffffff, 0x000000ff}, 2, 2);
    rig_script(rig, "fx.effect('e', function(self) self:show(fx.image('dot.png'), { x = 32, y = "
                    "32, width = 50, rotation = 10 }) end)");
    load(rig);
    spawn(rig);
    hearth_update(rig->world, 0);
    Picture over_white = picture_of(rig, (hearth_color){1, 1, 1, 1}),
            alone = picture_of(rig, CLEAR);
    assert_near(total_of(&over_white, 2), SIDE * SIDE, 0);
    assert_near(total_of(&alone, 3), 2500 * 1.5 / 4, 10);
    finish(rig);
}

TEST(order_is_layer_then_shown_things_then_kinds) {
    WORLD(rig, "local a, b, c = fx.particles('a', { blend = 'screen' }), fx.particles('b', { blend "
               "= 'subtract' }), "
               "  fx.particles('c', { blend = 'alpha', layer = -1 }) "
               "fx.effect('e', function(self) self:burst(b, 1) self:burst(a, 1) self:burst(c, 1) "
               "  local top = self:show('ring', { blend = 'lighten' }) self:show('ring', { blend = "
               "'add' }) "
               "  self:show('ring', { blend = 'multiply' }) top.layer = 3 end)");
    spawn(rig);
    hearth_update(rig->world, 0);
    const hearth_draw_list *list = hearth_get_draw_list(rig->world);
    assert_int_equal(list->count, 6);
    for (size_t i = 0; i < 6; i++)
        assert_int_equal(list->batches[i].blend, i);
    finish(rig);
}

TEST(a_sprite_hangs_from_its_anchor_in_its_effects_axes) {
    Picture picture =
        drawn("",
              "self.x, self.y, self.angle, self.scale = 30, 10, 90, 2 "
              "self:show('square', { x = 5, width = 10, height = 4, anchor = { x = 0, y = 1 } })",
              0, 60, CLEAR);
    assert_near(total_of(&picture, 3), 160, 0);
    assert_true(picture.at[20][30] == ~0u && picture.at[39][37] == ~0u);
}

#define COUNTING                                                                                   \
    "fx.field({ width = 40, height = 20 }, function(u, v) return (m.floor(u * 4) + m.floor(v * "   \
    "2) * 4) / 255, 0, 0 end)"

TEST(flipbooks_play_over_life_or_at_a_rate) {
    const char *const frames[] = {"", "count = 4", "fps = 20, count = 6"};
    const int expected[] = {4, 2, 4};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        char properties[256];
        (void)snprintf(properties, sizeof properties,
                       "shape = " COUNTING
                       ", size = 30, life = 0.9, frames = { columns = 4, rows = 2, %s }",
                       frames[i]);
        Picture picture = drawn(properties, "self:burst(k, 1)", 0.5, FPS, CLEAR);
        assert_pixel(picture.at[14][14], rgba(expected[i], 0, 0, 255),
                     0); /* no bleeding, even at its corner */
    }
    assert_pixel(
        drawn("", "self:show(" COUNTING ", { columns = 4, rows = 2, frame = 15 })", 0, 60, CLEAR)
            .at[4][4],
        rgba(6, 0, 0, 255), 0);
}

TEST(stretch_faces_and_follows_velocity) {
    Picture picture = drawn(
        "shape = 'square', size = 4, x = 32, y = 32, speed = 200, direction = 90, stretch = 0.1",
        "self:burst(k, 1)", 0, 60, CLEAR);
    assert_near(total_of(&picture, 3), 4 * 24, 0.1);
    assert_true(picture.at[43][33] == ~0u && picture.at[32][34] == 0);
    picture = drawn("shape = 'triangle', size = 20, x = 32, y = 32, speed = 200, stretch = 0",
                    "self:burst(k, 1)", 0, 60, CLEAR);
    assert_true(picture.at[24][23] == ~0u && picture.at[24][40] == 0); /* its base is behind it */
}

TEST(a_line_has_its_width_even_round_sharp_corners) {
    Picture picture =
        drawn("", "self:line({ { 10, 20.5 }, { 30, 20.5 }, { x = 30, y = 50.5 } }, { width = 5 })",
              0, 60, CLEAR);
    assert_near(total_of(&picture, 3), 50 * 5, 4);
    picture = drawn("", "self:line({ 4, 20, 60, 24, 4, 40 }, { width = 4, blend = 'add' })", 0, 60,
                    BLACK);
    assert_near(total_of(&picture, 0), (56.1 + 58.2) * 4, 30);
    picture = drawn("", "self:line({ 2, 9, 62, 9 }, { width = 0.25 })", 0, 60, CLEAR);
    assert_near(total_of(&picture, 3), 15, 1);
}

/* Width and strength both fall in a straight line, so a ribbon has a third of its box's light. */
TEST(ribbons_reach_back_by_their_seconds) {
    Picture pictures[] = {drawn("size = 12, y = 32, speed = 100, life = 2, color = '#f00', ribbon "
                                "= { seconds = 0.5, shape = 'square' }",
                                "self:burst(k, 1)", 0.8, FPS, CLEAR),
                          drawn("",
                                "self.y, self.vx = 32, 100 self:ribbon({ seconds = 0.5, width = "
                                "12, shape = 'square', color = '#f00' })",
                                0.8, FPS, CLEAR)};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        assert_int_equal(pictures[i].at[32][29], 0);
        assert_near(channel_of(pictures[i].at[32][54], 0), 255 * 24.5 / 50, 10);
        assert_near(total_of(&pictures[i], 0), 12 * 50 / 3.0 * pow(34 / 50.0, 3), 6);
    }
}

TEST(a_ribbon_breaks_at_a_teleport_and_runs_out_when_stopped) {
    Rig *rig = played("",
                      "self.y, self.vx = 9, 50 local r = self:ribbon({ shape = 'square' }) "
                      "fx.wait(0.3) self:teleport(0, 50) fx.wait(0.3) r:stop()",
                      0.6, FPS);
    Picture picture = picture_of(rig, CLEAR);
    assert_true(picture.at[50][13] != 0 && picture.at[30][7] == 0);
    rig_play(rig, 0.7, FPS);
    assert_int_equal(hearth_stats(rig->world).effects, 0);
    finish(rig);
}

TEST(a_fire_shows_its_palette_with_no_heat_clear) {
    Picture picture = drawn("",
                            "local fire = fx.fire { width = 32, height = 32, rate = 0 } "
                            "fire:set(0, 0, 1) fire:set(1, 0, 36) fire:set(2, 0, 12) "
                            "self:show(fire, { x = 16, y = 16 })",
                            1, 60, CLEAR);
    const uint32_t expected[] = {rgba(0x1f, 7, 7, 255), ~0u, rgba(0xdf, 0x4f, 7, 255), 0};
    assert_memory_equal(picture.at[0], expected, sizeof expected);
}

TEST(any_image_is_fuel_and_a_stopped_fire_burns_out) {
    Rig *rig = world_with("", "local fuel = fx.field({ width = 8, height = 8 }, function(u, v) "
                              "return m.step(0.5, v) * m.step(0.5, u) end) "
                              "self:show(fx.fire { width = 64, height = 64, source = fuel, wrap = "
                              "false, cooling = 4 }, { x = 32, y = 32 })");
    hearth_effect effect = spawn(rig);
    rig_play(rig, 2, FPS);
    Picture picture = picture_of(rig, CLEAR);
    assert_true(picture.at[26][50] != 0 && picture.at[50][2] == 0);
    hearth_stop(rig->world, effect);
    rig_play(rig, 0.2, FPS);
    picture = picture_of(rig, CLEAR);
    assert_true(hearth_is_alive(rig->world, effect) && total_of(&picture, 3) > 100);
    rig_play(rig, 5, FPS);
    assert_false(hearth_is_alive(rig->world, effect));
    finish(rig);
}

RUN_TESTS(CASE(blending_has_none_of_the_usual_faults),
          CASE(a_pngs_clear_pixels_leave_no_dark_fringe),
          CASE(order_is_layer_then_shown_things_then_kinds),
          CASE(a_sprite_hangs_from_its_anchor_in_its_effects_axes),
          AT_EVERY_RATE(flipbooks_play_over_life_or_at_a_rate),
          CASE(stretch_faces_and_follows_velocity),
          CASE(a_line_has_its_width_even_round_sharp_corners),
          AT_EVERY_RATE(ribbons_reach_back_by_their_seconds),
          AT_EVERY_RATE(a_ribbon_breaks_at_a_teleport_and_runs_out_when_stopped),
          CASE(a_fire_shows_its_palette_with_no_heat_clear),
          AT_EVERY_RATE(any_image_is_fuel_and_a_stopped_fire_burns_out))
