/* Curves through keys, as formulas of t. */
#pragma once

#include "program/formula.h"

enum { MAX_CURVE_KEYS = 1024 };

typedef struct CurveKey {
    float t;
    int ease;      /* of the way here from the key before */
    Live value[4]; /* borrowed; a curve of numbers uses the first */
} CurveKey;

/* One channel of the curve. Keys are in order of t, and there is at least one. Takes over `t`. */
Formula *curve_formula(const CurveKey *keys, size_t count, int channel, Formula *t);
