#include "fire/fire_image.h"

#include "core/scalar.h"
#include "fire/grid.h"

#include <math.h>
#include <string.h>

/* After a long stall a fire has long since forgotten its past, so catching up is capped. */
enum { MAX_STEPS_PER_ADVANCE = 600 };

FireDef fire_def_default(hearth_fire_rule rule) {
    hearth_fire_def plain = hearth_default_fire(rule);
    FireDef def = {.rule = {.kind = rule, .tap_count = plain.tap_count, .divisor = plain.divisor},
                   .peak = plain.peak,
                   .cooling = {plain.cooling},
                   .rate = {rule == HEARTH_FIRE_DOOM ? 27 : 60},
                   .source = {plain.source},
                   .wrap = plain.wrap};
    memcpy(def.rule.taps, plain.taps, sizeof plain.taps);
    return def;
}

static void each_reference(FireDef *def, void (*visit)(void *)) {
    void *references[] = {def->cooling.formula, def->wind.formula, def->rate.formula, def->palette,
                          def->source.fuel};
    for (size_t i = 0; i < COUNT_OF(references); i++)
        visit(references[i]);
}

static void keep(void *object) {
    retain(object);
}

void fire_def_close(FireDef *def) {
    each_reference(def, release);
}

static void destroy(void *object) {
    FireImage *fire = object;
    fire_def_close(&fire->def);
    release(fire->cells);
    release(fire->owner);
    array_free(&fire->stamp);
    image_close(fire);
}

static void apply_def(FireImage *fire) {
    const FireDef *def = &fire->def;
    hearth_fire_def *plain = &fire->grid.def;
    plain->rule = (hearth_fire_rule)def->rule.kind;
    plain->tap_count = def->rule.tap_count;
    plain->divisor = def->rule.divisor;
    memcpy(plain->taps, def->rule.taps, sizeof plain->taps);
    plain->source = fire->dying > 0 ? HEARTH_SOURCE_NONE : (hearth_fire_source)def->source.row;
    plain->peak = def->peak;
    plain->cooling = (float)live_value(def->cooling, fire->owner) + fire->dying;
    plain->wind = (float)live_value(def->wind, fire->owner);
    plain->wrap = def->wrap;
    fire->changes++;
}

void fire_image_touch(FireImage *fire) {
    apply_def(fire);
    fire->has_colors = false;
}

static void spread_palette(FireImage *fire) {
    const Palette *palette = fire->def.palette;
    fire->has_colors = true;
    for (int heat = 1; heat < 256; heat++)
        fire->colors[heat] = heat > fire->def.peak
                                 ? fire->colors[heat - 1]
                                 : hearth_color_premultiplied32(hearth_fire_color(
                                       &fire->grid, palette->colors, palette->count, heat));
}

bool fire_image_stamp(FireImage *fire, Shape shape, Placement where, int heat) {
    float x[MAX_LANES] = {where.x}, y[MAX_LANES] = {where.y}, turn[MAX_LANES] = {where.rotation};
    float width[MAX_LANES] = {where.width}, height[MAX_LANES] = {where.height};
    uint32_t white[MAX_LANES] = {0xffffffff};
    image_refresh(shape.image);
    hearth_batch batch = {.texture = shape.image ? &shape.image->texture : NULL,
                          .shape = (hearth_shape)shape.builtin,
                          .sprites = {1, x, y, width, height, turn, white}};

    hearth_view view = hearth_default_view(fire->grid.width, fire->grid.height);
    hearth_rect area = hearth_batch_extent(&batch, &view);
    Engine *engine = fire->image.engine;
    if (!array_reserve(&engine->heap, &fire->stamp, (size_t)area.width * (size_t)area.height))
        return false;
    view = hearth_default_view(area.width, area.height);
    view.x += (float)area.x;
    view.y += (float)area.y;
    hearth_rasterize(&(hearth_draw_list){&batch, 1, engine}, &view,
                     &(hearth_canvas){fire->stamp.items, area.width, area.height,
                                      (ptrdiff_t)area.width * 4, false, &(hearth_color){0}});
    for (int row = 0; row < area.height; row++)
        hearth_fire_stamp_row(&fire->grid, area.x, area.y + row,
                              fire->stamp.items + (ptrdiff_t)row * area.width, area.width, heat);
    fire->changes++;
    return true;
}

/* Where a position in the world lies among the cells. */
static Pose cell_under(const FireImage *fire, const Frame *shown, Pose world) {
    const Pose own = frame_undo(shown, world.x, world.y);
    const double width = fire->grid.width, height = fire->grid.height;
    return (Pose){own.x * (width / fire->placement.width) + width / 2,
                  own.y * (height / fire->placement.height) + height / 2};
}

FireMap fire_image_map(const FireImage *fire, const Frame *axes) {
    const Placement at = fire->placement;
    const Frame shown = frame_of((Pose){at.x, at.y, at.rotation}, 1);
    const Pose origin = cell_under(fire, &shown, frame_apply(axes, 0, 0));
    const Pose across = cell_under(fire, &shown, frame_apply(axes, 1, 0));
    const Pose down = cell_under(fire, &shown, frame_apply(axes, 0, 1));
    return (FireMap){{across.x - origin.x, down.x - origin.x, origin.x},
                     {across.y - origin.y, down.y - origin.y, origin.y}};
}

