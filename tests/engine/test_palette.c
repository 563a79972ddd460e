#include "support/check.h"

static hearth_color color(const char *text) {
    hearth_color parsed;
    assert_true(hearth_color_parse(text, &parsed));
    return parsed;
}

#define assert_color(actual, text, tolerance)                                                      \
    assert_pixel(hearth_color_rgba32(actual), hearth_color_rgba32(color(text)), tolerance)

TEST(colours_parse_in_every_spelling) {
    assert_int_equal(hearth_color_rgba32(color("#f80")), rgba(255, 136, 0, 255));
    assert_int_equal(hearth_color_rgba32(color("#F808")), rgba(255, 136, 0, 136));
    assert_int_equal(hearth_color_rgba32(color("#12aB9f")), rgba(0x12, 0xab, 0x9f, 255));
    assert_int_equal(hearth_color_rgba32(color("#12ab9f40")), rgba(0x12, 0xab, 0x9f, 0x40));
    const char *const wrong[] = {"",     "#",     "f80",        "#ff",          "#fffff",
                                 "#ggg", "#fff ", "#123456789", "#\x10\x11\x12"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(hearth_color_parse(wrong[i], &(hearth_color){0}));
}

TEST(pixel_formats) {
    assert_int_equal(hearth_color_premultiplied32((hearth_color){1, 0.5f, 0, 0.5f}),
                     rgba(128, 64, 0, 128));
    assert_int_equal(hearth_color_rgb565(color("#ff0000")), 0xf800);
    assert_int_equal(hearth_color_rgb565(color("#00ff00")), 0x07e0);
    assert_int_equal(hearth_color_rgba32((hearth_color){NAN, -3, 7, INFINITY}),
                     rgba(0, 0, 255, 255));
}

TEST(the_hsl_ramp_has_its_reference_entries) {
    const char *const expected[] = {"#000000", "#801700", "#ff5b00", "#ffc380", "#ffffff"};
    hearth_color ramp[256];
    hearth_palette_hsl(ramp, 256, hearth_default_hsl_ramp());
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_color(ramp[32 * i], expected[i], 1);
    assert_color(ramp[255], "#ffffff", 0);
}

TEST(hues_go_round_the_wheel) {
    const char *const expected[] = {"#f00", "#ff0", "#0f0", "#0ff", "#00f", "#f0f"};
    for (int i = -6; i < 12; i++)
        assert_color(hearth_color_hsl((float)i * 60, 1, 0.5f, 1), expected[(i + 6) % 6], 0);
    assert_color(hearth_color_hsl(210, 0.5f, 0.4f, 1), "#336699", 0);
}

TEST(a_gradient_is_exact_at_its_ends_and_fills_every_entry) {
    uint64_t random = 1;
    for (int round = 0; round < 300; round++) {
        hearth_color_stop stops[9];
        hearth_color out[300];
        size_t count = 2 + next_random(&random) % 299, stop_count = 2 + next_random(&random) % 8;
        for (size_t i = 0; i < stop_count; i++)
            stops[i] = (hearth_color_stop){(float)i / (float)(stop_count - 1),
                                           {(float)random_between(&random, 0, 1),
                                            (float)random_between(&random, 0, 1),
                                            (float)random_between(&random, 0, 1), 1}};
        memset(out, 0xff, sizeof out);
        hearth_palette_gradient(out, count, stops, stop_count, (hearth_color_space)(round % 3));
        assert_memory_equal(&out[0], &stops[0].color, sizeof *out);
        assert_memory_equal(&out[count - 1], &stops[stop_count - 1].color, sizeof *out);
        for (size_t i = 0; i < count; i++)
            assert_between(out[i].r + out[i].g + out[i].b, 0, 3);
    }
}

/* OKLab's lightness is the cube root of luminance for greys: the middle is 0.125, or sRGB 99. The
 * middle of red and blue is that of CSS's color-mix(in oklab, red, blue). */
TEST(each_space_has_its_own_middle) {
    assert_color(hearth_color_mix(color("#000"), color("#fff"), 0.5f, HEARTH_SPACE_SRGB), "#808080",
                 0);
    assert_color(hearth_color_mix(color("#000"), color("#fff"), 0.5f, HEARTH_SPACE_OKLAB),
                 "#636363", 0);
    assert_color(hearth_color_mix(color("#f00"), color("#00f"), 0.5f, HEARTH_SPACE_OKLAB),
                 "#8c53a2", 1);
    assert_color(hearth_color_mix(color("#f00"), color("#00f"), 0.5f, HEARTH_SPACE_HSL), "#ff00ff",
                 0);
    assert_color(hearth_color_mix(color("#fff"), color("#00f"), 0.5f, HEARTH_SPACE_HSL), "#9f9fdf",
                 1);
}

TEST(two_stops_at_one_place_make_a_hard_edge) {
    hearth_color out[10];
    hearth_color_stop stops[] = {
        {0.2f, color("#f00")}, {0.5f, color("#f00")}, {0.5f, color("#00f")}};
    hearth_palette_gradient(out, 10, stops, 3, HEARTH_SPACE_SRGB);
    for (int i = 0; i < 10; i++)
        assert_color(out[i], i < 5 ? "#f00" : "#00f", 0);
}

TEST(doom_has_its_37_colours_at_any_size) {
    const char *reference =
        "070707 1f0707 2f0f07 470f07 571707 671f07 771f07 8f2707 9f2f07 af3f07 bf4707 c74707 "
        "df4f07 "
        "df5707 df5707 d75f07 d75f07 d7670f cf6f0f cf770f cf7f0f cf8717 c78717 c78f17 c7971f "
        "bf9f1f "
        "bf9f1f bfa727 bfa727 bfaf2f b7af2f b7b72f b7b737 cfcf6f dfdf9f efefc7 ffffff";
    hearth_color exact[37], doubled[73];
    hearth_palette_doom(exact, 37);
    hearth_palette_doom(doubled, 73);
    for (size_t i = 0; i < 37; i++) {
        char text[8];
        (void)snprintf(text, sizeof text, "#%.6s", reference + 7 * i);
        assert_color(exact[i], text, 0);
        assert_color(doubled[2 * i], text, 0);
    }
    assert_color(doubled[1], "#130707", 0);
}

TEST(channels_are_straight_segments) {
    hearth_color out[5] = {{0}};
    hearth_palette_channel(out, 5, 1, (hearth_channel_key[]){{0, 0}, {0.5f, 1}, {1, 0.5f}}, 3);
    const double expected[] = {0, 0.5, 1, 0.75, 0.5};
    for (int i = 0; i < 5; i++) {
        assert_near(out[i].g, expected[i], 1e-6);
        assert_near(out[i].r, 0, 0);
    }
}

/* CIE illuminant A is a black body at 2856 K, with chromaticity (0.44757, 0.40745). */
TEST(blackbody_follows_the_planckian_locus) {
    assert_color(hearth_color_kelvin(2856), "#ffb263", 2);
    hearth_color ramp[64];
    hearth_palette_blackbody(ramp, 64, 900, 6500);
    assert_color(ramp[0], "#000", 0);
    assert_color(ramp[63], "#fff", 8);
    for (int i = 1; i < 64; i++)
        assert_true(ramp[i].r + ramp[i].g + ramp[i].b >
                    ramp[i - 1].r + ramp[i - 1].g + ramp[i - 1].b);
}

static void make_greys(hearth_color *greys, int count) {
    for (int i = 0; i < count; i++)
        greys[i] = (hearth_color){(float)i / 8, 0, 0, 1};
}

TEST(operations_on_palettes) {
    hearth_color nine[9];
    make_greys(nine, 9);
    hearth_palette_reverse(nine, 9);
    for (int i = 0; i < 9; i++)
        assert_near(nine[i].r, 1 - i / 8.0, 0);

    make_greys(nine, 9);
    hearth_palette_posterize(nine, 9, 3);
    hearth_palette_fade_in(nine, 9, 0.5f);
    for (int i = 0; i < 9; i++) {
        assert_near(nine[i].r, floor(i / 3.0) / 2, 0);
        assert_near(nine[i].a, fmin(i / 4.0, 1), 1e-6);
    }

    make_greys(nine, 9);
    hearth_palette_mix(nine, 9, (hearth_color[]){{1, 0, 0, 1}, {1, 1, 0, 1}}, 2, 0.25f);
    assert_near(nine[4].r, 0.625, 1e-6);
    assert_near(nine[4].g, 0.125, 1e-6);
}

RUN_TESTS(CASE(colours_parse_in_every_spelling), CASE(pixel_formats),
          CASE(the_hsl_ramp_has_its_reference_entries), CASE(hues_go_round_the_wheel),
          CASE(a_gradient_is_exact_at_its_ends_and_fills_every_entry),
          CASE(each_space_has_its_own_middle), CASE(two_stops_at_one_place_make_a_hard_edge),
          CASE(doom_has_its_37_colours_at_any_size), CASE(channels_are_straight_segments),
          CASE(blackbody_follows_the_planckian_locus), CASE(operations_on_palettes))
