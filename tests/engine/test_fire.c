#include "support/check.h"

#include <hearth/fire.h>

typedef struct Fire {
    hearth_fire grid;
    void *memory;
} Fire;

static Fire light(hearth_fire_def def, int width, int height) {
    Fire fire = {.memory = malloc(HEARTH_FIRE_BYTES(width, height))};
    assert_true(hearth_fire_init(&fire.grid, &def, width, height, fire.memory,
                                 HEARTH_FIRE_BYTES(width, height)));
    return fire;
}

static hearth_fire_def unfed(hearth_fire_rule rule) {
    hearth_fire_def def = hearth_default_fire(rule);
    def.source = HEARTH_SOURCE_NONE;
    return def;
}

static void run(Fire *fire, int steps) {
    for (int i = 0; i < steps; i++)
        hearth_fire_step(&fire->grid);
}

TEST(flat_heat_loses_one_to_truncation) {
    const int levels[] = {100, 255};
    for (int i = 0; i < 2; i++) {
        Fire fire = light(unfed(HEARTH_FIRE_AVERAGE), 70, 9);
        hearth_fire_fill(&fire.grid, levels[i]);
        run(&fire, 1);
        for (int cell = 0; cell < 70 * 9; cell++)
            assert_int_equal(hearth_fire_get(&fire.grid, cell % 70, cell / 70), levels[i] - 1);
        free(fire.memory);
    }
}

typedef struct Survey {
    double mean[3];       /* 20, 60 and 100 rows above the bottom */
    double across, above; /* the mean difference to neighbours, 60 rows up */
} Survey;

static Survey survey(hearth_fire_rule rule) {
    enum { STEPS = 1500 };
    Fire fire = light(hearth_default_fire(rule), 320, 168);
    const hearth_fire *grid = &fire.grid;
    const double share = 1.0 / STEPS / 320;
    Survey found = {0};
    run(&fire, 500);
    for (int step = 0; step < STEPS; step++) {
        run(&fire, 1);
        for (int x = 0; x < 320; x++) {
            for (int i = 0; i < 3; i++)
                found.mean[i] += hearth_fire_get(grid, x, 167 - 20 - 40 * i) * share;
            found.across +=
                abs(hearth_fire_get(grid, x, 107) - hearth_fire_get(grid, (x + 1) % 320, 107)) *
                share;
            found.above +=
                abs(hearth_fire_get(grid, x, 107) - hearth_fire_get(grid, x, 106)) * share;
        }
    }
    free(fire.memory);
    return found;
}

TEST(the_averaging_fire_has_its_reference_heights) {
    Survey found = survey(HEARTH_FIRE_AVERAGE);
    assert_near(found.mean[0], 113.1, 0.5);
    assert_near(found.mean[1], 85.2, 0.5);
    assert_near(found.mean[2], 64.1, 0.5);
}

TEST(the_doom_fire_has_its_reference_heights_and_grain) {
    Survey found = survey(HEARTH_FIRE_DOOM);
    assert_near(found.mean[0], 29.7, 0.5);
    assert_near(found.mean[1], 17.0, 0.5);
    assert_near(found.mean[2], 4.7, 0.5);
    assert_near(found.across, 3.4, 0.15);
    assert_near(found.above, 3.3, 0.15);
}

enum { MODEL_WIDTH = 150, MODEL_HEIGHT = 24 };

typedef struct Model {
    int width, height;
    uint8_t heat[MODEL_HEIGHT][MODEL_WIDTH];
} Model;

static int model_cell(const Model *model, const uint8_t *row, int x, bool wrap) {
    if (!wrap && (x < 0 || x >= model->width))
        return 0;
    return row[(x % model->width + model->width) % model->width];
}

static void model_average(Model *model, const hearth_fire_def *def) {
    uint8_t bottom[MODEL_WIDTH], next[MODEL_WIDTH];
    memcpy(bottom, model->heat[model->height - 1], sizeof bottom);
    for (int y = 0; y < model->height; y++) {
        for (int x = 0; x < model->width; x++) {
            int sum = 0;
            for (const hearth_fire_tap *tap = def->taps; tap < def->taps + def->tap_count; tap++)
                if (y + tap->dy >= 0)
                    sum += model_cell(
                        model, y + tap->dy < model->height ? model->heat[y + tap->dy] : bottom,
                        x + tap->dx, def->wrap);
            next[x] =
                (uint8_t)fmax(fmin(floor(sum / def->divisor + 1e-9), def->peak) - def->cooling, 0);
        }
        memcpy(model->heat[y], next, (size_t)model->width);
    }
}

static Model scatter_heat(Fire *fire, uint64_t *random) {
    Model model = {fire->grid.width, fire->grid.height};
    for (int y = (int)(next_random(random) % (uint32_t)model.height); y < model.height; y++) {
        for (int x = 0; x < model.width; x++) {
            model.heat[y][x] = (uint8_t)(next_random(random) % (uint32_t)(fire->grid.def.peak + 1));
            hearth_fire_set(&fire->grid, x, y, model.heat[y][x]);
        }
    }
    return model;
}

