/* A compiled program: the graph pruned to what its outputs need, with a register for each value. */
#pragma once

#include "image/image.h"
#include "program/graph.h"

enum { MAX_PORTS = 224, MAX_REGISTERS = 256 };

typedef enum HomeKind { HOME_CONSTANT, HOME_REGISTER, HOME_PORT } HomeKind;

/* Where a value lives while it differs from lane to lane. */
typedef struct Home {
    HomeKind kind;
    uint32_t index; /* of the register or the port; for a constant, its bits */
} Home;

typedef struct ProgramStep {
    Op op;
    void *data;
    Value in[MAX_INPUTS];
    Value out; /* the first; the others follow it */
} ProgramStep;

/* A leaf that the program reads, writes, or both. */
typedef struct Port {
    Leaf leaf;
    Value input; /* negative if it is only written */
    bool written;
} Port;

typedef struct Program {
    Engine *engine;
    ARRAY(ProgramStep) steps;
    ARRAY(Home) homes; /* by Value */
    ARRAY(Port) ports;
    ARRAY(Image *) images; /* those that it samples, borrowed from the steps */
    int register_count;
} Program;

/* Null if the graph failed, or if memory runs out. `graph->too_large` says which. */
Program *program_compile(Graph *graph);

/* The port's number, or -1. */
int program_port(const Program *program, Leaf leaf);

/* These do so to every image that it samples. */
void program_advance_images(const Program *program, Span span);
void program_refresh_images(const Program *program);
