/* The expression graph of one program, folded and deduplicated as it is built.
 *
 * Running out of memory or past the size limit sets `failed` and makes every later call harmless,
 * so builders check once, when they compile. */
#pragma once

#include "program/formula.h"

enum { MAX_GRAPH_NODES = 1 << 15 };

/* A node's place in the graph. An operation's later outputs are the nodes that follow it. */
typedef int32_t Value;

typedef struct Node {
    Op op;
    uint32_t immediate; /* as in a Formula */
    Value args[MAX_INPUTS];
    void *data; /* borrowed from the formula */
} Node;

typedef struct Binding {
    Leaf leaf;
    Value value;
} Binding;

typedef ARRAY(Binding) Bindings;

typedef struct Graph {
    Engine *engine;
    ARRAY(Node) nodes;
    ARRAY(Value) buckets; /* a hash table of nodes, each plus one */
    Bindings scope;       /* what leaves stand for now; any other is an input */
    Bindings outputs;
    bool failed;
    bool too_large; /* why, if not for memory */
} Graph;

Graph graph_open(Engine *engine);
void graph_close(Graph *graph);

Value graph_constant(Graph *graph, float number);
Value graph_apply(Graph *graph, Op op, void *data, const Value *args);
#define APPLY(graph, op, ...) graph_apply(graph, op, NULL, (Value[MAX_INPUTS]){__VA_ARGS__})

bool graph_is_constant(const Graph *graph, Value value, float number);

/* What `leaf` stands for now: the value last bound to it, or else the program's input. */
Value graph_read(Graph *graph, Leaf leaf);
void graph_bind(Graph *graph, Leaf leaf, Value value);

/* Copies a formula in, with its leaves as they are bound now. */
Value graph_lower(Graph *graph, Formula *formula);
Value graph_live(Graph *graph, Live live);

/* Makes the program write `value` to `leaf`. */
void graph_output(Graph *graph, Leaf leaf, Value value);

/* Shorthand for builders. */

static inline Value graph_add(Graph *graph, Value a, Value b) {
    return APPLY(graph, OP_ADD, a, b);
}

static inline Value graph_subtract(Graph *graph, Value a, Value b) {
    return APPLY(graph, OP_SUBTRACT, a, b);
}

static inline Value graph_multiply(Graph *graph, Value a, Value b) {
    return APPLY(graph, OP_MULTIPLY, a, b);
}

static inline Value graph_times(Graph *graph, Value a, float factor) {
    return graph_multiply(graph, a, graph_constant(graph, factor));
}
