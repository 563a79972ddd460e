#include "program/formula.h"

#include "core/scalar.h"

static void destroy(void *object) {
    Formula *formula = object;
    for (int i = 0; i < MAX_INPUTS; i++)
        release(formula->args[i]);
    release(formula->data);
}

static Formula *formula_new(Engine *engine, Op op, uint32_t immediate) {
    Formula *formula = object_new(&engine->heap, sizeof *formula, destroy);
    if (formula)
        *formula = (Formula){.op = op, .immediate = immediate, .engine = engine};
    return formula;
}

Formula *formula_constant(Engine *engine, float number) {
    return formula_new(engine, OP_CONSTANT, bits_of_float(number));
}

Formula *formula_leaf(Engine *engine, Leaf leaf) {
    return formula_new(engine, OP_LEAF, (uint32_t)leaf);
}

Formula *formula_apply(Op op, void *data, Formula *const *args) {
    int count = op_input_count(op);
    bool whole = true;
    for (int i = 0; i < count; i++)
        whole = whole && args[i];
    Formula *formula = whole ? formula_new(args[0]->engine, op, 0) : NULL;
    for (int i = 0; i < count; i++) {
        if (!formula) {
            release(args[i]);
            continue;
        }
        formula->args[i] = args[i];
        formula->depth = max_int(formula->depth, args[i]->depth + 1);
    }
    if (formula)
        formula->data = retain(data);
    return formula;
}

Formula *formula_part(Formula *whole, int part) {
    Formula *formula = part == 0 ? whole : FORMULA(OP_PART, whole);
    if (formula && part > 0)
        formula->immediate = (uint32_t)part;
    return formula;
}

static const float *evaluate(Formula *formula, const Owner *owner, uint64_t walk) {
    float *out = formula->found.numbers;
    if (formula->walk == walk)
        return out;
    formula->walk = walk;
    if (formula->op == OP_CONSTANT) {
        out[0] = float_from_bits(formula->immediate);
    } else if (formula->op == OP_LEAF) {
        Leaf leaf = (Leaf)formula->immediate;
        out[0] = leaf_is_owned(leaf) ? (float)owner_read(owner, leaf) : 0;
    } else if (formula->op == OP_PART) {
        out[0] = evaluate(formula->args[0], owner, walk)[formula->immediate];
    } else {
        float in[MAX_INPUTS] = {0};
        for (int i = 0; i < op_input_count(formula->op); i++)
            in[i] = evaluate(formula->args[i], owner, walk)[0];
        op_evaluate(formula->op, formula->data, in, out);
    }
    return out;
}

float formula_evaluate(Formula *formula, const Owner *owner) {
    return evaluate(formula, owner, engine_serial(formula->engine))[0];
}

typedef struct Visit {
    void (*visit)(void *context, const Formula *);
    void *context;
    uint64_t walk;
} Visit;

static void visit_once(Formula *formula, const Visit *how) {
    if (!formula || formula->walk == how->walk)
        return;
    formula->walk = how->walk;
    for (int i = 0; i < MAX_INPUTS; i++)
        visit_once(formula->args[i], how);
    how->visit(how->context, formula);
}

void formula_visit(Formula *formula, void (*visit)(void *context, const Formula *), void *context) {
    if (formula)
        visit_once(formula, &(Visit){visit, context, engine_serial(formula->engine)});
}

double live_evaluate(Formula *formula, const Owner *owner) {
    /* A bare param keeps all its digits. */
    if (formula->op == OP_LEAF && leaf_is_owned((Leaf)formula->immediate))
        return owner_read(owner, (Leaf)formula->immediate);
    float number = formula_evaluate(formula, owner);
    return isfinite(number) ? number : 0;
}

Formula *live_formula(Engine *engine, Live live) {
    return live.formula ? retain(live.formula) : formula_constant(engine, (float)live.number);
}

void lives_release(Live *lives, size_t count) {
    for (size_t i = 0; i < count; i++)
        object_assign(&lives[i].formula, NULL);
}

Assignment *assignments_find(const Assignments *assignments, Leaf leaf) {
    for (size_t i = 0; i < assignments->count; i++)
        if (assignments->items[i].leaf == leaf)
            return &assignments->items[i];
    return NULL;
}

void assignments_free(Assignments *assignments) {
    for (size_t i = 0; i < assignments->count; i++)
        release(assignments->items[i].formula);
    array_free(assignments);
}