static hearth_fire_def random_taps(uint64_t *random) {
    hearth_fire_def def = unfed(HEARTH_FIRE_AVERAGE);
    def.tap_count =
        next_random(random) % 3 ? 1 + (int)(next_random(random) % HEARTH_FIRE_MAX_TAPS) : 4;
    for (int i = 0; i < def.tap_count; i++)
        def.taps[i] = (hearth_fire_tap){(int8_t)(next_random(random) % 17 - 8),
                                        (int8_t)(next_random(random) % 17 - 8)};
    def.divisor = fmax(round(random_between(random, 0.8, 1.3) * def.tap_count * 1e4) / 1e4, 1);
    def.wrap = next_random(random) % 2;
    def.cooling = (float)(next_random(random) % 3);
    def.peak = next_random(random) % 2 ? 255 : 90;
    return def;
}

TEST(any_taps_and_divisor_match_a_plain_model) {
    uint64_t random = 2;
    for (int round = 0; round < 400; round++) {
        use_simd(SIMD_NAMES[round % 5]);
        hearth_fire_def def = random_taps(&random);
        Fire fire = light(def, 1 + (int)(next_random(&random) % (round % 3 ? MODEL_WIDTH : 9)),
                          1 + (int)(next_random(&random) % MODEL_HEIGHT));
        Model model = scatter_heat(&fire, &random);
        for (int step = 0; step < 4; step++) {
            run(&fire, 1);
            model_average(&model, &def);
            for (int y = 0; y < model.height; y++)
                assert_memory_equal(hearth_fire_row(&fire.grid, y), model.heat[y],
                                    (size_t)model.width);
        }
        free(fire.memory);
    }
    use_simd(NULL);
}

/* With every source distinct, a cell's new heat says where it came from. Each of three sources
 * lands with chance 1/3, so none does with 8/27, and the one below wins with 6/27. */
TEST(doom_cells_come_from_their_three_sources_or_stay) {
    enum { WIDTH = 60, ROUNDS = 3000, WIND = 5, OLD = 255 };
    hearth_fire_def def = unfed(HEARTH_FIRE_DOOM);
    def.peak = 255;
    def.wind = WIND;
    Fire fire = light(def, WIDTH, 2);
    double shares[4] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int x = 0; x < WIDTH; x++) {
            hearth_fire_set(&fire.grid, x, 0, OLD);
            hearth_fire_set(&fire.grid, x, 1, 4 * x + 4);
        }
        run(&fire, 1);
        for (int x = 0; x < WIDTH; x++) {
            int heat = hearth_fire_get(&fire.grid, x, 0), which = 3;
            for (int side = -1; side <= 1; side++)
                which = heat == 4 * ((x - WIND + side + WIDTH) % WIDTH) + 4 - (side == 0) ? side + 1
                                                                                          : which;
            assert_true(which < 3 || heat == OLD);
            shares[which] += 1.0 / WIDTH / ROUNDS;
        }
    }
    const double expected[] = {6.5 / 27, 6.0 / 27, 6.5 / 27, 8.0 / 27};
    for (int i = 0; i < 4; i++)
        assert_near(shares[i], expected[i], 0.007);
    free(fire.memory);
}

/* Of one row, or of all with a negative one. */
static double centre_of_heat(hearth_fire_rule rule, float wind, int row) {
    hearth_fire_def def = unfed(rule);
    def.wind = wind;
    Fire fire = light(def, 320, 168);
    double moment = 0, total = 0;
    for (int step = 0; step < 1000; step++) {
        for (int x = 140; x < 180; x++)
            hearth_fire_set(&fire.grid, x, 167, def.peak);
        run(&fire, 1);
        for (int y = row < 0 ? 0 : row; y <= (row < 0 ? 167 : row); y++) {
            const uint8_t *heat = hearth_fire_row(&fire.grid, y);
            for (int x = 0; x < 320; x++) {
                moment += heat[x] * (x - 159.5);
                total += heat[x];
            }
        }
    }
    free(fire.memory);
    return moment / total;
}

TEST(a_fire_does_not_lean_with_no_wind) {
    assert_near(centre_of_heat(HEARTH_FIRE_DOOM, 0, -1), 0, 1);
    assert_near(centre_of_heat(HEARTH_FIRE_AVERAGE, 0, -1), 0, 1);
}

TEST(wind_is_cells_per_row_and_fractions_count) {
    const float winds[] = {-1, 0.25f, 1.5f};
    for (size_t i = 0; i < COUNT_OF(winds); i++) {
        assert_near(centre_of_heat(HEARTH_FIRE_DOOM, winds[i], 167 - 40), winds[i] * 40, 1.5);
        assert_near(centre_of_heat(HEARTH_FIRE_AVERAGE, winds[i], 167 - 40), winds[i] * 40, 1.5);
    }
}

