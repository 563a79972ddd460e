/* A curve is its first value, plus each segment's rise times a ramp over that segment. Channels
 * and curves with the same times then share their ramps, and keys may be params. A long, even run
 * of plain numbers is a table instead, whose cost does not grow with its length. */
#include "program/curve.h"

enum { TABLE_FROM_KEYS = 7 };

static bool suits_a_table(const CurveKey *keys, size_t count, int channel) {
    for (size_t i = 0; i < count; i++)
        if (keys[i].value[channel].formula || keys[i].ease != EASE_LINEAR ||
            fabsf(keys[i].t - (float)i / (float)(count - 1)) > 1e-7f)
            return false;
    return count >= TABLE_FROM_KEYS;
}

static Formula *table_formula(const CurveKey *keys, size_t count, int channel, Formula *t) {
    Table *table = object_new(&t->engine->heap, sizeof(Table) + (count + 1) * sizeof(float), NULL);
    if (!table) {
        release(t);
        return NULL;
    }
    table->count = (int)count;
    for (size_t i = 0; i <= count; i++)
        table->values[i] = (float)keys[i < count ? i : count - 1].value[channel].number;
    Formula *formula = formula_apply(OP_TABLE, table, &t);
    release(table);
    return formula;
}

static Formula *progress(Formula *t, const CurveKey *from, const CurveKey *to) {
    Engine *engine = t->engine;
    Formula *ramp = FORMULA(OP_RAMP, retain(t), formula_constant(engine, from->t),
                            formula_constant(engine, 1 / fmaxf(to->t - from->t, 1e-20f)));
    return to->ease == EASE_LINEAR
               ? ramp
               : FORMULA(OP_EASE, ramp, formula_constant(engine, (float)to->ease));
}

Formula *curve_formula(const CurveKey *keys, size_t count, int channel, Formula *t) {
    if (!t)
        return NULL;
    if (count > 1 && suits_a_table(keys, count, channel))
        return table_formula(keys, count, channel, t);
    Engine *engine = t->engine;
    Formula *sum = live_formula(engine, keys[0].value[channel]);
    for (size_t i = 1; i < count; i++) {
        Live from = keys[i - 1].value[channel], to = keys[i].value[channel];
        if (!to.formula && live_is(from, to.number))
            continue;
        Formula *rise = FORMULA(OP_SUBTRACT, live_formula(engine, to), live_formula(engine, from));
        sum = FORMULA(OP_MULTIPLY_ADD, progress(t, &keys[i - 1], &keys[i]), rise, sum);
    }
    release(t);
    return sum;
}
