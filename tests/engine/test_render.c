/* The rasteriser, against formulas and plain models. */
#include "support/check.h"

#include "core/scalar.h"
#include "image/image.h"

typedef struct Sprite {
    float x, y, width, height, rotation;
    uint32_t color;
    float frame;
} Sprite;

static void draw_in(const hearth_canvas *canvas, const hearth_view *view, hearth_batch batch,
                    Sprite s) {
    float x[MAX_LANES] = {s.x}, y[MAX_LANES] = {s.y}, width[MAX_LANES] = {s.width},
          height[MAX_LANES] = {s.height};
    float rotation[MAX_LANES] = {s.rotation}, frame[MAX_LANES] = {s.frame};
    uint32_t color[MAX_LANES] = {s.color};
    batch.sprites = (hearth_sprites){1, x, y, width, height, rotation, color, frame};
    hearth_rasterize(&(hearth_draw_list){&batch, 1}, view, canvas);
}

static void draw(Picture *picture, hearth_batch batch, Sprite sprite) {
    hearth_view view = hearth_default_view(SIDE, SIDE);
    hearth_canvas canvas = canvas_of(picture, NULL);
    draw_in(&canvas, &view, batch, sprite);
}

static Picture filled_with(uint32_t pixel) {
    Picture picture;
    for (int i = 0; i < SIDE * SIDE; i++)
        picture.at[i / SIDE][i % SIDE] = pixel;
    return picture;
}

static uint32_t random_premultiplied(uint64_t *random) {
    uint32_t alpha = next_random(random) % 4 == 0 ? 255 * (next_random(random) % 2)
                                                  : next_random(random) % 256,
             pixel = alpha << 24;
    for (int channel = 0; channel < 3; channel++)
        pixel |= next_random(random) % (alpha + 1) << 8 * channel;
    return pixel;
}

/* In terms of the straight colour c: each mode is a mix, by alpha, of d and the mode's function. */
static double blended(hearth_blend blend, double s, double a, double d) {
    double c = a > 0 ? s / a : 0;
    const double full[] = {c, d + c, d * c, 1 - (1 - d) * (1 - c), d - c, fmax(d, c), fmin(d, c)};
    return blend == HEARTH_BLEND_REPLACE ? s : fmin(fmax(d + (full[blend] - d) * a, 0), 1);
}

static uint32_t blended_pixel(hearth_blend blend, uint32_t source, uint32_t target) {
    double a = channel_of(source, 3) / 255.0;
    uint32_t pixel = 0;
    for (int i = 0; i < 4; i++) {
        bool keeps = i == 3 && blend != HEARTH_BLEND_ALPHA && blend != HEARTH_BLEND_REPLACE;
        double d = channel_of(target, i) / 255.0;
        pixel |= (uint32_t)lround(
                     (keeps ? d : blended(blend, channel_of(source, i) / 255.0, a, d)) * 255)
                 << 8 * i;
    }
    return pixel;
}

static Engine engine;

static Image *random_image(int width, int height, bool grey, uint64_t *random) {
    engine_open(&engine, heap_make((hearth_allocator){0}, SIZE_MAX), (hearth_parallel_for){0});
    Image *image = image_new(&engine, width, height);
    for (int i = 0; i < width * height; i++)
        image->pixels[i] =
            grey ? next_random(random) % 256 * 0x01010101u : random_premultiplied(random);
    image_seal(image);
    return image;
}

TEST(each_blend_mode_follows_its_formula) {
    uint64_t random = 6;
    Image *image = random_image(SIDE, SIDE, false, &random);
    for (int round = 0; round < 400; round++) {
        hearth_blend blend = (hearth_blend)(round % HEARTH_BLEND_COUNT);
        uint32_t source = random_premultiplied(&random), target = random_premultiplied(&random);
        Picture shape = filled_with(target), copied = shape;
        draw(&shape, (hearth_batch){.blend = blend, .shape = HEARTH_SHAPE_CIRCLE},
             (Sprite){32, 32, 40, 40, 0, source});
        assert_pixel(shape.at[30][35], blended_pixel(blend, source, target), 0);
        assert_int_equal(shape.at[13][13], target); /* in the circle's box, but outside it */
        draw(&copied, (hearth_batch){.blend = blend, .texture = &image->texture},
             (Sprite){32, 32, SIDE, SIDE, 0, ~0u});
        for (int x = 0; x < SIDE; x++)
            assert_pixel(copied.at[9][x], blended_pixel(blend, image->pixels[9 * SIDE + x], target),
                         0);
    }
    release(image);
}

