#include "program/program.h"

#include "core/scalar.h"

#include <string.h>

typedef struct Usage {
    int uses;
    Value value; /* its number in the program */
} Usage;

typedef struct Compiler {
    Graph *graph;
    Program *program;
    Heap *heap;
    ARRAY(Usage) nodes;    /* by graph value */
    ARRAY(int) last_reads; /* by program value: the last step that reads it */
    bool failed;
} Compiler;

static void destroy(void *object) {
    Program *program = object;
    for (size_t i = 0; i < program->steps.count; i++)
        release(program->steps.items[i].data);
    array_free(&program->steps);
    array_free(&program->homes);
    array_free(&program->ports);
    array_free(&program->images);
}

int program_port(const Program *program, Leaf leaf) {
    for (size_t i = 0; i < program->ports.count; i++)
        if (program->ports.items[i].leaf == leaf)
            return (int)i;
    return -1;
}

/* Arguments come before their users, so one pass backwards finds all that is needed. */
static void count_uses(Compiler *c) {
    const Graph *graph = c->graph;
    for (size_t i = 0; i < graph->outputs.count; i++)
        c->nodes.items[graph->outputs.items[i].value].uses++;
    for (size_t i = graph->nodes.count; i-- > 0;) {
        const Node *node = &graph->nodes.items[i];
        for (int arg = 0; c->nodes.items[i].uses > 0 && arg < op_input_count(node->op); arg++)
            c->nodes.items[node->args[arg]].uses++;
    }
}

/* The arguments of a node of this operation that has one user, who takes its place. Else null. */
static const Value *absorb(Compiler *c, Value value, Op op) {
    if (c->graph->nodes.items[value].op != op || c->nodes.items[value].uses != 1)
        return NULL;
    c->nodes.items[value].uses = 0;
    return c->graph->nodes.items[value].args;
}

/* An operation that takes over the one which makes its argument on `side`, or on either. */
typedef struct Fusion {
    Op outer, inner, fused;
    int side;
} Fusion;

enum { EITHER = 0, SECOND = 1 };

static const Fusion FUSIONS[] = {{OP_ADD, OP_MULTIPLY, OP_MULTIPLY_ADD, EITHER},
                                 {OP_SUBTRACT, OP_MULTIPLY, OP_LESS_PRODUCT, SECOND},
                                 {OP_MULTIPLY, OP_SUBTRACT, OP_SCALED_GAP, EITHER},
                                 {OP_MULTIPLY, OP_MULTIPLY, OP_PRODUCT, EITHER}};

/* A constant factor goes last, where the kernels of larger fusions expect uniforms. */
static void fuse_pair(Compiler *c, Node *node, const Fusion *fusion) {
    for (int side = fusion->side; side < 2 && node->op == fusion->outer; side++) {
        const Value *args = absorb(c, node->args[side], fusion->inner);
        bool swap = args && fusion->inner == OP_MULTIPLY &&
                    c->graph->nodes.items[args[0]].op == OP_CONSTANT;
        if (args)
            *node = (Node){.op = fusion->fused,
                           .args = {args[swap], args[!swap], node->args[1 - side]}};
    }
}

/* An attribute times a curve of one or two segments has this form. */
static void fuse_curve(Compiler *c, Node *node, Value sum, Value other) {
    const Value *outer = absorb(c, sum, OP_MULTIPLY_ADD);
    const Value *inner = outer ? absorb(c, outer[2], OP_MULTIPLY_ADD) : NULL;
    if (inner)
        *node = (Node){.op = OP_SCALED_BEND,
                       .args = {other, outer[0], inner[0], outer[1], inner[1], inner[2]}};
    else if (outer)
        *node = (Node){.op = OP_SCALED_LINE, .args = {other, outer[0], outer[1], outer[2]}};
}

/* Heat and masks are read from alpha, which takes half the work of a colour. */
static void fuse_alpha(Compiler *c, Node *node) {
    const Value *place = absorb(c, node->args[0], OP_SAMPLE);
    if (place)
        *node = (Node){.op = OP_SAMPLE_ALPHA,
                       .args = {place[0], place[1]},
                       .data = c->graph->nodes.items[node->args[0]].data};
}

