#include "particles/ribbon.h"

#include "particles/pool.h"

static History history_of(const Kind *kind, const Block *block) {
    const Ribbon *ribbon = &kind->def.ribbon;
    return (History){block_column(block, kind_column(kind, attribute_leaf(ATTRIBUTE_HISTORY))),
                     ribbon->points + 1, (float)(ribbon->points / ribbon->seconds)};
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
        int last = history_sample(&history, after);
        int first = max_int(history_sample(&history, before), last - history.places) + 1;
        for (int sample = first; sample <= last; sample++) {
            float share = ((float)sample / history.per_second - before) / (after - before);
            float *x = place_x(&history, sample % history.places, lane);
            x[0] = mix_float(from[lane], to[lane], share);
            x[BLOCK_STRIDE] = mix_float(from[BLOCK_STRIDE + lane], to[BLOCK_STRIDE + lane], share);
        }
    }
}

bool ribbon_draw(const Pool *pool, const SpriteRun *sprites, DrawList *list) {
    const KindDef *def = &pool->kind->def;
    Style style = def->style;
    style.shape = def->ribbon.shape;
    image_refresh(style.shape.image);
    float *const *drawn = sprites->fields;
    const RibbonKernels *kernels = SIMD_SELECT(ribbon_kernels, list->engine->simd);
    StrokePath path;
    if (!stroke_reserve(list, MAX_RIBBON_POINTS + 3, &path))
        return false;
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
            Head head = {lane,
                         block_column(block, ATTRIBUTE_AGE)[lane],
                         drawn[SPRITE_X][sprite],
                         drawn[SPRITE_Y][sprite],
                         width * (float)def->ribbon.width,
                         def->space == SPACE_LOCAL ? &frame : NULL};
            path.color = bits_of_float(drawn[SPRITE_COLOR][sprite]);
            kernels->trace(&history, &head, &path);
            if (!stroke_add(list, &style, &path))
                return false;
        }
    }
    return true;
}
