#include "program/ops.h"

#define OP_SHAPE(NAME, kernel, inputs, outputs, cost) {inputs, outputs},

static const struct {
    uint8_t inputs, outputs;
} SHAPES[] = {EACH_OP(OP_SHAPE)[OP_CONSTANT] = {0, 1}, [OP_LEAF] = {0, 1}, [OP_PART] = {1, 1}};

int op_input_count(Op op) {
    return SHAPES[op].inputs;
}

int op_output_count(Op op) {
    return SHAPES[op].outputs;
}

void op_evaluate(Op op, const void *data, const float *in, float *out) {
    Instruction instruction = {.data = data};
    for (uint32_t i = 0; i < MAX_INPUTS; i++)
        instruction.in[i] = (Operand){.base = 0, .offset = i < SHAPES[op].inputs ? i : 0};
    for (uint32_t i = 0; i < MAX_OUTPUTS; i++)
        instruction.out[i] = (Operand){.base = 1, .offset = i};
    op_kernels_scalar.run[op](&instruction, (float *const[]){(float *)in, out}, 1);
}
