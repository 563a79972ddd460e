/* The operations that programs are made of. All work on floats; a seed or a packed colour travels
 * in a float's bits. Each is defined once, by its kernel in op_kernels.c. */
#pragma once

#include "core/simd.h"

#include <stdint.h>

/* A light operation does so little that the cost of its loop matters. */
typedef enum OpCost { LIGHT, HEAVY } OpCost;

/* Name, kernel, inputs, outputs, cost. */
#define EACH_OP(X)                                                                                 \
    X(COPY, copy, 1, 1, LIGHT)                                                                     \
    X(ADD, add, 2, 1, LIGHT)                                                                       \
    X(SUBTRACT, subtract, 2, 1, LIGHT)                                                             \
    X(MULTIPLY, multiply, 2, 1, LIGHT)                                                             \
    X(DIVIDE, divide, 2, 1, LIGHT)                                                                 \
    X(MULTIPLY_ADD, multiply_add, 3, 1, LIGHT) /* a b + c, rounded twice */                        \
    X(LESS_PRODUCT, less_product, 3, 1, LIGHT) /* c - a b */                                       \
    X(PRODUCT, product, 3, 1, LIGHT)           /* (a b) c */                                       \
    X(SCALED_GAP, scaled_gap, 3, 1, LIGHT)     /* (a - b) c */                                     \
    X(SCALED_LINE, scaled_line, 4, 1, LIGHT)   /* a (b c + d) */                                   \
    X(SCALED_BEND, scaled_bend, 6, 1, LIGHT)   /* a (b d + (c e + f)) */                           \
    X(MODULO, modulo, 2, 1, HEAVY)                                                                 \
    X(POWER, power, 2, 1, HEAVY)                                                                   \
    X(NEGATE, negate, 1, 1, LIGHT)                                                                 \
    X(ABS, abs, 1, 1, LIGHT)                                                                       \
    X(FLOOR, floor, 1, 1, LIGHT)                                                                   \
    X(FRACT, fract, 1, 1, LIGHT)                                                                   \
    X(SQRT, sqrt, 1, 1, LIGHT)                                                                     \
    X(EXP, exp, 1, 1, HEAVY)                                                                       \
    X(LOG, log, 1, 1, HEAVY)                                                                       \
    X(SIN, sin, 1, 1, HEAVY)                                                                       \
    X(COS, cos, 1, 1, HEAVY)                                                                       \
    X(ATAN, atan, 2, 1, HEAVY) /* y, x */                                                          \
    X(TURN, turn, 1, 2, HEAVY) /* degrees -> cos, sin */                                           \
    X(MIN, min, 2, 1, LIGHT)                                                                       \
    X(MAX, max, 2, 1, LIGHT)                                                                       \
    X(CLAMP, clamp, 3, 1, LIGHT)                                                                   \
    X(LESS, less, 2, 1, LIGHT)     /* 1 or 0 */                                                    \
    X(SELECT, select, 3, 1, LIGHT) /* if not 0, then, else */                                      \
    X(FINITE, finite, 2, 1, LIGHT) /* a if it is finite, else b */                                 \
    X(MIX, mix, 3, 1, LIGHT)                                                                       \
    X(RAMP, ramp, 3, 1, LIGHT)                 /* (t - start) * slope, within 0..1 */              \
    X(SMOOTHSTEP, smoothstep, 3, 1, LIGHT)     /* low, high, x */                                  \
    X(EASE, ease, 2, 1, HEAVY)                 /* t, a constant Ease */                            \
    X(HASH, hash, 2, 1, LIGHT)                 /* seed, index -> seed */                           \
    X(RANDOM, random, 4, 1, LIGHT)             /* seed, index, low, high */                        \
    X(NOISE, noise, 5, 1, HEAVY)               /* x, y, period x, period y, constant octaves */    \
    X(VORONOI, voronoi, 4, 1, HEAVY)           /* x, y, period x, period y */                      \
    X(CURL, curl, 4, 2, HEAVY)                 /* the same -> x, y */                              \
    X(TABLE, table, 1, 1, HEAVY)               /* t in a Table */                                  \
    X(GRADIENT, gradient, 1, 4, HEAVY)         /* t in a Palette -> r, g, b, a */                  \
    X(SWATCH, swatch, 1, 4, HEAVY)             /* the same, from the nearest entry */              \
    X(SAMPLE, sample, 2, 4, HEAVY)             /* u, v in an Image -> r, g, b, a */                \
    X(SAMPLE_ALPHA, sample_alpha, 2, 1, HEAVY) /* the last of those alone */                       \
    X(PACK, pack, 4, 1, LIGHT)                 /* r, g, b, a -> a premultiplied packed colour */   \
    X(UNPACK, unpack, 1, 4, LIGHT)             /* bytes -> r, g, b, a */                           \
    X(DRAG, drag, 2, 3, HEAVY)                 /* k, dt -> the three factors of MOVE */            \
    X(MOVE, move, 6, 2, LIGHT)                 /* x, v, acceleration, factors -> x, v */           \
    X(AHEAD, ahead, 4, 1, LIGHT)               /* x, v, origin, dt -> (x - origin) + v dt */       \
    X(COMMIT, commit, 5, 1, LIGHT) /* new, old, age, life, step -> new, if it counts */            \
    X(STEER, steer, 5, 1, LIGHT)   /* x, v, the x and v that forces gave, dt -> x */               \
    X(RESTS, rests, 4, 1, LIGHT)   /* y, vy, the next vy, floor -> 1 or 0 */                       \
    X(ORBIT, orbit, 6, 2, LIGHT)   /* dx, dy, radial, tangential, ax, ay -> ax, ay */

#define OP_ENUMERATOR(NAME, kernel, inputs, outputs, cost) OP_##NAME,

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

/* Where an operand's lanes are: `offset` floats into one of the arrays that a run is given. */
typedef struct Operand {
    uint32_t base, offset;
} Operand;

typedef struct Instruction Instruction;
typedef void OpKernel(const Instruction *instruction, float *const *bases, int count);

struct Instruction {
    OpKernel *kernel;
    const void *data;  /* the Table, Palette or Image */
    unsigned uniforms; /* a bit for each input that is one vector, read by every lane */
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
