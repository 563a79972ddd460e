/* The operations that programs are made of. All work on floats; a seed or a packed colour travels
 * in a float's bits. Each is defined once, by its kernel in op_kernels.c. */
#pragma once

#include "core/simd.h"

#include <stdint.h>

/* Name, kernel, inputs, outputs. */
#define EACH_OP(X)                                                                                 \
    X(COPY, copy, 1, 1)                                                                            \
    X(ADD, add, 2, 1)                                                                              \
    X(SUBTRACT, subtract, 2, 1)                                                                    \
    X(MULTIPLY, multiply, 2, 1)                                                                    \
    X(DIVIDE, divide, 2, 1)                                                                        \
    X(MULTIPLY_ADD, multiply_add, 3, 1) /* a b + c, rounded twice */                               \
    X(MODULO, modulo, 2, 1)                                                                        \
    X(POWER, power, 2, 1)                                                                          \
    X(NEGATE, negate, 1, 1)                                                                        \
    X(ABS, abs, 1, 1)                                                                              \
    X(FLOOR, floor, 1, 1)                                                                          \
    X(FRACT, fract, 1, 1)                                                                          \
    X(SQRT, sqrt, 1, 1)                                                                            \
    X(EXP, exp, 1, 1)                                                                              \
    X(LOG, log, 1, 1)                                                                              \
    X(SIN, sin, 1, 1)                                                                              \
    X(COS, cos, 1, 1)                                                                              \
    X(ATAN, atan, 2, 1) /* y, x */                                                                 \
    X(TURN, turn, 1, 2) /* degrees -> cos, sin */                                                  \
    X(MIN, min, 2, 1)                                                                              \
    X(MAX, max, 2, 1)                                                                              \
    X(CLAMP, clamp, 3, 1)                                                                          \
    X(LESS, less, 2, 1)     /* 1 or 0 */                                                           \
    X(SELECT, select, 3, 1) /* if not 0, then, else */                                             \
    X(FINITE, finite, 2, 1) /* a if it is finite, else b */                                        \
    X(MIX, mix, 3, 1)                                                                              \
    X(RAMP, ramp, 3, 1)             /* (t - start) * slope, within 0..1 */                         \
    X(SMOOTHSTEP, smoothstep, 3, 1) /* low, high, x */                                             \
    X(EASE, ease, 2, 1)             /* t, a constant Ease */                                       \
    X(HASH, hash, 2, 1)             /* seed, index -> seed */                                      \
    X(RANDOM, random, 4, 1)         /* seed, index, low, high */                                   \
    X(NOISE, noise, 5, 1)           /* x, y, period x, period y, constant octaves */               \
    X(VORONOI, voronoi, 4, 1)       /* x, y, period x, period y */                                 \
    X(CURL, curl, 4, 2)             /* the same -> x, y */                                         \
    X(TABLE, table, 1, 1)           /* t in a Table */                                             \
    X(GRADIENT, gradient, 1, 4)     /* t in a Palette -> r, g, b, a */                             \
    X(SWATCH, swatch, 1, 4)         /* the same, from the nearest entry */                         \
    X(SAMPLE, sample, 2, 4)         /* u, v in an Image -> r, g, b, a */                           \
    X(PACK, pack, 4, 1)             /* r, g, b, a -> a premultiplied packed colour */              \
    X(UNPACK, unpack, 1, 4)         /* bytes -> r, g, b, a */                                      \
    X(DRAG, drag, 2, 3)             /* k, dt -> the three factors of MOVE */                       \
    X(MOVE, move, 6, 2)             /* x, v, acceleration, factors -> x, v */                      \
    X(ORBIT, orbit, 6, 2)           /* dx, dy, radial, tangential, ax, ay -> ax, ay */

#define OP_ENUMERATOR(NAME, kernel, inputs, outputs) OP_##NAME,

typedef enum Op {
    EACH_OP(OP_ENUMERATOR) KERNEL_OP_COUNT,
    /* These only occur in formulas and graphs. */
    OP_CONSTANT = KERNEL_OP_COUNT,
    OP_LEAF,
    OP_PART, /* a later output of its argument */
} Op;

enum { MAX_INPUTS = 6, MAX_OUTPUTS = 4 };

/* Programs run over blocks of this many lanes, which keeps their registers in the first cache. */
enum { BLOCK_LANES = 256 };

/* From one block-sized array to the next. The gap takes what a kernel writes past the end, and
 * keeps arrays from falling on the same cache sets. */
enum { BLOCK_STRIDE = BLOCK_LANES + MAX_LANES };

typedef enum EaseFamily {
    EASE_QUAD,
    EASE_CUBIC,
    EASE_SINE,
    EASE_EXPO,
    EASE_BACK,
    EASE_ELASTIC,
    EASE_BOUNCE,
    EASE_FAMILY_COUNT,
} EaseFamily;

/* An Ease is one of the first three, or EASE_SHAPED + 3 * family + (0 in, 1 out, 2 in and out). */
enum { EASE_LINEAR, EASE_SMOOTH, EASE_STEP, EASE_SHAPED };

/* Evenly spaced numbers, with one spare that repeats the last. */
typedef struct Table {
    int count;
    float values[];
} Table;

/* Where an operand's lanes are: `offset` floats into one of the arrays that a run is given. A
 * uniform operand has mask 0, so that every lane reads the same vector. */
typedef struct Operand {
    uint16_t base;
    int16_t mask;
    uint32_t offset;
} Operand;

typedef struct Instruction Instruction;
typedef void OpKernel(const Instruction *instruction, float *const *bases, int count);

struct Instruction {
    OpKernel *kernel;
    const void *data; /* the Table, Palette or Image */
    Operand in[MAX_INPUTS], out[MAX_OUTPUTS];
};

typedef struct OpKernels {
    OpKernel *run[KERNEL_OP_COUNT];
} OpKernels;

SIMD_DECLARE(OpKernels, op_kernels);

int op_input_count(Op op);
int op_output_count(Op op);

/* Runs one operation on plain numbers, with the very result that a lane would get. */
void op_evaluate(Op op, const void *data, const float *in, float *out);