static double mapped(const double by[3], float x, float y) {
    return x * by[0] + y * by[1] + by[2];
}

/* Whether a position is inside is a coin toss, so those that are get listed without a branch. */
void fire_image_ignite(FireImage *fire, const FireMap *map, const float *x, const float *y,
                       int count, int radius, int heat) {
    hearth_fire *grid = &fire->grid;
    const double width = grid->width, height = grid->height;
    uint8_t inside[BLOCK_LANES] = {0};
    int listed = 0;
    for (int i = 0; i < count; i++) {
        double column = mapped(map->column, x[i], y[i]), row = mapped(map->row, x[i], y[i]);
        inside[listed] = (uint8_t)i;
        listed += (column >= 0) & (column < width) & (row >= 0) & (row < height);
    }
    for (const uint8_t *i = inside; i < inside + listed; i++)
        grid_heat_disc(grid, (int)mapped(map->column, x[*i], y[*i]),
                       (int)mapped(map->row, x[*i], y[*i]), radius, heat);
    fire->changes += listed > 0;
}

static void add_fuel(FireImage *fire) {
    Image *fuel = fire->def.source.fuel;
    int width = fire->grid.width, height = fire->grid.height;
    if (fuel->texture.width != width || fuel->texture.height != height) {
        Placement whole = {(float)width / 2, (float)height / 2, (float)width, (float)height, 0};
        fire_image_stamp(fire, (Shape){.image = fuel}, whole, fire->def.peak);
        return;
    }
    image_refresh(fuel);
    for (int y = 0; y < height; y++)
        hearth_fire_stamp_row(&fire->grid, 0, y, fuel->pixels + (ptrdiff_t)y * width, width,
                              fire->def.peak);
}

void fire_image_step(FireImage *fire) {
    if (fire->dying > 0)
        fire->dying += (float)fire->def.peak / 4000;
    else if (fire->def.source.fuel)
        add_fuel(fire);
    apply_def(fire);
    hearth_fire_step(&fire->grid);
}

static void advance(Image *image, Span span) {
    FireImage *fire = (FireImage *)image;
    span.from = fmax(span.from, fire->advanced_to);
    if (span.to <= span.from)
        return;
    fire->advanced_to = span.to;
    double rate = clamp_double(live_value(fire->def.rate, fire->owner), 0, 1e6) *
                  (fire->owner ? fire->owner->clock.rate : 1);
    double before = fire->steps_due, due = before + rate * (span.to - span.from);
    double steps = fmax(floor(due + rate * TIME_TOLERANCE), 0);
    fire->steps_due = due - steps;
    /* Fuel that changes is seen as it was at each step's own instant. */
    for (int i = 1; i <= steps && i <= MAX_STEPS_PER_ADVANCE; i++) {
        double instant = fmin(span.from + (i - before) / rate, span.to);
        image_advance(fire->def.source.fuel, (Span){span.from, instant});
        fire_image_step(fire);
    }
    image_advance(fire->def.source.fuel, span);
}

static bool refresh(Image *image) {
    FireImage *fire = (FireImage *)image;
    if (fire->drawn == fire->changes)
        return false;
    if (!fire->has_colors)
        spread_palette(fire);
    hearth_fire_draw32(&fire->grid, fire->colors, image->pixels, (size_t)fire->grid.width * 4);
    fire->drawn = fire->changes;
    return true;
}

static Image *input(const Image *image, size_t index) {
    return index == 0 ? ((const FireImage *)image)->def.source.fuel : NULL;
}

static const ImageClass BURNING = {advance, refresh, input};

FireImage *image_as_fire(Image *image) {
    return image && image->class == &BURNING ? (FireImage *)image : NULL;
}

FireImage *fire_image_new(Engine *engine, const FireDef *def, Owner *owner, uint32_t seed,
                          double now) {
    FireImage *fire = object_new(&engine->heap, sizeof *fire, destroy);
    if (!fire)
        return NULL;
    float width = (float)def->width, height = (float)def->height;
    fire->def = *def;
    each_reference(&fire->def, keep);
    fire->owner = retain(owner);
    fire->advanced_to = now;
    fire->placement = (Placement){width / 2, height / 2, width, height, 0};
    size_t bytes = HEARTH_FIRE_BYTES(def->width, def->height);
    fire->cells = object_new(&engine->heap, bytes, NULL);
    if (!image_open(&fire->image, engine, def->width, def->height, &BURNING) ||
        !hearth_fire_init(&fire->grid, &(hearth_fire_def){.seed = seed}, def->width, def->height,
                          fire->cells, bytes)) {
        release(fire);
        return NULL;
    }
    fire_image_touch(fire);
    return fire;
}

void fire_image_inherit(FireImage *fire, const FireImage *old) {
    hearth_fire *grid = &fire->grid;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = hearth_fire_row(&old->grid, y * old->grid.height / grid->height);
        for (int x = 0; x < grid->width; x++)
            hearth_fire_set(grid, x, y,
                            row[x * old->grid.width / grid->width] * fire->def.peak /
                                old->def.peak);
    }
    grid->steps = old->grid.steps;
    fire->steps_due = old->steps_due;
    fire->changes++;
}

void fire_image_burn_out(FireImage *fire) {
    fire->dying = max_float(fire->dying, 1e-6f);
}