static bool is_inside(hearth_shape shape, double u, double v) {
    if (shape == HEARTH_SHAPE_TRIANGLE)
        return v <= 1 && fabs(u) <= (v + 1) / 2;
    if (shape == HEARTH_SHAPE_SQUARE)
        return fabs(u) <= 1 && fabs(v) <= 1;
    return hypot(u, v) <= 1 && (shape != HEARTH_SHAPE_RING || hypot(u, v) >= 0.8);
}

/* A position in the sprite's own axes, from -1 to 1. */
static void to_sprite(Sprite s, double x, double y, double *u, double *v) {
    double c = cos(s.rotation * RADIANS_PER_DEGREE), n = sin(s.rotation * RADIANS_PER_DEGREE);
    *u = ((x - s.x) * c + (y - s.y) * n) / (s.width / 2);
    *v = ((y - s.y) * c - (x - s.x) * n) / (s.height / 2);
}

static double supersampled(hearth_shape shape, Sprite sprite, int x, int y) {
    double covered = 0, u, v;
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 8; column++) {
            to_sprite(sprite, x + (column + 0.5) / 8, y + (row + 0.5) / 8, &u, &v);
            covered += is_inside(shape, u, v) / 64.0;
        }
    }
    return covered;
}

static Sprite random_sprite(uint64_t *random, double least, double most) {
    float mirror = next_random(random) % 2 ? 1 : -1;
    return (Sprite){(float)random_between(random, 29, 35),
                    (float)random_between(random, 29, 35),
                    (float)random_between(random, least, most) * mirror,
                    (float)random_between(random, least, most),
                    (float)random_between(random, -400, 400),
                    ~0u};
}

TEST(shapes_match_a_supersampled_model) {
    const double areas[] = {0, 0.5, 1, PI / 4, PI / 4 * 0.36};
    uint64_t random = 7;
    for (int round = 0; round < 24; round++) {
        hearth_shape shape = (hearth_shape)(1 + round % 4);
        Sprite sprite = random_sprite(&random, 18, 36);
        Picture picture = {0};
        draw(&picture, (hearth_batch){.shape = shape}, sprite);
        double error = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            double covered = channel_of(picture.at[i / SIDE][i % SIDE], 3) / 255.0,
                   expected = supersampled(shape, sprite, i % SIDE, i / SIDE);
            assert_near(covered, expected, 0.35); /* at a corner */
            error += fabs(covered - expected);
        }
        assert_near(error / (fabsf(sprite.width) + sprite.height), 0, 0.15); /* per pixel of edge */
        assert_near(total_of(&picture, 3) / (fabsf(sprite.width) * sprite.height * areas[shape]), 1,
                    0.015);
    }
}

TEST(a_glow_follows_its_formula_at_any_angle_and_aspect) {
    uint64_t random = 12;
    for (int round = 0; round < 60; round++) {
        Sprite sprite = random_sprite(&random, 4, 90);
        Picture picture = {0};
        draw(&picture, (hearth_batch){.shape = HEARTH_SHAPE_GLOW}, sprite);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double u, v;
                to_sprite(sprite, x + 0.5, y + 0.5, &u, &v);
                double fall = fmax(1 - u * u - v * v, 0);
                assert_near(channel_of(picture.at[y][x], 3),
                            255 * (0.45 * pow(fall, 3) + 0.55 * pow(fall, 9)), 0.55);
            }
        }
    }
}