/* Each fusion saves work or a trip through memory, and changes no rounding. */
static void fuse(Compiler *c) {
    for (size_t i = 0; i < c->graph->nodes.count; i++) {
        Node *node = &c->graph->nodes.items[i];
        if (c->nodes.items[i].uses == 0)
            continue;
        if (node->op == OP_PART && node->immediate == 3)
            fuse_alpha(c, node);
        for (int side = 0; side < 2 && node->op == OP_MULTIPLY; side++)
            fuse_curve(c, node, node->args[side], node->args[1 - side]);
        for (size_t k = 0; k < COUNT_OF(FUSIONS); k++)
            fuse_pair(c, node, &FUSIONS[k]);
    }
}

static Value new_value(Compiler *c, Home home) {
    c->failed |=
        !array_push(c->heap, &c->last_reads, -1) || !array_push(c->heap, &c->program->homes, home);
    return c->failed ? 0 : (Value)c->program->homes.count - 1;
}

static uint32_t port_for(Compiler *c, Leaf leaf) {
    Program *program = c->program;
    int port = program_port(program, leaf);
    if (port >= 0)
        return (uint32_t)port;
    c->graph->too_large |= program->ports.count == MAX_PORTS;
    c->failed |=
        c->graph->too_large || !array_push(c->heap, &program->ports, (Port){leaf, -1, false});
    return (uint32_t)program->ports.count - 1;
}

static bool samples(const Program *program, const Image *image) {
    for (size_t i = 0; i < program->images.count; i++)
        if (program->images.items[i] == image)
            return true;
    return false;
}

static Value add_step(Compiler *c, ProgramStep step) {
    Program *program = c->program;
    step.out = new_value(c, (Home){HOME_REGISTER, 0});
    for (int part = 1; part < op_output_count(step.op); part++)
        new_value(c, (Home){HOME_REGISTER, 0});
    c->failed = c->failed || !array_push(c->heap, &program->steps, step);
    if (c->failed)
        return 0;
    retain(step.data);
    for (int i = 0; i < op_input_count(step.op); i++)
        c->last_reads.items[step.in[i]] = (int)program->steps.count - 1;
    if ((step.op == OP_SAMPLE || step.op == OP_SAMPLE_ALPHA) && !samples(program, step.data))
        c->failed = !array_push(c->heap, &program->images, step.data);
    return step.out;
}

static Value translate(Compiler *c, const Node *node) {
    if (node->op == OP_CONSTANT)
        return new_value(c, (Home){HOME_CONSTANT, node->immediate});
    if (node->op == OP_PART)
        return c->nodes.items[node->args[0]].value + (Value)node->immediate;
    if (node->op == OP_LEAF) {
        uint32_t port = port_for(c, (Leaf)node->immediate);
        Value value = new_value(c, (Home){HOME_PORT, port});
        if (!c->failed)
            c->program->ports.items[port].input = value;
        return value;
    }
    ProgramStep step = {.op = node->op, .data = node->data};
    for (int i = 0; i < op_input_count(node->op); i++)
        step.in[i] = c->nodes.items[node->args[i]].value;
    return add_step(c, step);
}

static Value add_copy(Compiler *c, Value value) {
    return add_step(c, (ProgramStep){.op = OP_COPY, .in = {value}});
}

static int producer_of(const Program *program, Value value) {
    int step = (int)program->steps.count - 1;
    while (program->steps.items[step].out > value)
        step--;
    return step;
}

static bool is_output(const Graph *graph, Leaf leaf) {
    for (size_t i = 0; i < graph->outputs.count; i++)
        if (graph->outputs.items[i].leaf == leaf)
            return true;
    return false;
}

/* A result is computed straight into its port if nothing reads the port's old value afterwards.
 * Otherwise it is copied there at the end. */
static void route_output(Compiler *c, Leaf leaf, Value value) {
    Program *program = c->program;
    uint32_t port = port_for(c, leaf);
    if (c->failed)
        return;
    Value old = program->ports.items[port].input;
    program->ports.items[port].written = true;
    bool direct = program->homes.items[value].kind == HOME_REGISTER &&
                  (old < 0 || c->last_reads.items[old] <= producer_of(program, value));
    if (!direct)
        value = add_copy(c, value);
    if (!c->failed)
        program->homes.items[value] = (Home){HOME_PORT, port};
}

