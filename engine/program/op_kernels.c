/* The definition of every operation. Each is a function on one vector, which OP wraps in a loop
 * over a block. All inputs are read before any output is written, so they may share memory. */
#include "image/image.h"
#include "palette/palette.h"
#include "program/wide_ease.h"
#include "program/wide_noise.h"
#include "render/wide_texture.h"

#define OP(name) WIDE void do_##name(const wfloat *in, wfloat *out, const void *data)

#pragma GCC diagnostic ignored "-Wunused-parameter"

/* clang-format off */
OP(copy)         { out[0] = in[0]; }
OP(add)          { out[0] = in[0] + in[1]; }
OP(subtract)     { out[0] = in[0] - in[1]; }
OP(multiply)     { out[0] = in[0] * in[1]; }
OP(divide)       { out[0] = in[0] / in[1]; }
OP(multiply_add) { out[0] = in[0] * in[1] + in[2]; }
OP(less_product) { out[0] = in[2] - in[0] * in[1]; }
OP(product)      { out[0] = in[0] * in[1] * in[2]; }
OP(scaled_gap)   { out[0] = (in[0] - in[1]) * in[2]; }
OP(scaled_line)  { out[0] = in[0] * (in[1] * in[2] + in[3]); }
OP(scaled_bend)  { out[0] = in[0] * (in[1] * in[3] + (in[2] * in[4] + in[5])); }
OP(ahead)        { out[0] = (in[0] - in[2]) + in[1] * in[3]; }
OP(modulo)       { out[0] = in[0] - w_floor(in[0] / in[1]) * in[1]; }
OP(power)        { out[0] = w_pow(in[0], in[1]); }
OP(negate)       { out[0] = -in[0]; }
OP(abs)          { out[0] = w_abs(in[0]); }
OP(floor)        { out[0] = w_floor(in[0]); }
OP(fract)        { out[0] = in[0] - w_floor(in[0]); }
OP(sqrt)         { out[0] = w_sqrt(in[0]); }
OP(exp)          { out[0] = w_exp(in[0]); }
OP(log)          { out[0] = w_log(in[0]); }
OP(sin)          { out[0] = w_turn_radians(in[0]).sin; }
OP(cos)          { out[0] = w_turn_radians(in[0]).cos; }
OP(atan)         { out[0] = w_atan2(in[0], in[1]); }
OP(min)          { out[0] = w_min(in[0], in[1]); }
OP(max)          { out[0] = w_max(in[0], in[1]); }
OP(clamp)        { out[0] = w_min(w_max(in[0], in[1]), in[2]); }
OP(less)         { out[0] = w_keep(in[0] < in[1], w_float(1)); }
OP(select)       { out[0] = w_select(in[0] != 0, in[1], in[2]); }
OP(finite)       { out[0] = w_select(w_is_finite(in[0]), in[0], in[1]); }
OP(mix)          { out[0] = w_mix(in[0], in[1], in[2]); }
OP(ramp)         { out[0] = w_saturate((in[0] - in[1]) * in[2]); }
OP(smoothstep)   { out[0] = w_smooth(w_saturate((in[2] - in[0]) / (in[1] - in[0]))); }
OP(ease)         { out[0] = w_ease((int)in[1][0], in[0]); }
OP(hash)         { out[0] = (wfloat)w_random_at((wuint)in[0], (wuint)in[1]); }
OP(noise)        { out[0] = value_noise(in[0], in[1], in[2], in[3], (int)in[4][0]); }
OP(voronoi)      { out[0] = voronoi_noise(in[0], in[1], in[2], in[3]); }
OP(curl)         { curl_noise(in[0], in[1], in[2], in[3], out); }
/* clang-format on */

OP(turn) {
    WideTurn turn = w_turn_degrees(in[0]);
    out[0] = turn.cos;
    out[1] = turn.sin;
}

/* A step of -1 marks a lane that takes no part. */
OP(commit) {
    out[0] = w_select(w_is_finite(in[0]) & (in[2] < in[3]) & (in[4] > -0.5f), in[0], in[1]);
}

OP(rests) {
    out[0] = w_keep((in[0] == in[3]) & (in[1] == 0) & (in[2] > 0), w_float(1));
}

OP(steer) {
    out[0] = w_select(in[1] != in[3], in[1] * in[4] + in[0], in[2]);
}

