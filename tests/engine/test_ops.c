/* The operations, against the C library and their own definitions. */
#include "support/check.h"

#include "core/scalar.h"
#include "program/ops.h"

static float evaluate(Op op, int output, float a, float b, float c, float d) {
    float out[MAX_OUTPUTS];
    op_evaluate(op, NULL, (float[MAX_INPUTS]){a, b, c, d, 3}, out);
    return out[output];
}

static float unary(Op op, float x) {
    return evaluate(op, 0, x, 0, 0, 0);
}

static float binary(Op op, float a, float b) {
    return evaluate(op, 0, a, b, 0, 0);
}

TEST(elementary_functions_agree_with_the_c_library) {
    uint64_t random = 3;
    for (int i = 0; i < 20000; i++) {
        float x = (float)random_between(&random, -1000, 1000),
              y = (float)random_between(&random, -40, 40);
        float positive = (float)exp(y);
        assert_near(unary(OP_SIN, x), sin(x), 3e-7);
        assert_near(unary(OP_COS, x), cos(x), 3e-7);
        assert_near(evaluate(OP_TURN, 1, x, 0, 0, 0), sin(x * RADIANS_PER_DEGREE), 3e-7);
        assert_near(binary(OP_ATAN, y * 20, x), atan2(y * 20, x), 6e-7);
        assert_near(unary(OP_EXP, y) / exp(y), 1, 3e-7);
        assert_near(unary(OP_LOG, positive), log(positive), 3e-7 * (1 + fabs(y)));
        assert_near(binary(OP_POWER, fabsf(x), y / 10) / pow(fabsf(x), y / 10), 1, 1e-5);
        assert_near(unary(OP_FLOOR, x), floor(x), 0);
    }
}

TEST(edge_cases_follow_lua) {
    assert_near(binary(OP_MODULO, -1, 3), 2, 0);
    assert_near(binary(OP_MODULO, 1, -3), -2, 0);
    assert_near(binary(OP_POWER, -2, 3), -8, 1e-5);
    assert_near(binary(OP_POWER, 0, 0), 1, 0);
    assert_near(binary(OP_POWER, 0, 1.5f), 0, 0);
    assert_true(isnan(binary(OP_POWER, -2, 0.3f)));
    assert_near(binary(OP_ATAN, 0, 0), 0, 0);
    assert_true(unary(OP_LOG, 0) == -INFINITY && isnan(unary(OP_LOG, -1)));
    assert_near(evaluate(OP_TURN, 0, 270, 0, 0, 0), 0, 0);
    assert_near(unary(OP_FLOOR, 3e9f), 3e9f, 0);
}

TEST(drag_has_its_closed_form_for_any_step) {
    for (int i = 0; i < 90; i++) {
        float k = (float)pow(1.25, i - 65), dt = 0.3f;
        double reach = -expm1(-(double)k * dt) / k;
        assert_near(evaluate(OP_DRAG, 0, k, dt, 0, 0), exp(-(double)k * dt), 2e-7);
        assert_near(evaluate(OP_DRAG, 1, k, dt, 0, 0) / reach, 1, 1e-6);
        assert_near(evaluate(OP_DRAG, 2, k, dt, 0, 0) / ((dt - reach) / k), 1, 3e-6);
    }
}

TEST(eases_run_from_0_to_1_and_mirror_each_other) {
    for (int ease = 0; ease < EASE_SHAPED + 3 * EASE_FAMILY_COUNT; ease++) {
        assert_near(binary(OP_EASE, 0, (float)ease), 0, 0);
        assert_near(binary(OP_EASE, 1, (float)ease), 1, 0);
        assert_near(binary(OP_EASE, 0.99999f, (float)ease), ease != EASE_STEP, 0.001);
    }
    for (int family = 0; family < EASE_FAMILY_COUNT; family++) {
        float in = (float)(EASE_SHAPED + 3 * family);
        assert_near(binary(OP_EASE, 0.3f, in + 1), 1 - binary(OP_EASE, 0.7f, in), 1e-6);
        assert_near(binary(OP_EASE, 0.3f, in + 2), binary(OP_EASE, 0.6f, in) / 2, 1e-6);
    }
    assert_near(binary(OP_EASE, 0.5f, EASE_SHAPED + 3 * EASE_CUBIC), 0.125, 0);
    assert_near(binary(OP_EASE, 0.5f, EASE_SHAPED + 3 * EASE_BOUNCE + 1), 0.765625, 1e-6);
}

