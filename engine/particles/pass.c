/* Runs a kind's programs over blocks, feeding each lane the values of its own effect. */
#include "particles/pool.h"

/* Never 0, so that the tables always have an address. */
size_t pass_table_floats(const Pass *pass, const Pool *pool) {
    return pass->owned.count * pool->sources.count + 1;
}

/* Fills a table by source, and says whether its entries differ. */
static bool tabulate(const Pool *pool, Leaf leaf, float *table, float *common) {
    const bool scale = leaf == leaf_of(LEAF_OWNER, OWNER_SCALE); /* by far the most read */
    if (scale && !pool->particles->any_scaled) {
        *common = 1;
        return false;
    }
    bool seen = false, differ = false;
    for (size_t i = 0; i < pool->sources.count; i++) {
        const Source *source = pool->sources.items[i];
        if (!source)
            continue;
        table[i] = (float)(scale ? source->owner->scale : owner_read(source->owner, leaf));
        differ |= seen && table[i] != *common;
        *common = table[i];
        seen = true;
    }
    return differ;
}

void pass_read_owners(Pass *pass, const Pool *pool, float *tables) {
    for (size_t i = 0; i < pass->owned.count; i++) {
        OwnedWire *wire = &pass->owned.items[i];
        float common = 0, *table = tables + i * pool->sources.count;
        wire->by_source = tabulate(pool, wire->leaf, table, &common) ? table : NULL;
        if (wire->by_source)
            machine_set_varying(pass->machine, wire->port);
        else
            machine_set_uniform(pass->machine, wire->port, common);
    }
    program_refresh_images(pass->machine->program);
}

void pass_read_common_columns(Pass *pass, const Pool *pool) {
    pass->streamed.count = 0;
    for (const Wire *wire = pass->columns.items; wire < pass->columns.items + pass->columns.count;
         wire++) {
        if (pass->machine->program->ports.items[wire->port].input < 0)
            continue;
        if (pool->is_varied[wire->to]) {
            machine_set_varying(pass->machine, wire->port);
            pass->streamed.columns[pass->streamed.count++] = (uint8_t)wire->to;
        } else {
            machine_set_uniform(pass->machine, wire->port, pool->common[wire->to]);
        }
    }
}

int pass_port(const Pass *pass, int channel) {
    for (size_t i = 0; i < pass->channels.count; i++)
        if (pass->channels.items[i].to == channel)
            return pass->channels.items[i].port;
    return -1;
}

size_t workspace_floats(const Pass *pass) {
    return machine_register_floats(pass->machine) +
           (CHANNEL_COUNT + pass->owned.count) * BLOCK_STRIDE;
}

void workspace_open(Workspace *workspace, const Pool *pool, const Pass *pass, float *memory) {
    workspace->pool = pool;
    workspace->pass = pass;
    workspace->gathered = memory + machine_register_floats(pass->machine);
    workspace->channels = workspace->gathered + pass->owned.count * BLOCK_STRIDE;
    run_begin(&workspace->run, pass->machine, memory);
    for (size_t i = 0; i < pass->channels.count; i++) {
        Wire wire = pass->channels.items[i];
        run_bind(&workspace->run, wire.port, workspace_channel(workspace, wire.to));
    }
    for (size_t i = 0; i < pass->owned.count; i++)
        run_bind(&workspace->run, pass->owned.items[i].port,
                 workspace->gathered + i * BLOCK_STRIDE);
}

void workspace_look_ahead(Workspace *workspace, size_t index, const ColumnList *columns) {
    enum { CACHED_BLOCKS = 96 };
    const Pool *pool = workspace->pool;
    Run *run = &workspace->run;
    run->upcoming_count = 0;
    if (index >= pool->blocks.count || pool->blocks.count <= CACHED_BLOCKS)
        return;
    const Block *block = pool->blocks.items[index];
    for (int i = 0; i < columns->count; i++)
        run->upcoming[run->upcoming_count++] = block_column(block, columns->columns[i]);
    /* The first touch of a page waits for its address. Side by side, those waits overlap. */
    __builtin_prefetch(block);
    for (int i = 0; i < columns->count; i++)
        __builtin_prefetch(run->upcoming[i] + BLOCK_LANES - 1);
}

void workspace_run(Workspace *workspace, const Block *block) {
    const Pass *pass = workspace->pass;
    for (size_t i = 0; i < pass->columns.count; i++) {
        Wire wire = pass->columns.items[i];
        run_bind(&workspace->run, wire.port, block_column(block, wire.to));
    }
    for (size_t i = 0; i < pass->owned.count; i++)
        if (pass->owned.items[i].by_source)
            workspace->pool->particles->kernels->gather(block, pass->owned.items[i].by_source,
                                                        workspace->gathered + i * BLOCK_STRIDE);
    machine_run(pass->machine, &workspace->run, block->count);
    workspace->run.upcoming_count = 0;
}
