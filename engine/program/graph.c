#include "program/graph.h"

#include "core/random.h"
#include "core/scalar.h"

#include <string.h>

/* Value 0 is always the constant 0, and is what a failed graph hands out. */
Graph graph_open(Engine *engine) {
    Graph graph = {.engine = engine};
    graph_constant(&graph, 0);
    return graph;
}

void graph_close(Graph *graph) {
    array_free(&graph->nodes);
    array_free(&graph->buckets);
    array_free(&graph->scope);
    array_free(&graph->outputs);
}

static bool same_node(const Node *a, const Node *b) {
    return a->op == b->op && a->immediate == b->immediate && a->data == b->data &&
           memcmp(a->args, b->args, sizeof a->args) == 0;
}

/* The bucket that holds this node, or the empty one where it belongs. */
static Value *bucket_for(const Graph *graph, const Node *node) {
    uint32_t hash = random_at(node->immediate, node->op);
    for (int i = 0; i < MAX_INPUTS; i++)
        hash = random_at(hash, (uint32_t)node->args[i]);
    for (;; hash++) {
        Value *bucket = &graph->buckets.items[hash % graph->buckets.count];
        if (*bucket == 0 || same_node(&graph->nodes.items[*bucket - 1], node))
            return bucket;
    }
}

static bool make_room(Graph *graph) {
    Heap *heap = &graph->engine->heap;
    graph->too_large |= graph->nodes.count >= MAX_GRAPH_NODES;
    if (graph->too_large || !array_reserve(heap, &graph->nodes, MAX_OUTPUTS))
        return false;
    if (graph->buckets.count > 2 * graph->nodes.count)
        return true;
    array_free(&graph->buckets);
    if (!array_reserve(heap, &graph->buckets, 8 * graph->nodes.count + 512))
        return false;
    graph->buckets.count = graph->buckets.capacity;
    for (size_t i = 0; i < graph->nodes.count; i++)
        *bucket_for(graph, &graph->nodes.items[i]) = (Value)i + 1;
    return true;
}

static Value intern(Graph *graph, Node node) {
    graph->failed = graph->failed || !make_room(graph);
    if (graph->failed)
        return 0;
    Value *bucket = bucket_for(graph, &node);
    if (*bucket == 0) {
        Value first = (Value)graph->nodes.count;
        *bucket = first + 1;
        graph->nodes.items[graph->nodes.count++] = node;
        for (int part = 1; part < op_output_count(node.op); part++)
            graph->nodes.items[graph->nodes.count++] = (Node){OP_PART, (uint32_t)part, {first}};
    }
    return *bucket - 1;
}

Value graph_constant(Graph *graph, float number) {
    return intern(graph, (Node){.op = OP_CONSTANT, .immediate = bits_of_float(number)});
}

static bool constant_of(const Graph *graph, Value value, float *number) {
    if (graph->failed || graph->nodes.items[value].op != OP_CONSTANT)
        return false;
    *number = float_from_bits(graph->nodes.items[value].immediate);
    return true;
}

bool graph_is_constant(const Graph *graph, Value value, float number) {
    float found;
    return constant_of(graph, value, &found) && found == number;
}

enum { NOT_SIMPLER = -1 };

static Value fold(Graph *graph, Op op, const void *data, const Value *args) {
    float in[MAX_INPUTS] = {0}, out[MAX_OUTPUTS];
    /* Several outputs must lie side by side, and an image changes. Those are left to hoisting. */
    if (op_output_count(op) > 1)
        return NOT_SIMPLER;
    for (int i = 0; i < op_input_count(op); i++)
        if (!constant_of(graph, args[i], &in[i]))
            return NOT_SIMPLER;
    op_evaluate(op, data, in, out);
    return graph_constant(graph, out[0]);
}

static Value whole_power(Graph *graph, Value base, int exponent) {
    if (exponent == 1)
        return base;
    Value root = whole_power(graph, base, exponent / 2), square = graph_multiply(graph, root, root);
    return exponent % 2 ? graph_multiply(graph, square, base) : square;
}

static Value simplify_power(Graph *graph, Value base, Value exponent) {
    float n;
    if (!constant_of(graph, exponent, &n))
        return NOT_SIMPLER;
    if (n == 0.5f)
        return APPLY(graph, OP_SQRT, base);
    if (n == 0 || !(fabsf(n) <= 32) || n != floorf(n))
        return NOT_SIMPLER;
    Value power = whole_power(graph, base, (int)fabsf(n));
    return n > 0 ? power : APPLY(graph, OP_DIVIDE, graph_constant(graph, 1), power);
}

