/* Formulas: arithmetic that a script wrote, recorded instead of done. One never changes, and may
 * be shared by many others. It is compiled into programs, or evaluated on its own for one owner.
 *
 * Constructors take over the references that they are given, and pass a null argument on as a null
 * result, so a whole expression needs one check for memory. */
#pragma once

#include "program/ops.h"
#include "program/owner.h"

/* This bounds the recursion of everything that walks a formula. */
enum { MAX_FORMULA_DEPTH = 4000 };

typedef struct Formula {
    Op op;
    uint32_t immediate; /* a constant's bits, a Leaf, or the number of a part */
    struct Formula *args[MAX_INPUTS];
    void *data;
    Engine *engine;
    int depth;
    /* What the walk with this serial has already found here. */
    uint64_t walk;
    union {
        float numbers[MAX_OUTPUTS];
        int32_t value;
    } found;
} Formula;

Formula *formula_constant(Engine *engine, float number);
Formula *formula_leaf(Engine *engine, Leaf leaf);

/* Takes as many arguments as the operation has inputs. `data` is retained, not taken over. */
Formula *formula_apply(Op op, void *data, Formula *const *args);
#define FORMULA(op, ...) formula_apply(op, NULL, (Formula *[MAX_INPUTS]){__VA_ARGS__})

/* One output of an operation that has several. */
Formula *formula_part(Formula *whole, int part);

/* Leaves that the owner does not supply read as 0. `owner` may be null. */
float formula_evaluate(Formula *formula, const Owner *owner);

/* Calls `visit` once on each node. */
void formula_visit(Formula *formula, void (*visit)(void *context, const Formula *), void *context);

/* A number, or a formula that stands for one. Holds a reference to its formula. */
typedef struct Live {
    double number;
    Formula *formula;
} Live;

/* A property that was left out, where that differs from any number. */
#define LIVE_UNSET ((Live){__builtin_nan(""), NULL})

static inline bool live_is_set(Live live) {
    return live.formula || !isnan(live.number);
}

static inline bool live_is(Live live, double number) {
    return !live.formula && live.number == number;
}

/* Always finite, if the value is set. */
double live_evaluate(Formula *formula, const Owner *owner);

static inline double live_value(Live live, const Owner *owner) {
    return live.formula ? live_evaluate(live.formula, owner) : live.number;
}

/* A new reference. */
Formula *live_formula(Engine *engine, Live live);

void lives_release(Live *lives, size_t count);

/* What a traced function wrote, and to which attribute. */
typedef struct Assignment {
    Leaf leaf;
    Formula *formula;
} Assignment;

typedef ARRAY(Assignment) Assignments;

/* Null if that attribute was not written. */
Assignment *assignments_find(const Assignments *assignments, Leaf leaf);

void assignments_free(Assignments *assignments);