static void route_outputs(Compiler *c) {
    Bindings *outputs = &c->graph->outputs;
    /* An input that is passed on and also overwritten, as in a swap, is first set aside. */
    for (size_t i = 0; i < outputs->count && !c->failed; i++) {
        const Node *node = &c->graph->nodes.items[outputs->items[i].value];
        Value value = c->nodes.items[outputs->items[i].value].value;
        bool overwritten = node->op == OP_LEAF && is_output(c->graph, (Leaf)node->immediate);
        outputs->items[i].value = overwritten ? add_copy(c, value) : value;
    }
    for (size_t i = 0; i < outputs->count && !c->failed; i++)
        route_output(c, outputs->items[i].leaf, outputs->items[i].value);
}

static void drop_unchanged_outputs(Graph *graph) {
    size_t kept = 0;
    for (size_t i = 0; i < graph->outputs.count; i++) {
        Binding output = graph->outputs.items[i];
        const Node *node = &graph->nodes.items[output.value];
        if (node->op != OP_LEAF || (Leaf)node->immediate != output.leaf)
            graph->outputs.items[kept++] = output;
    }
    graph->outputs.count = kept;
}

typedef struct Registers {
    bool busy[MAX_REGISTERS];
} Registers;

static void free_if_done(const Compiler *c, Registers *registers, Value value, int step) {
    Home home = c->program->homes.items[value];
    if (home.kind == HOME_REGISTER && c->last_reads.items[value] <= step)
        registers->busy[home.index] = false;
}

static bool assign_registers(Compiler *c) {
    Program *program = c->program;
    Registers registers = {0};
    for (int i = 0; i < (int)program->steps.count; i++) {
        const ProgramStep *step = &program->steps.items[i];
        Value end = step->out + op_output_count(step->op);
        for (int arg = 0; arg < op_input_count(step->op); arg++)
            free_if_done(c, &registers, step->in[arg], i);
        for (Value out = step->out; out < end; out++) {
            if (program->homes.items[out].kind != HOME_REGISTER)
                continue;
            const bool *vacant = memchr(registers.busy, false, MAX_REGISTERS);
            if (!vacant)
                return false;
            int index = (int)(vacant - registers.busy);
            registers.busy[index] = true;
            program->homes.items[out].index = (uint32_t)index;
            program->register_count = max_int(program->register_count, index + 1);
        }
        for (Value out = step->out; out < end; out++)
            free_if_done(c, &registers, out, i);
    }
    return true;
}

static bool compile(Compiler *c) {
    Graph *graph = c->graph;
    if (!array_reserve(c->heap, &c->nodes, graph->nodes.count))
        return false;
    drop_unchanged_outputs(graph);
    count_uses(c);
    fuse(c);
    for (size_t i = 0; i < graph->nodes.count && !c->failed; i++)
        if (c->nodes.items[i].uses > 0)
            c->nodes.items[i].value = translate(c, &graph->nodes.items[i]);
    route_outputs(c);
    if (c->failed)
        return false;
    graph->too_large = !assign_registers(c);
    return !graph->too_large;
}

Program *program_compile(Graph *graph) {
    Heap *heap = &graph->engine->heap;
    Program *program = graph->failed ? NULL : object_new(heap, sizeof *program, destroy);
    if (!program)
        return NULL;
    program->engine = graph->engine;
    Compiler compiler = {.graph = graph, .program = program, .heap = heap};
    bool compiled = compile(&compiler);
    graph->engine->effort += 50 * graph->nodes.count;
    array_free(&compiler.nodes);
    array_free(&compiler.last_reads);
    if (compiled)
        return program;
    release(program);
    return NULL;
}

void program_advance_images(const Program *program, Span span) {
    for (size_t i = 0; i < program->images.count; i++)
        image_advance(program->images.items[i], span);
}

void program_refresh_images(const Program *program) {
    for (size_t i = 0; i < program->images.count; i++)
        image_refresh(program->images.items[i]);
}