OP(random) {
    out[0] = w_mix(in[2], in[3], w_random_unit(w_random_at((wuint)in[0], (wuint)in[1])));
}

OP(table) {
    const Table *table = data;
    wfloat place = w_saturate(in[0]) * (float)(table->count - 1);
    wint index = w_truncate(place);
    WidePair pair = w_gather_pairs((const uint32_t *)table->values, index);
    out[0] = w_mix((wfloat)pair.first, (wfloat)pair.second, place - w_to_float(index));
}

WIDE void unpack_bytes(wuint pixels, wfloat *out) {
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; channel++)
        out[channel] = w_channel(pixels, channel) * (1.f / 255);
}

OP(unpack) {
    unpack_bytes((wuint)in[0], out);
}

OP(gradient) {
    const Palette *palette = data;
    wfloat place = w_saturate(in[0]) * (float)(palette->count - 1), next[4];
    wint index = w_truncate(place);
    WidePair pair = w_gather_pairs(palette->packed, index);
    unpack_bytes(pair.first, out);
    unpack_bytes(pair.second, next);
#pragma GCC unroll 4
    for (int channel = 0; channel < 4; channel++)
        out[channel] = w_mix(out[channel], next[channel], place - w_to_float(index));
}

OP(swatch) {
    const Palette *palette = data;
    wint index = w_truncate(w_saturate(in[0]) * (float)(palette->count - 1) + 0.5f);
    unpack_bytes(w_gather(palette->packed, index), out);
}

WIDE WideChannels sample_image(const Image *image, wfloat u, wfloat v) {
    const hearth_texture *texture = &image->texture;
    TexelPlace at = texel_place(texture->width, texel_position(u, texture->width),
                                texel_position(v, texture->height));
    return sample_color_in_order(texture->pixels, texture->width, at);
}

OP(sample_alpha) {
    out[0] = w_to_float((wint)((wuint)sample_image(data, in[0], in[1]).ga >> 16)) * (1.f / 255);
}

OP(sample) {
    WideChannels texel = sample_image(data, in[0], in[1]);
    unpack_bytes(w_join(texel.rb, texel.ga), out);
    wfloat straighten = 1 / w_max(out[3], w_float(1.f / 255));
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++)
        out[channel] = w_min(out[channel] * straighten, w_float(1));
}

OP(pack) {
    wfloat alpha = w_saturate(in[3]) * 255;
    out[0] = (wfloat)w_pack(w_saturate(in[0]) * alpha, w_saturate(in[1]) * alpha,
                            w_saturate(in[2]) * alpha, alpha);
}

/* dv/dt = a - k v has the exact solution
 *     v' = v decay + a reach,   x' = x + v reach + a push,
 * where decay = e^(-k dt), reach = (1 - decay) / k and push = (dt - reach) / k. Those quotients
 * cancel badly for small k dt, where their series takes over. */
OP(drag) {
    wfloat dt = in[1], z = in[0] * dt;
    wfloat tail = 1.f / 120 - z * (1.f / 720 - z * (1.f / 5040 - z * (1.f / 40320)));
    wfloat push = 0.5f - z * (1.f / 6 - z * (1.f / 24 - z * tail));
    wfloat reach = 1 - z * push, decay = 1 - z * reach;
    wint large = w_abs(z) > 0.5f;
    if (w_any(large)) {
        decay = w_select(large, w_exp(-z), decay);
        reach = w_select(large, (1 - decay) / z, reach);
        push = w_select(large, (1 - reach) / z, push);
    }
    out[0] = decay;
    out[1] = reach * dt;
    out[2] = push * dt * dt;
}

OP(move) {
    wfloat x = in[0], v = in[1], a = in[2], decay = in[3], reach = in[4], push = in[5];
    out[0] = x + (v * reach + a * push);
    out[1] = v * decay + a * reach;
}

/* At the very centre there is no direction, and so no force. */
OP(orbit) {
    wfloat inverse = 1 / w_sqrt(in[0] * in[0] + in[1] * in[1] + 1e-12f);
    wfloat x = in[0] * inverse, y = in[1] * inverse;
    out[0] = in[4] + (x * in[2] - y * in[3]);
    out[1] = in[5] + (y * in[2] + x * in[3]);
}