TEST(a_tiny_sprite_gives_the_same_light_wherever_it_lies) {
    const double areas[] = {PI / 4 * (0.45 / 4 + 0.55 / 10), 0.5, 1, PI / 4};
    for (int i = 0; i < 4 * 16; i++) {
        Picture picture = {0};
        draw(&picture, (hearth_batch){.shape = (hearth_shape)(i % 4)},
             (Sprite){30 + (float)i / 64, 30 + (float)i / 23, 0.9f, 0.9f, 0, ~0u});
        assert_near(total_of(&picture, 3) / (0.81 * areas[i % 4]), 1, 0.25);
    }
}

static double bilinear(const Image *image, double x, double y, int channel) {
    int width = image->texture.width, height = image->texture.height;
    x = clamp_double(x * width - 0.5, 0, width - 1);
    y = clamp_double(y * height - 0.5, 0, height - 1);
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int column = min_int((int)x + corner % 2, width - 1),
            row = min_int((int)y + corner / 2, height - 1);
        sum += channel_of(image->pixels[row * width + column], channel) *
               fabs(1 - corner % 2 - fmod(x, 1)) * fabs((corner < 2) - fmod(y, 1));
    }
    return sum;
}

TEST(sprites_match_a_bilinear_model) {
    uint64_t random = 8;
    for (int round = 0; round < 40; round++) {
        Image *image = random_image(3 + round, 5 + round % 7, round % 2, &random);
        Sprite sprite = random_sprite(&random, 20, 44);
        sprite.rotation *= (float)(round % 3 != 0); /* upright ones have a path of their own */
        sprite.color = random_premultiplied(&random);
        Picture picture = {0};
        draw(&picture, (hearth_batch){.texture = &image->texture}, sprite);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            double u, v, reach;
            to_sprite(sprite, x + 0.5, y + 0.5, &u, &v);
            reach = fmax(fabs(u), fabs(v));
            for (int channel = 0; channel < 4 && fabs(reach - 1) > 0.06; channel++)
                assert_near(channel_of(picture.at[y][x], channel),
                            (reach < 1) * bilinear(image, (u + 1) / 2, (v + 1) / 2, channel) *
                                channel_of(sprite.color, channel) / 255,
                            1.6);
        }
        release(image);
    }
}

/* Wide enough for several panels and bands, enlarged and reduced, and mirrored either way. */
TEST(a_large_upright_image_matches_the_model_in_either_byte_order) {
    enum { WIDTH = 1100, HEIGHT = 130 };
    static uint32_t pixels[HEIGHT][WIDTH];
    uint64_t random = 13;
    for (int round = 0; round < 8; round++) {
        Image *image = random_image(round < 4 ? 90 : 2500, round % 3 ? 7 : 300, false, &random);
        Sprite sprite = {550.3f,
                         64.6f,
                         round & 1 ? -1120 : 1120,
                         round & 2 ? -140 : 140,
                         0,
                         random_premultiplied(&random)};
        bool bgra = round % 3 == 1;
        hearth_view view = hearth_default_view(WIDTH, HEIGHT);
        draw_in(&(hearth_canvas){pixels, WIDTH, HEIGHT, sizeof *pixels, bgra, &CLEAR}, &view,
                (hearth_batch){.texture = &image->texture}, sprite);
        for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
            int x = i % WIDTH, y = i / WIDTH, channel = i / 7 % 4;
            double u, v;
            to_sprite(sprite, x + 0.5, y + 0.5, &u, &v);
            assert_near(channel_of(pixels[y][x], bgra && channel % 2 == 0 ? 2 - channel : channel),
                        bilinear(image, (u + 1) / 2, (v + 1) / 2, channel) *
                            channel_of(sprite.color, channel) / 255,
                        0.7);
        }
        release(image);
    }
}

TEST(nearest_filtering_keeps_each_texel_of_its_frame) {
    uint64_t random = 9;
    Image *image = random_image(12, 8, false, &random);
    Picture picture = {0};
    draw(&picture,
         (hearth_batch){
             .texture = &image->texture, .filter = HEARTH_FILTER_NEAREST, .columns = 3, .rows = 2},
         (Sprite){30.2f, 30.2f, 20, 20, 0, ~0u, 4});
    for (int y = 19; y <= 40; y++) {
        for (int x = 19; x <= 40; x++) {
            bool inside = x >= 20 && x < 40 && y >= 20 && y < 40;
            assert_int_equal(picture.at[y][x],
                             inside ? image->pixels[(4 + (y - 20) / 5) * 12 + 4 + (x - 20) / 5]
                                    : 0);
        }
    }
    release(image);
}

