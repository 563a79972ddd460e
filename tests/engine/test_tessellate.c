/* Quads for a GPU, against plain geometry. */
#include "support/check.h"

enum { COUNT = 3000, ROOM = COUNT + 16 };

static float x[ROOM], y[ROOM], width[ROOM], height[ROOM], rotation[ROOM], frame[ROOM];
static uint32_t color[ROOM];
static hearth_mesh mesh;

/* Every seventh lies far out of sight. Each one's colour is its number. */
static hearth_sprites scatter(uint64_t random, int huge_every) {
    for (int i = 0; i < COUNT; i++) {
        x[i] = (float)random_between(&random, 0, 100) + (i % 7 == 3 ? 5000.f : 0);
        y[i] = (float)random_between(&random, 0, 100);
        width[i] = i % huge_every == huge_every - 1 ? 900 : (float)random_between(&random, 4, 30);
        height[i] = (float)random_between(&random, 4, 30);
        rotation[i] = (float)random_between(&random, -400, 400);
        frame[i] = (float)(i % 6);
        color[i] = (uint32_t)i;
    }
    return (hearth_sprites){COUNT, x, y, width, height, rotation, color, frame};
}

static void check_quad(const hearth_vertex corners[4], int sprite) {
    double c = cos(rotation[sprite] * RADIANS_PER_DEGREE),
           s = sin(rotation[sprite] * RADIANS_PER_DEGREE);
    int column = sprite % 3, row = sprite % 6 / 3;
    for (int i = 0; i < 4; i++) {
        double across = (i & 1) - 0.5, down = (i >> 1) - 0.5;
        double u = across * width[sprite], v = down * height[sprite];
        assert_int_equal(corners[i].color, sprite);
        assert_near(corners[i].x, x[sprite] + u * c - v * s, 1e-4);
        assert_near(corners[i].y, y[sprite] + u * s + v * c, 1e-4);
        assert_near(corners[i].u * 30, column * 10 + 5 + across * 9, 1e-4);
        assert_near(corners[i].v * 16, row * 8 + 4 + down * 7, 1e-4);
    }
}

TEST(each_visible_sprite_becomes_its_own_quad_in_order) {
    const hearth_texture sheet = {.width = 30, .height = 16};
    const hearth_batch batch = {
        .texture = &sheet, .columns = 3, .rows = 2, .sprites = scatter(1, ROOM)};
    const hearth_view view = hearth_default_view(100, 100);
    const int corners[] = {0, 1, 2, 2, 1, 3};
    int sprite = 0;
    for (size_t cursor = 0;
         hearth_tessellate(&(hearth_draw_list){0}, &batch, &view, &cursor, &mesh);) {
        assert_int_equal(mesh.index_count * 4, mesh.vertex_count * 6);
        for (int i = 0; i < mesh.index_count; i++)
            assert_int_equal(mesh.indices[i], i / 6 * 4 + corners[i % 6]);
        for (int i = 0; i < mesh.vertex_count; i += 4, sprite += sprite % 7 == 2 ? 2 : 1)
            check_quad(mesh.vertices + i, sprite);
    }
    assert_in_range(sprite, COUNT, COUNT + 1);
}

static uint64_t hash_of_meshes(const hearth_batch *batch, int *vertices) {
    const hearth_view view = hearth_default_view(100, 100);
    uint64_t hash = 0;
    *vertices = 0;
    for (size_t cursor = 0;
         hearth_tessellate(&(hearth_draw_list){0}, batch, &view, &cursor, &mesh);) {
        hash = hash_bytes(hash, mesh.vertices, (size_t)mesh.vertex_count * sizeof *mesh.vertices);
        hash = hash_bytes(hash, mesh.indices, (size_t)mesh.index_count * sizeof *mesh.indices);
        *vertices += mesh.vertex_count;
    }
    return hash;
}

TEST(huge_shapes_among_small_ones_give_the_same_meshes_on_every_set) {
    for (int every = 5; every < 2000; every *= 3) {
        const hearth_batch batch = {.shape = HEARTH_SHAPE_RING, .sprites = scatter(2, every)};
        int vertices, expected_vertices = 0;
        for (int i = 0; i < COUNT; i++)
            expected_vertices += i % 7 == 3 ? 0 : width[i] == 900 ? 4 * 128 : 4;
        use_simd("scalar");
        uint64_t expected = hash_of_meshes(&batch, &vertices);
        assert_int_equal(vertices, expected_vertices);
        for (size_t set = 1; set < COUNT_OF(SIMD_NAMES); set++)
            if (use_simd(SIMD_NAMES[set]))
                assert_int_equal(hash_of_meshes(&batch, &vertices), expected);
    }
    use_simd(NULL);
}

RUN_TESTS(CASE(each_visible_sprite_becomes_its_own_quad_in_order),
          CASE(huge_shapes_among_small_ones_give_the_same_meshes_on_every_set))
