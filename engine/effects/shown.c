#include "effects/shown.h"

#include "render/stroke.h"

#include <string.h>

#define SHAPE_SIZE 32.0 /* pixels, for a shape that is given none */
#define STROKE_WIDTH 4.0
#define RIBBON_POINTS 96 /* at most, over its length */

static void destroy(void *object) {
    Shown *shown = object;
    ShownDef *def = &shown->def;
    Live singles[] = {def->x,        def->y,     def->width, def->height,
                      def->rotation, def->alpha, def->frame, def->taper};
    lives_release(singles, COUNT_OF(singles));
    lives_release(def->anchor, 2);
    lives_release(def->color, 4);
    release(def->style.shape.image);
    array_free(&def->points);
}

Shown *shown_new(Heap *heap, ShownType type) {
    Shown *shown = object_new(heap, sizeof *shown, destroy);
    if (!shown)
        return NULL;
    shown->type = type;
    shown->def = (ShownDef){.style = {.columns = 1, .rows = 1},
                            .width = type == SHOWN_SPRITE ? LIVE_UNSET : (Live){STROKE_WIDTH},
                            .height = LIVE_UNSET,
                            .anchor = {{0.5}, {0.5}},
                            .color = {{1}, {1}, {1}, {1}},
                            .alpha = {1},
                            .frame = {1},
                            .space = SPACE_LOCAL,
                            .seconds = 0.5};
    if (type == SHOWN_LINE)
        shown->def.style.shape.builtin = HEARTH_SHAPE_SQUARE;
    return shown;
}

static double value_of(const Shown *shown, Live live) {
    return live_value(live, shown->effect ? shown->effect->owner : NULL);
}

/* The head is a new point if the last two are far enough apart in time. Otherwise it moves. */
static void extend_ribbon(Shown *shown, Pose pose, double time) {
    Points *points = &shown->def.points;
    Frame frame = frame_of(pose, shown->effect->owner->scale);
    Pose at = frame_apply(&frame, value_of(shown, shown->def.x), value_of(shown, shown->def.y));
    size_t count = points->count;
    if (count >= 2 && points->items[count - 1].time - points->items[count - 2].time <
                          shown->def.seconds / RIBBON_POINTS)
        points->count--;
    (void)array_push(object_heap(shown), points, (PathPoint){at.x, at.y, time});
}

static void follow_effect(Shown *shown) {
    const Effect *effect = shown->effect;
    if (shown->jumps != effect->jumps) {
        shown->def.points.count = 0;
        extend_ribbon(shown, effect->landing, effect->landed_at);
    }
    shown->jumps = effect->jumps;
    extend_ribbon(shown, effect_pose(effect), effect_clock(effect));
}

bool shown_open(Shown *shown, Effect *effect) {
    Stage *stage = effect->stage;
    if (!array_push(&stage->engine->heap, &stage->shown, shown))
        return false;
    retain(shown);
    shown->effect = effect;
    shown->order = engine_serial(stage->engine);
    shown->since = stage->now;
    shown->next = effect->shown;
    shown->link = &effect->shown;
    if (shown->next)
        shown->next->link = &shown->next;
    effect->shown = shown;
    shown->jumps = effect->jumps;
    if (shown->type == SHOWN_RIBBON)
        follow_effect(shown);
    return true;
}

static FireImage *own_fire(const Shown *shown) {
    FireImage *fire = image_as_fire(shown->def.style.shape.image);
    return fire && fire->owner == shown->effect->owner && !live_is(fire->def.rate, 0) ? fire : NULL;
}

void shown_stop(Shown *shown, bool at_once) {
    if (!shown->effect)
        return;
    shown->effect->stage->list_is_current = false;
    shown->effect->stage->engine->effort += EFFORT_PER_VISIT;
    if (shown->type == SHOWN_RIBBON && !shown->ending && !at_once)
        follow_effect(shown);
    shown->ending = true;
    if (!at_once && own_fire(shown)) {
        fire_image_burn_out(own_fire(shown));
    } else if (at_once || shown->type != SHOWN_RIBBON) {
        *shown->link = shown->next;
        if (shown->next)
            shown->next->link = shown->link;
        shown->effect = NULL;
    }
}

void effect_stop_shown(Effect *effect, bool at_once) {
    for (Shown *shown = effect->shown; shown; shown = shown->next)
        shown_stop(shown, at_once);
}

bool effect_shows_something(const Effect *effect) {
    for (const Shown *shown = effect->shown; shown; shown = shown->next)
        if (!shown->ending)
            return true;
    return false;
}

void shown_size(const Shown *shown, double size[2]) {
    const ShownDef *def = &shown->def;
    const Image *image = def->style.shape.image;
    double width = image ? max_int(image->texture.width / def->style.columns, 1) : SHAPE_SIZE;
    double height = image ? max_int(image->texture.height / def->style.rows, 1) : SHAPE_SIZE;
    size[0] = live_is_set(def->width) ? value_of(shown, def->width) : NAN;
    size[1] = live_is_set(def->height) ? value_of(shown, def->height) : NAN;
    if (isnan(size[0]))
        size[0] = isnan(size[1]) ? width : fabs(size[1]) * width / height;
    if (isnan(size[1]))
        size[1] = fabs(size[0]) * height / width;
}

static Placement placement_of(const Shown *shown) {
    const ShownDef *def = &shown->def;
    const Owner *owner = shown->effect->owner;
    double size[2], rotation = value_of(shown, def->rotation);
    shown_size(shown, size);
    Frame own = frame_of((Pose){value_of(shown, def->x), value_of(shown, def->y), rotation}, 1);
    Pose centre = frame_apply(&own, (0.5 - value_of(shown, def->anchor[0])) * size[0],
                              (0.5 - value_of(shown, def->anchor[1])) * size[1]);
    Frame frame = frame_of(owner->pose, owner->scale);
    centre = frame_apply(&frame, centre.x, centre.y);
    return (Placement){(float)centre.x, (float)centre.y, (float)(size[0] * frame.scale_x),
                       (float)(size[1] * frame.scale_y),
                       (float)(owner->pose.angle + (owner->scale < 0 ? -rotation : rotation))};
}

