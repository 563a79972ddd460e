/* Palette files, as people save them and as they break. */
#include "support/check.h"

static size_t decode(const char *text, hearth_color colors[4], hearth_palette_problem *problem) {
    return hearth_palette_decode(text, strlen(text), colors, 4, problem);
}

TEST(every_format_gives_the_same_two_colours) {
    static const char *const files[] = {
        "GIMP Palette\nName: Two\nColumns: 2\n#\n255 128   0\t123456\n  1   2   3 A label 4",
        "\xef\xbb\xbfgimp palette\r\nChannels: RGBA\r\n\r\n255 128 0 255\r\n1 2 3 255 \r\n",
        "JASC-PAL\r\n0100\n2\r255 128 0  \r\n\r\n1 2 3\n",
        "; paint.net Palette File\n;\nFFff8000\nff010203 ; dark\n\n",
        "\n\nFF8000\r\n#010203",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        hearth_color colors[4];
        assert_int_equal(decode(files[i], colors, NULL), 2);
        assert_int_equal(hearth_color_rgba32(colors[0]), 0xff0080ff);
        assert_int_equal(hearth_color_rgba32(colors[1]), 0xff030201);
    }
}

TEST(a_bad_file_gives_its_line_and_cause) {
    static const struct {
        const char *text, *cause;
        int line;
    } files[] = {
        {"", "no colours", 0},
        {"GIMP Palette\n\n1 2 256\n", "from 0 to 255", 3},
        {"GIMP Palette\n1 2", "from 0 to 255", 2},
        {"JASC-PAL\n0100\n3\n1 2 3\n", "cut short", 4},
        {"ff0000\r\nff00", "rrggbb", 2},
        {"RIFF....PAL data", "this is not a GIMP", 1},
        {"\x89PNG\r\n\x1a\n", "cut short", 0},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        hearth_color colors[4];
        hearth_palette_problem problem;
        assert_int_equal(decode(files[i].text, colors, &problem), 0);
        assert_contains(problem.cause, files[i].cause);
        assert_int_equal(problem.line, files[i].line);
    }
}

TEST(a_script_loads_strips_and_names_a_bad_line) {
    const uint32_t red = 0xff0000ff, blue = 0x80ff0000;
    Rig *rig = rig_open(NULL);
    rig_write_png(rig, "large.png", (uint32_t[]){red, red, blue, blue, red, red, blue, blue}, 4, 2);
    rig_write_png(rig, "upright.png", (uint32_t[]){red, red, blue}, 1, 3);
    rig_write(rig, "bad.hex", "ff0000\nred", 10);
    rig_script(
        rig, "local large, upright = fx.palette.load('large.png'), fx.palette.load('upright.png') "
             "print(#large, #upright, large[2].b, upright[3].a > 0.5) fx.palette.load('bad.hex')");
    assert_false(hearth_load(rig->world, "main.lua"));
    assert_contains(rig->log, "2\t3\t1.0\ttrue");
    assert_contains(rig->log, "main.lua:1: bad.hex:2: expected a colour");
    rig_close(rig);
}

RUN_TESTS(CASE(every_format_gives_the_same_two_colours), CASE(a_bad_file_gives_its_line_and_cause),
          CASE(a_script_loads_strips_and_names_a_bad_line))
