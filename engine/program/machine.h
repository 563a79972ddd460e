/* Runs a program over blocks of lanes.
 *
 * Before a round of runs, each input is declared uniform (one number for all lanes) or varying.
 * Whatever depends on uniforms alone is hoisted: worked out once, and again only when they change.
 * So one program serves a lone effect at the cost of constants, and a crowd of different ones at
 * the cost of what differs. Once prepared, a machine is read-only, and threads may share it. */
#pragma once

#include "program/program.h"

typedef struct Machine {
    Program *program;
    bool *varies;              /* by Value */
    float *uniforms;           /* MAX_LANES copies of each Value */
    Instruction *instructions; /* the hoisted ones, then the others */
    int hoisted_count;
    bool needs_plan, needs_hoisting;
} Machine;

/* The memory of one run: registers, and an array for each port that is not uniform. */
typedef struct Run {
    float *bases[2 + MAX_PORTS];
    /* Block-sized arrays that the next run will need, to be fetched from memory during this one. */
    const float *upcoming[MAX_PORTS];
    int upcoming_count;
} Run;

/* Every input starts out varying. */
Machine *machine_new(Program *program);

void machine_set_uniform(Machine *machine, int port, float number);
void machine_set_varying(Machine *machine, int port);
void machine_prepare(Machine *machine);

/* How many floats of registers a run needs. */
static inline size_t machine_register_floats(const Machine *machine) {
    return (size_t)machine->program->register_count * BLOCK_STRIDE;
}

static inline void run_begin(Run *run, const Machine *machine, float *registers) {
    run->bases[0] = machine->uniforms;
    run->bases[1] = registers;
    run->upcoming_count = 0;
}

/* The array is read and written in whole vectors, so up to MAX_LANES - 1 past the count. */
static inline void run_bind(Run *run, int port, float *lanes) {
    run->bases[2 + port] = lanes;
}

/* `count` is at most BLOCK_LANES. */
void machine_run(const Machine *machine, const Run *run, int count);