/* One point older than the ribbon is kept, so that its tail can end between two. */
static void trim_ribbon(Shown *shown) {
    Points *points = &shown->def.points;
    double oldest = effect_clock(shown->effect) - shown->def.seconds;
    size_t gone = 0;
    while (gone + 1 < points->count && points->items[gone + 1].time <= oldest + TIME_TOLERANCE)
        gone++;
    points->count -= gone;
    if (gone > 0)
        memmove(points->items, points->items + gone, points->count * sizeof *points->items);
}

void shown_advance(Shown *shown) {
    if (!shown->effect)
        return;
    Span update = shown->effect->stage->update;
    Image *image = shown->def.style.shape.image;
    image_advance(image, (Span){fmax(update.from, shown->since), update.to});
    FireImage *fire = image_as_fire(image);
    if (fire)
        fire->placement = placement_of(shown);
    if (shown->type == SHOWN_RIBBON) {
        if (!shown->ending)
            follow_effect(shown);
        trim_ribbon(shown);
    }
    bool spent = shown->type == SHOWN_RIBBON
                     ? shown->def.points.count < 2
                     : !fire || (shown->ending && hearth_fire_is_out(&fire->grid));
    if (shown->ending && spent)
        shown_stop(shown, true);
}

bool shown_draws_before(const Shown *a, const Shown *b) {
    int layer_a = a->def.style.layer, layer_b = b->def.style.layer;
    return layer_a != layer_b ? layer_a < layer_b : a->order < b->order;
}

static uint32_t color_of(const Shown *shown) {
    const Live *color = shown->def.color;
    return hearth_color_premultiplied32(
        (hearth_color){(float)value_of(shown, color[0]), (float)value_of(shown, color[1]),
                       (float)value_of(shown, color[2]),
                       (float)(value_of(shown, color[3]) * value_of(shown, shown->def.alpha))});
}

static bool draw_sprite(const Shown *shown, DrawList *list) {
    const Style *style = &shown->def.style;
    Placement at = placement_of(shown);
    double frames = style->columns * style->rows,
           frame = floor(value_of(shown, shown->def.frame)) - 1;
    const float values[SPRITE_FIELD_COUNT] = {at.x,
                                              at.y,
                                              at.width,
                                              at.height,
                                              at.rotation,
                                              float_from_bits(color_of(shown)),
                                              (float)(frame - floor(frame / frames) * frames)};
    SpriteRun run = draw_list_next_sprites(list);
    for (int field = 0; field < SPRITE_FIELD_COUNT; field++)
        *run.fields[field] = values[field];
    return draw_list_add_sprites(list, style, 1);
}

static void set_point(StrokePath *path, size_t i, double x, double y, double width,
                      double strength) {
    path->x[i] = (float)x;
    path->y[i] = (float)y;
    path->width[i] = (float)width;
    path->strength[i] = (float)strength;
}

static void trace_line(const Shown *shown, double width, StrokePath *path) {
    const ShownDef *def = &shown->def;
    const Owner *owner = shown->effect->owner;
    Frame frame =
        def->space == SPACE_LOCAL ? frame_of(owner->pose, owner->scale) : frame_of((Pose){0}, 1);
    double x = value_of(shown, def->x), y = value_of(shown, def->y),
           taper = value_of(shown, def->taper);
    for (size_t i = 0; i < def->points.count; i++) {
        Pose at = frame_apply(&frame, def->points.items[i].x + x, def->points.items[i].y + y);
        double kept = 1 - taper * (double)i / (double)(def->points.count - 1);
        set_point(path, i, at.x, at.y, width * kept, 1);
    }
}

/* From the head back, as with a particle's ribbon. */
static void trace_ribbon(const Shown *shown, double width, StrokePath *path) {
    const Points *points = &shown->def.points;
    double now = effect_clock(shown->effect), oldest = now - shown->def.seconds;
    for (size_t i = 0; i < points->count; i++) {
        PathPoint p = points->items[i];
        if (i == 0 && p.time < oldest && points->items[1].time > p.time) {
            PathPoint next = points->items[1];
            double share = (oldest - p.time) / (next.time - p.time);
            p = (PathPoint){p.x + (next.x - p.x) * share, p.y + (next.y - p.y) * share, oldest};
        }
        double strength = clamp_double((p.time - oldest) / shown->def.seconds, 0, 1);
        set_point(path, points->count - 1 - i, p.x, p.y, width * strength, strength);
    }
}

bool shown_draw(Shown *shown, DrawList *list) {
    bool unseen =
        value_of(shown, shown->def.alpha) <= 0 && shown->def.style.blend != HEARTH_BLEND_REPLACE;
    if (!shown->effect || unseen)
        return true;
    image_refresh(shown->def.style.shape.image);
    if (shown->type == SHOWN_SPRITE)
        return draw_sprite(shown, list);
    size_t count = shown->def.points.count;
    if (count < 2)
        return true;
    StrokePath path;
    if (!stroke_reserve(list, count, &path))
        return false;
    double width = value_of(shown, shown->def.width) * fabs(shown->effect->owner->scale);
    path.color = color_of(shown);
    (shown->type == SHOWN_LINE ? trace_line : trace_ribbon)(shown, width, &path);
    return stroke_add(list, &shown->def.style, &path);
}
