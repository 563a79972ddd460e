#include "program/machine.h"

#include "core/scalar.h"

enum { BASE_UNIFORMS, BASE_REGISTERS, BASE_PORTS };

static void destroy(void *object) {
    Machine *machine = object;
    release(machine->program);
    release(machine->varies);
    release(machine->uniforms);
    release(machine->instructions);
}

static void fill_uniform(Machine *machine, Value value, float number) {
    for (int lane = 0; lane < MAX_LANES; lane++)
        machine->uniforms[value * MAX_LANES + lane] = number;
}

Machine *machine_new(Program *program) {
    Heap *heap = &program->engine->heap;
    size_t values = program->homes.count;
    Machine *machine = object_new(heap, sizeof *machine, destroy);
    if (!machine)
        return NULL;
    *machine = (Machine){.program = retain(program),
                         .varies = object_new(heap, values * sizeof(bool), NULL),
                         .uniforms = object_new(heap, values * MAX_LANES * sizeof(float), NULL),
                         .instructions =
                             object_new(heap, program->steps.count * sizeof(Instruction), NULL),
                         .needs_plan = true};
    if (!machine->varies || !machine->uniforms || !machine->instructions) {
        release(machine);
        return NULL;
    }
    for (Value value = 0; value < (Value)values; value++) {
        Home home = program->homes.items[value];
        machine->varies[value] = home.kind != HOME_CONSTANT;
        if (home.kind == HOME_CONSTANT)
            fill_uniform(machine, value, float_from_bits(home.index));
    }
    return machine;
}

static void set_varies(Machine *machine, Value input, bool varies) {
    machine->needs_plan |= machine->varies[input] != varies;
    machine->varies[input] = varies;
}

void machine_set_uniform(Machine *machine, int port, float number) {
    Value input = machine->program->ports.items[port].input;
    set_varies(machine, input, false);
    if (bits_of_float(machine->uniforms[(ptrdiff_t)input * MAX_LANES]) != bits_of_float(number)) {
        fill_uniform(machine, input, number);
        machine->needs_hoisting = true;
    }
}

void machine_set_varying(Machine *machine, int port) {
    set_varies(machine, machine->program->ports.items[port].input, true);
}

static Operand operand_of(const Machine *machine, Value value) {
    Home home = machine->program->homes.items[value];
    if (!machine->varies[value])
        return (Operand){BASE_UNIFORMS, (uint32_t)value * MAX_LANES};
    if (home.kind == HOME_REGISTER)
        return (Operand){BASE_REGISTERS, home.index * BLOCK_STRIDE};
    return (Operand){BASE_PORTS + home.index, 0};
}

static Instruction instruction_of(const Machine *machine, const ProgramStep *step) {
    Simd simd = machine->program->engine->simd;
    Instruction instruction = {.kernel = SIMD_SELECT(op_kernels, simd)->run[step->op],
                               .data = step->data};
    for (int i = 0; i < op_input_count(step->op); i++) {
        instruction.in[i] = operand_of(machine, step->in[i]);
        instruction.uniforms |= (unsigned)!machine->varies[step->in[i]] << i;
    }
    for (int i = 0; i < op_output_count(step->op); i++)
        instruction.out[i] = operand_of(machine, step->out + i);
    return instruction;
}

/* A step that writes a port must fill every lane of it, so it is never hoisted. */
static bool step_varies(const Machine *machine, const ProgramStep *step) {
    bool varies = false;
    for (int i = 0; i < op_input_count(step->op); i++)
        varies |= machine->varies[step->in[i]];
    for (int i = 0; i < op_output_count(step->op); i++)
        varies |= machine->program->homes.items[step->out + i].kind == HOME_PORT;
    return varies;
}

static void plan(Machine *machine) {
    const ProgramStep *steps = machine->program->steps.items;
    size_t count = machine->program->steps.count;
    Instruction *next = machine->instructions;
    for (size_t i = 0; i < count; i++) {
        bool varies = step_varies(machine, &steps[i]);
        for (int part = 0; part < op_output_count(steps[i].op); part++)
            machine->varies[steps[i].out + part] = varies;
        if (!varies)
            *next++ = instruction_of(machine, &steps[i]);
    }
    machine->hoisted_count = (int)(next - machine->instructions);
    for (size_t i = 0; i < count; i++)
        if (machine->varies[steps[i].out])
            *next++ = instruction_of(machine, &steps[i]);
}

void machine_prepare(Machine *machine) {
    if (machine->needs_plan)
        plan(machine);
    if (machine->needs_plan || machine->needs_hoisting || machine->program->images.count > 0)
        for (int i = 0; i < machine->hoisted_count; i++)
            machine->instructions[i].kernel(&machine->instructions[i], &machine->uniforms,
                                            MAX_LANES);
    machine->needs_plan = machine->needs_hoisting = false;
}

enum { LINES_PER_FETCH = 4, FETCHES_PER_ARRAY = BLOCK_LANES / MAX_LANES / LINES_PER_FETCH };

FETCHES void fetch(const Run *run, unsigned number) {
    const float *lanes = run->upcoming[number / FETCHES_PER_ARRAY] +
                         (size_t)(number % FETCHES_PER_ARRAY) * LINES_PER_FETCH * MAX_LANES;
    for (size_t line = 0; line < LINES_PER_FETCH; line++)
        __builtin_prefetch(lanes + line * MAX_LANES);
}

/* Asking for all of it at once would only make the processor wait. Spread between instructions, the
 * next block arrives while this one is worked on. */
void machine_run(const Machine *machine, const Run *run, int count) {
    const Instruction *first = machine->instructions + machine->hoisted_count;
    int instructions = (int)machine->program->steps.count - machine->hoisted_count;
    int fetches = run->upcoming_count * FETCHES_PER_ARRAY, done = 0;
    int share = fetches > 0 ? (fetches + instructions - 1) / max_int(instructions, 1) : 0;
    for (int i = 0; i < instructions; i++) {
        for (int end = min_int(done + share, fetches); done < end; done++)
            fetch(run, (unsigned)done);
        first[i].kernel(&first[i], run->bases, count);
    }
}