TEST(a_view_moves_zooms_turns_and_clips) {
    hearth_view view = {.x = 100,
                        .y = 200,
                        .zoom = 2,
                        .rotation = 90,
                        .viewport = {8, 16, 40, 32},
                        .first_layer = 1,
                        .last_layer = 2};
    Picture picture = {0};
    hearth_canvas canvas = canvas_of(&picture, NULL);
    /* The camera is turned clockwise, so what lies to its right in the world appears above it. */
    draw_in(&canvas, &view, (hearth_batch){.shape = HEARTH_SHAPE_SQUARE, .layer = 1},
            (Sprite){105, 200, 2, 2, 0, ~0u});
    assert_near(total_of(&picture, 3), 16, 0);
    assert_int_equal(picture.at[22][28], ~0u);
    float x = 28, y = 22;
    hearth_view_to_world(&view, &x, &y);
    assert_near(x, 105, 1e-4);
    assert_near(y, 200, 1e-4);
    for (int layer = 0; layer <= 3; layer += 3)
        draw_in(&canvas, &view, (hearth_batch){.shape = HEARTH_SHAPE_SQUARE, .layer = layer},
                (Sprite){100, 200, 500, 500, 0, ~0u});
    assert_near(total_of(&picture, 3), 16, 0);
    draw_in(&canvas, &view, (hearth_batch){.shape = HEARTH_SHAPE_SQUARE, .layer = 2},
            (Sprite){100, 200, 500, 500, 0, ~0u});
    assert_near(total_of(&picture, 3), 40 * 32, 0);
}

TEST(a_strip_covers_each_pixel_once) {
    uint64_t random = 10;
    Image *white = random_image(1, 1, false, &random);
    white->pixels[0] = ~0u;
    for (int round = 0; round < 50; round++) {
        hearth_vertex strip[20];
        for (int i = 0; i < 20; i++) {
            /* Half of them fall exactly on pixel centres. */
            double wobble =
                round % 2 ? random_between(&random, -3, 3) : next_random(&random) % 4 + 0.5;
            strip[i] = (hearth_vertex){floorf((float)i / 2) * 9 - 8 + (float)wobble,
                                       i % 2 ? 70.5f : -5.5f, 0x00202020};
        }
        Picture picture;
        hearth_canvas canvas = canvas_of(&picture, &CLEAR);
        hearth_view view = hearth_default_view(SIDE, SIDE);
        hearth_batch batch = {.blend = HEARTH_BLEND_ADD,
                              .texture = &white->texture,
                              .strip = strip,
                              .strip_count = 20};
        hearth_rasterize(&(hearth_draw_list){&batch, 1}, &view, &canvas);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(picture.at[i / SIDE][i % SIDE], 0x00202020);
    }
    release(white);
}

static float wild_number(uint64_t *random) {
    const float wild[] = {0, 1e-30f, 1e7f, -1e7f, 3e38f, -3e38f, INFINITY, -INFINITY, NAN};
    uint32_t choice = next_random(random) % 50;
    return choice < COUNT_OF(wild) ? wild[choice] : (float)random_between(random, -20, 70);
}

static void draw_wild_strip(const hearth_canvas *canvas, const Image *image, uint64_t *random) {
    hearth_vertex strip[6];
    for (size_t i = 0; i < COUNT_OF(strip); i++) {
        float numbers[4];
        for (size_t k = 0; k < COUNT_OF(numbers); k++)
            numbers[k] = wild_number(random);
        strip[i] = (hearth_vertex){numbers[0], numbers[1], random_premultiplied(random),
                                   numbers[2] / 50, numbers[3] / 50};
    }
    hearth_view view = hearth_default_view(canvas->width, canvas->height);
    hearth_batch batch = {
        .texture = &image->texture, .strip = strip, .strip_count = COUNT_OF(strip)};
    hearth_rasterize(&(hearth_draw_list){&batch, 1}, &view, canvas);
}

