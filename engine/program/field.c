#include "program/field.h"

#include "core/jobs.h"
#include "core/scalar.h"

#include <string.h>

enum { PORT_PIXEL, PORT_SEED };
enum { BLOCKS_PER_JOB = 16 };

static void destroy(void *object) {
    Field *field = object;
    release(field->machine);
    release(field->owner);
    release(field->speed.formula);
    image_close(field);
}

static Program *compile(Engine *engine, const FieldDef *def, bool *too_large) {
    Graph graph = graph_open(engine), *g = &graph;
    Value seed = graph_read(g, leaf_of(LEAF_PRIVATE, PORT_SEED));
    const Argument place[] = {ARGUMENT_TIME, ARGUMENT_V, ARGUMENT_U};
    for (size_t i = 0; i < COUNT_OF(place); i++)
        seed = APPLY(g, OP_HASH, seed, graph_read(g, leaf_of(LEAF_ARGUMENT, place[i])));
    graph_bind(g, leaf_of(LEAF_ARGUMENT, ARGUMENT_DRAW), seed);

    Value color[4];
    if (def->palette) {
        Value position = graph_lower(g, def->color[0]);
        Value swatch = graph_apply(g, OP_SWATCH, def->palette, &position);
        for (int i = 0; i < 4; i++)
            color[i] = swatch + i;
        color[3] = graph_multiply(g, color[3], graph_lower(g, def->color[3]));
    } else {
        for (int i = 0; i < 4; i++)
            color[i] = graph_lower(g, def->color[i]);
    }
    graph_output(g, leaf_of(LEAF_PRIVATE, PORT_PIXEL), graph_apply(g, OP_PACK, NULL, color));
    Program *program = program_compile(g);
    *too_large = graph.too_large;
    graph_close(g);
    return program;
}

static void advance(Image *image, Span span) {
    Field *field = (Field *)image;
    span.from = fmax(span.from, field->advanced_to);
    if (span.to <= span.from)
        return;
    field->advanced_to = span.to;
    double rate =
        live_value(field->speed, field->owner) * (field->owner ? field->owner->clock.rate : 1);
    field->time += rate * (span.to - span.from);
    program_advance_images(field->machine->program, span);
}

/* Wrapping the double before it becomes a float is what keeps an old field as smooth as a new. */
static float program_time(const Field *field) {
    double period = field->period;
    if (period <= 0)
        return (float)field->time;
    return (float)fmax(field->time - floor((field->time + TIME_TOLERANCE) / period) * period, 0);
}

typedef struct Computation {
    const Field *field;
    const float *row_u; /* u across one row */
    float *scratch;
    size_t scratch_per_job, block_count;
    int job_count, u_port, v_port, pixel_port;
} Computation;

static void fill_coordinates(const Computation *c, size_t first, int count, float *u, float *v) {
    const hearth_texture *texture = &c->field->image.texture;
    int x = (int)(first % (size_t)texture->width), y = (int)(first / (size_t)texture->width);
    for (int done = 0; done < count; x = 0, y++) {
        int length = min_int(count - done, texture->width - x);
        float row_v = ((float)y + 0.5f) / (float)texture->height;
        memcpy(u + done, c->row_u + x, (size_t)length * sizeof *u);
        for (int i = 0; i < length; i++)
            v[done + i] = row_v;
        done += length;
    }
}

static void compute_blocks(void *context, int job) {
    const Computation *c = context;
    const Image *image = &c->field->image;
    size_t pixels = (size_t)image->texture.width * (size_t)image->texture.height;
    float *u = c->scratch + (size_t)job * c->scratch_per_job, *v = u + BLOCK_STRIDE;
    Run run;
    run_begin(&run, c->field->machine, v + BLOCK_STRIDE);
    if (c->u_port >= 0)
        run_bind(&run, c->u_port, u);
    if (c->v_port >= 0)
        run_bind(&run, c->v_port, v);
    size_t end = c->block_count * (size_t)(job + 1) / (size_t)c->job_count;
    for (size_t block = c->block_count * (size_t)job / (size_t)c->job_count; block < end; block++) {
        size_t first = block * BLOCK_LANES;
        int count = (int)min_size(pixels - first, BLOCK_LANES);
        fill_coordinates(c, first, count, u, v);
        run_bind(&run, c->pixel_port, (float *)image->pixels + first);
        machine_run(c->field->machine, &run, count);
    }
}

