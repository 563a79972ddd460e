#include "particles/recipe.h"

BirthDef birth_def_default(void) {
    BirthDef def = {
        .ranges =
            {[BIRTH_LIFE] = {{1}, {1}}, [BIRTH_SIZE] = {{8}, {8}}, [BIRTH_ALPHA] = {{1}, {1}}},
        .color.source = COLOR_BETWEEN};
    for (int i = 0; i < 8; i++)
        def.color.between[i / 4][i % 4].number = 1;
    return def;
}

BirthDef birth_def_unset(void) {
    BirthDef def = {.outward = OUTWARD_UNSET};
    for (int i = 0; i < BIRTH_RANGE_COUNT; i++)
        def.ranges[i][0] = def.ranges[i][1] = LIVE_UNSET;
    return def;
}

static void birth_color_close(BirthColor *color) {
    lives_release(color->between[0], 4);
    lives_release(color->between[1], 4);
    object_assign(&color->palette, NULL);
}

void birth_def_close(BirthDef *def) {
    for (int i = 0; i < BIRTH_RANGE_COUNT; i++)
        lives_release(def->ranges[i], 2);
    birth_color_close(&def->color);
    object_assign(&def->area, NULL);
}

static float value_for(Recipe *recipe, Live live, const Owner *owner) {
    recipe->reads_owner |= live.formula != NULL;
    return (float)live_value(live, owner);
}

static Recipe evaluate(const RecipeOrder *order) {
    const BirthDef *kind = order->kind, *overrides = order->overrides;
    const BirthColor *color = overrides->color.source ? &overrides->color : &kind->color;
    Recipe recipe = {.color_source = color->source,
                     .palette = color->palette,
                     .area = overrides->area ? overrides->area : kind->area};
    float *values = recipe.values;
    for (int i = 0; i < BIRTH_RANGE_COUNT; i++) {
        const Live *range = (live_is_set(overrides->ranges[i][0]) ? overrides : kind)->ranges[i];
        values[RECIPE_RANGES + 2 * i] = value_for(&recipe, range[0], order->owner);
        values[RECIPE_RANGES + 2 * i + 1] = value_for(&recipe, range[1], order->owner);
    }
    /* A palette's or a parent's colour arrives with each birth, and multiplies white. */
    for (int i = 0; i < 8; i++)
        values[RECIPE_COLORS + i] =
            color->source == COLOR_BETWEEN
                ? value_for(&recipe, color->between[i / 4][i % 4], order->owner)
                : 1;
    for (int i = 0; recipe.area && i < AREA_FIELD_COUNT; i++)
        values[RECIPE_AREA + i] = value_for(&recipe, recipe.area->values[i], order->owner);
    values[RECIPE_OUTWARD] =
        (float)(overrides->outward == OUTWARD_UNSET ? kind : overrides)->outward;
    values[RECIPE_SCALE] = (float)order->scale;
    values[RECIPE_CHAINED] = order->chained;
    return recipe;
}

static void destroy(void *object) {
    Recipe *recipe = object;
    release(recipe->palette);
    release(recipe->area);
}

static bool is_same(const Recipe *a, const Recipe *b) {
    uint32_t differs = 0;
    for (int i = 0; b && i < RECIPE_FIELD_COUNT; i++)
        differs |= bits_of_float(a->values[i]) ^ bits_of_float(b->values[i]);
    return b && !differs && a->color_source == b->color_source && a->palette == b->palette &&
           a->area == b->area && a->reads_owner == b->reads_owner;
}

bool recipe_update(Recipe *recipes[2], Recipe **latest, Engine *engine, const RecipeOrder *order) {
    Recipe fresh = evaluate(order);
    if (is_same(&fresh, recipes[0]))
        return true;
    if (!recipes[0] && is_same(&fresh, *latest)) {
        recipes[0] = retain(*latest);
        return true;
    }
    object_assign(latest, NULL);
    if (!recipes[0] || object_is_shared(recipes[0])) {
        bool spare_is_free = recipes[1] && !object_is_shared(recipes[1]);
        Recipe *next =
            spare_is_free ? retain(recipes[1]) : object_new(&engine->heap, sizeof *next, destroy);
        if (!next)
            return false;
        release(recipes[1]);
        recipes[1] = recipes[0];
        recipes[0] = next;
    }
    fresh.serial = engine_serial(engine);
    retain(fresh.palette);
    retain(fresh.area);
    destroy(recipes[0]);
    *recipes[0] = fresh;
    *latest = retain(recipes[0]);
    return true;
}

float recipe_longest_life(const Recipe *recipe) {
    const float *life = &recipe->values[RECIPE_RANGES + 2 * BIRTH_LIFE];
    return max_float(life[0], life[1]);
}