typedef void VectorOp(const wfloat *in, wfloat *out, const void *data);

/* An operation's loop, as the compiler sees it: all but `data` and the arrays are constants. */
typedef struct Loop {
    VectorOp *op;
    int inputs, outputs;
    const void *data;
    const float *from[MAX_INPUTS];
    float *to[MAX_OUTPUTS];
} Loop;

WIDE void run_vector(const Loop *loop, const wfloat *in, ptrdiff_t lane) {
    wfloat out[MAX_OUTPUTS];
    loop->op(in, out, loop->data);
#pragma GCC unroll 4
    for (int i = 0; i < loop->outputs; i++)
        w_store(loop->to[i] + lane, out[i]);
}

/* For any mix of inputs: a uniform one is read from the same place each time. */
WIDE void run_any(const Loop *loop, unsigned uniforms, int count) {
    ptrdiff_t masks[MAX_INPUTS] = {0};
#pragma GCC unroll 6
    for (int i = 0; i < loop->inputs; i++)
        masks[i] = (ptrdiff_t)(uniforms >> i & 1) - 1;
    for (ptrdiff_t lane = 0; lane < count; lane += LANES) {
        wfloat in[MAX_INPUTS];
#pragma GCC unroll 6
        for (int i = 0; i < loop->inputs; i++)
            in[i] = w_load(loop->from[i] + (lane & masks[i]));
        run_vector(loop, in, lane);
    }
}

/* For one mix that is known when compiling, so that the uniform inputs stay in registers. */
WIDE void run_known(const Loop *loop, unsigned uniforms, int count) {
    wfloat in[MAX_INPUTS];
#pragma GCC unroll 6
    for (int i = 0; i < loop->inputs; i++)
        in[i] = w_load(loop->from[i]);
    for (ptrdiff_t first = 0; first < count; first += MAX_LANES) {
#pragma GCC unroll 2
        for (ptrdiff_t lane = first; lane < first + MAX_LANES; lane += LANES) {
#pragma GCC unroll 6
            for (int i = 0; i < loop->inputs; i++)
                if (!(uniforms >> i & 1))
                    in[i] = w_load(loop->from[i] + lane);
            run_vector(loop, in, lane);
        }
    }
}

/* The mixes that get a loop of their own. With few inputs that is all of them. With more, it is
 * those whose uniform inputs come last, as such operations order them, and perhaps first too. */
WIDE bool run_if_mix(const Loop *loop, int number, unsigned uniforms, int count) {
    const unsigned all = (1u << loop->inputs) - 1, last = all & all << (1 + number / 2);
    const unsigned mix = loop->inputs <= 3 ? (unsigned)number : last | (unsigned)number % 2;
    if (number >= (loop->inputs <= 3 ? (int)all : 2 * loop->inputs) || mix == all ||
        uniforms != mix)
        return false;
    run_known(loop, mix, count);
    return true;
}

WIDE void run_block(Loop loop, OpCost cost, const Instruction *instruction, float *const *bases,
                    int count) {
    unsigned uniforms = instruction->uniforms;
#pragma GCC unroll 6
    for (int i = 0; i < loop.inputs; i++)
        loop.from[i] = bases[instruction->in[i].base] + instruction->in[i].offset;
#pragma GCC unroll 4
    for (int i = 0; i < loop.outputs; i++)
        loop.to[i] = bases[instruction->out[i].base] + instruction->out[i].offset;
#define TRY(number) run_if_mix(&loop, number, uniforms, count)
    if (cost == HEAVY || LANES == 1 ||
        !(TRY(0) || TRY(1) || TRY(2) || TRY(3) || TRY(4) || TRY(5) || TRY(6) || TRY(7)))
        run_any(&loop, uniforms, count);
#undef TRY
}

#define DEFINE_KERNEL(NAME, name, inputs, outputs, cost)                                           \
    static void run_##name(const Instruction *instruction, float *const *bases, int count) {       \
        run_block((Loop){do_##name, inputs, outputs, instruction->data}, cost, instruction, bases, \
                  count);                                                                          \
    }
EACH_OP(DEFINE_KERNEL)

#define LIST_KERNEL(NAME, name, inputs, outputs, cost) run_##name,
const OpKernels KERNEL(op_kernels) = {{EACH_OP(LIST_KERNEL)}};