static bool compute(Field *field) {
    const Program *program = field->machine->program;
    Engine *engine = field->image.engine;
    size_t width = (size_t)field->image.texture.width, row_floats = round_up(width, MAX_LANES);
    size_t blocks = (width * (size_t)field->image.texture.height + BLOCK_LANES - 1) / BLOCK_LANES;
    Computation c = {.field = field,
                     .scratch_per_job =
                         machine_register_floats(field->machine) + 2 * (size_t)BLOCK_STRIDE,
                     .block_count = blocks,
                     .job_count = engine_job_count(engine, blocks, BLOCKS_PER_JOB),
                     .u_port = program_port(program, leaf_of(LEAF_ARGUMENT, ARGUMENT_U)),
                     .v_port = program_port(program, leaf_of(LEAF_ARGUMENT, ARGUMENT_V)),
                     .pixel_port = program_port(program, leaf_of(LEAF_PRIVATE, PORT_PIXEL))};
    float *row_u = engine_scratch(engine, row_floats + c.scratch_per_job * (size_t)c.job_count);
    if (!row_u)
        return false;
    for (int x = 0; x < (int)width; x++)
        row_u[x] = ((float)x + 0.5f) / (float)width;
    c.row_u = row_u;
    c.scratch = row_u + row_floats;
    machine_prepare(field->machine);
    jobs_run(engine->threads, c.job_count, compute_blocks, &c);
    /* Bounded, so that a script can always read even the heaviest field a few times. */
    engine->effort += min_size(blocks * program->steps.count * 16, 10000000);
    return true;
}

static void set_uniforms(Field *field) {
    const Program *program = field->machine->program;
    for (int port = 0; port < (int)program->ports.count; port++) {
        Leaf leaf = program->ports.items[port].leaf;
        if (leaf_is_owned(leaf))
            machine_set_uniform(field->machine, port, (float)owner_read(field->owner, leaf));
        else if (leaf == leaf_of(LEAF_ARGUMENT, ARGUMENT_TIME))
            machine_set_uniform(field->machine, port, program_time(field));
        else if (leaf == leaf_of(LEAF_PRIVATE, PORT_SEED))
            machine_set_uniform(field->machine, port, float_from_bits(field->seed));
    }
}

static bool never_changes(const Program *program) {
    for (size_t i = 0; i < program->ports.count; i++)
        if (leaf_is_owned(program->ports.items[i].leaf))
            return false;
    return program->images.count == 0 &&
           program_port(program, leaf_of(LEAF_ARGUMENT, ARGUMENT_TIME)) < 0;
}

/* A field is a pure function, so it is computed again only if an input has changed. */
static bool refresh(Image *image) {
    Field *field = (Field *)image;
    const Program *program = field->machine->program;
    uint32_t versions = 0;
    program_refresh_images(program);
    for (size_t i = 0; i < program->images.count; i++)
        versions += program->images.items[i]->texture.version;
    set_uniforms(field);
    if (field->computed && !field->machine->needs_hoisting && versions == field->inputs_seen)
        return false;
    field->inputs_seen = versions;
    field->computed = compute(field);
    if (field->computed && never_changes(program))
        image_seal(image);
    return field->computed;
}

static Image *input(const Image *image, size_t index) {
    const Program *program = ((const Field *)image)->machine->program;
    return index < program->images.count ? program->images.items[index] : NULL;
}

static const ImageClass COMPUTED = {advance, refresh, input};

Field *image_as_field(Image *image) {
    return image && image->class == &COMPUTED ? (Field *)image : NULL;
}

Field *field_new(Engine *engine, const FieldDef *def, Owner *owner, uint32_t seed, double now,
                 bool *too_large) {
    Program *program = compile(engine, def, too_large);
    Field *field = program ? object_new(&engine->heap, sizeof *field, destroy) : NULL;
    if (field)
        *field = (Field){.machine = machine_new(program),
                         .owner = retain(owner),
                         .speed = {def->speed.number, retain(def->speed.formula)},
                         .period = def->period,
                         .advanced_to = now,
                         .seed = seed};
    release(program);
    if (field && field->machine &&
        image_open(&field->image, engine, def->width, def->height, &COMPUTED))
        return field;
    release(field);
    return NULL;
}