TEST(fractional_cooling_is_a_chance) {
    hearth_fire_def def = unfed(HEARTH_FIRE_AVERAGE);
    def.divisor = 4;
    def.cooling = 2.25f;
    Fire fire = light(def, 400, 100);
    hearth_fire_fill(&fire.grid, 100);
    run(&fire, 1);
    double total = 0;
    for (int cell = 0; cell < 40000; cell++)
        total += hearth_fire_get(&fire.grid, cell % 400, cell / 400);
    assert_near(total / 40000, 97.75, 0.02);
    free(fire.memory);
}

TEST(an_unfed_fire_goes_out_even_in_a_wind_with_no_wrap) {
    for (hearth_fire_rule rule = HEARTH_FIRE_DOOM; rule <= HEARTH_FIRE_AVERAGE; rule++) {
        hearth_fire_def def = unfed(rule);
        def.wind = 3;
        def.wrap = false;
        Fire fire = light(def, 90, 50);
        hearth_fire_fill(&fire.grid, 255);
        assert_false(hearth_fire_is_out(&fire.grid));
        run(&fire, 400);
        assert_true(hearth_fire_is_out(&fire.grid));
        free(fire.memory);
    }
}

static uint64_t hash_of_burning(hearth_fire_rule rule, int width) {
    enum { HEIGHT = 60, PITCH = 210 };
    static uint32_t pixels[HEIGHT][PITCH];
    static uint16_t narrow[HEIGHT][PITCH];
    uint32_t colors[256];
    uint16_t narrow_colors[256];
    for (uint32_t i = 0; i < 256; i++)
        narrow_colors[i] = (uint16_t)(colors[i] = i * 0x9e3779b9u + 1);
    hearth_fire_def def = hearth_default_fire(rule);
    def.wind = 0.4f;
    def.cooling = 1.5f;
    Fire fire = light(def, width, HEIGHT);
    run(&fire, 40);
    memset(pixels, 0, sizeof pixels);
    hearth_fire_draw32(&fire.grid, colors, pixels[0], sizeof pixels[0]);
    hearth_fire_draw16(&fire.grid, narrow_colors, narrow[0], sizeof narrow[0]);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < width; x++) {
            assert_int_equal(pixels[y][x], colors[hearth_fire_get(&fire.grid, x, y)]);
            assert_int_equal(narrow[y][x], (uint16_t)pixels[y][x]);
        }
        assert_int_equal(pixels[y][width], 0);
    }
    free(fire.memory);
    return hash_bytes(0, pixels, sizeof pixels);
}

TEST(every_instruction_set_gives_the_same_pixels) {
    const int widths[] = {1, 7, 64, 203};
    for (int i = 0; i < 8; i++) {
        use_simd("scalar");
        uint64_t expected = hash_of_burning((hearth_fire_rule)(i % 2), widths[i / 2]);
        for (size_t set = 1; set < COUNT_OF(SIMD_NAMES); set++)
            if (use_simd(SIMD_NAMES[set]))
                assert_int_equal(hash_of_burning((hearth_fire_rule)(i % 2), widths[i / 2]),
                                 expected);
    }
    use_simd(NULL);
}

TEST(cells_outside_and_wild_settings_are_harmless) {
    Fire fire = light(unfed(HEARTH_FIRE_DOOM), 5, 5);
    hearth_fire_set(&fire.grid, 5, 0, 9);
    hearth_fire_set(&fire.grid, 0, INT32_MIN, 9);
    hearth_fire_stamp_row(&fire.grid, INT32_MIN, 1, (uint32_t[]){~0u}, 1, 9);
    assert_true(hearth_fire_is_out(&fire.grid));
    hearth_fire_stamp_row(&fire.grid, -1, 1, (uint32_t[]){~0u, 0x80000000, ~0u}, 3, 1000);
    assert_memory_equal(hearth_fire_row(&fire.grid, 1), ((uint8_t[]){18, 36, 0, 0, 0}), 5);
    fire.grid.def = (hearth_fire_def){HEARTH_FIRE_AVERAGE, 0,  -4, NAN, -INFINITY, true, 0,
                                      {{127, -128}},       99, NAN};
    run(&fire, 3);
    assert_int_equal(hearth_fire_get(&fire.grid, 0, 4), 1);
    assert_false(hearth_fire_init(&fire.grid, &fire.grid.def, 5, 5, fire.memory, 10));
    assert_false(hearth_fire_init(&fire.grid, &fire.grid.def, 0, 5, fire.memory, SIZE_MAX));
    free(fire.memory);
}

RUN_TESTS(CASE(flat_heat_loses_one_to_truncation),
          CASE(the_averaging_fire_has_its_reference_heights),
          CASE(the_doom_fire_has_its_reference_heights_and_grain),
          CASE(any_taps_and_divisor_match_a_plain_model),
          CASE(doom_cells_come_from_their_three_sources_or_stay),
          CASE(a_fire_does_not_lean_with_no_wind), CASE(wind_is_cells_per_row_and_fractions_count),
          CASE(fractional_cooling_is_a_chance),
          CASE(an_unfed_fire_goes_out_even_in_a_wind_with_no_wrap),
          CASE(every_instruction_set_gives_the_same_pixels),
          CASE(cells_outside_and_wild_settings_are_harmless))
