/* Ribbons behind particles. Each particle keeps a ring of where it was at whole multiples of an
 * interval of its age, so a ribbon has the same points at any frame rate. */
#include "particles/pool.h"
#include "render/stroke.h"

typedef struct History {
    float *lanes; /* x and y of each place in the ring, as columns */
    int places;
    float per_second;
} History;

static History history_of(const Kind *kind, const Block *block) {
    const Ribbon *ribbon = &kind->def.ribbon;
    return (History){block_column(block, kind_column(kind, attribute_leaf(ATTRIBUTE_HISTORY))),
                     ribbon->points + 1, (float)(ribbon->points / ribbon->seconds)};
}

static int sample_number(const History *history, float age) {
    return (int)min_float(age * history->per_second, 0x1p30f);
}

static float *place_x(const History *history, int place, int lane) {
    return history->lanes + (ptrdiff_t)place * 2 * BLOCK_STRIDE + lane;
}

void ribbon_record(Stepper *stepper) {
    const Block *block = stepper->block;
    const History history = history_of(stepper->kind, block);
    const float *from = stepper_array(stepper, ATTRIBUTE_X), *to = block_column(block, ATTRIBUTE_X);
    for (int lane = 0; lane < block->count; lane++) {
        float before = stepper_array(stepper, BEFORE_AGE)[lane];
        float after = block_column(block, ATTRIBUTE_AGE)[lane];
        int last = sample_number(&history, after);
        int first = max_int(sample_number(&history, before), last - history.places) + 1;
        for (int sample = first; sample <= last; sample++) {
            float share = ((float)sample / history.per_second - before) / (after - before);
            float *x = place_x(&history, sample % history.places, lane);
            x[0] = mix_float(from[lane], to[lane], share);
            x[BLOCK_STRIDE] = mix_float(from[BLOCK_STRIDE + lane], to[BLOCK_STRIDE + lane], share);
        }
    }
}

/* From the head back, narrowing and fading. The last point slides, so the tail never jumps. */
static size_t trace(const History *history, int lane, float age, StrokePoint head,
                    const Frame *frame, StrokePoint *points) {
    int newest = sample_number(history, age), place = newest % history->places;
    float now = age * history->per_second, length = min_float(now, (float)(history->places - 1));
    size_t count = 1;
    points[0] = head;
    float back = now - (float)newest, previous = 0;
    while (previous < length) {
        const float *x = place_x(history, place, lane);
        Pose at = frame ? frame_apply(frame, x[0], x[BLOCK_STRIDE]) : (Pose){x[0], x[BLOCK_STRIDE]};
        float share = back > length ? (length - previous) / (back - previous) : 1;
        float strength = max_float(1 - back / length, 0);
        points[count] = (StrokePoint){mix_float(points[count - 1].x, (float)at.x, share),
                                      mix_float(points[count - 1].y, (float)at.y, share),
                                      head.width * strength, stroke_faded(head.color, strength)};
        count++;
        previous = back++;
        place = (place > 0 ? place : history->places) - 1;
    }
    return count;
}

bool ribbon_draw(const Pool *pool, const SpriteRun *sprites, DrawList *list) {
    const KindDef *def = &pool->kind->def;
    Style style = def->style;
    style.shape = def->ribbon.shape;
    image_refresh(style.shape.image);
    float *const *drawn = sprites->fields;
    size_t sprite = 0;
    for (size_t i = 0; i < pool->blocks.count; i++) {
        const Block *block = pool->blocks.items[i];
        const History history = history_of(pool->kind, block);
        for (int lane = 0; lane < block->count; lane++, sprite++) {
            const Owner *owner = pool_source(pool, block, lane)->owner;
            if (list->only_measured && !owner->measured)
                continue;
            Frame frame =
                def->space == SPACE_LOCAL ? frame_of(owner->pose, owner->scale) : (Frame){0};
            float width =
                min_float(fabsf(drawn[SPRITE_WIDTH][sprite]), fabsf(drawn[SPRITE_HEIGHT][sprite]));
            StrokePoint head = {drawn[SPRITE_X][sprite], drawn[SPRITE_Y][sprite],
                                width * (float)def->ribbon.width,
                                bits_of_float(drawn[SPRITE_COLOR][sprite])};
            StrokePoint points[MAX_RIBBON_POINTS + 3];
            size_t count = trace(&history, lane, block_column(block, ATTRIBUTE_AGE)[lane], head,
                                 def->space == SPACE_LOCAL ? &frame : NULL, points);
            if (!stroke_add(list, &style, points, count))
                return false;
        }
    }
    return true;
}