TEST(noise_is_bounded_continuous_and_tiles) {
    const Op ops[] = {OP_NOISE, OP_VORONOI, OP_CURL};
    uint64_t random = 4;
    double mean = 0;
    for (int i = 0; i < 30000; i++) {
        Op op = ops[i % 3];
        float x = (float)(next_random(&random) % 8192) / 256 - 16,
              y = (float)(next_random(&random) % 8192) / 256 - 16;
        float value = evaluate(op, 0, x, y, 5, 3);
        assert_between(value, op == OP_CURL ? -4 : 0, op == OP_CURL ? 4 : 1);
        assert_near(evaluate(op, 0, x + 10, y - 3, 5, 3), value, 0);
        assert_near(evaluate(op, 0, x - 0.001f, y - 0.001f, 5, 3), value,
                    op == OP_CURL ? 0.05 : 0.01);
        mean += evaluate(OP_NOISE, 0, x * 9, y * 9, 0, 0) / 30000;
    }
    assert_near(mean, 0.5, 0.01);
}

TEST(curl_noise_never_bunches_up) {
    const float h = 1.f / 512;
    double speed = 0;
    for (int i = 0; i < 4000; i++) {
        float x = floorf((float)i / 64) + (float)(i % 13 + 1) / 16,
              y = (float)(i % 64) + (float)(i % 11 + 1) / 16;
        double divergence =
            evaluate(OP_CURL, 0, x + h, y, 0, 0) - evaluate(OP_CURL, 0, x - h, y, 0, 0) +
            evaluate(OP_CURL, 1, x, y + h, 0, 0) - evaluate(OP_CURL, 1, x, y - h, 0, 0);
        assert_near(divergence / (2 * h), 0, 0.01);
        speed += hypot(evaluate(OP_CURL, 0, x, y, 0, 0), evaluate(OP_CURL, 1, x, y, 0, 0)) / 4000;
    }
    assert_near(speed, 1, 0.2);
}

enum { LANES_TESTED = 48 };

static float awkward_number(uint64_t *random) {
    const float awkward[] = {0,      -0.f,  1,          -1,       0.5f,      1e-40f, 3e38f,
                             -3e38f, 1e10f, 8388607.5f, INFINITY, -INFINITY, NAN};
    uint32_t choice = next_random(random) % 40;
    return choice < COUNT_OF(awkward) ? awkward[choice] : (float)random_between(random, -20, 20);
}

static void compare_with_single_lanes(const OpKernels *kernels, Op op, unsigned uniforms,
                                      uint64_t *random) {
    float in[MAX_INPUTS][LANES_TESTED], out[MAX_OUTPUTS][LANES_TESTED];
    Instruction instruction = {.uniforms = uniforms};
    for (uint32_t i = 0; i < MAX_INPUTS; i++) {
        bool constant = (op == OP_EASE && i == 1) || (op == OP_NOISE && i == 4);
        instruction.in[i] = (Operand){0, i * LANES_TESTED};
        instruction.out[i % MAX_OUTPUTS] = (Operand){1, i % MAX_OUTPUTS * LANES_TESTED};
        in[i][0] = constant ? (float)(1 + next_random(random) % (op == OP_EASE ? 23 : 8))
                            : awkward_number(random);
        for (int lane = 1; lane < LANES_TESTED; lane++)
            in[i][lane] = constant || uniforms >> i & 1 ? in[i][0] : awkward_number(random);
    }
    kernels->run[op](&instruction, (float *[]){in[0], out[0]}, LANES_TESTED);
    for (int lane = 0; lane < LANES_TESTED; lane++) {
        float expected[MAX_OUTPUTS];
        op_evaluate(
            op, NULL,
            (float[]){in[0][lane], in[1][lane], in[2][lane], in[3][lane], in[4][lane], in[5][lane]},
            expected);
        for (int i = 0; i < op_output_count(op); i++)
            if (bits_of_float(out[i][lane]) != bits_of_float(expected[i]) &&
                !(isnan(out[i][lane]) && isnan(expected[i])))
                FAIL("op %d of (%g, %g, %g, %g) gives %a, not %a", op, in[0][lane], in[1][lane],
                     in[2][lane], in[3][lane], out[i][lane], expected[i]);
    }
}

TEST(every_set_gives_the_same_bits_for_every_mix_of_uniforms) {
    uint64_t random = 5;
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        for (Op op = 0; use_simd(simd_name(simd)) && op < KERNEL_OP_COUNT; op++) {
            bool needs_data = op >= OP_TABLE && op <= OP_SAMPLE_ALPHA;
            for (unsigned round = 0; !needs_data && round < 128; round++)
                compare_with_single_lanes(SIMD_SELECT(op_kernels, simd), op,
                                          round % (1u << op_input_count(op)), &random);
        }
    }
    use_simd(NULL);
}

RUN_TESTS(CASE(elementary_functions_agree_with_the_c_library), CASE(edge_cases_follow_lua),
          CASE(drag_has_its_closed_form_for_any_step),
          CASE(eases_run_from_0_to_1_and_mirror_each_other),
          CASE(noise_is_bounded_continuous_and_tiles), CASE(curl_noise_never_bunches_up),
          CASE(every_set_gives_the_same_bits_for_every_mix_of_uniforms))