/* The canvas lies inside a larger buffer, upside down in odd rounds, at an odd address. */
static uint64_t hash_of_wild_drawing(int round, const Image *image) {
    enum { PITCH = 4 * 70 + 3, ROWS = 50 };
    static uint8_t memory[ROWS + 2][PITCH];
    uint64_t random = (uint64_t)round;
    int width = 1 + (int)(next_random(&random) % 69),
        height = 1 + (int)(next_random(&random) % ROWS);
    memset(memory, 0x5a, sizeof memory);
    hearth_canvas canvas = {&memory[round % 2 ? height : 1][1], width, height,
                            round % 2 ? -PITCH : PITCH, round % 3 == 0};
    hearth_view view = hearth_default_view(width, height);
    for (int i = 0; i < 30; i++) {
        hearth_batch batch = {0,
                              (hearth_blend)(next_random(&random) % 8),
                              (hearth_filter)(i % 2),
                              i % 3 ? NULL : &image->texture,
                              (hearth_shape)(next_random(&random) % 5),
                              1 + round % 2,
                              1};
        Sprite sprite = {.color = random_premultiplied(&random)};
        float *fields[] = {&sprite.x,      &sprite.y,        &sprite.width,
                           &sprite.height, &sprite.rotation, &sprite.frame};
        for (size_t k = 0; k < COUNT_OF(fields); k++)
            *fields[k] = wild_number(&random);
        view.zoom = i == 29 ? wild_number(&random) : 1;
        sprite.rotation *= (float)(i % 4 != 0);
        draw_in(&canvas, &view, batch, sprite);
    }
    draw_wild_strip(&canvas, image, &random);
    for (int y = 0; y < ROWS + 2; y++)
        for (int x = 0; x < PITCH; x++)
            if (memory[y][x] != 0x5a && !(y >= 1 && y <= height && x >= 1 && x <= 4 * width))
                FAIL("round %d drew outside its canvas", round);
    return hash_bytes(0, memory, sizeof memory);
}

TEST(any_numbers_stay_inside_any_canvas_and_agree_on_every_set) {
    uint64_t random = 11;
    for (int round = 0; round < 1500; round++) {
        Image *image = random_image(6, 5, round % 2, &random);
        use_simd("scalar");
        uint64_t expected = hash_of_wild_drawing(round, image);
        for (size_t set = 1; set < COUNT_OF(SIMD_NAMES); set++)
            if (use_simd(SIMD_NAMES[set]))
                assert_int_equal(hash_of_wild_drawing(round, image), expected);
        release(image);
    }
    use_simd(NULL);
}

TEST(straight_alpha_keeps_colour_and_light) {
    for (int alpha = 0; alpha < 256; alpha++) {
        for (int red = 0; red < 256; red++) {
            uint32_t pixel = rgba(red, red / 2, 0, alpha);
            hearth_unpremultiply(&pixel, 1);
            assert_int_equal(channel_of(pixel, 3), max_int(alpha, red));
            assert_near(channel_of(pixel, 0) * channel_of(pixel, 3) / 255.0, red, 0.51);
        }
    }
}

RUN_TESTS(CASE(each_blend_mode_follows_its_formula), CASE(shapes_match_a_supersampled_model),
          CASE(a_glow_follows_its_formula_at_any_angle_and_aspect),
          CASE(a_large_upright_image_matches_the_model_in_either_byte_order),
          CASE(a_tiny_sprite_gives_the_same_light_wherever_it_lies),
          CASE(sprites_match_a_bilinear_model),
          CASE(nearest_filtering_keeps_each_texel_of_its_frame),
          CASE(a_view_moves_zooms_turns_and_clips), CASE(a_strip_covers_each_pixel_once),
          CASE(any_numbers_stay_inside_any_canvas_and_agree_on_every_set),
          CASE(straight_alpha_keeps_colour_and_light))
