/* scripts/effects/ship.lua against its table of figures. */
#include "support/check.h"

typedef struct Figures {
    const char *name;
    double rate, count;
    double size[2], life[2];
    double speed, jitter;
    uint32_t low, high; /* colours */
} Figures;

static const Figures EFFECTS[] = {
    {"engine_trail", 150, 0, {4, 8}, {0.5, 0.5}, 120, 12, 0xffa880, 0xffa880},
    {"rocket_trail", 300, 0, {4, 10}, {0.5, 0.5}, 120, 12, 0x0000ff, 0x00ffff},
    {"bullet_hit", 0, 3, {4, 8}, {0.5, 0.75}, 30, 12, 0xffffff, 0xffffff},
    {"rocket_hit", 0, 50, {8, 22}, {1, 1.25}, 30, 600, 0x0000ff, 0x00ffff},
    {"death", 0, 50, {8, 22}, {1, 2}, 30, 150, 0xc08161, 0xffffdf},
    {"respawn", 0, 50, {4, 10}, {1, 1.25}, 30, 150, 0xc0c0c0, 0xffffff},
};

static Rig *open_ships(void) {
    Rig *rig = rig_open(NULL);
    assert_true(hearth_load(rig->world, SOURCE_DIR "/scripts/effects/ship.lua"));
    return rig;
}

typedef struct Range {
    double low, high;
} Range;

static void widen(Range *range, double value) {
    *range = (Range){fmin(range->low, value), fmax(range->high, value)};
}

static void assert_spans(Range range, double low, double high, double slack) {
    assert_between(range.low, low, low + (high - low) * 0.03 + slack);
    assert_between(range.high, high - (high - low) * 0.03 - slack, high);
}

static void check_figures(const Rig *rig, const Figures *f) {
    Range ranges[5];
    for (int i = 0; i < 5; i++)
        ranges[i] = (Range){INFINITY, -INFINITY};
    double mean_vx = 0, mean_square = 0, share = 1 / (double)rig->particle_count;
    for (const hearth_particle *p = rig->particles; p < rig->particles + rig->particle_count; p++) {
        const double values[] = {round(p->color.r * 255), round(p->color.g * 255),
                                 round(p->color.b * 255), p->size, p->life};
        for (int i = 0; i < 5; i++)
            widen(&ranges[i], values[i]);
        assert_near(p->color.a, fmin(1, 0.706 * (p->life - p->age)), 1e-5);
        assert_near(p->x - p->vx * p->age, f->rate > 0 ? -16 : 0, 1e-3);
        mean_vx += p->vx * share;
        mean_square += (p->vx * p->vx + p->vy * p->vy) * share;
    }
    for (int i = 0; i < 3; i++)
        assert_spans(ranges[i], channel_of(f->low, i), channel_of(f->high, i), 0);
    assert_spans(ranges[3], f->size[0], f->size[1], 0);
    assert_spans(ranges[4], f->life[0], f->life[1], 0);
    assert_near(mean_vx, f->rate > 0 ? -f->speed : 0, 2.5 + f->jitter / 50);
    assert_near(mean_square / (f->speed * f->speed + f->jitter * f->jitter / 3), 1, 0.03);
}

TEST(each_effect_has_its_figures) {
    enum { INSTANCES = 300 };
    for (const Figures *f = EFFECTS; f < EFFECTS + COUNT_OF(EFFECTS); f++) {
        Rig *rig = open_ships();
        for (int i = 0; i < INSTANCES; i++)
            hearth_spawn(rig->world, f->name, 0, 0);
        rig_play(rig, 0.2, 60);
        assert_int_equal(rig_particles(rig), lround(INSTANCES * (f->count + f->rate * 0.2)));
        check_figures(rig, f);
        const hearth_draw_list *list = hearth_get_draw_list(rig->world);
        assert_true(list->count == 1 && !list->batches->texture);
        assert_true(list->batches->shape == HEARTH_SHAPE_TRIANGLE &&
                    list->batches->blend == HEARTH_BLEND_ADD);
        finish(rig);
    }
}

/* A triangle's tip is at its top, so one turned by 30 - 90 degrees points to 210. */
TEST(trails_point_backwards_and_follow_thrust) {
    Rig *rig = open_ships();
    hearth_effect trail = hearth_spawn(rig->world, "engine_trail", 0, 0);
    hearth_move(rig->world, trail, 0, 0, 30);
    hearth_set_number(rig->world, trail, "thrust", 0.5);
    rig_play(rig, 0.4, 60);
    assert_int_equal(rig_particles(rig), 30);
    assert_near(rig->particles[7].rotation, -60, 1e-4);
    assert_near(rig->particles[7].vy, -60, 17);
    finish(rig);
}

TEST(wreckage_spins_and_shades_all_channels_alike) {
    Rig *rig = open_ships();
    hearth_set_color(rig->world, hearth_spawn(rig->world, "death", 0, 0), "color",
                     (hearth_color){0.3f, 0.5f, 0.7f, 1});
    hearth_update(rig->world, 0);
    hearth_particle before[50];
    assert_int_equal(rig_particles(rig), 50);
    memcpy(before, rig->particles, sizeof before);
    rig_play(rig, 0.5, 60);
    assert_int_equal(rig_particles(rig), 50);
    for (int i = 0; i < 50; i++) {
        assert_between((rig->particles[i].rotation - before[i].rotation) * 2, 120, 540);
        assert_near(before[i].color.g - before[i].color.r, 0.2, 1e-6);
        assert_near(before[i].color.b, 0.7, 63 / 255.0);
    }
    finish(rig);
}

RUN_TESTS(CASE(each_effect_has_its_figures), CASE(trails_point_backwards_and_follow_thrust),
          CASE(wreckage_spins_and_shades_all_channels_alike))