/* It already keeps the old value in place of one that is not finite. */
static Value simplify_commit(Graph *graph, const Value *args) {
    const Node written = graph->nodes.items[args[0]];
    if (written.op == OP_FINITE && written.args[1] == args[1])
        return APPLY(graph, OP_COMMIT, written.args[0], args[1], args[2], args[3], args[4]);
    return args[0] == args[1] ? args[0] : NOT_SIMPLER;
}

static Value other_than(const Graph *graph, const Value *args, float identity) {
    return graph_is_constant(graph, args[1], identity)   ? args[0]
           : graph_is_constant(graph, args[0], identity) ? args[1]
                                                         : NOT_SIMPLER;
}

static Value simplify(Graph *graph, Op op, const Value *args) {
    float number;
    int exponent;
    switch (op) {
    case OP_ADD:
        return other_than(graph, args, 0);
    case OP_MULTIPLY:
        return other_than(graph, args, 1);
    case OP_SUBTRACT:
        return graph_is_constant(graph, args[1], 0) ? args[0] : NOT_SIMPLER;
    case OP_DIVIDE: /* by a power of two, multiplying gives the same bits */
        if (constant_of(graph, args[1], &number) && isnormal(1 / number) &&
            fabsf(frexpf(number, &exponent)) == 0.5f)
            return graph_times(graph, args[0], 1 / number);
        return NOT_SIMPLER;
    case OP_POWER:
        return simplify_power(graph, args[0], args[1]);
    case OP_SELECT:
        if (constant_of(graph, args[0], &number))
            return number != 0 ? args[1] : args[2];
        return args[1] == args[2] ? args[1] : NOT_SIMPLER;
    case OP_FINITE:
        return args[0] == args[1] ? args[0] : NOT_SIMPLER;
    case OP_COMMIT:
        return simplify_commit(graph, args);
    default:
        return NOT_SIMPLER;
    }
}

Value graph_apply(Graph *graph, Op op, void *data, const Value *args) {
    if (graph->failed)
        return 0;
    Value simpler = fold(graph, op, data, args);
    if (simpler == NOT_SIMPLER)
        simpler = simplify(graph, op, args);
    if (simpler != NOT_SIMPLER)
        return simpler;
    Node node = {.op = op, .data = data};
    memcpy(node.args, args, (size_t)op_input_count(op) * sizeof *args);
    if ((op == OP_ADD || op == OP_MULTIPLY) && args[0] > args[1]) {
        node.args[0] = args[1];
        node.args[1] = args[0];
    }
    return intern(graph, node);
}

static Binding *find_binding(const Bindings *bindings, Leaf leaf) {
    for (size_t i = 0; i < bindings->count; i++)
        if (bindings->items[i].leaf == leaf)
            return &bindings->items[i];
    return NULL;
}

static void set_binding(Graph *graph, Bindings *bindings, Leaf leaf, Value value) {
    Binding *binding = find_binding(bindings, leaf);
    if (binding)
        binding->value = value;
    else if (!array_push(&graph->engine->heap, bindings, (Binding){leaf, value}))
        graph->failed = true;
}

Value graph_read(Graph *graph, Leaf leaf) {
    const Binding *binding = find_binding(&graph->scope, leaf);
    return binding ? binding->value
                   : intern(graph, (Node){.op = OP_LEAF, .immediate = (uint32_t)leaf});
}

void graph_bind(Graph *graph, Leaf leaf, Value value) {
    set_binding(graph, &graph->scope, leaf, value);
}

void graph_output(Graph *graph, Leaf leaf, Value value) {
    set_binding(graph, &graph->outputs, leaf, value);
}

static Value lower(Graph *graph, Formula *formula, uint64_t walk) {
    if (formula->walk == walk)
        return formula->found.value;
    Value args[MAX_INPUTS] = {0}, value;
    for (int i = 0; i < op_input_count(formula->op); i++)
        args[i] = lower(graph, formula->args[i], walk);
    if (formula->op == OP_CONSTANT)
        value = graph_constant(graph, float_from_bits(formula->immediate));
    else if (formula->op == OP_LEAF)
        value = graph_read(graph, (Leaf)formula->immediate);
    else if (formula->op == OP_PART)
        value = args[0] + (Value)formula->immediate;
    else
        value = graph_apply(graph, formula->op, formula->data, args);
    formula->walk = walk;
    return formula->found.value = value;
}

Value graph_lower(Graph *graph, Formula *formula) {
    return lower(graph, formula, engine_serial(graph->engine));
}

Value graph_live(Graph *graph, Live live) {
    if (!live.formula)
        return graph_constant(graph, (float)live.number);
    return APPLY(graph, OP_FINITE, graph_lower(graph, live.formula), graph_constant(graph, 0));
}
